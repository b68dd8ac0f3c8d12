import pytest

from appliance.games.wrd_gem.handing_in import HowToHandIn
from appliance.games.wrd_gem.spell_out import SpellOut
from tests.flows.party import Party


@pytest.fixture
def party():
    """Fox has the longest word on paper, of five letters."""
    party = Party(2, listening="on").start("WRD GEM", "WRD")
    party.until(HowToHandIn)
    party.choose("Score on paper")
    party.work_it_out()
    party.tap(1, times=2)
    party.hold(1, 2)
    return party


def awarded(party):
    [award] = party.table.match.round.awards
    return award.winner, award.word


def test_it_listens_only_for_words_of_that_length_around_the_tiles(party):
    words = party.table.step.expectation().words
    assert {"sword", "weird", "wordy"} <= set(words) and set(map(len, words)) == {5}


def test_a_sure_word_is_shown_and_reaches_the_reveal(party):
    party.say("sword")
    assert party.scene.caption == "Heard SWORD, which is in the list."
    party.choose("It counts")
    assert awarded(party) == (1, "sword")
    assert party.scene.contenders[0].spelled.word == "sword"


def test_a_doubted_word_needs_no_spelling_if_the_guess_is_right(party):
    party.say("weird", sure=False)
    assert "weird" not in repr(party.view).lower()
    party.choose("Check it", "WEIRD")
    assert awarded(party) == (1, "weird")


def test_a_wrong_guess_can_still_be_spelled(party):
    party.say("weird", sure=False)
    party.choose("Check it", "No, spell it")
    assert party.is_at(SpellOut)


def test_a_later_word_is_shown_as_such_and_the_first_is_still_offered_first(party):
    party.say("weird", sure=False)
    party.say("sword")
    assert party.scene.caption == "Later heard SWORD, which is in the list."
    party.choose("Check it")
    assert [option.label for option in party.table.step.options()][:2] == ["WEIRD", "SWORD"]
