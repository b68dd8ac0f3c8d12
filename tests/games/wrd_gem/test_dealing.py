from random import Random

import pytest

from appliance.games.wrd_gem.best_possible import best_possible
from appliance.games.wrd_gem.dealing import draw_tiles
from appliance.games.wrd_gem.reveal import best_words
from appliance.games.wrd_gem.rules import Point, merit
from appliance.jobs import finish
from appliance.words.letters import DEALS_REMEMBERED
from tests.games.helpers import Stacked, only


def tiles(dealer, words, rng, past=()):
    return finish(draw_tiles(dealer, words, rng, past))


def gem_words(letters, words, **options):
    return [word for batch in words.containing(letters, **options) for word in batch if word[3:]]


def test_no_dealer_shows_something_offensive(words):
    assert tiles("shuffle", words, Stacked("ass", "wrd")).letters == "wrd"
    assert tiles("lively", words, Stacked("ass", "wrd")).letters == "wrd"


@pytest.mark.parametrize("dealer", ["lively", "shuffle"])
def test_with_too_small_a_list_tiles_are_still_drawn(dealer):
    deal = tiles(dealer, only("tea"), Random(4))
    assert (len(deal.letters), deal.as_promised) == (3, False)


def test_lively_tiles_need_five_everyday_words_and_honest_tiles_one():
    words = only("word", "ward", "sword", "weird", "wired", "cat", "pain", "pawn", "plan", "span")
    draws = ("qqq", "cat", "pan", "wrd")
    assert tiles("lively", words, Stacked(*draws)) == ("wrd", True)
    assert tiles("shuffle", words, Stacked(*draws)) == ("pan", True)


@pytest.mark.parametrize("dealer", ["lively", "easy"])
def test_tiles_are_not_repeated(words, dealer):
    assert tiles(dealer, words, Stacked("rae", "ate"), past=["rae"]).letters == "ate"


def test_easy_tiles_allow_many_short_words_of_the_commonest(words):
    rng, past = Random(1), []
    for _ in range(DEALS_REMEMBERED):
        deal = tiles("easy", words, rng, past)
        assert deal.as_promised and deal.letters not in past
        past.append(deal.letters)
    for letters in past[::20]:
        found = gem_words(letters, words.for_children(), everyday=True)
        assert sum(len(word) <= 6 for word in found) >= 8


@pytest.mark.parametrize("dealer", ["lively", "easy"])
def test_a_small_list_gives_its_best_tiles_first_and_then_each_in_turn(dealer):
    words, rng, past = only("quiz", "quip", "assk", offensive=["ass"]), Random(1), []
    for _ in range(18):
        past.append(tiles(dealer, words, rng, past).letters)
    assert past[0] == "qui"
    assert set(past[:9]) == {"qui", "quz", "qiz", "uiz", "qup", "qip", "uip", "ask", "ssk"}
    assert past[9:] == past[:9]


@pytest.mark.parametrize("everyday", [True, False])
@pytest.mark.parametrize("letters", ["wrd", "sht", "ppp", "qqq"])
def test_the_best_possible_words_are_the_best_that_may_be_shown(words, letters, everyday):
    found = gem_words(letters, words, everyday=everyday)
    showable = [word for word in found if words.is_harmless(word)]
    best = finish(best_possible(letters, words, everyday=everyday))
    for point in Point:
        ranked = sorted(showable, key=lambda word: merit(word, letters, point))
        defined = list(filter(words.meanings, ranked))
        assert best[point] == [word for word in ranked if word in best[point]]
        assert len(best[point]) == min(3, len(ranked))
        assert [len(word) for word in best[point][:1]] == [len(word) for word in ranked[:1]]
        assert set(defined[:2]) <= set(best[point])
        if defined[2:] and len(defined[0]) == len(ranked[0]):
            assert best[point] == defined[:3]


def test_lively_tiles_need_their_five_words_to_have_seven_letters_or_fewer(words):
    assert tiles("lively", words, Stacked("nxr", "wrd")).letters == "wrd"


def test_the_best_words_shown_are_everyday_ones(words):
    scene = finish(best_words("nxr", words))
    shown = [each.word for showcase in scene.showcases for each in showcase.words]
    assert shown and all(map(words.is_everyday, shown))
