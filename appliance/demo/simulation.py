"""Runs the whole program on a simulated clock, which jumps to whatever happens next."""

from collections.abc import Callable

from appliance.app import App
from appliance.buzzers.mock import MockHeader
from appliance.clock import SimulatedClock
from appliance.menus.autoplay import Bots, strike
from appliance.table.bot_input import BotInput, ButtonChange, Keystroke
from appliance.table.table import Table
from appliance.units import SECOND

LONGEST_MATCH = 100 * 3600 * SECOND


def perform(action: ButtonChange | Keystroke, table: Table, header: MockHeader) -> None:
    if isinstance(action, Keystroke):
        strike(action, table)
    else:
        header.switch(action.seat, action.closed, action.at_ns)


class Simulation:
    """The app, its mock pins and the simulated clock that drives them."""

    def __init__(self, app: App, header: MockHeader, clock: SimulatedClock) -> None:
        self.app, self.table, self.header, self.clock = app, app.table, header, clock
        app.turn()

    def run_until(self, end: int) -> None:
        buzzers = self.app.buzzers
        while True:
            deadlines = (self.table.next_deadline(), buzzers.next_deadline(), end)
            self.clock.advance_to(min(deadline for deadline in deadlines if deadline is not None))
            buzzers.settle()
            self.app.turn()
            if self.clock() >= end:
                return

    def follow(self, bot_input: BotInput) -> None:
        """Do all that these hands have planned."""
        while bot_input.planned:
            action = bot_input.planned.pop(0)
            self.run_until(action.at_ns)
            perform(action, self.table, self.header)
        self.run_until(bot_input.free_at)

    def play(self, bots: Bots, until: Callable[[], object] | None = None) -> None:
        """To the end of the match, unless `until` comes true first."""
        give_up_at = self.clock() + LONGEST_MATCH
        while not (self.table.match.is_over or (until and until())):
            if self.clock() > give_up_at:
                raise RuntimeError(f"The bots are stuck at {type(self.table.step).__name__}")
            bots.due(self.clock())
            self.follow(bots.bot_input)
