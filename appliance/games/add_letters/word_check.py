"""Having the box check a word with no keyboard, and a claimant's right to ask for that."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from string import ascii_lowercase
from typing import TYPE_CHECKING

from appliance.games.add_letters import stage_view
from appliance.games.add_letters.scenes import StageScene
from appliance.match.players import Player
from appliance.table.controls import CLICKER_FORWARD, Action, Control, Operator, themselves
from appliance.table.racing import RaceStep
from appliance.table.speller import WordSpeller
from appliance.table.step import GUARD, countdown
from appliance.table.tv import badge
from appliance.units import MS, SECOND
from appliance.views import scenes
from appliance.views.view import Gesture

if TYPE_CHECKING:
    from appliance.games.add_letters.flow import AddLettersFlow

CHECK = "check"
TIME_TO_APPEAL = GUARD + 2500 * MS
TIME_A_LETTER = 4 * SECOND  # enough to spell a word that has been said, and little to find one
WHILE_PRESSED = 100 * MS
SPARE_LETTERS = 3  # so that a word that is too long can be typed, and refused for it


class WordCheck(WordSpeller):
    """Spells a word from the cards. It suggests nothing, or it would find the word for them."""

    takes_its_time = False

    def __init__(
        self,
        flow: AddLettersFlow,
        claimant: Player,
        by: Operator,
        check: Callable[[str], None],
        back: Action,
    ) -> None:
        super().__init__(flow.table, flow.stage.size, check, back)
        self._stage, self._claimant, self._by = flow.stage, claimant, by
        self._allowed = self._stage.size * TIME_A_LETTER + TIME_A_LETTER

    def begin(self) -> None:
        super().begin()
        if self._by.who is self._claimant:
            self.after(self._allowed, self.way_back().choose)

    def operator(self) -> Operator:
        return self._by

    def scene(self) -> scenes.SpellerScene:
        caption = "Spell the word that was said, and the box checks it."
        if (due := self.next_timer()) is not None:
            caption += f" {countdown(due - self.table.now, self._allowed).seconds_left} s left."
        title, who = f"{self._claimant.name}'s word", badge(self.table, self._claimant)
        return scenes.SpellerScene(
            title, self.text, self._stage.size, self.choices(), 0, caption, who
        )

    def suggestions(self) -> tuple[list[str], dict[str, int]]:
        return [], {}

    def letters(self, known: Mapping[str, int]) -> list[str]:
        cards, used = Counter(self._stage.rack), Counter(self.text)
        may_add = self._stage.needs_letter and not used - cards
        return list(dict.fromkeys([*(cards - used), *(ascii_lowercase if may_add else "")]))


class Appeal(RaceStep):
    """A moment after a rival's refusal, in which the claimant can have the box check the word."""

    flow: AddLettersFlow

    def __init__(
        self, flow: AddLettersFlow, claimant: Player, check: Callable[[str], None]
    ) -> None:
        super().__init__(flow)
        self._claimant, self._check = claimant, check
        self._due = self.table.now + TIME_TO_APPEAL

    def begin(self) -> None:
        self.at(self._due, self._lapse)

    def _lapse(self) -> None:
        held = self.table.gestures.held.get(self._claimant.seat or 0)
        if (
            held
            and Gesture.TAP in held.meanings
            and held.gesture(self.table.real_now) is Gesture.TAP
        ):
            self.after(WHILE_PRESSED, self._lapse)
        else:
            self.flow.continue_round()

    def scene(self) -> StageScene:
        banner = f"{self._claimant.name}, sure of your word?"
        clock = countdown(self._due - self.table.now, TIME_TO_APPEAL)
        return stage_view.current(self.flow, scenes.Phase.CLOSED, banner)._replace(countdown=clock)

    def lit(self) -> frozenset[int]:
        return themselves(self._claimant).seats

    def controls(self) -> list[Control]:
        by = themselves(self._claimant)
        return [
            by.control(CHECK, "have the box check it", self._spell, Gesture.TAP, CLICKER_FORWARD),
            by.typing(""),
        ]

    def type(self, text: str) -> None:
        if text.isalpha():
            self._spell()
            self.table.step.type(text)

    def entered(self, text: str) -> None:
        self._check(text)

    def _spell(self) -> None:
        flow, claimant = self.flow, self._claimant
        by = themselves(claimant)
        self.table.go(WordCheck(flow, claimant, by, self._check, flow.continue_round))
