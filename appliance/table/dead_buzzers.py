"""The way on when play is waiting for a buzzer that may be dead, or a host who may have gone.

A pulled lead looks just like a player who is thinking, so the box asks and never decides.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from appliance.buzzers.presses import Trouble
from appliance.match.players import Player
from appliance.table.controls import Control, Operator, on_buzzers, seats_of
from appliance.table.menu import Menu, Option, back_option
from appliance.units import SECOND
from appliance.views.phrases import listed
from appliance.views.view import Gesture

if TYPE_CHECKING:
    from appliance.table.table import Table

PATIENCE = 30 * SECOND  # after this, another buzzer can report it
PATIENCE_WITH_READING = 120 * SECOND  # but while somebody may be reading, nothing says so till now
REPORT = "report-silence"
Awaited = Player | None  # None is a host with no buzzer


class SilenceWatch:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._waiting_since = table.real_now
        self._pressed_at: dict[int, int] = {}
        self._has_host_acted = False
        self.is_host_away = False  # then the players run the match, as if it had no host

    def restart(self) -> None:
        self._waiting_since = self._table.real_now

    def host_acted(self) -> None:
        """Somebody has used the keyboard, the pointer or the remote."""
        self.is_host_away, self._has_host_acted = False, True
        self.restart()

    def pressed(self, seat: int) -> None:
        table = self._table
        self._pressed_at[seat] = table.real_now
        if table.faults.get(seat) is Trouble.SILENT:
            del table.faults[seat]

    def give_up_on(self, awaited: Awaited) -> None:
        if awaited:
            self._table.faults.setdefault(awaited.seat or 0, Trouble.SILENT)
        else:
            self.is_host_away = True

    def overdue(self, patience: int = PATIENCE) -> list[Awaited]:
        """Those whom play has long been waiting for, and who have not pressed in that time."""
        table = self._table
        cutoff = table.real_now - patience
        if not table.is_playing or self._waiting_since > cutoff:
            return []

        def is_quiet(awaited: Awaited) -> bool:
            if awaited is None:
                return table.is_hosted
            has_pressed = self._pressed_at.get(awaited.seat or 0, cutoff) > cutoff
            return table.can_buzz(awaited) and not has_pressed

        return list(filter(is_quiet, table.step.awaited()))

    def _worth_mentioning(self) -> list[Awaited]:
        table = self._table
        may_be_reading = table.step.takes_its_time and (self._has_host_acted or not table.is_hosted)
        return self.overdue(PATIENCE_WITH_READING if may_be_reading else PATIENCE)

    def tip(self) -> str:
        if not (overdue := self._worth_mentioning()):
            return ""
        if names := [player.name for player in overdue if player]:
            return f"Waiting for {listed(names)}. If a buzzer is dead, hold another for 3 s"
        return "Waiting for the host. If they have gone, hold a buzzer for 3 s"

    def controls(self) -> list[Control]:
        table, overdue = self._table, self.overdue()
        if not overdue:
            return []
        if table.match.is_solo:  # there is no other player, so a spare buzzer may take over
            seats = table.empty_seats()
        else:
            seats = seats_of(player for player in table.working_players if [player] != overdue)
        label = "no answer" if self._worth_mentioning() else ""
        report = partial(self._report, overdue)
        return [on_buzzers(REPORT, label, "Others", seats, Gesture.LONG_HOLD, report)]

    def _report(self, overdue: list[Awaited], seat: int) -> None:
        table, reporter = self._table, self._table.match.player_at(seat)
        if reporter is None:
            self.give_up_on(overdue[0])
            table.pause()
        elif others := [awaited for awaited in overdue if awaited is not reporter]:
            table.cover(DeadBuzzerQuestion(table, reporter, others))
        else:
            table.pause()


class DeadBuzzerQuestion(Menu):
    def __init__(self, table: Table, reporter: Player, overdue: list[Awaited]) -> None:
        super().__init__(table, self._keep_waiting)
        self._reporter, self._overdue = reporter, overdue
        self.title = "Is a buzzer dead?"
        self.caption = "Another player stands in for a dead buzzer, until it is pressed again."
        if not any(overdue):
            self.title = "Has the host gone?"
            self.caption = "The players run the match by buzzer, until the host comes back."

    def operator(self) -> Operator:
        if self.table.can_buzz(self._reporter):
            return Operator(self._reporter, seats_of([self._reporter]))
        return self.table.anyone()

    def options(self) -> list[Option]:
        def without(awaited: Awaited) -> Option:
            id_, what = (awaited.id, f"{awaited.name}'s buzzer") if awaited else (0, "the host")
            return Option(
                f"without-{id_}", f"Play on without {what}", partial(self._give_up, awaited)
            )

        return [back_option(self._keep_waiting, "No, keep waiting"), *map(without, self._overdue)]

    def _keep_waiting(self) -> None:
        self.table.uncover()
        if self._reporter is self.table.host:  # who may only have meant to pause
            self.table.pause()

    def _give_up(self, awaited: Awaited) -> None:
        self.table.silence.give_up_on(awaited)
        self.table.uncover()
