"""The virtual Pi's match, on mock pins: its scorer must pass this game and catch a faulty one."""

from random import Random

import pytest

from appliance.app import App, new_table
from appliance.buzzers.mock import simulated_buzzers
from appliance.buzzers.pinmap import PinMap
from appliance.clock import SimulatedClock
from appliance.demo.simulation import Simulation
from appliance.games.add_letters.claims import Claiming
from appliance.match.moves import Accepted
from appliance.settings import Settings
from appliance.settings.words import open_words
from appliance.table.preferences import Preferences
from appliance.table.services import Seating, mute_services
from appliance.units import MS, SECOND
from tests.virtual_pi.match import Players, points_by_seat


class ScheduledHeader:
    def __init__(self, header):
        self._header, self.waiting = header, []

    @property
    def lit(self):
        return self._header.lit

    def schedule(self, moves):
        self.waiting += sorted(moves)


@pytest.fixture
def play(tmp_path):
    def play():
        clock, rng, preferences = SimulatedClock(SECOND), Random(1), Preferences(rounds=2)
        words = open_words(Settings(data_folder=tmp_path), preferences)
        table = new_table(mute_services(words, preferences, Seating()), rng, clock())
        with simulated_buzzers(PinMap(), clock, rng) as buzzers:
            players = Players(table, ScheduledHeader(buzzers.header), rng)
            app = App(table, buzzers, None, [players], clock)
            _run(Simulation(app, buzzers.header, clock), players.header.waiting)
        return table.match, players.scorer

    return play


def _run(simulation, waiting):
    while simulation.table.services.box.is_on:
        simulation.run_until(waiting[0].at_ns if waiting else simulation.clock() + 100 * MS)
        if waiting and waiting[0].at_ns <= simulation.clock():
            at_ns, seat, closed = waiting.pop(0)
            simulation.header.switch(seat, closed, at_ns)


def test_it_agrees_with_the_game(play):
    match, scorer = play()
    assert match.is_over
    assert points_by_seat(match) == scorer.points
    assert scorer.claims and not scorer.wrong_lamps


def test_it_catches_a_game_that_overpays(play, monkeypatch):
    def overpay(claim, points):
        claim.accept(Accepted(claim.claimant.id, points + 1))

    monkeypatch.setattr(Claiming, "_accept_for", overpay)
    match, scorer = play()
    assert points_by_seat(match) != scorer.points


def test_it_catches_a_game_that_lights_the_wrong_lamp(play, monkeypatch):
    monkeypatch.setattr(Claiming, "lit", lambda claim: frozenset([1]))
    _, scorer = play()
    assert scorer.wrong_lamps
