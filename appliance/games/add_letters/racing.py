"""The steps of a stage in which nobody is speaking."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.games.add_letters import stage_view
from appliance.games.add_letters.claims import LAST_WORD_SHOWN
from appliance.games.add_letters.scenes import StageScene
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.table.controls import CLICKER_FORWARD, Action, Control, Operator, on_buzzers
from appliance.table.racing import (
    LATE_DELIVERY,
    SHORTEST_PAUSE,
    BeforeOpening,
    OpenBuzzers,
    RaceStep,
)
from appliance.table.step import countdown
from appliance.table.still_looking import ASK_AFTER, MOVE_ON, StillLooking
from appliance.units import MS
from appliance.views import scenes
from appliance.views.cues import Cue
from appliance.views.view import Gesture

if TYPE_CHECKING:
    from appliance.games.add_letters.flow import AddLettersFlow

FIRST_LOOK = 1500 * MS  # at a new round's three cards
URGENT_SECONDS = 5
MOVE_ON_KEYS = ("right", *CLICKER_FORWARD)


class GetReady(BeforeOpening):
    flow: AddLettersFlow

    def __init__(self, flow: AddLettersFlow) -> None:
        super().__init__(flow)
        self._recap = stage_view.recap(flow) if flow.round.stages else None

    def draw_pause(self) -> int:
        if self.flow.round.stages:
            return super().draw_pause()
        # The pause is part of the first look, unless there is news to read or to hear first.
        has_news = (
            len(self.table.match.rounds) == 1 or self.table.services.preferences.voice != "off"
        )
        return super().draw_pause() + FIRST_LOOK - (0 if has_news else SHORTEST_PAUSE)

    def scene(self) -> StageScene:
        return stage_view.coming(self.flow)._replace(recap=self._recap)

    def controls(self) -> list[Control]:
        if not (self._recap and self.flow.has_gamemaster):
            return []
        host = self.table.hosting()
        return [host.control("list", "check the words", self._show_list, Gesture.TAP, ("left",))]

    def _show_list(self) -> None:
        self.table.go(StageEnd(self.flow))

    def tip(self) -> str:
        gamemaster = self.table.match.gamemaster
        if gamemaster and not self.flow.round.stages:
            return f"{gamemaster.name} is the gamemaster. Everyone else: wait for the card"
        return "Wait for the card: pressing now is a false start"

    def open(self) -> None:
        self.table.record(self.flow.round.next_turn())
        self.flow.open_or_close()


class Open(OpenBuzzers):
    flow: AddLettersFlow

    def __init__(self, flow: AddLettersFlow) -> None:
        super().__init__(flow)
        self._allowed = flow.time_allowed
        self._ends_at = 0

    def opened(self) -> None:
        if self._allowed:
            self._ends_at = self.table.now + max(0, self._allowed - self.flow.lockout.quiet_for)
            self.at(self._ends_at, self._run_out)
        elif not self.flow.has_gamemaster:
            self.after(ASK_AFTER, self._ask)
        self.flow.hints.watch(self, self.table.now - self.flow.lockout.quiet_for)

    def banner(self) -> str:
        return super().banner() if self.flow.words_left.open_lengths else "Short words only"

    def scene(self) -> StageScene:
        scene = stage_view.unspelled(
            stage_view.current(self.flow, scenes.Phase.OPEN, self.banner())
        )._replace(is_routine=not self.has_head_start and bool(self.flow.words_left.open_lengths))
        if not self._allowed:
            return scene
        unspent = self._allowed - self.flow.lockout.quiet_for
        left = self._ends_at - self.table.now if self.is_shown else unspent
        return scene._replace(countdown=countdown(left, self._allowed, URGENT_SECONDS))

    def tip(self) -> str:
        if self.flow.words_left.shown:
            return "The words that the closing list showed no longer count"
        return (
            "Practice: see a word? Press your buzzer, then say it" if self.table.is_practice else ""
        )

    def controls(self) -> list[Control]:
        racers, host = self.racing_seats(), self.table.hosting()
        if not self.flow.has_gamemaster:
            host = Operator("")
        return [
            on_buzzers("claim", "claim a word", "Racers", racers, Gesture.PRESS),
            host.control(MOVE_ON, "move on", self._move_on, Gesture.HOLD, MOVE_ON_KEYS),
        ]

    def _move_on(self) -> None:
        self._close(self.table.now, "Moving on", partial(self.flow.close_stage, by_box=False))

    def _run_out(self) -> None:
        self.table.services.sound.play(Cue.TIME_UP)
        self._close(self._ends_at, "Time!", partial(self.flow.close_stage, by_box=True))

    def _ask(self) -> None:
        question = StillLooking(self.flow, partial(self.flow.close_stage, by_box=False))
        self._close(self.table.now, "One moment", question.reopen)

    def _close(self, at: int, banner: str, then: Action) -> None:
        self.flow.lockout.close(at)
        self.table.go(Closing(self.flow, banner, then))


class Closing(RaceStep):
    """A short wait as the buzzers close. A press made before the end may still be on its way."""

    flow: AddLettersFlow

    def __init__(self, flow: AddLettersFlow, banner: str, then: Action) -> None:
        super().__init__(flow)
        self._banner, self._then = banner, then

    def begin(self) -> None:
        self.after(LATE_DELIVERY, self._then)

    def scene(self) -> StageScene:
        scene = stage_view.current(self.flow, scenes.Phase.CLOSED, self._banner)
        return scene._replace(ruling=None)


class Reopening(BeforeOpening):
    """The pause before the buzzers open again, which gives time to see the ruling."""

    flow: AddLettersFlow

    def draw_pause(self) -> int:
        """After the last word there is no opening to keep anyone guessing about."""
        is_last_word = not (self.flow.takes_claims or self.flow.words_left.shown)
        return LAST_WORD_SHOWN if is_last_word else super().draw_pause()

    def open(self) -> None:
        self.flow.open_or_close()

    def tip(self) -> str:
        return "Pressing before the chime is a false start" if self.flow.takes_claims else ""

    def scene(self) -> StageScene:
        reopens = self.flow.takes_claims
        banner = "Wait for the chime" if reopens else stage_view.none_left(self.flow)
        return stage_view.current(self.flow, scenes.Phase.CLOSED, banner)._replace(
            is_routine=reopens
        )
