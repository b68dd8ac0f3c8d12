"""What the table tells the listener, and what the listener tells the table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Expectation(NamedTuple):
    words: tuple[str, ...]  # the only ones that are worth listening for
    since_ns: int  # on the real clock; the word may have begun a little before
    earlier: tuple[str, ...] = ()  # no longer allowed, but apt to be said


class Guess(NamedTuple):
    word: str  # the likeliest of the expected words
    is_sure: bool
    sound_alikes: tuple[str, ...] = ()  # other expected words that are said the same way
    took_ns: int = 0  # from the end of the word

    @property
    def words(self) -> tuple[str, ...]:
        return (self.word, *self.sound_alikes)


def guessed_words(guesses: Iterable[Guess]) -> list[str]:
    return list(dict.fromkeys(word for guess in guesses for word in guess.words))


def guessed_first(words: Sequence[str], guesses: Iterable[Guess]) -> list[str]:
    """The same words, with any that the box guessed brought to the front."""
    return list(dict.fromkeys([*(w for w in guessed_words(guesses) if w in words), *words]))
