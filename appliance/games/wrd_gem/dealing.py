"""Draws the three tiles of a round."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from appliance.games.wrd_gem.rules import SHORTEST_WORD, TILES
from appliance.jobs import Job
from appliance.words.letters import Deal, draw_letters, is_in_deck
from appliance.words.spelling import LONGEST_WORD
from appliance.words.wordlist import WordList

# Our list needs a few draws at most. The limits are for a list with too few words.
MOST_DRAWS = 200
MOST_WORDS_TAKEN_APART = 500
MOST_LETTERS_TAKEN_APART = 12

ANY_LENGTH = range(SHORTEST_WORD, LONGEST_WORD + 1)


class WordsWanted(NamedTuple):
    fewest: int
    lengths: range = ANY_LENGTH
    everyday: bool = True


SHUFFLE = WordsWanted(1, everyday=False)
LIVELY = WordsWanted(5, range(SHORTEST_WORD, 8))
EASY = WordsWanted(8, range(SHORTEST_WORD, 7))


def draw_tiles(dealer: str, words: WordList, rng: Random, past: Sequence[str]) -> Job[Deal]:
    """`past` holds the tiles of earlier rounds, the latest last."""
    if dealer == "easy" and (tiles := (yield from _draw(EASY, words.for_children(), rng, past))):
        return Deal(tiles, as_promised=True)
    wanted, avoided = (SHUFFLE, ()) if dealer == "shuffle" else (LIVELY, past)
    if tiles := (yield from _draw(wanted, words, rng, avoided)):
        return Deal(tiles, as_promised=dealer != "easy")
    return Deal((yield from _best_from_words(words, rng, past)), as_promised=False)


def _draw(
    wanted: WordsWanted, words: WordList, rng: Random, avoided: Sequence[str]
) -> Job[str | None]:
    for _ in range(MOST_DRAWS):
        yield
        tiles, count = _draw_decent(words, rng), 0
        if tiles in avoided:
            continue
        for batch in words.containing(tiles, everyday=wanted.everyday):
            yield
            count += sum(len(word) in wanted.lengths for word in batch)
            if count >= wanted.fewest:
                return tiles
    return None


def _draw_decent(words: WordList, rng: Random) -> str:
    while words.spells_offence(tiles := draw_letters(TILES, rng)):
        pass
    return tiles


def _best_from_words(words: WordList, rng: Random, past: Sequence[str]) -> Job[str]:
    """The new tiles that the most words hold, or else those that were drawn longest ago."""
    counts = yield from _count_tiles(words, rng)
    places = {tiles: place for place, tiles in enumerate(past)}
    best, best_rank = _draw_decent(words, rng), (-len(past), 0)
    for tiles, count in counts.items():
        rank = (-places.get(tiles, -1), count)
        if rank > best_rank and is_in_deck(tiles) and not words.spells_offence(tiles):
            best, best_rank = tiles, rank
        yield
    return best


def _count_tiles(words: WordList, rng: Random) -> Job[Counter[str]]:
    counts: Counter[str] = Counter()
    taken_apart = 0
    for batch in words.shuffled_everyday(ANY_LENGTH, rng):
        yield
        for word in batch:
            triplets = map("".join, combinations(word[:MOST_LETTERS_TAKEN_APART], TILES))
            counts.update(sorted(set(triplets)))
            yield
        taken_apart += len(batch)
        if taken_apart >= MOST_WORDS_TAKEN_APART:
            break
    return counts
