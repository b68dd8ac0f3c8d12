"""A phone's request to be the host's remote, which only somebody at the box can grant."""

from collections.abc import Callable
from functools import partial

from appliance.phones.guests import Guest, Guests
from appliance.table.controls import Control, Operator, on_buzzers
from appliance.table.menu import YES, Menu, Option, back_option
from appliance.table.pages import Pages
from appliance.table.step import GUARD
from appliance.table.table import Table
from appliance.units import SECOND
from appliance.views.cues import Cue
from appliance.views.view import Gesture

NUMBERS = range(10, 100)
TIME_TO_ANSWER = 20 * SECOND
FIRST_REST, MOST_DOUBLINGS = 10 * SECOND, 5


class HostRequests:
    """Asked in turn, at a break. After each No the table has a longer rest from all of them.

    Times are the real clock's, since the question stops the table's.
    """

    def __init__(self, table: Table, guests: Guests) -> None:
        self._table, self._guests = table, guests
        self.numbers: dict[Guest, int] = {}  # shown on both screens, to tell the phones apart
        self._refusals = self._rests_until = 0

    def ask(self, guest: Guest) -> None:
        if guest not in self.numbers and guest is not self._guests.host:
            unused = [number for number in NUMBERS if number not in self.numbers.values()]
            self.numbers[guest], guest.host_news = self._table.rng.choice(unused), ""

    def withdraw(self, guest: Guest) -> None:
        self.numbers.pop(guest, None)

    def is_on_the_tv(self, guest: Guest) -> bool:
        return isinstance(step := self._table.step, HostQuestion) and step.guest is guest

    def follow(self) -> None:
        table, step = self._table, self._table.step
        self.numbers = {guest: number for guest, number in self.numbers.items() if guest.is_online}
        if isinstance(step, HostQuestion):
            if self.numbers.get(step.guest) != step.number:
                self._refuse(step.guest, "")
            elif table.real_now >= step.ends_at:
                self._refuse(step.guest, "Nobody answered at the box.")
        elif self.numbers and self._is_time_to_ask():
            guest, number = next(iter(self.numbers.items()))
            table.cover(HostQuestion(table, guest, number, self._answer, self._caption(guest)))

    def _is_time_to_ask(self) -> bool:
        table, step = self._table, self._table.step
        if table.real_now < self._rests_until or table.inputs.borrowed:
            return False
        if not table.gestures.held.keys() <= table.faults.keys():
            return False  # somebody is in the middle of a gesture
        if not table.is_playing:
            return step.is_break or isinstance(step, Menu | Pages)
        return step.is_break or self._is_stranded()

    def _is_stranded(self) -> bool:
        """Whether play may never reach a break, because whoever runs it has gone."""
        table, host = self._table, self._guests.host
        has_gone = not host.is_online if host else table.inputs.last_device is None
        needs_host = None in table.step.awaited() or table.step.next_timer() is None
        return bool(table.silence.overdue()) or (table.host is None and has_gone and needs_host)

    def _caption(self, guest: Guest) -> str:
        player = self._guests.player_of(guest)
        whose = f"{player.name}'s phone" if player else "It"
        instead = ", in place of the host's present phone" if self._guests.host else ""
        return f"Check that the phone shows this number. {whose} would run every game{instead}."

    def _answer(self, guest: Guest, is_yes: bool) -> None:
        if not is_yes:
            self._refuse(guest, "The box said no.")
            return
        if earlier := self._guests.host:
            earlier.host_news = "Another phone is now the host's."
        self._guests.host, self._refusals = guest, 0
        self._close(guest)

    def _refuse(self, guest: Guest, why: str) -> None:
        rest = FIRST_REST * 2 ** min(self._refusals, MOST_DOUBLINGS)
        self._refusals, self._rests_until = self._refusals + 1, self._table.real_now + rest
        guest.host_news = why
        self._close(guest)

    def _close(self, guest: Guest) -> None:
        self.withdraw(guest)
        self._table.uncover()
        self._table.step.wait_for(GUARD)


class HostQuestion(Menu):
    guard = 1 * SECOND  # it appears unasked, and has to be read
    is_for_the_box_only = True

    def __init__(
        self,
        table: Table,
        guest: Guest,
        number: int,
        answer: Callable[[Guest, bool], None],
        caption: str,
    ) -> None:
        self._yes, self._no = partial(answer, guest, True), partial(answer, guest, False)
        super().__init__(table, back=self._no)
        self.guest, self.number, self.ends_at = guest, number, table.real_now + TIME_TO_ANSWER
        self.title, self.caption = f"Let phone {number} be the host?", caption

    def begin(self) -> None:
        self.table.services.sound.play(Cue.NUDGE)

    def operator(self) -> Operator:
        return Operator("Anyone", frozenset(self.table.services.seating.seats))

    def options(self) -> list[Option]:
        return [back_option(self._no, "No"), Option(YES, "Yes, it is the host's", self._yes)]

    def controls(self) -> list[Control]:
        """An empty seat is answering, so it is not told how to join."""
        empty = self.table.empty_seats()
        return [*super().controls(), on_buzzers("answering", "", "", empty, Gesture.PRESS)]
