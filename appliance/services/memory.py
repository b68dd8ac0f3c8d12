"""The real memory: the data folder's small files, and the journal."""

from collections.abc import Sequence

from appliance.background import in_background
from appliance.history.errors import JournalError
from appliance.history.records import read_personal_best, read_records
from appliance.history.records_text import columns
from appliance.jobs import Job
from appliance.match.moves import Move
from appliance.services.devices import Devices
from appliance.settings.regulars_file import regulars_file
from appliance.settings.remembered import choices_file
from appliance.settings.saved_deals import deals_file
from appliance.table.preferences import Preferences
from appliance.table.regulars import Regulars
from appliance.table.services import (
    Memory,
    Save,
    Unfinished,
)
from appliance.views.scenes import Column
from appliance.words.wordlist import WordList


class LiveMemory(Memory):
    def __init__(self, preferences: Preferences, devices: Devices) -> None:
        super().__init__(preferences)
        self._journal = devices.journal
        self._folder = folder = devices.folder
        self._choices = folder.open(choices_file(devices.settings))
        regulars = folder.open(regulars_file(folder.path))
        self.regulars = Regulars(regulars.value, regulars.keep)
        self._saved_deals = folder.open(deals_file(folder.path))
        self.past_deals.update(self._saved_deals.value)

    def flush(self) -> None:
        self._journal.flush()
        self._folder.flush()

    def keep_preferences(self, preferences: Preferences) -> None:
        super().keep_preferences(preferences)
        self._choices.keep(preferences)

    def remember_deal(self, game: str, letters: str) -> None:
        super().remember_deal(game, letters)
        self._saved_deals.keep(dict(self.past_deals))

    def start_journal(self, moves: Sequence[Move]) -> Save:
        return self._journal.start(moves)

    def unfinished(self) -> Unfinished | None:
        found = self._journal.unfinished()
        return Unfinished(*found) if found else None

    def records(self, words: WordList) -> Job[tuple[Column, ...]]:
        return in_background(lambda: self._read_records(words))

    def _read_records(self, words: WordList) -> tuple[Column, ...]:
        journal = self._journal
        journal.flush()
        records = read_records(journal.path.parent)
        if records.is_damaged:
            journal.report_damage()
            journal.flush()
            records = read_records(journal.path.parent)
        journal.report_damaged_matches(records.damaged_matches)
        return columns(records, words.is_harmless)

    def personal_best(self, name: str, game: str, rounds: int) -> Job[int]:
        return in_background(lambda: self._read_personal_best(name, game, rounds))

    def _read_personal_best(self, name: str, game: str, rounds: int) -> int:
        journal = self._journal
        journal.flush()
        try:
            return read_personal_best(journal.path.parent, name, game, rounds)
        except JournalError:
            journal.report_damage()  # the writer looks for itself, and shows what it finds
            return 0
