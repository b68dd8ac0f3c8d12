"""The steps in which players type their words in, or leave them on paper."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.games.wrd_gem.moves import HandedIn
from appliance.games.wrd_gem.word_entry import PROMPT_TO_TYPE, WordEntry
from appliance.match.players import Player
from appliance.table.controls import Control, Operator, seats_of, themselves
from appliance.table.menu import Menu, Option
from appliance.table.step import GUARD, Step
from appliance.table.tv import badge
from appliance.views import scenes
from appliance.views.cues import Cue
from appliance.views.phrases import counted
from appliance.views.view import Gesture

if TYPE_CHECKING:
    from appliance.games.wrd_gem.flow import GemFlow

ON_PAPER, TYPED = "on-paper", "typed"


class HowToHandIn(Menu):
    guard = GUARD
    title = "Pens down!"

    def __init__(self, flow: GemFlow) -> None:
        super().__init__(flow.table)
        self.flow = flow

    def options(self) -> list[Option]:
        on_paper = "Read your words out, and tell the box who won."
        typed = "Take turns to type your words, hidden, and the box does the rest."
        choose = self.flow.choose_scoring
        return [
            Option(ON_PAPER, "Score on paper", partial(choose, on_paper=True), caption=on_paper),
            Option(TYPED, "Type the words", partial(choose, on_paper=False), "keyboard", typed),
        ]


class Typing(Step):
    guard = GUARD  # so that one Enter too many skips nobody

    def __init__(self, flow: GemFlow, player: int) -> None:
        super().__init__(flow.table)
        self.flow = flow
        self.player = self.table.match.players_by_id[player]
        self._entry = WordEntry(self.table, flow.round, player, partial(flow.why_closed, player))

    def begin(self) -> None:
        self.table.services.sound.play(Cue.SEAT, self.player.seat or 0)

    def scene(self) -> scenes.EntryScene:
        so_far = f"{counted(len(self._entry.words), 'word')} in. " if self._entry.words else ""
        return scenes.EntryScene(
            f"{self.player.name}, type your words",
            "•" * len(self._entry.typed.text),
            badge(self.table, self.player),
            self._entry.refusal
            or f"{so_far}Enter after each word, and once more when you have finished.",
            self.flow.round.tiles,
        )

    def tip(self) -> str:
        return "To put everyone on paper from now on, the host pauses"

    def lit(self) -> frozenset[int]:
        return seats_of([self.player])

    def awaited(self) -> list[Player | None]:
        return [self.player] if self.table.can_buzz(self.player) else super().awaited()

    def controls(self) -> list[Control]:
        table, keyboard = self.table, Operator("")
        by = themselves(self.player) if table.can_buzz(self.player) else table.hosting()
        finish, use_paper = (partial(self._hand_in, on_paper=each) for each in (False, True))
        return [
            PROMPT_TO_TYPE,
            keyboard.control("finished", "finished", finish, keys=("enter", "pagedown")),
            by.control(ON_PAPER, "use paper", use_paper, Gesture.HOLD, ("tab", "pageup")),
        ]

    def type(self, text: str) -> None:
        self._entry.type(text)

    def key(self, name: str) -> bool:
        if self._entry.words:
            self.ready_at = 0  # the Enter is this player's own
        return self._entry.key(name)

    def _hand_in(self, *, on_paper: bool) -> None:
        self._entry.finish()
        self.table.record(HandedIn((self.player.id,), on_paper))
        self.flow.continue_round()
