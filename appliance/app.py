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
STILL_FRAME = 50 * MS  # often enough for the clocks
IDLE_FRAME = 500 * MS  # with no match and no speech, once the picture has been still for a while
IDLE_AFTER = 3 * SECOND
# pygame.event.wait would save nothing: on every video driver it polls each millisecond.
RACE_POLL = 4 * MS  # a key that stands in for a buzzer is timestamped when it is read
POLL = 12 * MS  # when no keys race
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
        self._is_idle = False
        self._next_frame = 0
        self._changed_at = clock()  # when the picture last changed
        self._drawn_step = table.step_id  # a click is meant for what is on the screen
        self._lamps: Lamps | None = None
        self._players: frozenset[int] | None = None

    def run(self, wake: Event) -> None:
        """Turn until the table is closed. Other threads set `wake` when they have news."""
        while self.table.services.box.is_on:
            wake.clear()
            self.turn()
            self._wait(wake)

    def turn(self) -> None:
        self._read_window()
        self._read_buzzers()
        self.table.tick(self._clock())
        for task in self.tasks:
            task.turn(self.table)
        self._light()
        self._work()
        self._draw()
        self.table.shown(self._clock())
        self._light()

    def _wait(self, wake: Event) -> None:
        """Until the next turn is due, or there is news from a thread or the window."""
        if self._is_working:
            return
        table, display = self.table, self.display
        due = min(self._next_frame, table.next_deadline() or self._next_frame)
        poll = RACE_POLL if table.is_playing and table.services.seating.keys else POLL
        while (left := due - self._clock()) > 0:
            if self._is_woken(wake, min(left, poll) / SECOND) or self._read_window():
                return
            if display and display.is_stale:
                return

    def _is_woken(self, wake: Event, seconds: float) -> bool:
        if not self._is_idle:
            return wake.wait(seconds)
        time.sleep(seconds)  # it costs half as much, and a press that waits keeps its timestamp
        return wake.is_set()

    def _read_window(self) -> bool:
        """Returns whether the table was told anything. Buzzer keys reach it through the buzzers."""
        table, events = self.table, self.display.events() if self.display else []
        if not events:
            return False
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
        if self.display and self.display.draw(view_of(self.table), now):
            self._changed_at = now
        self._drawn_step = self.table.step_id
        length = self._frame_length(now)
        self._next_frame, self._is_idle = now + length, length == IDLE_FRAME

    def _frame_length(self, now: int) -> int:
        table = self.table
        if table.gestures.held or (self.display and self.display.is_animating):
            return FRAME
        has_speech = table.is_listening or table.services.preferences.voice != "off"
        if table.is_playing or has_speech or now < self._changed_at + IDLE_AFTER:
            return STILL_FRAME
        return IDLE_FRAME
