"""The loop that joins the parts: presses and keys in, pictures and lamps out."""

import time
from collections.abc import Callable, Sequence
from random import Random
from threading import Event
from typing import Protocol

from appliance.buzzers.buzzers import Buzzers
from appliance.games.registry import GAMES
from appliance.menus.defaults import MENUS
from appliance.screen.display import Display
from appliance.screen.keyboard import BuzzerKey, Clicked, Closed, Key, PointerMoved, Typed
from appliance.table.controls import seats_of
from appliance.table.inputs import Device
from appliance.table.services import Services
from appliance.table.table import Lamps, Table
from appliance.table.tv import view_of
from appliance.units import MS, SECOND

FRAME = 16 * MS
STILL_FRAME = 50 * MS  # often enough for the keyboard and the clocks
KEY_POLL = 4 * MS  # a key that stands in for a buzzer is timestamped when it is read
IDLE_KEY_POLL = 12 * MS  # outside a match nobody races, but a quick tap must still be seen
WORK_SLICE = 4 * MS


class LoopTask(Protocol):
    """Something else that takes a turn with the table, such as the phones or the watchdog."""

    def turn(self, table: Table) -> None: ...


def new_table(services: Services, rng: Random, now: int) -> Table:
    return Table(services, rng, now, GAMES, MENUS)


class App:
    """The main loop: passes presses and keys to the table, then draws and sets the lamps."""

    def __init__(
        self,
        table: Table,
        buzzers: Buzzers,
        display: Display | None,
        tasks: Sequence[LoopTask] = (),
        clock: Callable[[], int] = time.monotonic_ns,
    ) -> None:
        self.table, self.buzzers, self.display = table, buzzers, display
        self.tasks = list(tasks)
        self._clock = clock
        self._is_working = False
        self._next_frame = 0
        self._drawn_step = table.step_id  # a click is meant for what is on the screen
        self._lamps: Lamps | None = None
        self._players: frozenset[int] | None = None

    def run(self, wake: Event) -> None:
        """Turn until the table is closed. Other threads set `wake` when they have news."""
        has_keys = bool(self.table.services.seating.keys)
        while self.table.services.box.is_on:
            wake.clear()
            self.turn()
            poll = KEY_POLL if self.table.is_playing else IDLE_KEY_POLL
            while (wait := self._next_turn() - self._clock()) > 0:
                if wake.wait(min(wait, poll if has_keys else wait) / SECOND):
                    break
                if has_keys and self._read_keyboard():
                    break

    def turn(self) -> None:
        self._read_keyboard()
        self._read_buzzers()
        self.table.tick(self._clock())
        for task in self.tasks:
            task.turn(self.table)
        self._light()
        self._work()
        self._draw()
        self.table.shown(self._clock())
        self._light()

    def _next_turn(self) -> int:
        if self._is_working:
            return 0
        return min(self._next_frame, self.table.next_deadline() or self._next_frame)

    def _read_keyboard(self) -> bool:
        table, events = self.table, self.display.events() if self.display else []
        table.real_now = self._clock()
        for event in events:
            match event:
                case BuzzerKey(seat, is_down):
                    self._switch(seat, is_down)
                case Typed(text):
                    table.inputs.type(text)
                case Key(name):
                    table.inputs.key(name)
                case Clicked(id_):
                    table.inputs.click(self._drawn_step, id_)
                case PointerMoved():
                    table.inputs.used(Device.POINTER)
                case Closed():
                    table.services.box.is_on = False
        return any(not isinstance(event, BuzzerKey) for event in events)

    def _switch(self, seat: int, is_down: bool) -> None:
        is_typing = is_down and self.table.step.takes_any_text
        if self.buzzers.header and seat in self.table.services.seating.keys and not is_typing:
            self.buzzers.header.switch(seat, is_down)

    def _read_buzzers(self) -> None:
        events = self.buzzers.take()
        self.table.services.box.follow_buzzers()
        for event in events:
            self._lamps = None  # the buzzers may have lit a winner by themselves
            self.table.handle(event, self._clock())

    def _light(self) -> None:
        players = seats_of(self.table.match.seated) | self.table.step.reserved_seats
        if players != self._players:
            self._players = players
            self.buzzers.reserve(players)
        if (lamps := self.table.lamps()) != self._lamps:
            self._lamps = lamps
            self.buzzers.light(*lamps)

    def _work(self) -> None:
        until = self._clock() + WORK_SLICE
        while (is_working := self.table.step.work()) and self._clock() < until:
            pass
        self._is_working = is_working

    def _draw(self) -> None:
        now = self._clock()
        if self.display:
            self.display.draw(view_of(self.table), now)
        self._drawn_step = self.table.step_id
        is_moving = self.table.gestures.held or (self.display and self.display.is_animating)
        self._next_frame = now + (FRAME if is_moving else STILL_FRAME)
