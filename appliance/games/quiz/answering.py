"""An answer, and the ruling on it: by ear, against the answer on the TV, or by the box."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from appliance.games.quiz.moves import Revealed
from appliance.games.quiz.scenes import QuestionScene
from appliance.games.quiz.steps import QuizStep
from appliance.games.quiz.word_questions import is_right
from appliance.match import moves
from appliance.table.claim import ACCEPT, Claim
from appliance.table.controls import CLICKER_FORWARD, Action, Control, Operator, themselves
from appliance.table.hearing import Expectation, Guess
from appliance.table.speller import WordSpeller
from appliance.table.step import GUARD
from appliance.table.word_games import TypedWord
from appliance.units import SECOND
from appliance.views.scenes import Phase, RaceScene, SpellerScene
from appliance.views.view import Gesture
from appliance.words.spelling import LONGEST_WORD

if TYPE_CHECKING:
    from appliance.games.quiz.flow import QuizFlow

REVEAL = "reveal"
LONGEST_LISTEN = 6 * SECOND  # after that, a word is more likely to be the table's talk
NOT_HEARD = "The box did not hear the answer"


class AnswerObjection(Enum):
    WRONG = "is not the answer"


def listening_for_the_answer(flow: QuizFlow) -> Expectation:
    asked = flow.series.asked
    return Expectation((asked.answer, *asked.also_right), flow.table.real_now)


class Answering(QuizStep, Claim):
    def __init__(self, flow: QuizFlow) -> None:
        super().__init__(flow)
        self.typed = TypedWord(LONGEST_WORD, self.entered)
        self._remark = ""
        self._expectation: Expectation | None = None
        self._listening_step = 0

    def begin(self) -> None:
        # After an Undo or a restart, the next word could be anybody's.
        if self._box_can_judge and self.flow.lockout.race_began is not None:
            self._expectation = listening_for_the_answer(self.flow)
            self._listening_step = self.table.step_id
            self.after(LONGEST_LISTEN, self._stop_listening)
        super().begin()

    @property
    def _is_answer_hidden(self) -> bool:
        return bool(self.flow.series.asked.answer) and self.flow.answered_in_time is None

    @property
    def _box_can_judge(self) -> bool:
        """With the answer on the TV, anybody could spell it."""
        return bool(self.flow.series.asked.style) and self._is_answer_hidden

    def scene(self) -> RaceScene | QuestionScene:
        banner = self._remark or self.banner("your answer")
        race = self.race(Phase.CLAIM, banner)._replace(
            countdown=self.clock(),
            queue=self.queue()[: None if self.flow.takes_claims else 1],
            is_routine=not (self.is_ruling_due or self._remark),
        )
        return self.with_question(race, self.typed.text)

    def tip(self) -> str:
        return "Showing the answer closes the question" if self._is_answer_hidden else ""

    def controls(self) -> list[Control]:
        """A tap shows a hidden answer. Whoever knows it can accept at once by key or phone."""
        by, controls = self.ruler(), super().controls()
        if not self._is_answer_hidden:
            return controls
        accept, *others = controls
        reveal = by.control(REVEAL, "show the answer", self._reveal, Gesture.TAP, CLICKER_FORWARD)
        at_once = [by.control(ACCEPT, "accept", self.accept_by_ear, None, ("up",))]
        typist = by if self.flow.has_gamemaster else themselves(self.claimant)
        typing = [typist.typing("the word and Enter", partial(self._spell, typist))]
        return [
            reveal._replace(seats=accept.seats),
            *(at_once if self.flow.has_gamemaster else []),
            *others,
            *(typing if self._box_can_judge else []),
        ]

    def claimants_controls(self) -> list[Control]:
        by = themselves(self.claimant)
        spell = by.control("check", "spell it", partial(self._spell, by), Gesture.TAP)
        return [*([spell] if self._box_can_judge else []), *super().claimants_controls()]

    def _reveal(self) -> None:
        self._remark, self.typed.text = "", ""
        self._stop_listening()
        self.table.record(Revealed())
        self.wait_for(GUARD)
        self.table.return_to(self)  # so that a phone's tap from before it does not rule

    def accept_by_ear(self) -> None:
        self.accept(moves.Accepted(self.claimant.id, self.flow.series.asked.points))

    # By the box

    def type(self, text: str) -> None:
        if self._box_can_judge:
            self.typed.type(text)

    def key(self, name: str) -> bool:
        return self.typed.key(name)

    def nudge(self) -> None:
        if not self.typed.text:
            super().nudge()

    def entered(self, text: str) -> None:
        words, question = self.table.services.words, self.flow.series
        if is_right(text, question, words):
            self.accept(moves.Accepted(self.claimant.id, question.asked.points, text))
        else:
            is_unfit = words.is_barred(text) or words.is_offensive(text)
            self.refuse(None if is_unfit else text, AnswerObjection.WRONG)

    def _spell(self, by: Operator) -> None:
        back = partial(self.table.return_to, self)
        self.table.go(AnswerSpeller(self.flow, by, self.entered, back))

    def expectation(self) -> Expectation | None:
        return self._expectation if self.table.step_id == self._listening_step else None

    def _stop_listening(self) -> None:
        self._expectation = None

    def guessed(self, guess: Guess) -> None:
        """Only the first thing said counts, and the box never refuses on its own hearing."""
        if self.expectation() is None or self.typed.text:
            return
        self._stop_listening()
        if not guess.is_sure:
            self._remark = NOT_HEARD
        elif self.table.services.preferences.listening == "ask":
            self._remark = "The box heard the answer"
        else:
            points = self.flow.series.asked.points
            self.accept(moves.Accepted(self.claimant.id, points, guess.word, by_microphone=True))


class AnswerSpeller(WordSpeller):
    """Spells an answer with no keyboard. It suggests nothing, or it would find the word."""

    def __init__(
        self, flow: QuizFlow, by: Operator, check: Callable[[str], None], back: Action
    ) -> None:
        super().__init__(flow.table, len(flow.series.asked.answer), check, back)
        self._question, self._by = flow.series, by

    def operator(self) -> Operator:
        return self._by

    def scene(self) -> SpellerScene:
        asked = self._question.asked
        caption = " ".join(asked.jumble.upper()) or asked.question
        return SpellerScene("Spell the answer", self.text, self.length, self.choices(), 0, caption)

    def suggestions(self) -> tuple[list[str], dict[str, int]]:
        return [], {self._question.beginning: 1}

    def letters(self, known: Mapping[str, int]) -> list[str]:
        if jumble := self._question.asked.jumble:
            return list(Counter(jumble) - Counter(self.text))
        return list(super().letters(known))
