from string import ascii_lowercase

import pytest

from appliance.words import shipped
from tests.bench import spelling
from tests.flows.party import Party


@pytest.fixture
def table():
    return Party(1).table


def spelled(table, start, length):
    table.go(speller := spelling.word_speller(table, length))
    speller.write(start)
    return speller


def labels(speller):
    return [option.label for option in speller.options()]


def test_a_word_takes_few_presses_a_letter_and_a_misspelling_not_many_more(table, words):
    right = spelling.sample_words(words, everyday=True)[:30]
    wrong = ["wierd", "recieve", "seperate", "definately", "neccessary"]
    for sample, most in ((right, 4), (wrong, 10)):
        assert sum(spelling.presses_for(table, sample)) <= most * sum(map(len, sample))


@pytest.mark.parametrize("start", ["", "q", "way", "zzz", "wayward", "waywardly"])
def test_every_letter_is_always_there(table, start):
    assert set(ascii_lowercase) <= set(labels(spelled(table, start, 7)))


def test_a_completion_waits_for_three_letters_and_can_be_taken_back(table):
    assert not spelled(table, "zu", 8).completions
    speller = spelled(table, "way", 7)
    assert labels(speller)[:3] == ["WAYSIDE", "WAYWARD", "w"]
    speller.options()[1].choose()
    assert (speller.text, labels(speller)[:2]) == ("wayward", ["Done", "Delete"])
    speller.options()[1].choose()
    assert speller.text == "way"


def test_no_offensive_word_is_offered(table):
    offensive = shipped.read_words(shipped.OFFENSIVE)
    for word in sorted(word for word in offensive if len(word) > 4)[::8]:
        assert offensive.isdisjoint(spelled(table, word[:-2], len(word)).completions)


def test_an_unvouched_word_is_spelled_but_not_offered(table):
    assert list(table.services.words.starting_with("zymurgi", 9)) == ["zymurgies"]
    assert spelled(table, "zymurgi", 9).completions == ["zymurgies"]
    assert list(table.services.words.starting_with("zedon", 7)) == ["zedonks"]
    assert not spelled(table, "zedon", 7).completions


def test_the_letter_that_makes_an_offensive_word_comes_last(table):
    assert labels(spelled(table, "fuc", 4))[-2:] == ["k", "Back"]


def test_a_word_is_typed_and_entered_whatever_its_length(table, capsys):
    speller = spelled(table, "", 7)
    speller.type("wi4erdx")
    table.inputs.key("backspace")
    table.inputs.key("enter")
    assert capsys.readouterr().out == "wierd\n"
