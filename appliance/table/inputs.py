"""Sends presses, keys, clicks and phones' commands through the table's one list of controls."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

from appliance.buzzers.presses import BuzzerEvent, Fault, Press, Presses, Release, Trouble
from appliance.table.controls import CLICKER_BACK, Control, Place, without_seats
from appliance.table.gestures import Gestures
from appliance.views.view import Gesture

if TYPE_CHECKING:
    from appliance.table.table import Table


class Device(Enum):
    KEYBOARD = auto()
    POINTER = auto()


class Inputs:
    """Everything that people do to the table comes in here."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.gestures = Gestures()
        self.borrowed: list[Control] = []  # these have their seats to themselves, as for pairing
        self.last_device: Device | None = None  # None while only buzzers and phones are used

    def controls(self, at: int | None = None) -> list[Control]:
        """All that is on offer, or with a real time, all that worked then. The first match wins."""
        table, step = self._table, self._table.step
        is_ready = at is None or at >= step.ready_at
        steps = step.controls() if is_ready else []
        if table.flow:
            racing, taken = step.racing_seats(), {control.id for control in steps}
            pausing = (control for control in self._pausing(is_ready) if control.id not in taken)
            steps = [
                *without_seats(table.silence.controls(), racing),
                *steps,
                *without_seats(pausing, racing),
                *table.newcomers.controls(),
            ]
        lent = (seat for control in self.borrowed for seat in control.seats)
        return [*self.borrowed, *without_seats(steps, lent)]

    def _pausing(self, is_ready: bool) -> list[Control]:
        """A pause is wanted at once after a slip, so it does not wait for the guard."""
        table = self._table
        if table.paused_step:
            return []

        def open_options() -> None:
            table.pause()
            table.go(table.menus.options(table, table.resume))

        host = table.hosting()._replace(owner=None)
        label = "undo or correct" if table.match.is_over else "pause"
        keys = ("escape", *(CLICKER_BACK if is_ready else ()))
        return [
            host.control("pause", label, table.pause, Gesture.LONG_HOLD, keys),
            host.control("options", "Options", open_options, place=Place.SCENE),
        ]

    # Buzzers

    def handle(self, event: BuzzerEvent) -> None:
        table = self._table
        match event:
            case Presses(presses):
                self._press(presses)
            case Release(seat, at_ns):
                self.gestures.release(seat, at_ns, table.step)
            case Fault(seat, None):
                table.faults.pop(seat, None)
            case Fault(seat, Trouble() as trouble):
                table.faults[seat] = trouble
                self.gestures.forget(seat)

    def _press(self, presses: tuple[Press, ...]) -> None:
        table = self._table
        for seat, at_ns, _ in presses:
            self.gestures.press(seat, at_ns, table.step, self.controls(at_ns))
            table.silence.pressed(seat)
        if table.flow and table.is_playing and not table.paused_step:
            fresh = [press for press in presses if press.at_ns >= table.resumed_at]
            pressed = [(table.match.player_at(press.seat), press) for press in fresh]
            table.flow.pressed([(player, press) for player, press in pressed if player])

    # The keyboard, the pointer and phones

    def type(self, text: str) -> None:
        self._table.step.type(text)

    def key(self, name: str) -> None:
        table = self._table
        if not table.step.key(name):
            offered = self.controls(table.real_now)
            self._run(next((control for control in offered if name in control.keys), None))
        self.used(Device.KEYBOARD)

    def click(self, step_id: int, id_: str) -> None:
        self._run(self.named(step_id, id_))
        self.used(Device.POINTER)

    def used(self, device: Device) -> None:
        self.last_device = device
        self._table.silence.host_acted()

    def named(self, step_id: int, id_: str) -> Control | None:
        """The control that a click or a phone means, unless play has moved on or is not ready."""
        if step_id != self._table.step_id:
            return None
        offered = self.controls(self._table.real_now)
        reachable = (control for control in offered if control.place is not Place.BUZZERS_ONLY)
        return next((control for control in reachable if control.id == id_), None)

    def _run(self, control: Control | None) -> None:
        if control and control.run:
            control.run(0)
