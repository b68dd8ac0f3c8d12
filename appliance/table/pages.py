"""Screens that are only read, one after another."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from appliance.table.controls import ONWARD, Action, Control, Place
from appliance.table.step import GUARD, Step
from appliance.views.cues import Cue
from appliance.views.scenes import Page
from appliance.views.view import Gesture, Scene

if TYPE_CHECKING:
    from appliance.table.table import Table


def show(table: Table, scenes: Sequence[Scene], then: Action) -> None:
    table.go(Pages(table, scenes, then))


def show_pages(table: Table, pages: Sequence[Page], then: Action) -> None:
    numbered = enumerate(pages, start=1)
    show(table, [page._replace(number=number, of=len(pages)) for number, page in numbered], then)


class Pages(Step):
    def __init__(self, table: Table, scenes: Sequence[Scene], then: Action) -> None:
        self.guard = GUARD if table.is_playing else 0
        super().__init__(table)
        self._scenes, self._then = scenes, then

    def scene(self) -> Scene:
        return self._scenes[0]

    def controls(self) -> list[Control]:
        table = self.table
        by = table.hosting() if table.is_playing else table.anyone()
        controls = [
            by.control("carry-on", "carry on", self._next, Gesture.TAP, (*ONWARD, "right")),
            by.control("carry-on-held", "", self._next, Gesture.HOLD, place=Place.TV_ONLY),
        ]
        if table.flow and not table.paused_step:  # where Esc pauses
            return controls
        label = "skip" if self._scenes[1:] else ""
        return [*controls, by.control("skip", label, self._then, keys=("escape",))]

    def _next(self) -> None:
        self.table.services.sound.play(Cue.STEP)
        if rest := self._scenes[1:]:
            show(self.table, rest, self._then)
        else:
            self._then()
