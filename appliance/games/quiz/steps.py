"""The steps of one question: reading it, the pause, the race and the answer."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.games.quiz.moves import Skipped
from appliance.match import moves
from appliance.match.players import Player
from appliance.table.claim import Claim
from appliance.table.controls import (
    CLICKER_BACK,
    CLICKER_FORWARD,
    ONWARD,
    Control,
    on_buzzers,
    seats_of,
)
from appliance.table.menu import confirm
from appliance.table.race_view import finish_of, latest_ruling
from appliance.table.racing import BeforeOpening, OpenBuzzers, RaceStep
from appliance.table.step import GUARD
from appliance.views.scenes import Phase, RaceScene
from appliance.views.view import Gesture, Status

if TYPE_CHECKING:
    from appliance.games.quiz.flow import QuizFlow


class QuizStep(RaceStep):
    flow: QuizFlow

    def status(self, player: Player) -> Status:
        if player is self.table.host:
            return Status.HOST
        return Status.BLOCKED if self.flow.is_shut_out(player) else super().status(player)

    def race_scene(self, phase: Phase, banner: str, *, is_routine: bool = True) -> RaceScene:
        """Between questions it has the next one's number, and the last one's result."""
        table, question = self.table, self.flow.series
        number = len(table.match.rounds) + (1 if question.is_over else 0)
        return RaceScene(
            f"Question {number}",
            phase,
            banner,
            ruling=latest_ruling(table, question.current_race),
            finish=finish_of(table, question.current_race),
            is_routine=is_routine,
        )


class ReadingQuestion(QuizStep):
    guard = GUARD
    is_break = True

    def scene(self) -> RaceScene:
        host = self.table.host
        return self.race_scene(Phase.CLOSED, f"Listen to {host.name if host else 'the host'}")

    def tip(self) -> str:
        return "Read out a question, then open the buzzers"

    def lit(self) -> frozenset[int]:
        return seats_of([self.table.host])

    def controls(self) -> list[Control]:
        host = self.table.hosting()
        return [
            host.control("ask", "open the buzzers", self.flow.ask, Gesture.TAP, (*ONWARD, "right")),
            host.control("finish", "finish", self._finish, Gesture.HOLD, ("left", *CLICKER_BACK)),
        ]

    def _finish(self) -> None:
        table, back = self.table, partial(self.table.return_to, self)
        confirm(table, "Finish the quiz?", "Yes, crown the champion", table.end_match, back)


class QuestionPause(QuizStep, BeforeOpening):
    def scene(self) -> RaceScene:
        if self.flow.lockout.opened_at is None:
            return self.race_scene(Phase.GET_READY, "Get ready")
        return self.race_scene(Phase.CLOSED, "Wait for the chime")

    def tip(self) -> str:
        return "Wait for the signal: pressing now is a false start"

    def open(self) -> None:
        self.table.go(QuestionOpen(self.flow))


class QuestionOpen(QuizStep, OpenBuzzers):
    def scene(self) -> RaceScene:
        return self.race_scene(Phase.OPEN, self.banner(), is_routine=not self.has_head_start)

    def controls(self) -> list[Control]:
        host, keys = self.table.hosting(), ("right", *CLICKER_FORWARD)
        return [
            on_buzzers("claim", "answer", "Players", self.racing_seats(), Gesture.PRESS),
            host.control("skip", "skip it", self._skip, Gesture.HOLD, keys),
        ]

    def _skip(self) -> None:
        self.table.record(Skipped())
        self.flow.continue_round()


class Answering(QuizStep, Claim):
    def scene(self) -> RaceScene:
        scene = self.race_scene(
            Phase.CLAIM, self.banner("your answer"), is_routine=not self.is_ruling_due
        )
        return scene._replace(countdown=self.clock(), queue=self.queue())

    def accept_by_ear(self) -> None:
        self.accept(moves.Accepted(self.claimant.id, 1))
