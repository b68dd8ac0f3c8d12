from itertools import combinations
from random import Random

import pytest

from appliance.games.wrd_gem.rules import (
    Point,
    Rule,
    WordObjection,
    best_words,
    decide,
    objection,
    tile_places,
)
from tests.games.wrd_gem.rounds import LISTED, WORDS, random_round


def verdict(point, tiles, written, words):
    return decide(point, tiles, best_words(point, tiles, written, words))


@pytest.fixture
def judged(words):
    """The winner and the rule, for the longest and then the shortest."""

    def judge(**papers):
        written = {name: paper.split() for name, paper in papers.items()}
        verdicts = [verdict(point, "wrd", written, words) for point in Point]
        return [(each.winner, each.rule) for each in verdicts]

    return judge


@pytest.mark.parametrize(
    ("tiles", "word", "why"),
    [
        ("wrd", "word", None),
        ("wrd", "sword", None),
        ("wrd", "weird", None),
        ("wrd", "wordy", None),
        ("wrd", "draw", WordObjection.OUT_OF_ORDER),
        ("wrd", "worm", WordObjection.MISSING_TILE),
        ("wrd", "wurd", WordObjection.UNLISTED),
        ("wrd", "", WordObjection.MISSING_TILE),
        ("cat", "cat", WordObjection.TOO_SHORT),
        ("eet", "best", WordObjection.MISSING_TILE),
        ("eet", "beet", None),
        ("ete", "beet", WordObjection.OUT_OF_ORDER),
        ("wop", "wops", WordObjection.BARRED),
    ],
)
def test_which_words_count(words, tiles, word, why):
    assert objection(word, tiles, words) is why


def test_both_ends_beat_one(judged):
    assert judged(A="sword wordy", B="wired") == [("B", Rule.BOTH_ENDS)] * 2


def test_starting_beats_ending(judged):
    assert judged(A="words", B="sword") == [("A", Rule.STARTS)] * 2


def test_ending_beats_neither(judged):
    assert judged(A="awards", B="toward") == [("B", Rule.ENDS)] * 2


def test_with_neither_end_the_alphabet_decides(judged):
    assert judged(A="swords", B="awards") == [("B", Rule.ALPHABET)] * 2


def test_a_shared_word_wins_nothing_and_the_point_does_not_pass_on(judged):
    result = judged(A="word wayward", B="ward wayward", C="wizard")
    assert result == [(None, Rule.SHARED), ("B", Rule.ALPHABET)]


def test_with_no_word_that_counts_nobody_scores(judged):
    assert judged(A="draw", B="") == [(None, Rule.NO_WORD)] * 2


def test_one_word_can_take_both_points_even_written_twice(judged):
    assert judged(A="word word", B="draw") == [("A", Rule.ONLY_PLAYER)] * 2


def test_the_number_of_words_is_worth_nothing(judged):
    result = judged(A="sword wired weird wizard", B="wayward", C="word")
    assert result == [("B", Rule.LENGTH), ("C", Rule.LENGTH)]


def test_a_reason_names_the_tiles():
    reason = decide(Point.LONGEST, "wrd", {1: "wired", 2: "wordy"}).reason(Point.LONGEST, "wrd")
    assert reason == "same length, but it starts with W and ends with D"


def test_the_third_tile_is_lit_at_the_end_if_it_can_be():
    assert tile_places("worded", "wrd") == (0, 2, 5)
    assert tile_places("awards", "wrd") == (1, 3, 4)


def brute_force(pick_length, tiles, written):
    """The rules, read literally, with nothing borrowed from the code under test."""
    valid = {
        word
        for paper in written.values()
        for word in paper
        if word in LISTED and len(word) >= 4 and tuple(tiles) in combinations(word, 3)
    }
    if not valid:
        return None, None
    level = [word for word in valid if len(word) == pick_length(map(len, valid))]
    starting = [word for word in level if word.startswith(tiles[0])]
    ending = [word for word in level if word.endswith(tiles[2])]
    best = min(set(starting) & set(ending) or starting or ending or level)
    writers = [player for player, paper in written.items() if best in paper]
    return writers[0] if len(writers) == 1 else None, best


def test_scoring_agrees_with_a_brute_force_judge():
    rng, rules_seen = Random(1), set()
    for _ in range(1500):
        tiles, written = random_round(rng)
        for point, pick_length in ((Point.LONGEST, max), (Point.SHORTEST, min)):
            ours = verdict(point, tiles, written, WORDS)
            assert (ours.winner, ours.word) == brute_force(pick_length, tiles, written), written
            rules_seen.add(ours.rule)
    assert rules_seen == set(Rule) - {Rule.TEAM_MATES, Rule.READ_OUT}
