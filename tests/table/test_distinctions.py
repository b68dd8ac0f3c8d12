"""Everybody gets one true mention at the finale."""

from random import Random

import pytest

from appliance.games.add_letters.racing import Open
from appliance.games.registry import GAMES
from appliance.menus.autoplay import Bots
from tests.flows.party import Party


def mentions(party):
    return {row.badge.name: row.note for row in party.scene.standings}


def test_each_player_is_told_what_they_did_best():
    party = Party(6).deal("ATSRENV")
    party.race({3: 0, 4: 2})
    party.enter("rat")
    party.settle()
    party.hold(1)
    party.claim(5, "art")
    party.next_card()
    party.claim(2, "stare")
    party.until(Open)
    party.table.end_match()
    assert mentions(party) == {
        "Fox": "Ran 1 round",
        "Owl": "Longest word: STARE",
        "Bear": "Closest win: 2.00 ms",
        "Otter": "Nearest miss: 2.00 ms",
        "Lynx": "Best word: ART",
        "Panda": "Played 1 round",
    }


def test_nobody_is_called_the_best_at_something_that_another_equalled():
    party = Party(3).deal("ATSRENV")
    party.claim(2, "star")
    party.claim(3, "rats")
    party.table.end_match()
    assert (mentions(party)["Owl"], mentions(party)["Bear"]) == (
        "First to score",
        "Best word: RATS",
    )


@pytest.mark.parametrize("game", GAMES)
def test_everybody_has_one_after_a_whole_match(game):
    party = Party(8, dealer="lively", rounds=1)
    party.table.start_match(game)
    party.simulation.play(Bots(party.table, game, (), Random(1)))
    assert all(mentions(party).values()) and len(mentions(party)) >= 7
