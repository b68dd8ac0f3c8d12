"""The close of a stage: its words, and a chance to put a ruling right."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.games.add_letters import stage_view
from appliance.games.add_letters.corrections import Corrections
from appliance.games.add_letters.scenes import Found, StageSummaryScene
from appliance.table.controls import Control, Place
from appliance.table.menu import Menu, Option
from appliance.table.racing import SHORTEST_PAUSE
from appliance.table.step import GUARD, countdown
from appliance.units import MS, SECOND

if TYPE_CHECKING:
    from appliance.games.add_letters.flow import AddLettersFlow

GLANCE, TIME_A_WORD, TIME_A_MEANING = 2500 * MS, 500 * MS, 1500 * MS
FULL_TIME = 8 * SECOND


def stops_play(flow: AddLettersFlow) -> bool:
    """Whether the closed stage needs its list, and not just a recap under the next card."""
    table, left = flow.table, flow.words_left
    has_news = not left.possible or left.everyday_left or left.lost
    return bool(
        has_news
        or stage_view.uncommon_claims(flow)
        or _needs_full_time(flow)
        or flow.is_last_stage
        or table.newcomers.requests
        or not table.services.preferences.stage_seconds
        or not flow.has_gamemaster  # a racer's tap could not ask for the list
    )


def _needs_full_time(flow: AddLettersFlow) -> bool:
    """Somebody may dispute a refusal, or the voice has the list to read out."""
    was_refusal = flow.stage.penalties(*(racer.id for racer in flow.racers)) > 0
    return was_refusal or flow.table.services.preferences.voice == "everything"


class StageEnd(Menu):
    """The summary shown after a stage.

    It moves on once there has been time to read it, unless the stage clock is off or the host has
    touched the menu.
    """

    guard = GUARD
    is_break = True

    def __init__(self, flow: AddLettersFlow, *, is_asked_for: bool = True) -> None:
        super().__init__(flow.table)
        self.flow = flow
        # Looked up once, and not for every frame.
        self._corrections = Corrections(flow)
        self._missed = tuple(
            word._replace(id=f"word-{word.word}") for word in stage_view.missed(flow)
        )
        self._meanings = stage_view.closing_meanings(flow, self._missed)
        self._with_other_letters = tuple(flow.words_left.lost)
        self._allowed = (
            FULL_TIME if is_asked_for or _needs_full_time(flow) else self._reading_time()
        )

    def _reading_time(self) -> int:
        """Missed words stay in view while the next card lies face down, and the rest does not."""
        recap = 0 if self.flow.is_last_stage else SHORTEST_PAUSE
        missed = max(0, sum(word.everyday for word in self._missed) * TIME_A_WORD - recap)
        rest = len(self._with_other_letters) * TIME_A_WORD + len(self._meanings) * TIME_A_MEANING
        return min(FULL_TIME, GLANCE + missed + rest)

    def begin(self) -> None:
        if self.table.services.preferences.stage_seconds:
            self.after(self._allowed, self.flow.leave_stage)

    def move(self, by: int) -> None:
        self.cancel_timers()
        super().move(by)

    def options(self) -> list[Option]:
        onward = "Finish the round" if self.flow.is_last_stage else "Carry on"
        return [Option("carry-on", onward, self.flow.leave_stage), *self._corrections.options()]

    def controls(self) -> list[Control]:
        """Each word on the list can be clicked."""
        by, fixes = self.operator(), self._corrections
        clicks = {
            **{
                claim.id: partial(fixes.ask_about_claim, at) for at, claim in enumerate(self._found)
            },
            **{word.id: partial(fixes.ask_about_missed, word.word) for word in self._missed},
        }
        words = (by.control(id_, "", ask, place=Place.TV_ONLY) for id_, ask in clicks.items())
        return [*super().controls(), *words]

    @property
    def _found(self) -> tuple[Found, ...]:
        found = enumerate(stage_view.found(self.table, self.flow.stage))
        return tuple(claim._replace(id=f"claim-{place}") for place, claim in found)

    def scene(self) -> StageSummaryScene:
        stage, words = self.flow.stage, self.table.services.words
        was_by_ear = any(claim.word is None for claim in stage.full_claims)
        due = self.next_timer()
        return StageSummaryScene(
            stage_view.title(stage),
            stage.as_shown(words),
            self._found,
            "The words were" if was_by_ear else "Missed",
            self._missed,
            stage_view.closing_caption(self.flow),
            self.choices(),
            None if due is None else countdown(due - self.table.now, self._allowed),
            self._meanings,
            self._with_other_letters,
            len(self.flow.words_left.hidden),
        )
