"""Bots who play one match, from the lobby to the champion."""

from collections.abc import Sequence
from random import Random

from appliance.menus.lobby import Lobby
from appliance.menus.start_match import SKIP_LESSON, play_id
from appliance.table.bot_input import BotInput, ButtonChange, Keystroke
from appliance.table.menu import Menu
from appliance.table.pages import Pages
from appliance.table.step import Step
from appliance.table.still_looking import MOVE_ON, StillLooking
from appliance.table.table import Table
from appliance.units import MS, SECOND

GLANCE = 200 * MS
READING_TIME = 3 * SECOND


def strike(keystroke: Keystroke, table: Table) -> None:
    (table.inputs.type if len(keystroke.key) == 1 else table.inputs.key)(keystroke.key)


class Bots:
    def __init__(
        self, table: Table, game: str, seats: Sequence[int], rng: Random, can_type: bool = True
    ) -> None:
        self.table, self.game, self.seats = table, game, seats
        self.bot_input = BotInput()
        self._bots = [each.autoplay(self.bot_input, rng, can_type) for each in table.games.values()]
        self._read: Step | None = None

    def seat_and_start(self) -> None:
        """Skip the lobby."""
        for seat in self.seats:
            self.table.join(seat)
        self.table.start_match(self.game)

    def due(self, now: int) -> list[ButtonChange | Keystroke]:
        bot_input = self.bot_input
        if not bot_input.planned and now >= bot_input.free_at:
            bot_input.free_at = now + GLANCE
            self.plan(self.table.step)
        due = [action for action in bot_input.planned if action.at_ns <= now]
        del bot_input.planned[: len(due)]
        return due

    def plan(self, step: Step) -> None:
        if self.table.match.is_over or any(bot.plan(step) for bot in self._bots):
            return
        if isinstance(step, Lobby):
            self._gather(step)
        elif isinstance(step, StillLooking):
            self.bot_input.wait(SECOND)
            self.bot_input.choose(step, MOVE_ON)
        elif isinstance(step, Menu | Pages) and step is not self._read:
            self._read = step
            self.bot_input.wait(READING_TIME)
        elif isinstance(step, Menu):
            self.bot_input.choose(
                step, SKIP_LESSON if step.offers(SKIP_LESSON) else step.selection().id
            )
        elif isinstance(step, Pages):
            self.bot_input.tap(min(self.table.hosting().seats))

    def _gather(self, lobby: Lobby) -> None:
        if absent := [seat for seat in self.seats if not self.table.match.player_at(seat)]:
            self.bot_input.tap(absent[0])
        else:
            self.bot_input.wait(SECOND)
            self.bot_input.choose(lobby, play_id(self.table.games[self.game]))
