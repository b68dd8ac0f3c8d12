"""Does memory stay flat over 1,000 rounds at 1080p? Run: python -m tests.bench.memory

Twelve bots play each game in turn through the real loop, screen, sounds and journal, on a simulated
clock. Linux only.
"""

import os
import re
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from appliance.app import new_table
from appliance.games.registry import GAMES

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from appliance.app import App
from appliance.buzzers.mock import simulated_buzzers
from appliance.clock import SimulatedClock
from appliance.demo.simulation import Simulation
from appliance.history.journal import Journal
from appliance.menus.autoplay import Bots
from appliance.screen.display import open_display
from appliance.screen.sound import Speaker
from appliance.services import LiveServices
from appliance.services.devices import Devices
from appliance.settings import Settings
from appliance.settings.words import open_words
from appliance.storage.folder import DataFolder
from appliance.units import MS

ROUNDS, REPORT_EVERY = 1000, 100
FRAME = 400 * MS  # of simulated time: every frame would take hours


class Glimpses:
    """Draws only some of the loop's frames."""

    is_animating = False

    def __init__(self, display):
        self.events, self._display, self._due = display.events, display, 0

    def draw(self, view, now):
        if now >= self._due:
            self._due = now + FRAME
            self._display.draw(view, now)


def megabytes(field):
    status = Path("/proc/self/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+) kB", status)[1]) * 1024 / 1e6


def play(settings, journal):
    clock, rng = SimulatedClock(), Random(1)
    buzzers = simulated_buzzers(settings.pins, clock, rng)
    parts = Devices(settings, buzzers, DataFolder(settings.data_folder), journal, Speaker(7))
    box = LiveServices(open_words(settings, settings.preferences), settings.preferences, parts)
    table = new_table(box, rng, clock())
    display = Glimpses(open_display((1920, 1080), fullscreen=False))
    simulation = Simulation(App(table, buzzers, display, clock=clock), buzzers.header, clock)
    games, rounds = cycle(GAMES), 0
    while rounds < ROUNDS:
        table.go_to_lobby()
        simulation.play(Bots(table, next(games), buzzers.seats, rng))
        rounds += len(table.match.rounds)
        if rounds == 10 or rounds % REPORT_EVERY == 0:
            resident, peak = megabytes("VmRSS"), megabytes("VmHWM")
            print(f"{rounds} rounds: {resident:.1f} MB resident, peak {peak:.1f} MB", flush=True)


def main():
    with TemporaryDirectory() as folder, closing(Journal(Path(folder))) as journal:
        play(Settings(data_folder=Path(folder)), journal)


if __name__ == "__main__":
    main()
