"""What was taken from a list and what was left out, so that a misreading is plain to see."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from appliance.errors import BuzzwordError
from appliance.words.spelling import LONGEST_WORD, SHORTEST_WORD, flaw, fold, is_phrase

TITLE = "title line"
PHRASE = "phrase"
NAME = "names or abbreviations"

_EXAMPLES = 4
_LONGEST_EXAMPLE = 30
_ENTRIES_PER_BATCH = 500
_MOST_SKIPPED_BEFORE_A_WORD = 50_000  # Reading all of the wrong file could take a Pi minutes.


class ListReport(NamedTuple):
    headline: str
    layout: str
    taken: Sequence[str]  # A few of each.
    skipped: Sequence[str]
    advice: Sequence[str]

    def lines(self, may_show: Callable[[str], bool] = bool) -> list[str]:
        """With only the examples that pass `may_show`."""
        details = f"Read as {self.layout}."
        if taken := ", ".join(filter(may_show, self.taken)):
            details += f" Taken: {taken.upper()}."
        if skipped := ", ".join(map(quoted, filter(may_show, self.skipped))):
            details += f" Skipped: {skipped}."
        return [self.headline, details, *self.advice]


@dataclass
class Tally:
    """Notes that are made while a list is read."""

    layout: str = ""  # Completes "Read as".
    advice: list[str] = field(default_factory=list)  # How to get another reading.
    skipped: Counter[str] = field(default_factory=Counter)  # By reason.
    lines_cut_short: int = 0
    with_capitals: int = 0  # Among the words taken.
    is_name: Callable[[str], bool] | None = None  # Given one, it skips the names.
    _taken: list[str] = field(default_factory=list)
    _examples: dict[str, list[str]] = field(default_factory=dict)  # By reason.
    _gave_up: bool = False

    def skip(self, entry: str, reason: str) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= _EXAMPLES:
            self._examples.setdefault(reason, []).append(_tidied(entry))

    def cut_short(self, rest: str) -> None:
        self.lines_cut_short += 1
        if self.lines_cut_short == 1:
            self._examples["cut short"] = [_tidied(f"...{rest}")]

    def playable(self, entries: Iterable[str]) -> Iterator[str]:
        """The entries that are words, folded. The others are counted."""
        return chain.from_iterable(self._batches(iter(entries)))

    def _batches(self, entries: Iterator[str]) -> Iterator[list[str]]:
        while batch := list(islice(entries, _ENTRIES_PER_BATCH)):
            words = self._if_all_plain(batch) or list(self._sifted(batch))
            self._taken += words[: _EXAMPLES - len(self._taken)]
            if not self._taken and self.skipped.total() >= _MOST_SKIPPED_BEFORE_A_WORD:
                self._gave_up = True
                return
            yield words

    def _sifted(self, entries: list[str]) -> Iterator[str]:
        for entry in entries:
            if reason := flaw(word := fold(entry)):
                self.skip(entry, PHRASE if is_phrase(word) else reason)
            elif self.is_name and self.is_name(entry):
                self.skip(entry, NAME)
            else:
                self.with_capitals += not entry.islower()
                yield word

    def _if_all_plain(self, entries: list[str]) -> list[str]:
        """In lower case, if all are words as they stand. It is far quicker than trying each."""
        letters, lengths = "".join(entries), set(map(len, entries))
        is_plain = letters.isascii() and letters.encode().isalpha()
        if not (is_plain and min(lengths) >= SHORTEST_WORD and max(lengths) <= LONGEST_WORD):
            return []
        if letters.islower():
            return entries
        if self.is_name:
            return []
        self.with_capitals += len(entries) - sum(map(str.islower, entries))
        return " ".join(entries).lower().split()

    def report(self, path: Path, words: int, *, repeats: int) -> ListReport:
        parts = [f"{path.name}: took {_count(words, 'word')}"]
        if skipped := self.skipped + Counter(repeated=repeats):
            parts.append(_describe(skipped))
        if self.lines_cut_short:
            parts.append(f"ignored what follows the word on {_count(self.lines_cut_short, 'line')}")
        taken = list(dict.fromkeys(self._taken))
        return ListReport("; ".join(parts), self.layout, taken, self._few_skipped(), self.advice)

    def refusal(self, path: Path) -> BuzzwordError:
        """For a list that gave no word."""
        if not self.skipped:
            return BuzzwordError(f"The word list {path} is empty.")
        where = " near its start" if self._gave_up else ""
        return BuzzwordError(
            f"The word list {path} has no usable word{where}: {_describe(self.skipped)}.\n"
            f"Put one word on each line, of {SHORTEST_WORD} to {LONGEST_WORD} letters from A to Z."
        )

    def _few_skipped(self) -> list[str]:
        """One for each reason, before a second for any."""
        in_turn = chain.from_iterable(zip_longest(*self._examples.values()))
        return list(dict.fromkeys(filter(None, in_turn)))[:_EXAMPLES]


def quoted(text: str) -> str:
    return f'"{_tidied(text)}"'


def _tidied(text: str) -> str:
    """Short, and with nothing that a terminal would act on."""
    text = " ".join(text[: 2 * _LONGEST_EXAMPLE].split())
    text = "".join(letter if letter.isprintable() else "?" for letter in text)
    return text if len(text) <= _LONGEST_EXAMPLE else f"{text[: _LONGEST_EXAMPLE - 3]}..."


def _describe(skipped: Counter[str]) -> str:
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in skipped.most_common())
    return f"skipped {skipped.total():,} ({reasons})"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
