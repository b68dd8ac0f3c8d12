"""What the rules need from a word list. Words and letters are lower case, a to z."""

from collections.abc import Iterator
from random import Random
from typing import Protocol

from appliance.words.meaning import Meaning


class WordList(Protocol):
    def __contains__(self, word: str) -> bool:
        """Whether a claim of this word stands."""

    def anagrams(self, letters: str) -> list[str]:
        """The words that use exactly these letters, in alphabetical order."""

    def everyday_anagrams(self, letters: str) -> list[str]:
        """The everyday ones among them; quicker, for the dealer."""

    def starting_with(self, start: str, length: int) -> dict[str, bool]:
        """The inoffensive words of this length and start, and whether each is everyday."""

    def containing(self, tiles: str, *, everyday: bool = False) -> Iterator[list[str]]:
        """The words with these letters in order, in batches that each take very little time."""

    def shuffled_everyday(self, lengths: range, rng: Random) -> Iterator[list[str]]:
        """Those of these lengths, in quick batches in a random order. A huge list is sampled."""

    def count_everyday(self, lengths: range, up_to: int) -> int:
        """How many have these lengths. Only the first asking takes any time."""

    def for_children(self) -> "WordList":
        """The same list, in which only the commonest words are everyday."""

    def is_everyday(self, word: str) -> bool:
        """Whether it is listed and most people know it. No offensive word is."""

    def is_harmless(self, word: str) -> bool:
        """Whether the box may be the one to bring this word up. It needs grounds to think so."""

    def is_offensive(self, word: str) -> bool:
        """Whether it is known to be rude, so that the box neither listens for it nor says it."""

    def spells_offence(self, letters: str) -> bool:
        """Whether these cards or tiles, laid out in this order, show something offensive."""

    def is_offensive_anagram(self, letters: str) -> bool:
        """Whether all these letters, in some order, make an offensive word."""

    def is_barred(self, word: str) -> bool:
        """Whether the table or the family filter has banned it."""

    def meanings(self, word: str) -> list[Meaning]:
        """Those that the box may show, the commonest first. Many rare words have none."""

    def allow(self, word: str) -> None:
        """Add a house word."""

    def disallow(self, word: str) -> None:
        """Remove a house word. A word of the list itself still counts."""

    def house_words(self) -> list[str]:
        """In alphabetical order."""
