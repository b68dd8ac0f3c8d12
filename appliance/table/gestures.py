"""Turns presses and releases into taps and holds."""

from typing import NamedTuple

from appliance.table.controls import Control
from appliance.units import MS, SECOND
from appliance.views.view import Gesture

HOLD = 600 * MS
LONG_HOLD = 3 * SECOND
LEANING = 1500 * MS
RING_STEPS = 20
RING_DELAY = 120 * MS  # so that a tap does not flash the ring
# When each hold's ring starts to fill, and when it is full.
RINGS = {Gesture.HOLD: (RING_DELAY, HOLD), Gesture.LONG_HOLD: (HOLD, LONG_HOLD)}


class Held(NamedTuple):
    """A buzzer that is down. What a gesture means is fixed at the press."""

    since: int
    step: object
    meanings: dict[Gesture | None, Control]

    def gesture(self, now: int) -> Gesture:
        """What letting go would be. A long hold that has no meaning here is a plain one."""
        length = now - self.since
        if length >= LONG_HOLD and Gesture.LONG_HOLD in self.meanings:
            return Gesture.LONG_HOLD
        return Gesture.HOLD if length >= HOLD else Gesture.TAP


class Gestures:
    """Tracks the buzzers that are down, and runs the action for each tap or hold.

    Times here are the real clock's, since menus work while the table's is paused.
    """

    def __init__(self) -> None:
        self.held: dict[int, Held] = {}

    def press(self, seat: int, at: int, step: object, controls: list[Control]) -> None:
        """Of two controls with one gesture, the first has it."""
        theirs = (control for control in reversed(controls) if seat in control.seats)
        self.held[seat] = Held(at, step, {control.gesture: control for control in theirs})
        self._run(seat, Gesture.PRESS, step)

    def spend(self, seat: int) -> None:
        """This press has raced, so it means nothing more, however long it is held."""
        if seat in self.held:
            self.held[seat].meanings.clear()

    def release(self, seat: int, at: int, step: object) -> None:
        if seat not in self.held:
            return
        self._run(seat, self.held[seat].gesture(at), step)
        self.forget(seat)

    def forget(self, seat: int) -> None:
        self.held.pop(seat, None)

    def next_long_hold(self) -> tuple[int, int] | None:
        """When one is due, and at which seat. It alone acts without waiting for the release."""
        waiting = self.held.items()
        due = [
            (held.since + LONG_HOLD, seat)
            for seat, held in waiting
            if Gesture.LONG_HOLD in held.meanings
        ]
        return min(due, default=None)

    def tick(self, now: int, step: object) -> None:
        if (due := self.next_long_hold()) and due[0] <= now:
            self.release(due[1], now, step)

    def progress(self, control: Control, now: int, step: object) -> float:
        """How full this control's ring is."""
        if control.gesture not in RINGS:
            return 0.0
        start, end = RINGS[control.gesture]
        lengths = [
            now - held.since
            for seat, held in self.held.items()
            if seat in control.seats and self._meaning(seat, control.gesture, step)
        ]
        filled = (max(lengths, default=0) - start) * RING_STEPS // (end - start)
        return min(max(filled, 0), RING_STEPS) / RING_STEPS

    def is_leaning(self, seat: int | None, now: int) -> bool:
        held = self.held.get(seat or 0)
        if held is None or Gesture.HOLD in held.meanings or Gesture.LONG_HOLD in held.meanings:
            return False
        return now - held.since >= LEANING

    def _meaning(self, seat: int, gesture: Gesture, step: object) -> Control | None:
        held = self.held[seat]
        # A pause is wanted whatever has happened since the press.
        if held.step is step or gesture is Gesture.LONG_HOLD:
            return held.meanings.get(gesture)
        return None

    def _run(self, seat: int, gesture: Gesture, step: object) -> None:
        control = self._meaning(seat, gesture, step)
        if control and control.run:
            control.run(seat)
