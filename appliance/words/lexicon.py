"""The list that settles a match: a compiled list, with the table's additions and bans on top."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import TypeVar

from appliance.errors import BuzzwordError
from appliance.words import shipped
from appliance.words.dictionary import Dictionary
from appliance.words.english import English
from appliance.words.index import WordIndex, subsequence_pattern
from appliance.words.meaning import Meaning, words_in
from appliance.words.progress import Progress, unwatched
from appliance.words.reader.report import ListReport
from appliance.words.supplied import open_supplied
from appliance.words.word_set import WordSet

_OUR_LISTS = {"full": shipped.FULL, "everyday": shipped.FAMILIAR}
_SHORTEST_RUN = 3
_WORDS_PER_BATCH = 1_000
_EVERYDAY_WORDS_PER_BATCH = 60  # Each costs a look-up in a second list.

_Opened = TypeVar("_Opened")


class Lexicon:
    """A compiled word list, with house words added and banned words removed.

    Satisfies `appliance.words.wordlist.WordList`.

    A word is everyday if both indexes hold it, and it is neither offensive nor barred.
    """

    def __init__(
        self,
        words: WordIndex,
        everyday: WordIndex,
        *,
        harmless: WordSet | WordIndex,
        offensive: frozenset[str],
        barred: frozenset[str],
        summary: str,
        dictionary: Dictionary | None = None,
        commonest: WordIndex | None = None,
        is_ours: bool = False,
        report: ListReport | None = None,
    ) -> None:
        self.summary = summary
        self.report = report  # How the file was read, if the table supplied one.
        self._words = words
        self._everyday = everyday
        self._commonest = everyday if commonest is None else commonest
        self._is_ours = is_ours  # Then it has every everyday word, which saves a look-up.
        self._harmless = harmless
        self._offensive = offensive
        self._offensive_racks = frozenset("".join(sorted(word)) for word in offensive)
        self._barred = barred
        self._dictionary = dictionary or Dictionary()
        self._everyday_counts: dict[tuple[range, int], int] = {}
        self._allowed: set[str] = set()
        self._house_words: dict[str, list[str]] = {}  # Those that add to the list, by letters.

    def __contains__(self, word: str) -> bool:
        if word in self._barred:
            return False
        return word in self._words or word in self._house_anagrams(word)

    def anagrams(self, letters: str) -> list[str]:
        listed = self._unbarred(self._words.anagrams(letters))
        return sorted(listed + self._house_anagrams(letters))

    def everyday_anagrams(self, letters: str) -> list[str]:
        candidates = self._everyday.anagrams(letters)
        return self._dealable(candidates) if candidates else candidates

    def starting_with(self, start: str, length: int) -> dict[str, bool]:
        everyday = set(self._everyday.starting_with(start, length))
        return {
            word: word in everyday
            for word in self._words.starting_with(start, length)
            if word not in self._offensive and word not in self._barred
        }

    def containing(self, tiles: str, *, everyday: bool = False) -> Iterator[list[str]]:
        """In alphabetical order, but for house words, which come last. A batch may be empty."""
        if everyday:
            found = self._everyday.containing(tiles)
            return map(self._dealable, _at_most(_EVERYDAY_WORDS_PER_BATCH, found))
        return map(self._unbarred, _at_most(_WORDS_PER_BATCH, self._all_containing(tiles)))

    def shuffled_everyday(self, lengths: range, rng: Random) -> Iterator[list[str]]:
        for stretch in self._everyday.shuffled(rng):
            yield self._dealable([word for word in stretch if len(word) in lengths])

    def count_everyday(self, lengths: range, up_to: int) -> int:
        if (asked := (lengths, up_to)) not in self._everyday_counts:
            found = chain.from_iterable(self.shuffled_everyday(lengths, Random(0)))
            self._everyday_counts[asked] = len(list(islice(found, up_to)))
        return self._everyday_counts[asked]

    def for_children(self) -> "Lexicon":
        narrowed = copy(self)  # It shares the house words.
        narrowed._everyday, narrowed._everyday_counts = self._commonest, {}
        return narrowed

    def is_everyday(self, word: str) -> bool:
        return word in self._everyday and bool(self._dealable([word]))

    def is_harmless(self, word: str) -> bool:
        return word not in self._barred and word not in self._offensive and word in self._harmless

    def is_offensive(self, word: str) -> bool:
        return word in self._offensive

    def spells_offence(self, letters: str) -> bool:
        return any(
            letters[start:end] in self._offensive
            for start in range(len(letters))
            for end in range(start + _SHORTEST_RUN, len(letters) + 1)
        )

    def is_offensive_anagram(self, letters: str) -> bool:
        return "".join(sorted(letters)) in self._offensive_racks

    def is_barred(self, word: str) -> bool:
        return word in self._barred

    def meanings(self, word: str) -> list[Meaning]:
        """The build left out what is offensive, but only the table knows what it has banned."""
        if word in self._offensive or word in self._barred:
            return []
        meanings = self._dictionary.meanings(word)
        return [meaning for meaning in meanings if self._barred.isdisjoint(words_in(meaning.text))]

    def allow(self, word: str) -> None:
        """Add a house word, unless it is barred. The dealer never counts on one."""
        if not word:
            return
        self._allowed.add(word)
        if word not in self._barred and word not in self:
            self._house_words.setdefault("".join(sorted(word)), []).append(word)

    def disallow(self, word: str) -> None:
        self._allowed.discard(word)
        if word in (anagrams := self._house_anagrams(word)):
            anagrams.remove(word)

    def house_words(self) -> list[str]:
        """With those that this list has or bars, since under another list they would matter."""
        return sorted(self._allowed)

    def _house_anagrams(self, letters: str) -> list[str]:
        return self._house_words.get("".join(sorted(letters)), [])

    def _all_containing(self, tiles: str) -> Iterator[list[str]]:
        yield from self._words.containing(tiles)
        house_words = [word for group in self._house_words.values() for word in group]
        for batch in _at_most(_WORDS_PER_BATCH, [house_words]):
            yield subsequence_pattern(tiles).findall("\n".join(["", *batch]))

    def _unbarred(self, words: list[str]) -> list[str]:
        return [word for word in words if word not in self._barred]

    def _dealable(self, candidates: list[str]) -> list[str]:
        return [
            word
            for word in candidates
            if word not in self._offensive and word not in self._barred
            if self._is_ours or word in self._words
        ]


def _at_most(size: int, batches: Iterable[list[str]]) -> Iterator[list[str]]:
    """Empty batches pass through: finding nothing takes time too."""
    for batch in batches:
        for start in range(0, len(batch) or 1, size):
            yield batch[start : start + size]


def open_lexicon(
    choice: str = "full",
    *,
    family_filter: bool = True,
    add: Iterable[str] = (),
    ban: Iterable[str] = (),
    cache: Path | None = None,
    progress: Progress = unwatched,
) -> Lexicon:
    """Open "full", "everyday" or the word list at a path, compiling a file once into `cache`."""
    words, everyday, report, is_english = _open_lists(choice, cache, progress)
    slurs = shipped.read_words(shipped.SLURS) if family_filter else frozenset()
    offensive = shipped.read_words(shipped.OFFENSIVE)
    if not is_english:  # Its words only look like ours. What it lacks is as rude as ever.
        offensive = frozenset(word for word in offensive if word not in words)
        slurs &= offensive
    lexicon = Lexicon(
        words,
        everyday,
        harmless=_open_shipped(shipped.HARMLESS, WordSet.open) if is_english else words,
        offensive=offensive,
        barred=slurs.union(ban),
        summary=report.headline if report else f"{len(words):,} words",
        report=report,
        dictionary=_open_shipped(shipped.MEANINGS, Dictionary.open) if is_english else None,
        commonest=_open_shipped(shipped.COMMONEST, WordIndex.open) if is_english else None,
        is_ours=choice in _OUR_LISTS,
    )
    for word in add:
        lexicon.allow(word)
    return lexicon


def _open_lists(
    choice: str, cache: Path | None, progress: Progress
) -> tuple[WordIndex, WordIndex, ListReport | None, bool]:
    everyday = _open_shipped(shipped.EVERYDAY, WordIndex.open)
    if choice in _OUR_LISTS:
        return _open_shipped(_OUR_LISTS[choice], WordIndex.open), everyday, None, True
    supplied = open_supplied(Path(choice), everyday, _english, cache, progress)
    dealt_from = everyday if supplied.has_enough_everyday_words else supplied.words
    return supplied.words, dealt_from, supplied.report, supplied.is_english


def _english() -> English:
    return English(
        *(_open_shipped(path, WordIndex.open) for path in (shipped.FULL, shipped.COMMONEST))
    )


def _open_shipped(path: Path, opener: Callable[[Path], _Opened]) -> _Opened:
    try:
        return opener(path)
    except (OSError, ValueError) as error:
        raise BuzzwordError(
            f"The box's own word list {path} is missing or damaged. Install Buzzword again."
        ) from error
