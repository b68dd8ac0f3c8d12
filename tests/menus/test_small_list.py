import pytest

from tests.flows.party import Party
from tests.games.helpers import only

SPELLINGS = """because friend people necessary separate believe receive island rhythm weird
    library February minute answer breath centre circle decide early earth""".lower().split()


def party_with(words, players, **preferences):
    party = Party(players, **preferences)
    party.box.word_lists.in_play = only(*words)
    return party


def caption(party, title):
    options = party.table.step.options()
    return next(option.caption for option in options if option.label == f"Play {title}")


def everyday(words, length, count):
    return list(words.starting_with("s", length))[:count]


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("title", ["Add Letters", "WRD GEM"])
def test_twenty_spelling_words_start_no_word_game(title, players):
    party = party_with(SPELLINGS, players)
    lobby, why = type(party.table.step), caption(party, title)
    assert why.startswith("The word list is too small")
    party.choose(f"Play {title}")
    assert party.is_at(lobby) and why in repr(party.view)


def test_quiz_needs_no_words():
    party = party_with(SPELLINGS, 3)
    party.start("Quiz")
    assert party.table.is_playing


def test_add_letters_needs_short_words_and_more_of_them_for_a_shuffle(words):
    long_ones, short_ones = everyday(words, 8, 200), everyday(words, 5, 30)
    party = party_with(long_ones, 3, dealer="lively")
    assert "3 to 5 letters" in caption(party, "Add Letters")
    assert "too small" not in caption(party, "WRD GEM")
    assert "too small" not in caption(party_with(short_ones, 3, dealer="lively"), "Add Letters")
    assert "honest shuffle" in caption(party_with(short_ones, 3, dealer="shuffle"), "Add Letters")
