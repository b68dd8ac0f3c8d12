"""Opens the word lists that the table supplies. A new main list is compiled, in little memory."""

import json
from dataclasses import dataclass
from pathlib import Path

from appliance.textfile import TextFile
from appliance.words.cache import compiled_once
from appliance.words.index import WordIndex, add_note, compile_index
from appliance.words.progress import Progress, part_of, unwatched
from appliance.words.reader.files import words_in_file
from appliance.words.reader.hunspell import affix_file
from appliance.words.reader.report import ListReport, Tally
from appliance.words.sorting import SortedRuns

LIMIT_BYTES = 100_000_000
_SHORT_LIMIT_BYTES = 1_000_000
_FEWEST_TO_DEAL_FROM = 10_000
_WORTH_WATCHING_BYTES = 500_000


@dataclass(frozen=True)
class SuppliedList:
    words: WordIndex
    report: ListReport
    has_enough_everyday_words: bool


def open_supplied(
    path: Path, everyday: WordIndex, cache: Path | None, progress: Progress = unwatched
) -> SuppliedList:
    """`progress` hears nothing unless the list is long, and has to be compiled."""
    words = compiled_once(path, cache, lambda: _compile(path, everyday, progress), affix_file(path))
    report, everyday_count = json.loads(words.note)
    return SuppliedList(words, ListReport(*report), everyday_count >= _FEWEST_TO_DEAL_FROM)


def read_short_list(path: Path) -> tuple[tuple[str, ...], ListReport]:
    """Words to add or to ban, which are few enough to hold as they are."""
    file, tally = TextFile(path, what="word list", limit_bytes=_SHORT_LIMIT_BYTES), Tally()
    entries = list(words_in_file(file, tally, is_short=True))
    words = tuple(dict.fromkeys(entries))
    if not words:
        raise tally.refusal(path)
    return words, tally.report(path, len(words), repeats=len(entries) - len(words))


def _compile(path: Path, everyday: WordIndex, watcher: Progress) -> bytearray:
    file, tally = TextFile(path, what="word list", limit_bytes=LIMIT_BYTES), Tally()

    def progress(share: float) -> None:
        if file.size >= _WORTH_WATCHING_BYTES:
            watcher(share)

    runs = SortedRuns(words_in_file(file, tally, progress=part_of(progress, 0, 0.35)))
    if not runs.count:
        raise tally.refusal(path)
    in_order = runs.merged(part_of(progress, 0.35, 0.75))
    block = compile_index(in_order, part_of(progress, 0.75, 0.99))
    add_note(block, _note(path, WordIndex(block), runs.count, everyday, tally))
    progress(1)
    return block


def _note(path: Path, words: WordIndex, entries: int, everyday: WordIndex, tally: Tally) -> str:
    """What later opens need to know without reading the list again."""
    shorter, longer = sorted((words, everyday), key=len)
    report = tally.report(path, len(words), repeats=entries - len(words))
    return json.dumps([report, sum(word in longer for word in shorter)])
