"""The presses and keystrokes that bots have planned, and their times."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from appliance.table.gestures import HOLD, LONG_HOLD
from appliance.table.menu import NEXT_PAGE, Menu
from appliance.units import MS

if TYPE_CHECKING:
    from appliance.table.table import Table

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

    def strike(self, table: Table) -> None:
        if len(self.key) == 1:
            table.inputs.type(self.key)
        else:
            table.inputs.key(self.key)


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

    def choose(self, menu: Menu, id_: str) -> None:
        seat, pages = min(menu.operator().seats - menu.table.faults.keys()), menu.pages()
        first, selected = menu.page % len(pages), menu.selected
        for page in pages[first:] + pages[:first]:
            ids = [line.id for line in page]
            for _ in range((ids.index(id_ if id_ in ids else NEXT_PAGE) - selected) % len(ids)):
                self.tap(seat)
            self.hold(seat)
            if id_ in ids:
                return
            selected = 0
