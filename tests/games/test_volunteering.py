"""A delicate word, such as SLAVE, counts, but the box never brings it up."""

from random import Random

import pytest

from appliance.games.wrd_gem.best_possible import best_possible
from appliance.games.wrd_gem.solo import think_of_words
from appliance.table.solo import Strength
from appliance.words.lexicon import open_lexicon
from tests.flows.party import Party
from tests.games.helpers import finish
from tests.phones.handsets import PhoneParty


def at_five_cards(party):
    party.deal("LAVSERT").next_card()
    return party


@pytest.mark.parametrize(("cards", "slur"), [("GTIA", "taig"), ("TBNI", "bint")])
@pytest.mark.parametrize("family_filter", [True, False])
def test_no_slur_is_listed_as_missed(cards, slur, family_filter):
    party = Party(3, family_filter=family_filter).deal(cards)
    assert slur not in party.close_stage()


def test_a_delicate_word_is_not_listed_as_missed():
    party = at_five_cards(Party(3))
    assert "slave" in party.table.flow.words_left.unnamed
    assert "slave" not in party.table.flow.words_left.open_words  # hints and bots use these
    missed = party.close_stage()
    assert "salve" in missed and "slave" not in missed
    assert party.scene.hidden == 1


def test_the_gamemasters_phone_does_not_list_one_but_can_check_it():
    party = PhoneParty(3)
    gamemaster = party.phone_at(1)
    at_five_cards(party).buzz(2)
    assert "salve" in gamemaster.answers and "slave" not in gamemaster.answers
    assert gamemaster.view["hidden"] == 1
    gamemaster.enter("slave")
    assert party.scores == {2: 5}


def test_the_listener_hears_one_and_the_screen_then_shows_it():
    party = at_five_cards(Party(3, listening="on"))
    party.tap(2)
    party.say("slave")
    party.wait(2)
    assert party.scores == {2: 5}
    party.close_stage()
    assert [found.word for found in party.scene.found] == ["slave"]


def test_wrd_gem_keeps_to_harmless_words_even_in_a_small_supplied_list(tmp_path):
    (path := tmp_path / "ours.txt").write_text("ofay\nofzy\nloftily\nloftiestzzy\n")
    words = open_lexicon(str(path), family_filter=False, cache=tmp_path)
    for everyday in (True, False):
        best = finish(best_possible("ofy", words, everyday=everyday))
        assert list(best.values()) == [["loftily"], ["loftily"]]
    assert finish(think_of_words("ofy", Strength.SHARP, words, Random(1))) == ["loftily"]
