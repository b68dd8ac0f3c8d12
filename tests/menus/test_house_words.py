import pytest

from appliance.menus.options import Options
from tests.flows.party import Party


def labels(party):
    return [option.label for option in party.table.step.options()]


@pytest.fixture
def party():
    party = Party(3)
    for word in ("zorb", "tras"):
        party.box.word_lists.keep_house_word(word)
    return party


def test_the_host_removes_one_after_being_asked(party):
    party.choose("Options", "Words", "House words", "ZORB", "No, go back")
    assert labels(party) == ["Back", "TRAS", "ZORB"]
    party.choose("ZORB", "Remove it")
    assert labels(party) == ["Back", "TRAS"] and "zorb" not in party.box.words
    party.choose("TRAS", "Remove it")
    assert party.scene.caption == "There are no house words."
    party.choose("Back")
    assert party.scene.title == "Words"


def test_a_word_that_the_list_has_too_is_said_to_count_still(party):
    party.box.word_lists.keep_house_word("star")
    party.choose("Options", "Words", "House words", "STAR", "Remove it")
    assert "STAR still counts" in party.view.tip


def test_a_long_list_is_split_into_ranges(party):
    for first in "abcdefghijklmnopqrstuvwxyz":
        party.box.word_lists.keep_house_word(f"{first}qq")
    party.choose("Options", "Words", "House words")
    assert labels(party) == ["Back", "AQQ to IQQ", "JQQ to RQQ", "SQQ to ZORB", "ZQQ"]
    party.choose("SQQ to ZORB", "WQQ", "Remove it")
    assert len(party.box.word_lists.house_words()) == 27 and "wqq" not in party.box.words


def test_words_cannot_change_during_a_match_or_while_its_end_can_be_undone(party):
    party.deal("ATSRENV")
    for _ in range(2):
        party.table.go(Options(party.table, party.table.resume))
        assert "Words" not in labels(party)
        party.table.end_match()
