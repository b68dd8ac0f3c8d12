"""`buzzword demo`: bots play a whole match through mock pins."""

import json
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any, NamedTuple

from appliance.app import App, LoopTask, new_table
from appliance.buzzers.buzzers import Buzzers
from appliance.buzzers.mock import mock_buzzers, simulated_buzzers
from appliance.clock import SimulatedClock
from appliance.demo.screenshots import Screenshots
from appliance.demo.simulation import Simulation, perform
from appliance.demo.tour import SamplePhones, sample_checks, tour
from appliance.errors import BuzzwordError
from appliance.history.journal import Journal
from appliance.match.match import Match
from appliance.match.players import FEWEST_PLAYERS
from appliance.menus.autoplay import Bots
from appliance.screen.display import open_display
from appliance.screen.sound import Speaker
from appliance.services import LiveServices
from appliance.services.devices import Devices
from appliance.settings import Settings
from appliance.settings.words import open_words
from appliance.storage.folder import DataFolder
from appliance.table.table import Table
from appliance.units import SECOND

USUAL_PLAYERS = 6
APPLAUSE = 8 * SECOND


class Show(NamedTuple):
    """The options of one demo run."""

    game: str
    seed: int | None = None
    players: int | None = None
    headless: bool = False
    screenshots: Path | None = None


def run(settings: Settings, show: Show, *, as_json: bool) -> None:
    seed = Random().randrange(1_000_000) if show.seed is None else show.seed
    seats = _seats(settings, show.players)
    screenshots = Screenshots(show.screenshots, settings.screen_size) if show.screenshots else None
    if show.headless:
        match = _simulate(settings, show.game, seats, Random(seed), screenshots)
    else:
        match = _perform(settings, show.game, seats, Random(seed))
        if screenshots:
            _simulate(settings, show.game, seats, Random(seed), screenshots)
    print(json.dumps(_result(match, seed)) if as_json else _report(match, seed))


def _seats(settings: Settings, players: int | None) -> range:
    seats = settings.pins.seats
    if players is not None and not FEWEST_PLAYERS <= players <= len(seats):
        raise BuzzwordError(f"--players must be {FEWEST_PLAYERS} to {len(seats)}, not {players}.")
    return seats[: players or USUAL_PLAYERS]


def _open_box(stack: ExitStack, settings: Settings, buzzers: Buzzers, **parts: Any) -> LiveServices:
    """It has the table's words, but saves to a folder that is thrown away."""
    words = open_words(settings, settings.preferences)
    path = Path(stack.enter_context(TemporaryDirectory(prefix="buzzword-demo-")))
    folder = stack.enter_context(closing(DataFolder(path)))
    journal = stack.enter_context(closing(Journal(path)))
    devices = Devices(replace(settings, data_folder=path), buzzers, folder, journal, **parts)
    preferences = settings.preferences._replace(phones=False)
    return LiveServices(words, preferences, devices)


def _simulate(
    settings: Settings,
    game: str,
    seats: Sequence[int],
    rng: Random,
    screenshots: Screenshots | None,
) -> Match:
    clock = SimulatedClock(SECOND)
    with ExitStack() as stack:
        buzzers = stack.enter_context(simulated_buzzers(settings.pins, clock, rng))
        assert buzzers.header
        phones, examine = SamplePhones(), partial(sample_checks, buzzers)
        services = _open_box(stack, settings, buzzers, phones=phones, examine=examine)
        table = new_table(services, rng, clock())
        tasks: list[LoopTask] = [screenshots] if screenshots else []
        simulation = Simulation(App(table, buzzers, None, tasks, clock), buzzers.header, clock)
        simulation.play(Bots(table, game, seats, rng))
        match = table.match
        if screenshots:
            screenshots.save()
            phones.are_on = True
            tour(simulation, rng)
            screenshots.save()
    return match


class Performers:
    """Bots in real time, who close the window after the applause."""

    def __init__(self, bots: Bots, buzzers: Buzzers) -> None:
        self._bots, self._buzzers = bots, buzzers
        self._playing_at = 0

    def turn(self, table: Table) -> None:
        assert self._buzzers.header
        for action in self._bots.due(table.real_now):
            perform(action, table, self._buzzers.header)
        if not table.match.is_over:
            self._playing_at = table.real_now
        elif table.real_now > self._playing_at + APPLAUSE:
            table.services.box.is_on = False


def _perform(settings: Settings, game: str, seats: Sequence[int], rng: Random) -> Match:
    wake = Event()
    with ExitStack() as stack:
        display = open_display(settings.screen_size, bool(settings.fullscreen))
        stack.callback(display.close)
        buzzers = stack.enter_context(mock_buzzers(settings.pins, wake.set))
        speaker = stack.enter_context(closing(Speaker(settings.preferences.volume)))
        services = _open_box(stack, settings, buzzers, speaker=speaker)
        table = new_table(services, rng, time.monotonic_ns())
        performers = Performers(Bots(table, game, seats, rng), buzzers)
        App(table, buzzers, display, [performers]).run(wake)
    return table.match


def _result(match: Match, seed: int) -> dict[str, object]:
    return {
        "game": match.game,
        "seed": seed,
        "rounds": len(match.rounds),
        "scores": {player.name: match.scores[player.id] for player in match.contestants},
        "champions": [player.name for player in match.champions] if match.is_over else [],
    }


def _report(match: Match, seed: int) -> str:
    if not match.is_over:
        return "The demo was stopped before the end of the match."
    players = sorted(match.contestants, key=lambda player: -match.scores[player.id])
    lines = (
        f"{match.scores[player.id]:>5}  {player.name}"
        + ("  (champion)" if player in match.champions else "")
        for player in players
    )
    return "\n".join([f"{match.rules.title}, seed {seed}", *lines])
