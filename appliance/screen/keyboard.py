"""Translates pygame's keyboard and window events into plain values."""

from dataclasses import dataclass

import pygame


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Key:
    name: str


@dataclass(frozen=True)
class BuzzerKey:
    seat: int
    is_down: bool


@dataclass(frozen=True)
class Clicked:
    id: str  # of the control that was drawn there


@dataclass(frozen=True)
class PointerMoved:
    """The mouse has been found to be in use."""


@dataclass(frozen=True)
class Closed:
    pass


Event = Typed | Key | BuzzerKey | Clicked | PointerMoved | Closed

# The first seats are far apart, so that a few players have elbow room.
SEAT_KEYS: dict[int, str] = dict(enumerate("1470=258369-", start=1))

# Scancodes name a key's place, whatever the layout prints on it.
_TOP_ROW = dict(zip("1234567890-=", [*range(30, 40), 45, 46], strict=True))
_KEYPAD = dict(zip("1234567890-=", [*range(89, 99), 86, 103], strict=True))
_SEATS = {keys[key]: seat for keys in (_TOP_ROW, _KEYPAD) for seat, key in SEAT_KEYS.items()}

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_TAB: "tab",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_SPACE: "space",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
}


class Keyboard:
    """Translates pygame's events. A seat is down while either of its two keys is."""

    def __init__(self) -> None:
        self._held: set[int] = set()

    def translate(self, event: pygame.event.Event) -> list[Event]:
        match event.type:
            case pygame.QUIT:
                return [Closed()]
            case pygame.TEXTINPUT:
                return [Typed(event.text)]
            case pygame.KEYDOWN if event.scancode not in self._held:
                seats = self._hold(self._held | {event.scancode})
                is_named = event.key in _NAMES and event.scancode not in _SEATS
                return [Key(_NAMES[event.key])] if is_named else seats
            case pygame.KEYUP:
                return self._hold(self._held - {event.scancode})
            case pygame.WINDOWFOCUSLOST:
                return self._hold(set())
        return []

    def _hold(self, scancodes: set[int]) -> list[Event]:
        before, after = _seats_of(self._held), _seats_of(scancodes)
        self._held = scancodes
        return [BuzzerKey(seat, seat in after) for seat in sorted(before ^ after)]


def _seats_of(scancodes: set[int]) -> set[int]:
    return {_SEATS[code] for code in scancodes if code in _SEATS}
