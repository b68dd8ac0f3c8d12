from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from appliance.games.registry import GAMES, replay
from appliance.menus.autoplay import Bots
from appliance.table.preferences import GAMEMASTERS
from appliance.units import SECOND
from tests.flows.monkey import KEYS, Monkey, finish_the_match
from tests.flows.party import Party

seats = st.integers(1, 5)


class AnyPresses(RuleBasedStateMachine):
    party = None

    @initialize(
        game=st.sampled_from([game.title for game in GAMES.values()]),
        players=st.integers(2, 4),
        dealer=st.sampled_from(["lively", "shuffle"]),
        clock=st.sampled_from([0, 15]),
        gamemaster=st.sampled_from(list(GAMEMASTERS)),
    )
    def begin(self, game, players, clock, **choices):
        self.party = Party(players, stage_seconds=clock, writing_seconds=clock, **choices)
        self.party.start(game).wait(6)

    @rule(who=st.sets(seats, min_size=1), seconds=st.sampled_from([0.02, 0.1, 0.7, 1.5, 3.2]))
    def press(self, who, seconds):
        self.party.lean(*who, seconds=seconds)

    @rule(seconds=st.sampled_from([0.1, 0.7, 3.2]))
    def host_presses(self, seconds):
        self.party.lean(self.party.host if self.party.table.host else 1, seconds=seconds)

    @rule(seat=seats, closed=st.booleans())
    def edge(self, seat, closed):
        self.party.switch(seat, closed)

    @rule(key=st.sampled_from(KEYS))
    def key(self, key):
        self.party.key(key)

    @rule(seconds=st.sampled_from([0.003, 0.5, 2, 9, 40]))
    def wait(self, seconds):
        self.party.wait(seconds)

    @invariant()
    def the_journal_replays_to_the_same_scores(self):
        if self.party and self.party.table.flow and not self.party.table.is_practice:
            assert replay(self.party.box.saved).scores == self.party.table.match.scores

    def teardown(self):
        if self.party:
            finish_the_match(self.party)


TestAnyPresses = AnyPresses.TestCase
# Shrinking a failure would take many minutes, since each try plays to the end of a match.
TestAnyPresses.settings = settings(max_examples=40, stateful_step_count=40, phases=[Phase.generate])


@pytest.mark.parametrize("seed", range(4))
def test_a_match_can_be_finished_after_random_input(seed):
    monkey = Monkey(Party(seed=seed, dealer="lively"), seed)
    for _ in range(4):
        monkey.mash(500)
        monkey.finish()
        assert replay(monkey.party.box.saved).scores == monkey.party.table.match.scores
        monkey.go_to_the_lobby()


@pytest.mark.parametrize("opponent", ["Sharp bot", "Your personal best"])
@pytest.mark.parametrize("title", ["Add Letters", "WRD GEM"])
def test_a_match_for_one_can_be_finished_after_random_input(title, opponent):
    for seed in range(6):
        party = Party(1, seed=seed, dealer="lively").start_alone(title, opponent)
        Monkey(party, seed).mash(150)
        finish_the_match(party)
        assert replay(party.box.saved).scores == party.table.match.scores


def test_buzzers_find_the_way_back_from_an_option_opened_over_the_finale():
    party = Party(3).deal("ATSRENV")
    finish_the_match(party)
    party.wait(1)
    party.pause()
    party.choose("Options", "Clocks", "Card clock")
    finish_the_match(party)
    assert not party.table.paused_step


@pytest.mark.parametrize("clock", [0, 15])
@pytest.mark.parametrize(("players", "dead"), [(2, 1), (2, 2), (3, 1), (3, 2), (3, 3)])
@pytest.mark.parametrize("game", GAMES)
def test_a_match_can_be_finished_whichever_buzzer_dies_and_whenever(game, players, dead, clock):
    for seconds in (0, 7, 19, 31):
        party = Party(
            players, dealer="lively", stage_seconds=clock, writing_seconds=clock, rounds=2
        )
        party.table.start_match(game)
        bots = Bots(party.table, game, (), Random(seconds), can_type=False)
        dies_at = party.clock() + seconds * SECOND
        party.simulation.play(bots, until=lambda: party.clock() >= dies_at)  # noqa: B023
        if seconds == 19:
            party.pause()
        finish_the_match(party, dead=dead)
