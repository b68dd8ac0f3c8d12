"""The house words on disk: those that the table kept, and those that it took off the settings."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from appliance.errors import BuzzwordError
from appliance.settings.settings import Settings
from appliance.storage.files import write_whole
from appliance.textfile import read_text
from appliance.words.reader.entries import content, contents
from appliance.words.reader.report import ListReport, Tally
from appliance.words.spelling import flaw, fold
from appliance.words.wordlist import WordList

KEPT_FILE = "house-words.txt"
REMOVED_FILE = "removed-house-words.txt"

_LIMIT_BYTES = 1_000_000
_HEADINGS = {
    KEPT_FILE: "# Buzzword house words, format 1. One on each line; edit freely.",
    REMOVED_FILE: "# Buzzword ignores these house words in the settings. Edit freely.",
}


class HouseWordFiles:
    """The house words changed since the box started, as a `SmallFile`.

    People edit these files, so a change touches only its own word's lines.
    """

    what = "House words"

    def __init__(self, settings: Settings) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._settings = settings
        self._changes: dict[str, bool] = {}  # whether each was last kept or dropped
        self._saved: dict[str, bool] = {}
        self._notices = house_word_notices(settings)

    def change(self, word: str, *, is_kept: bool) -> None:
        self._changes = {**self._changes, fold(word): is_kept}  # the saver may be reading it
        self.on_change()

    def apply_to(self, words: WordList) -> None:
        """Bring a list up to date, whatever the disk held when it was opened."""
        for word, is_kept in self._changes.items():
            if is_kept:
                words.allow(word)
            else:
                words.disallow(word)

    def notices(self) -> list[str]:
        return self._notices

    @property
    def needs_saving(self) -> bool:
        return self._changes != self._saved

    def save(self) -> None:
        for word, is_kept in self._changes.items():
            if self._saved.get(word) != is_kept:
                self._saved.pop(word, None)  # a write that fails may be half done
                self._save_word(word, is_kept)
                self._saved[word] = is_kept

    def _save_word(self, word: str, is_kept: bool) -> None:
        folder = self._settings.data_folder
        if is_kept:
            _add_line(folder / KEPT_FILE, word)
            return
        _remove_lines(folder / KEPT_FILE, word)
        if word in self._settings.house_words:  # the host's own files are never edited
            _add_line(folder / REMOVED_FILE, word)


def recall_house_words(settings: Settings) -> tuple[str, ...]:
    """An unusable file counts as empty, and `house_word_notices` tells of it."""
    removed = set(_recall(settings.data_folder / REMOVED_FILE, Tally()))
    given = (word for word in settings.house_words if word not in removed)
    return tuple(dict.fromkeys((*given, *_recall(settings.data_folder / KEPT_FILE, Tally()))))


def house_word_notices(settings: Settings) -> list[str]:
    notices = []
    for name in _HEADINGS:
        try:
            _lines(settings.data_folder / name)
        except (OSError, BuzzwordError) as error:
            notices.append(str(error))
    return notices


def house_word_reports(settings: Settings) -> list[ListReport]:
    """One for each file that has a line which is not a word."""
    reports = []
    for name in _HEADINGS:
        path, tally = settings.data_folder / name, Tally("one word on each line")
        words = set(_recall(path, tally))
        if tally.skipped:
            reports.append(tally.report(path, len(words), repeats=0))
    return reports


def _recall(path: Path, tally: Tally) -> list[str]:
    with suppress(OSError, BuzzwordError):
        return list(tally.playable(map(_entry, contents(_lines(path)))))
    return []


def _add_line(path: Path, word: str) -> None:
    lines = _lines(path)
    if not flaw(word) and word not in map(_entry, lines):
        _write(path, [*(lines or [_HEADINGS[path.name]]), word])


def _remove_lines(path: Path, word: str) -> None:
    lines = _lines(path)
    if word in map(_entry, lines):
        _write(path, [line for line in lines if _entry(line) != word])


def _entry(line: str) -> str:
    """What a line holds, without a spreadsheet's quotes."""
    return fold(content(line).strip('"'))


def _lines(path: Path) -> list[str]:
    text = read_text(path, what="word list", limit_bytes=_LIMIT_BYTES) if path.exists() else ""
    return text.splitlines()


def _write(path: Path, lines: list[str]) -> None:
    write_whole(path, "".join(f"{line}\n" for line in lines))
