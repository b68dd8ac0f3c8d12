"""Opens the word lists that the table supplies. A new main list is compiled, in little memory."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from appliance.textfile import TextFile
from appliance.words.cache import compiled_once
from appliance.words.english import NOT_ENGLISH, English
from appliance.words.index import WordIndex, add_note, compile_index
from appliance.words.progress import Progress, part_of, unwatched
from appliance.words.reader.files import words_in_file
from appliance.words.reader.hunspell import affix_file
from appliance.words.reader.report import PHRASE, ListReport, Tally
from appliance.words.sorting import SortedRuns

LIMIT_BYTES = 100_000_000
_SHORT_LIMIT_BYTES = 1_000_000
_FEWEST_TO_DEAL_FROM = 10_000
_WORTH_WATCHING_BYTES = 500_000


@dataclass(frozen=True)
class SuppliedList:
    words: WordIndex
    report: ListReport
    is_english: bool
    has_enough_everyday_words: bool


def open_supplied(
    path: Path,
    everyday: WordIndex,
    english: Callable[[], English],
    cache: Path | None,
    progress: Progress = unwatched,
) -> SuppliedList:
    """`progress` hears nothing unless the list is long, and has to be compiled."""
    words = compiled_once(
        path, cache, lambda: _compile(path, everyday, english(), progress), affix_file(path)
    )
    report, is_english, everyday_count = json.loads(words.note)
    has_enough = is_english and everyday_count >= _FEWEST_TO_DEAL_FROM
    return SuppliedList(words, ListReport(*report), is_english, has_enough)


def read_short_list(path: Path) -> tuple[tuple[str, ...], ListReport]:
    """Words to add or to ban, which are few enough to hold as they are."""
    file, tally = TextFile(path, what="word list", limit_bytes=_SHORT_LIMIT_BYTES), Tally()
    entries = list(words_in_file(file, tally, is_short=True))
    words = tuple(dict.fromkeys(entries))
    if not words and not tally.skipped[PHRASE]:
        raise tally.refusal(path)
    return words, tally.report(path, len(words), repeats=len(entries) - len(words))


def _compile(path: Path, everyday: WordIndex, english: English, watcher: Progress) -> bytearray:
    file = TextFile(path, what="word list", limit_bytes=LIMIT_BYTES)

    def read(tally: Tally, start: float, end: float) -> SortedRuns:
        runs = SortedRuns(words_in_file(file, tally, progress=part_of(progress, start, end)))
        if not runs.count:
            raise tally.refusal(path)
        return runs

    def progress(share: float) -> None:
        if file.size >= _WORTH_WATCHING_BYTES:
            watcher(share)

    runs = read(tally := Tally(), 0, 0.33)
    is_english = english.is_language_of(runs)
    if not is_english:
        tally.advice.insert(0, NOT_ENGLISH)
    elif 0 < 2 * tally.with_capitals <= runs.count:
        del runs  # A small Pi has no room for both readings.
        runs = read(tally := Tally(is_name=english.is_name), 0.33, 0.4)
    in_order = runs.merged(part_of(progress, 0.4, 0.75))
    block = compile_index(in_order, part_of(progress, 0.75, 0.99))
    words = WordIndex(block)
    report = tally.report(path, len(words), repeats=runs.count - len(words))
    # What later opens need to know without reading the list again.
    add_note(block, json.dumps([report, is_english, _in_common(words, everyday)]))
    progress(1)
    return block


def _in_common(one: WordIndex, other: WordIndex) -> int:
    shorter, longer = sorted((one, other), key=len)
    return sum(word in longer for word in shorter)
