"""Requests to join. A newcomer can only ask, and the host answers at the next break."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from appliance.match.players import SEAT_NAMES
from appliance.table.controls import CLICKER_BACK, ONWARD, Action, Control, on_buzzers
from appliance.table.menu import Menu
from appliance.table.solo import WITH_OTHERS
from appliance.table.step import Step
from appliance.units import SECOND
from appliance.views.cues import Cue
from appliance.views.scenes import Phase, RaceScene
from appliance.views.view import Badge, Gesture

if TYPE_CHECKING:
    from appliance.table.table import Table

WAIT_AFTER_REFUSAL = 120 * SECOND


@dataclass(eq=False)
class JoinRequest:
    badge: Badge
    title: str  # "Seat 5 asks to join"
    question: str  # "may they play?"
    admit: Action
    refuse: Action
    still_stands: Callable[[], bool]


class Newcomers:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.requests: list[JoinRequest] = []  # until each is answered
        self._refused_until: dict[int, int] = {}

    def controls(self) -> list[Control]:
        table, empty = self._table, self._table.empty_seats()
        if not (table.match.takes_newcomers or table.host):
            return []  # the spare buzzers are working the menus
        explain = on_buzzers("explain-joining", "", "", empty, Gesture.PRESS, self._explain)
        ask = on_buzzers("ask-to-join", "", "", empty, Gesture.HOLD, self._ask)
        return [explain, ask] if table.is_playing and table.match.takes_newcomers else [explain]

    def tick(self) -> None:
        table = self._table
        self.requests = [request for request in self.requests if request.still_stands()]
        if isinstance(table.step, JoinQuestion):
            if table.step.request not in self.requests:
                table.uncover()
        elif self.requests and self._is_time_to_ask():
            table.cover(JoinQuestion(table, self.requests[0]))

    def put_to_host(self, request: JoinRequest) -> None:
        host = self._table.host
        self.requests.append(request)
        self._table.show_message(
            f"{request.title}. {host.name if host else 'The host'} decides at the next break"
        )

    def _is_time_to_ask(self) -> bool:
        table, step = self._table, self._table.step
        is_break = step.is_break or (isinstance(step, Menu) and not table.is_playing)
        is_host_pressing = not table.hosting().seats.isdisjoint(table.gestures.held)
        return is_break and not (table.inputs.borrowed or is_host_pressing)

    def _refuse(self, seat: int) -> None:
        self._refused_until[seat] = self._table.real_now + WAIT_AFTER_REFUSAL

    def _may_ask(self, seat: int) -> bool:
        has_asked = any(request.badge.number == seat for request in self.requests)
        return not has_asked and self._table.real_now >= self._refused_until.get(seat, 0)

    def _explain(self, seat: int) -> None:
        if not self._table.is_playing:
            self._table.show_message(f"Seat {seat}: you can join in the lobby")
        elif not self._table.match.takes_newcomers:
            self._table.show_message(WITH_OTHERS)
        elif self._may_ask(seat):
            self._table.show_message(f"Seat {seat}: hold your buzzer, then let go, to ask to join")

    def _ask(self, seat: int) -> None:
        table = self._table
        if not table.is_playing or not self._may_ask(seat):
            return
        request = JoinRequest(
            Badge(seat, SEAT_NAMES[seat - 1], table.services.seating.keys.get(seat, "")),
            f"Seat {seat} asks to join",
            "may they play?",
            admit=partial(table.join, seat),
            refuse=partial(self._refuse, seat),
            still_stands=lambda: table.is_playing and not table.match.player_at(seat),
        )
        self.put_to_host(request)


class JoinQuestion(Step):
    guard = 1 * SECOND  # it appears unasked, and has to be read

    def __init__(self, table: Table, request: JoinRequest) -> None:
        super().__init__(table)
        self.request = request

    def begin(self) -> None:
        self.table.show_message("")
        self.table.services.sound.play(Cue.SEAT, self.request.badge.number)

    def scene(self) -> RaceScene:
        host, request = self.table.host.name if self.table.host else "Host", self.request
        question = f"{host}, {request.question}"
        return RaceScene(request.title, Phase.CLAIM, question, queue=(request.badge,))

    def lit(self) -> frozenset[int]:
        return self.table.empty_seats() & {self.request.badge.number}

    def controls(self) -> list[Control]:
        host, request = self.table.hosting(), self.request
        admit, refuse = partial(self._answer, request.admit), partial(self._answer, request.refuse)
        return [
            host.control("admit", "let them in", admit, Gesture.TAP, (*ONWARD, "up")),
            host.control(
                "not-now", "not now", refuse, Gesture.HOLD, ("escape", "down", *CLICKER_BACK)
            ),
        ]

    def _answer(self, answer: Action) -> None:
        requests = self.table.newcomers.requests
        if self.request in requests and self.request.still_stands():
            requests.remove(self.request)
            answer()
        self.table.uncover()
