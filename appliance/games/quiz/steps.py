"""The steps of one question in which nobody is speaking."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.games.quiz.moves import Skipped
from appliance.games.quiz.question_view import question_scene, race_scene
from appliance.games.quiz.scenes import QuestionScene
from appliance.match import moves
from appliance.match.players import Player
from appliance.table.controls import (
    CLICKER_BACK,
    CLICKER_FORWARD,
    ONWARD,
    Action,
    Control,
    Operator,
    on_buzzers,
    seats_of,
)
from appliance.table.menu import confirm
from appliance.table.racing import LATE_DELIVERY, BeforeOpening, OpenBuzzers, RaceStep
from appliance.table.step import GUARD, countdown
from appliance.table.still_looking import ASK_AFTER, StillLooking
from appliance.units import MS, SECOND
from appliance.views.cues import Cue
from appliance.views.scenes import Phase, RaceScene
from appliance.views.view import Countdown, Gesture, Status

if TYPE_CHECKING:
    from appliance.games.quiz.flow import QuizFlow

SKIP, SKIP_KEYS = "skip", ("right", *CLICKER_FORWARD)
HINT_EVERY = 5 * SECOND
TIME_A_CHARACTER = 65 * MS  # to read a question aloud
URGENT_SECONDS = 5


class QuizStep(RaceStep):
    flow: QuizFlow

    def status(self, player: Player) -> Status:
        if player is self.flow.gamemaster:
            return Status.HOST
        return Status.BLOCKED if self.flow.is_shut_out(player) else super().status(player)

    def race(self, phase: Phase, banner: str) -> RaceScene:
        return race_scene(self.table, self.flow.series, phase, banner)

    def with_question(self, race: RaceScene, typed: str = "") -> RaceScene | QuestionScene:
        question, is_known = self.flow.series, self.flow.answered_in_time is not None
        if not question.asked.answer:
            return race
        return question_scene(race, question, with_answer=is_known)._replace(typed=typed)


class HostsTurn(QuizStep):
    """A step that waits for the host's tap."""

    guard = GUARD

    def lit(self) -> frozenset[int]:
        return seats_of([self.table.host])

    def go_on(self, label: str, action: Action) -> Control:
        return self.table.hosting().control("ask", label, action, Gesture.TAP, (*ONWARD, "right"))

    def finish(self) -> Control:
        table, back = self.table, partial(self.table.return_to, self)
        yes = "Yes, crown the champion" if table.match.gives_titles else "Yes, see the result"
        ask = partial(confirm, table, "Finish the quiz?", yes, table.end_match, back)
        keys = ("left", *CLICKER_BACK)
        return table.hosting().control("finish", "finish", ask, Gesture.HOLD, keys)


class ReadingQuestion(HostsTurn):
    """The host reads from a book."""

    is_break = True

    def scene(self) -> RaceScene:
        host = self.table.host
        return self.race(Phase.CLOSED, f"Listen to {host.name if host else 'the host'}")

    def tip(self) -> str:
        return "Read out a question, then open the buzzers"

    def controls(self) -> list[Control]:
        return [self.go_on("open the buzzers", self.flow.ask_from_the_book), self.finish()]


class QuestionUp(HostsTurn):
    """The question is on the TV, and the buzzers wait for the host."""

    def scene(self) -> RaceScene | QuestionScene:
        return self.with_question(self.race(Phase.CLOSED, "Wait for the signal"))

    def controls(self) -> list[Control]:
        keys, host = ("left", *CLICKER_BACK), self.table.hosting()
        return [
            self.go_on("open the buzzers", self.flow.open_soon),
            host.control(SKIP, "skip it", partial(skip, self.flow), Gesture.HOLD, keys),
        ]


class AnswerShown(HostsTurn):
    is_break = True

    def scene(self) -> RaceScene | QuestionScene:
        accepted = self.flow.series.accepted
        banner = f"{self.table.match.names[accepted.player]} is right" if accepted else "No score"
        return self.with_question(self.race(Phase.CLOSED, banner))

    def controls(self) -> list[Control]:
        return [self.go_on("go on", self.flow.next_question), self.finish()]


class QuestionPause(QuizStep, BeforeOpening):
    def scene(self) -> RaceScene | QuestionScene:
        if self.flow.lockout.opened_at is None:
            return self.with_question(self.race(Phase.GET_READY, "Get ready"))
        return self.with_question(self.race(Phase.CLOSED, "Wait for the chime"))

    def tip(self) -> str:
        return "Wait for the signal: pressing now is a false start"

    def open(self) -> None:
        if self.flow.opens_at_once:  # after a wrong answer too, so that the voice starts again
            self.flow.show()
        self.table.go(QuestionOpen(self.flow))


class Timed(QuizStep):
    """A step with a clock and hints. A book's question has neither, since its host has both."""

    def __init__(self, flow: QuizFlow) -> None:
        super().__init__(flow)
        asked = flow.series.asked
        self._allowed = self.table.services.preferences.stage_seconds * SECOND * bool(asked.answer)
        if self._allowed and flow.opens_at_once and not asked.style:
            self._allowed += len(asked.question + "".join(asked.options)) * TIME_A_CHARACTER
        self._left = max(0, self._allowed - flow.lockout.quiet_for)
        self.ends_at: int | None = None

    def start_clock(self, run_out: Action) -> None:
        if self._allowed:
            self.ends_at = self.table.now + self._left
            self.at(self.ends_at, run_out)
        self.after(HINT_EVERY, self._hint)

    def clock(self) -> Countdown | None:
        left = self._left if self.ends_at is None else self.ends_at - self.table.now
        return countdown(left, self._allowed, URGENT_SECONDS) if self._allowed else None

    def _hint(self) -> None:
        question = self.flow.series
        if question.hints < question.most_hints:
            self.flow.show(question.hints + 1)
            self.table.services.sound.play(Cue.STEP)
            self.after(HINT_EVERY, self._hint)


class QuestionOpen(Timed, OpenBuzzers):
    def opened(self) -> None:
        self.start_clock(self._run_out)
        if self.ends_at is None and not self.flow.has_gamemaster:
            self.after(ASK_AFTER, self._ask)

    def scene(self) -> RaceScene | QuestionScene:
        race = self.race(Phase.OPEN, self.banner())
        return self.with_question(
            race._replace(countdown=self.clock(), is_routine=not self.has_head_start)
        )

    def controls(self) -> list[Control]:
        """With no host, a racer who is shut out could skip what the others know."""
        host = self.table.hosting() if self.flow.has_gamemaster else Operator("")
        return [
            on_buzzers("claim", "answer", "Players", self.racing_seats(), Gesture.PRESS),
            host.control(SKIP, "skip it", partial(skip, self.flow), Gesture.HOLD, SKIP_KEYS),
        ]

    def _run_out(self) -> None:
        self.flow.lockout.close(self.ends_at or 0)
        self.table.go(TimeIsUp(self.flow))

    def _ask(self) -> None:
        self.flow.lockout.close(self.table.now)
        self.table.go(StillLooking(self.flow, partial(skip, self.flow)))


class TimeIsUp(QuizStep):
    """A press that was made before the end may still be on its way."""

    def begin(self) -> None:
        self.table.services.sound.play(Cue.TIME_UP)
        self.after(LATE_DELIVERY, self._end)

    def scene(self) -> RaceScene | QuestionScene:
        return self.with_question(self.race(Phase.CLOSED, "Time!"))

    def _end(self) -> None:
        self.table.record(moves.RoundEnded())
        self.flow.continue_round()


def skip(flow: QuizFlow) -> None:
    flow.table.record(Skipped())
    flow.continue_round()
