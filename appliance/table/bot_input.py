"""The presses and keystrokes that bots have planned, and their times."""

from typing import NamedTuple, Protocol

from appliance.table.gestures import HOLD, LONG_HOLD
from appliance.units import MS

TAP_TIME = 80 * MS
SPARE = 150 * MS
KEY_TIME = 110 * MS


class ButtonChange(NamedTuple):
    at_ns: int
    seat: int
    closed: bool


class Keystroke(NamedTuple):
    at_ns: int
    key: str  # one character, or a key's name


class OneButtonMenu(Protocol):
    def way_to(self, id_: str) -> tuple[int, list[int]]: ...


class BotInput:
    """A queue of a bot's input. Each gesture is planned to follow the one before."""

    def __init__(self, free_at: int = 0) -> None:
        self.planned: list[ButtonChange | Keystroke] = []
        self.free_at = free_at

    def wait(self, time: int) -> None:
        self.free_at += time

    def press(self, offsets: dict[int, int], length: int = TAP_TIME) -> None:
        """Press several buzzers, each so long after the first."""
        for seat, offset in offsets.items():
            at = self.free_at + offset
            self.planned += [ButtonChange(at, seat, True), ButtonChange(at + length, seat, False)]
        self.planned.sort(key=lambda action: action.at_ns)
        self.wait(max(offsets.values(), default=0) + length + SPARE)

    def tap(self, *seats: int) -> None:
        self.press(dict.fromkeys(seats, 0))

    def hold(self, *seats: int) -> None:
        self.press(dict.fromkeys(seats, 0), HOLD + SPARE)

    def long_hold(self, seat: int) -> None:
        self.press({seat: 0}, LONG_HOLD + SPARE)

    def keys(self, *keys: str) -> None:
        for key in keys:
            self.planned.append(Keystroke(self.free_at, key))
            self.wait(KEY_TIME)

    def choose(self, menu: OneButtonMenu, id_: str) -> None:
        seat, taps_on_each_page = menu.way_to(id_)
        for taps in taps_on_each_page:
            for _ in range(taps):
                self.tap(seat)
            self.hold(seat)
