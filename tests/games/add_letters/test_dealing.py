from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from appliance.games.add_letters.chains import MOST_STEPS
from appliance.games.add_letters.dealing import deal_cards
from appliance.games.add_letters.rules import words_for
from appliance.jobs import finish
from appliance.words import shipped
from appliance.words.letters import LETTERS
from appliance.words.lexicon import open_lexicon
from tests.games.add_letters.deal_figures import everyday_words, figures, racks
from tests.games.helpers import Stacked, only

TEN_WORDS = "apple house tiger plant mouse chair bread lemon zebra cloud".split()


def cards(dealer, words, rng, rule="fourth", past=()):
    return finish(deal_cards(dealer, words, rng, rule, past))


def run_of(count, dealer, words, rule="fourth", seed=1):
    rng, deals = Random(seed), []
    for _ in range(count):
        deals.append(cards(dealer, words, rng, rule, deals).letters)
    return deals


def counts(deal, words):
    return [len(stage) for stage in everyday_words(deal, words)]


@pytest.fixture(scope="module")
def lively(words):
    """More than the box remembers."""
    return run_of(700, "lively", words)


@pytest.fixture(scope="module")
def easy(words):
    return run_of(100, "easy", words)


def assert_lively(deals, words, rule="fourth"):
    assert len(deals) == 200
    found = figures(deals, words, rule)
    assert found.median_words >= 10 and found.fewest_at_a_card >= 1
    assert found.with_free_letter >= 190 and found.with_only_s < 20
    assert found.with_rare_letter >= 10
    assert found.most_of_one_seven == 1 and found.most_of_one_five <= 3


@pytest.mark.parametrize("start", [0, 130, 310, 500])
def test_any_200_lively_deals_in_a_row_are_rich_and_varied(words, lively, start):
    assert_lively(lively[start : start + 200], words)


def test_they_are_so_under_the_loose_three_letter_rule_too(words):
    assert_lively(run_of(200, "lively", words, "any", seed=2), words, "any")


def test_no_seven_cards_come_back_while_they_are_remembered(lively):
    assert len(racks(lively[:600], 7)) == len(racks(lively[100:], 7)) == 600


def test_no_rack_of_any_size_comes_twice_in_an_evening(lively):
    for start in range(0, 685, 5):
        assert all(len(racks(lively[start : start + 15], size)) == 15 for size in range(4, 8))


def test_every_deal_is_seven_cards_of_the_deck(lively, easy):
    assert all(len(deal) == 7 and Counter(deal) <= Counter(LETTERS) for deal in lively + easy)


def test_no_rack_shows_or_makes_anything_offensive(words, lively, easy):
    offensive = {"".join(sorted(word)) for word in shipped.read_words(shipped.OFFENSIVE)}
    assert not any(map(words.spells_offence, lively + easy))
    for size in range(4, 8):
        assert offensive.isdisjoint(racks(lively + easy, size))


def test_no_word_can_be_read_off_the_cards(words, lively, easy):
    for deal in lively + easy:
        for size in range(4, 8):
            shown = f"{deal[:size]} {deal[:size][::-1]}"
            assert not [word for word in words_for(deal[:size], words, "fourth") if word in shown]


def test_no_lively_card_only_makes_plurals(words, lively):
    for deal in lively:
        stages = everyday_words(deal, words)
        for before, after in pairwise(stages):
            assert set(after) - {f"{word}s" for word in before}


def test_easy_deals_have_one_of_the_commonest_words_at_every_card(words, easy):
    assert all(min(counts(deal, words.for_children())) >= 1 for deal in easy)
    assert len(racks(easy, 7)) == 100


def test_when_the_racks_run_out_the_one_dealt_longest_ago_comes_back(words):
    rng, past = Random(3), []
    few = only(*{word for deal in run_of(20, "easy", words) for word in longest(deal, words)})
    for _ in range(60):
        deal = cards("lively", few, rng, past=past)
        assert deal.as_promised
        past.append(deal.letters)
    order = ["".join(sorted(deal)) for deal in past]
    lap = len(set(order))
    assert 16 <= lap <= 20 and order[lap:] == order[:-lap]


def longest(deal, words):
    return [max(stage, key=len) for stage in everyday_words(deal, words)]


def test_a_banned_word_is_never_the_only_one(words, easy):
    banned = {word for deal in easy for word in words.anagrams(deal)}
    stricter = open_lexicon(ban=banned)
    assert all(min(counts(deal, stricter)) for deal in run_of(20, "easy", stricter))


@pytest.mark.parametrize("dealer", ["lively", "easy"])
def test_ten_five_letter_words_are_each_dealt_in_turn(dealer):
    words = only(*TEN_WORDS)
    found = [words.anagrams(deal[:5]) for deal in run_of(20, dealer, words)]
    assert sorted(found[:10]) == [[word] for word in sorted(TEN_WORDS)]
    assert found[10:] == found[:10]


@pytest.mark.parametrize(
    ("listed", "has_word"),
    [
        ("rate stare astern servant zebra", "4567"),
        ("stare astern servant zebra", "567"),
        ("rate stare astern", "456"),
        ("tea stare", "45"),
        ("zebra servant", "5"),
        ("tea", "4"),
        ("servant", "7"),
        ("jazzy dictionary", ""),
    ],
)
def test_a_small_list_gets_the_best_that_it_allows(listed, has_word):
    words = only(*listed.split())
    for seed in range(5):
        deal = cards("lively", words, Random(seed))
        assert Counter(deal.letters) <= Counter(LETTERS) and len(deal.letters) == 7
        assert counts(deal.letters, words) == [str(size) in has_word for size in range(4, 8)]
        assert deal.as_promised == (has_word == "4567")


def test_a_long_list_with_no_word_at_card_4_is_not_searched_to_its_end(words):
    longer = only(*(word for batch in words.containing("") for word in batch if 4 < len(word) < 8))
    job = deal_cards("lively", longer, Random(1), "fourth", ())
    assert sum(1 for _ in job) < 2 * MOST_STEPS


def test_a_list_without_the_commonest_words_gives_the_easy_dealer_a_lively_deal(tmp_path):
    (tmp_path / "list.txt").write_text("tare\naster\nsterna\nversant\n")
    words = open_lexicon(str(tmp_path / "list.txt"))
    deal = cards("easy", words, Random(1))
    assert (counts(deal.letters, words), deal.as_promised) == ([1, 1, 1, 1], False)


def test_the_honest_deck_is_drawn_without_replacement_and_reshuffled(words):
    deals = run_of(2000, "shuffle", words)
    assert all(len(deal) == 7 and Counter(deal) <= Counter(LETTERS) for deal in deals)
    assert "".join(deals).count("e") / 14_000 == pytest.approx(0.12, abs=0.01)


def test_the_honest_deck_deals_cards_that_make_no_word(words):
    assert cards("shuffle", words, Stacked("qzxjkvv")) == ("qzxjkvv", True)


def test_the_honest_deck_shows_nothing_offensive(words):
    assert cards("shuffle", words, Stacked("eshitno", "atsrenv")).letters == "atsrenv"
