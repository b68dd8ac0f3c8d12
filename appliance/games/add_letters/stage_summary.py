"""The close of a stage: its words, and a chance to put a ruling right."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.games.add_letters import stage_view
from appliance.games.add_letters.corrections import Corrections
from appliance.games.add_letters.scenes import Found, StageSummaryScene
from appliance.table.controls import Control, Place
from appliance.table.menu import Menu, Option
from appliance.table.step import GUARD, countdown
from appliance.units import SECOND
from appliance.views.phrases import counted

if TYPE_CHECKING:
    from appliance.games.add_letters.flow import AddLettersFlow

READING_TIME = 8 * SECOND
GLANCE = 4 * SECOND


class StageEnd(Menu):
    """The summary shown after a stage.

    It moves on by itself, unless the stage clock is off or the host has touched the menu.
    """

    guard = GUARD
    is_break = True

    def __init__(self, flow: AddLettersFlow) -> None:
        super().__init__(flow.table)
        self.flow = flow
        self._allowed = READING_TIME if flow.words_left.possible else GLANCE
        # Looked up once, and not for every frame.
        self._corrections = Corrections(flow)
        self._missed = tuple(
            word._replace(id=f"word-{word.word}") for word in stage_view.missed(flow)
        )
        self._meanings = stage_view.closing_meanings(flow, self._missed)
        self._with_other_letters = tuple(flow.words_left.lost)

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
            self._caption(),
            self.choices(),
            None if due is None else countdown(due - self.table.now, self._allowed),
            self._meanings,
            self._with_other_letters,
            len(self.flow.words_left.hidden),
        )

    def _caption(self) -> str:
        stage, possible = self.flow.stage, self.flow.words_left.possible
        if not possible:
            means = "by adding one letter" if stage.free_letter else "from these cards"
            return f"No word can be made {means}"
        if not self.flow.words_left.open_lengths:
            return "Every word found!"
        return f"{len(stage.full_claims)} of {counted(len(possible), 'word')} found"
