"""Translates the mouse and the touchscreen into clicks on what is drawn."""

from math import dist
from typing import NamedTuple

import pygame

from appliance.screen.keyboard import Clicked, Event, PointerMoved
from appliance.screen.pieces import Size
from appliance.screen.targets import Targets
from appliance.units import MS
from appliance.views.view import NEXT, PREVIOUS

DOUBLE_CLICK = 500 * MS
_JOLT = 4  # pixels that a mouse may slip when a buzzer is slammed down beside it
_MOUSE = -1  # among the numbers of the fingers

Position = tuple[float, float]


class _Click(NamedTuple):
    id: str
    targets: Targets
    at_ns: int


class Pointers:
    """The mouse and the fingers. A click is a press and a release on the same target."""

    def __init__(self) -> None:
        self.position: Position | None = None  # of the mouse, once somebody has moved it
        self._rests_at: Position | None = None
        self._is_announced = False
        self._pressed: dict[int, str] = {}
        self._last: _Click | None = None

    def translate(
        self, event: pygame.event.Event, targets: Targets, size: Size, now_ns: int
    ) -> list[Event]:
        # On a desktop SDL repeats each touch as the mouse. On KMS there is only the finger.
        if getattr(event, "touch", False):
            return []
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(_MOUSE, event.pos, targets, now_ns)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return self._release(_MOUSE, event.pos, targets, now_ns)
            case pygame.FINGERDOWN:
                self._press(event.finger_id, _touched(event, size), targets, now_ns)
            case pygame.FINGERUP:
                return self._release(event.finger_id, _touched(event, size), targets, now_ns)
            case pygame.MOUSEWHEEL if event.y:
                return [Clicked(PREVIOUS if event.y > 0 else NEXT)]
            case pygame.MOUSEMOTION:
                return self._move(event.pos)
            case pygame.KEYDOWN:
                self._is_announced, self._rests_at = False, self.position
            case pygame.WINDOWENTER | pygame.WINDOWMOVED | pygame.WINDOWSIZECHANGED:
                self._rests_at = None  # a window that moves under a still mouse reports motion
        return []

    def _press(self, finger: int, point: Position, targets: Targets, now_ns: int) -> None:
        name, last = targets.at(point), self._last
        has_replaced = last and last.targets.at(point) == last.id != name
        if last and has_replaced and now_ns - last.at_ns < DOUBLE_CLICK:
            # The rest of a double click, on something that has taken the first one's place.
            self._last = last._replace(at_ns=now_ns)
            self._pressed.pop(finger, None)
        else:
            self._pressed[finger] = name

    def _release(self, finger: int, point: Position, targets: Targets, now_ns: int) -> list[Event]:
        name = targets.at(point)
        if self._pressed.pop(finger, None) != name:
            return []
        self._last = _Click(name, targets, now_ns)
        return [Clicked(name)]

    def _move(self, point: Position) -> list[Event]:
        self._rests_at = self._rests_at or point
        has_moved = dist(point, self._rests_at) > _JOLT
        if has_moved or self.position:
            self.position = point
        if self._is_announced or not has_moved:
            return []
        self._is_announced = True
        return [PointerMoved()]


def _touched(event: pygame.event.Event, size: Size) -> Position:
    return event.x * size[0], event.y * size[1]
