"""A twelve-seat match in full swing. Its bots use mock pins, to leave the header to the races."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from appliance.demo.simulation import perform
from appliance.games.add_letters.game import ADD_LETTERS
from appliance.menus.autoplay import Bots
from appliance.table.preferences import Preferences
from tests.bench.fairness.phones import seated_phones
from tests.virtual_pi.game import open_game

WARM_UP_SECONDS = 8
SECONDS_TO_SERVE = 120
REFRESH_SECONDS = 1 / 60
SETTINGS = {
    "backend": "keys",
    "listen": ("127.0.0.1", 0),
    "preferences": Preferences(rounds=1000, phones=True),
}


class Party:
    def __init__(self, app):
        self._app, self._box = app, app.table.services.box
        self._bots = Bots(app.table, ADD_LETTERS.name, app.buzzers.seats, random.Random(1))
        self._has_phones = False
        self._frames, self._draw = 0, app.display.draw
        app.display.draw = self._count_frame

    def turn(self, table):
        if self._has_phones and not table.flow:
            table.rng.seed(1)
            self._bots.seat_and_start()
        if table.flow:
            for action in self._bots.due(table.real_now):
                perform(action, table, self._app.buzzers.header)

    def host(self, measure):
        """On a thread of its own, while the game has the main one."""
        try:
            with seated_phones(self._invitation(), self._app.buzzers.header):
                self._has_phones = True
                time.sleep(WARM_UP_SECONDS)
                return self._account_for(measure)
        finally:
            self._box.is_on = False

    def _invitation(self):
        for _ in range(SECONDS_TO_SERVE):
            if invitations := self._box.invitations():
                return invitations[-1]
            time.sleep(1)
        raise RuntimeError(f"No phones: {self._box.notices()}")

    def _account_for(self, measure):
        began, worked, self._frames = time.monotonic(), time.process_time(), 0
        scores = measure()
        seconds, moves = time.monotonic() - began, len(self._app.table.match.moves)
        share = (time.process_time() - worked) / seconds
        print(
            f"Meanwhile: {self._frames} frames, {moves} moves, {share:.0%} of {seconds:.0f} s busy"
        )
        assert self._frames and not self._app.table.services.devices.journal.notices()
        return scores

    def _count_frame(self, view, now_ns):
        if self._draw(view, now_ns):
            self._frames += 1
            # Neither the dummy driver nor the guest's display makes vsync wait, as a TV does.
            time.sleep(-time.monotonic() % REFRESH_SECONDS)


def party(measure):
    wake = Event()
    with open_game(wake, **SETTINGS) as app, ThreadPoolExecutor() as pool:
        guests = Party(app)
        app.tasks.append(guests)
        scores = pool.submit(guests.host, measure)
        app.run(wake)
    return scores.result()
