import pytest

from appliance.games.add_letters.racing import Open, Reopening
from appliance.views.view import Status
from tests.bench.cheats import KINDS, RACING_GAMES, THINKING, best_guess, holding, mashing, wins
from tests.flows.party import Party


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", RACING_GAMES)
class TestEveryOpening:
    @pytest.mark.parametrize("cheat", [holding, *map(mashing, (2, 3, 8, 15))], ids=range(5))
    def test_blind_presses_lose_to_a_quick_player(self, game, kind, cheat):
        assert wins(game, kind, cheat, openings=25) == 0

    @pytest.mark.parametrize("rate", [2, 4, 15])
    def test_a_team_that_mashes_in_turns_gains_nothing(self, game, kind, rate):
        assert wins(game, kind, mashing(rate), openings=25, has_team_mate=True) == 0

    @pytest.mark.parametrize("rate", [3, 15])
    def test_a_masher_loses_to_a_thinker(self, game, kind, rate):
        assert wins(game, kind, mashing(rate), THINKING, openings=25) == 0

    def test_the_best_guess_at_the_pause_wins_under_a_third(self, game, kind):
        assert 0 < wins(game, kind, best_guess(game, kind, 100), openings=150) < 50


@pytest.fixture
def party():
    return Party(4).deal("ATSRENV")


def test_mashing_a_real_switch_through_the_chime_keeps_the_seat_blocked(party):
    party.tap(4)
    party.wait(1)
    party.enter("star")
    while party.is_at(Reopening):
        party.tap(2)
    party.tap(2, times=8)
    assert (party.queue, party.lit, party.status(2)) == ([], set(), Status.FALSE_START)
    party.wait(0.5)
    party.tap(2)
    assert party.queue == [2]


@pytest.mark.parametrize(("ruled_after", "late_by"), [(0, 0.9), (0, 1.7), (3, 0.5)])
def test_a_press_that_was_late_for_the_last_race_is_no_false_start(party, ruled_after, late_by):
    party.tap(4)
    party.wait(ruled_after)
    party.enter("star")
    party.wait(late_by)
    party.tap(2)
    party.until(Open)
    party.tap(2)
    assert party.queue == [2]


def test_the_pause_menu_gives_no_way_past_the_watch_for_false_starts(party):
    party.claim(4, "star")
    party.simulation.run_until(party.table.next_deadline() - 1)
    party.key("escape", "escape")
    party.wait(1)
    assert party.is_at(Reopening)
