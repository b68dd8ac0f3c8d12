"""Does pressing blind ever pay? Run: python -m tests.bench.cheats

A cheat races an honest player at the real table, on a simulated clock, at both kinds of opening
in every game that races. Presses go straight to the table, with no switches in between.
"""

from functools import cache
from itertools import count, cycle, takewhile
from random import Random

from appliance.app import new_table
from appliance.buzzers.presses import Press, Presses, Release
from appliance.games.registry import GAMES
from appliance.match.moves import Teamed
from appliance.table.claim import Claim
from appliance.table.lockout import RACE_WINDOW
from appliance.table.preferences import Preferences
from appliance.table.racing import BeforeOpening
from appliance.table.services import Seating, mute_services
from appliance.units import MS, SECOND
from appliance.words.lexicon import open_lexicon
from tests.flows.party import StackedDeck

OPENINGS = 1000
REACTION, THINKING = 250 * MS, 1 * SECOND
CHEAT, HONEST, THIRD, TEAM_MATE = 2, 3, 4, 5
RACING_GAMES = [name for name, game in GAMES.items() if game.needs_buzzers]
KINDS = ("new", "chime")
words = cache(open_lexicon)


class Opening:
    """A table at the moment when the pause before an opening begins."""

    def __init__(self, game, kind, seed, *, has_team_mate=False):
        rng = StackedDeck(seed)
        rng.deals = ["ATSRENV"]
        services = mute_services(words(), Preferences(dealer="shuffle"), Seating())
        self.table = table = new_table(services, rng, SECOND)
        for seat in (1, CHEAT, HONEST, THIRD):
            table.join(seat)
        if has_team_mate:
            table.join(TEAM_MATE)
            for player in (CHEAT, TEAM_MATE):
                table.record(Teamed(player, 1))
        self.cheats = (CHEAT, TEAM_MATE) if has_team_mate else (CHEAT,)
        table.start_match(game)
        while not isinstance(table.step, BeforeOpening):
            if not table.step.work():
                self.run_until(table.step.ready_at)
                table.inputs.key("enter")
        if kind == "chime":
            self.run_until(table.next_deadline())
            self.tap(THIRD, table.real_now + SECOND)
            self.run_until(table.real_now + rng.randrange(RACE_WINDOW, 3 * SECOND))
            table.inputs.key("down")
        assert isinstance(table.step, BeforeOpening)
        self.began, self.opens_at = table.real_now, table.next_deadline()

    def run_until(self, end):
        table = self.table
        while table.real_now < end:
            now = min(end, table.next_deadline() or end)
            table.tick(now)
            table.shown(now)

    def press(self, seat, at):
        self.run_until(at)
        self.table.handle(Presses((Press(seat, at),)), at)

    def tap(self, seat, at):
        self.press(seat, at)
        self.table.handle(Release(seat, at), at)

    def is_won_by_cheat(self, cheat, honest_delay):
        """`cheat` gives the times of its presses, counted from the start of the pause."""
        honest_at = self.opens_at + honest_delay
        times = takewhile(lambda at: at < honest_at, (self.began + after for after in cheat))
        for seat, at in zip(cycle(self.cheats), times):
            self.press(seat, at)
        self.press(HONEST, honest_at)
        step = self.table.step
        assert isinstance(step, Claim)
        return step.claimant.seat in self.cheats


def holding(rng):
    return [rng.randrange(SECOND)]


def mashing(rate):
    """Starts at any phase, and keeps time to within a tenth, as a hand does."""

    def presses(rng):
        period = SECOND / rate
        phase = rng.uniform(0.05, 1.05)
        return (round((phase + beat + rng.uniform(-0.05, 0.05)) * period) for beat in count())

    return presses


def best_guess(game, kind, openings):
    """Studies other openings, and presses once at the time that would have won most of them."""
    studied = (Opening(game, kind, -seed) for seed in range(1, openings + 1))
    pauses = [opening.opens_at - opening.began for opening in studied]
    guess = max(pauses, key=lambda at: sum(at - REACTION < pause <= at for pause in pauses))
    return lambda rng: [guess]


def wins(game, kind, cheat, honest_delay=REACTION, openings=OPENINGS, **table):
    return sum(
        Opening(game, kind, seed, **table).is_won_by_cheat(
            cheat(Random(f"cheat {seed}")), honest_delay
        )
        for seed in range(openings)
    )


def main():
    print(f"The cheat's wins in {OPENINGS} openings. Mashing is the worst rate of those tried.")
    for game in RACING_GAMES:
        for kind in KINDS:
            results = {
                "holding": wins(game, kind, holding),
                "mashing at 2-15 Hz": max(wins(game, kind, mashing(rate)) for rate in range(2, 16)),
                "a team mashing in turns at 2-15 Hz": max(
                    wins(game, kind, mashing(rate), has_team_mate=True) for rate in range(2, 16)
                ),
                "best guess": wins(game, kind, best_guess(game, kind, OPENINGS)),
                "3-15 Hz against a 1 s thinker": max(
                    wins(game, kind, mashing(rate), THINKING) for rate in range(3, 16)
                ),
            }
            print(f"{game}, {kind}:", results, flush=True)


if __name__ == "__main__":
    main()
