"""What is left to claim in a stage."""

from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple

from appliance.games.add_letters.rules import Stage
from appliance.words.wordlist import WordList


class WordsLeft(NamedTuple):
    possible: list[str]
    everyday: frozenset[str]
    unnamed: list[str]  # not claimed by name, though a ruling by ear may have meant it
    shown: frozenset[str]  # by a closing list that has been undone, so they are closed
    open_lengths: list[int]
    everyday_left: int
    bonus_left: int


def count_words_left(
    stage: Stage, words: WordList, three_letter_words: str, undone: Iterable[Stage] = ()
) -> WordsLeft:
    """A claim that was ruled by ear is taken to be an everyday word, while there are any."""
    possible = stage.words(words, three_letter_words)
    everyday = frozenset(filter(words.is_everyday, possible))
    closed = (was for was in undone if was.is_closed and was.size == stage.size)
    listed = (word for was in closed for word in _listed(was, words, three_letter_words))
    shown = frozenset(() if stage.is_closed else listed)
    gone = shown | {claim.word for claim in stage.claims}
    unnamed = [word for word in possible if word not in gone]
    by_ear = sum(claim.word is None for claim in stage.claims)
    everyday_left = max(0, len(everyday - gone) - by_ear)
    lengths = stage.open_lengths(possible)
    if not stage.waiting:  # a claim that an undo has put back was made before the list was shown
        lengths = [length for length in lengths if length in map(len, unnamed)]
    left = min(len(unnamed), len(possible) - len(stage.claims))
    return WordsLeft(
        possible, everyday, unnamed, shown, lengths, everyday_left, max(0, left - everyday_left)
    )


def with_other_letters(stage: Stage, words: WordList) -> tuple[str, ...]:
    """The everyday words that were lost when a claim fixed the free letter."""
    if not stage.added:
        return ()
    racks = (stage.cards + letter for letter in ascii_lowercase if letter != stage.added)
    lost = (word for rack in racks for word in words.everyday_anagrams(rack))
    return tuple(sorted(filter(words.is_harmless, lost)))


def _listed(stage: Stage, words: WordList, three_letter_words: str) -> list[str]:
    missed = count_words_left(stage, words, three_letter_words).unnamed
    return [*filter(words.is_harmless, missed), *with_other_letters(stage, words)]
