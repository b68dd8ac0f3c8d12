"""Bots play a whole Add Letters match on the virtual Pi, by the header's switches alone."""

import argparse
import os
import random
from pathlib import Path
from threading import Event

from appliance.games.add_letters.claims import Claiming
from appliance.games.add_letters.game import ADD_LETTERS
from appliance.games.add_letters.racing import GetReady, Open
from appliance.games.registry import replay
from appliance.history.store import Store
from appliance.match.moves import Buzzed
from appliance.menus.autoplay import Bots
from appliance.menus.lobby import Lobby
from appliance.table.gestures import HOLD
from appliance.table.preferences import Preferences
from appliance.units import MICROSECOND, SECOND
from tests.virtual_pi.game import open_game
from tests.virtual_pi.header import Header, bounce
from tests.virtual_pi.scorer import TIMESTAMP_ERROR, Scorer
from tests.virtual_pi.verdict import verdict

APPLAUSE = 3 * SECOND
LONGEST_ROUND = 900 * SECOND


class Players:
    """Puts the bots' hands on the header's switches, and tells the scorer what they do."""

    def __init__(self, table, header, rng):
        self.header, self.scorer = header, Scorer(table.services.words)
        self._bots = Bots(
            table, ADD_LETTERS.name, table.services.seating.seats, rng, can_type=False
        )
        self._rng = rng
        self._shown = None
        self._pressed = set()
        self._leave_at = table.real_now + LONGEST_ROUND * table.services.preferences.rounds

    def turn(self, table):
        if table.step is self._shown:  # by now its lamps are lit
            self._play(table)
        self._shown = table.step
        if table.match.is_over:
            self._leave_at = min(self._leave_at, table.real_now + APPLAUSE)
        table.services.box.is_on = table.real_now < self._leave_at

    def _play(self, table):
        bot_input = self._bots.bot_input
        if table.real_now < bot_input.free_at:
            return
        self._bots.due(table.real_now)  # all that they plan is still to come
        switches, bot_input.planned = bot_input.planned, []
        self._watch(table.step, switches)
        bursts = (bounce(seat, at_ns, closed, self._rng) for at_ns, seat, closed in switches)
        self.header.schedule([move for burst in bursts for move in burst])

    def _watch(self, step, switches):
        scorer, lit = self.scorer, self.header.lit
        contacts = {seat: at_ns for at_ns, seat, closed in switches if closed}
        is_tap = bool(switches) and switches[-1].at_ns - switches[0].at_ns < HOLD
        if isinstance(step, Lobby):
            scorer.check_lamps("lobby", lit, self._pressed)
            self._pressed = self._pressed | contacts.keys()
        elif isinstance(step, GetReady | Open):
            scorer.check_lamps("before a race", lit, set())
            if is_tap:
                scorer.race(contacts)
        elif isinstance(step, Claiming):
            claimant = scorer.claim(lit)
            if is_tap:
                scorer.accept(claimant, step.flow.stage.cards, step.flow.stage.size)


def points_by_seat(match):
    return {
        player.seat: match.scores[player.id] for player in match.players if match.scores[player.id]
    }


def timestamp_errors_ns(match, races):
    """How far each press in the journal is from the nearest first contact at its seat."""
    return [
        min(abs(move.at_ns - race[move.seat]) for race in races if move.seat in race)
        for move in match.moves
        if isinstance(move, Buzzed)
    ]


def play(rounds, rng):
    """Returns the match as the game had it, as its journal replays it, and the scorer."""
    wake = Event()
    with open_game(wake, preferences=Preferences(rounds=rounds)) as app:
        app.table.rng.seed(rng.random())
        players = Players(app.table, Header(), rng)
        app.tasks.append(players)
        app.run(wake)
        players.scorer.check_lamps("finale", players.header.lit, players.scorer.champions)
        app.display.screenshot(Path(os.environ["OUT"], "finale.png"))
        journal = app.table.services.devices.journal
        journal.flush()
        replayed = replay(Store(journal.path).latest().moves)
    players.scorer.check_lamps("after closing", players.header.lit, set())
    return app.table.match, replayed, players.scorer


def report(match, scorer, errors_ns):
    print(f"{len(match.rounds)} rounds, {len(scorer.races)} races, {scorer.claims} claims")
    print(f"  points by seat: {points_by_seat(match)}")
    print(f"  as tallied:     {dict(sorted(scorer.points.items()))}")
    print(f"  worst of {len(errors_ns)} timestamps: {max(errors_ns) / MICROSECOND:.1f} µs")
    print(f"  {scorer.lamp_checks} looks at the lamps", *scorer.wrong_lamps, sep="\n  ")


def targets(match, replayed, scorer, errors_ns):
    yield "the match reached its champion", match.is_over
    yield "the scores equal the tally", points_by_seat(match) == scorer.points
    yield "so do the journal's", replayed.is_over and points_by_seat(replayed) == scorer.points
    yield "the journal has every racer's press", len(errors_ns) == sum(map(len, scorer.races))
    yield "each is timestamped within 50 µs", max(errors_ns) <= TIMESTAMP_ERROR
    yield "the right lamps were lit", not scorer.wrong_lamps


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2)
    match, replayed, scorer = play(parser.parse_args().rounds, random.Random(1))
    errors_ns = timestamp_errors_ns(replayed, scorer.races)
    report(match, scorer, errors_ns)
    return verdict(targets(match, replayed, scorer, errors_ns))


if __name__ == "__main__":
    raise SystemExit(main())
