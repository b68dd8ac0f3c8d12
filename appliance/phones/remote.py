"""Lets a phone work the table's controls: all of them for the host, and a player's own for them."""

from collections.abc import Sequence

from appliance.menus.naming import Naming
from appliance.phones.commands import EnterText, TypeText, UseControl
from appliance.table.controls import TYPING, Control, Place
from appliance.table.game import Holder, PhonePanel, RefusedError
from appliance.table.table import Table
from appliance.table.word_games import read_word
from appliance.units import MS, SECOND

LONGEST_DELAY = 2 * SECOND  # by then the table has stopped waiting, and found another way
TOO_LATE = "The game had moved on, so nothing was done."
TOO_SLOW = "That took too long to reach the box, so nothing was done."
NOT_YOURS = "This phone cannot do that."


class Remote:
    def __init__(self, table: Table, panels: Sequence[PhonePanel], run: str) -> None:
        """`run` is different each time that the box starts, as step ids are not."""
        self._table, self._panels, self._run = table, panels, run

    @property
    def step_name(self) -> str:
        return f"{self._run}-{self._table.step_id}"

    @property
    def is_ready(self) -> bool:
        return self._table.real_now >= self._table.step.ready_at

    def may_use(self, holder: Holder, control: Control) -> bool:
        is_offered = control.id == TYPING or bool(control.label and control.run)
        if not is_offered or control.place not in (Place.PROMPTS, Place.SCENE):
            return False
        player = holder.player
        is_barred = player and control.barred and player.side == control.barred.side
        if self._table.step.is_for_the_box_only or (is_barred and player is not control.owner):
            return False
        return holder.is_host or (player is not None and player is control.owner)

    def panel_controls(self, holder: Holder) -> list[Control]:
        return [control for panel in self._panels for control in panel.controls(holder)]

    def answer_for(self, holder: Holder) -> str:
        return "".join(panel.answer(holder) for panel in self._panels)

    def obey(self, holder: Holder, command: UseControl | TypeText | EnterText) -> None:
        table = self._table
        delay = 0 if isinstance(command, TypeText) else table.real_now - command.tapped_ms * MS
        if delay > LONGEST_DELAY:
            raise RefusedError(TOO_SLOW)
        id_ = command.control if isinstance(command, UseControl) else TYPING
        control = self._named(holder, id_) if command.step == self.step_name else None
        if control is None:
            raise RefusedError(TOO_LATE)
        if not self.may_use(holder, control):
            raise RefusedError(NOT_YOURS)
        if isinstance(command, TypeText):
            table.step.drafted(command.text)
        elif isinstance(command, EnterText):
            table.step.entered(self._read(holder, command.text))
        elif control.run:
            control.run(0)
        if holder.is_host:
            table.silence.host_acted()

    def _named(self, holder: Holder, id_: str) -> Control | None:
        own = self.panel_controls(holder) if self.is_ready else []
        control = self._table.inputs.named(self._table.step_id, id_)
        return control or next((each for each in own if each.id == id_), None)

    def _read(self, holder: Holder, text: str) -> str:
        if isinstance(self._table.step, Naming):
            return "".join(filter(str.isprintable, text))
        word = read_word(text)
        for panel in self._panels:
            word = panel.completed(holder, word)
        return word
