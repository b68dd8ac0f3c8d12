"""The real services: the speaker, the journal, the word lists, the phones and the power."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from appliance.background import in_background
from appliance.buzzers.buzzers import Buzzers
from appliance.buzzers.wiring import KEYS
from appliance.history.errors import JournalError
from appliance.history.journal import Journal
from appliance.history.records import read_personal_best, read_records
from appliance.history.records_text import columns
from appliance.jobs import Job
from appliance.match.moves import Move
from appliance.screen import typeface
from appliance.screen.keyboard import SEAT_KEYS
from appliance.screen.sound import Speaker
from appliance.screen.theme import FONT_NOTICE
from appliance.settings import Settings
from appliance.settings.house_words import HouseWordFiles
from appliance.settings.regulars_file import regulars_file
from appliance.settings.remembered import choices_file
from appliance.settings.saved_deals import deals_file
from appliance.settings.words import open_words, tv_reports, word_lists
from appliance.storage.folder import DataFolder
from appliance.table.preferences import Preferences
from appliance.table.regulars import Regulars
from appliance.table.services import Save, Seating, Services, Unfinished
from appliance.views.cues import Cue
from appliance.views.scenes import Check, Column, Invitation, SeatCheck
from appliance.views.view import Badge
from appliance.words.lexicon import Lexicon
from appliance.words.notices import notices as word_notices

ABOUT = [
    "Buzzword is a party box of games for buzzers.",
    "On a Raspberry Pi the kernel timestamps each press as it happens, and the earliest wins. "
    "Presses too close to tell apart are a dead heat, and a coin toss decides.",
]


class PhoneStatus(Protocol):
    """The phones, as the box sees them."""

    def invitations(self) -> tuple[Invitation, ...]: ...

    def notices(self) -> list[str]: ...


class Hearing(Protocol):
    """The listener, as the box sees it."""

    @property
    def level(self) -> float | None: ...

    def notices(self) -> list[str]: ...


class Speaking(Protocol):
    def notices(self) -> list[str]: ...


class PowerSwitch(NamedTuple):
    label: str
    throw: Callable[[], str]  # returns what to tell the table


@dataclass
class Devices:
    """The settings, hardware and storage that `LiveServices` uses."""

    settings: Settings
    buzzers: Buzzers
    folder: DataFolder
    journal: Journal
    speaker: Speaker | None = None
    phones: PhoneStatus | None = None
    power: PowerSwitch | None = None  # without one, the menu offers to quit
    examine: Callable[[], tuple[Check, ...]] = tuple
    warnings: Callable[[], list[str]] = list  # such as under-voltage
    ears: Hearing | None = None
    voice: Speaking | None = None


def seating_for(buzzers: Buzzers, settings: Settings) -> Seating:
    precisions, usb = buzzers.precisions, buzzers.usb.seats if buzzers.usb else frozenset()
    on_keys = precisions.keys() - usb if buzzers.backend == KEYS.name else ()
    keys = {seat: SEAT_KEYS[seat] for seat in on_keys}
    return Seating(sorted(precisions), precisions, keys, settings.junior_seats, usb)


class LiveServices(Services):
    def __init__(self, words: Lexicon, preferences: Preferences, devices: Devices) -> None:
        super().__init__(words, preferences, seating_for(devices.buzzers, devices.settings))
        self.devices = devices
        self._precisions = devices.buzzers.precisions
        self._chosen_words = words  # `words` differs while a resumed match plays by its own
        folder = devices.folder
        self._choices = folder.open(choices_file(devices.settings))
        self._house_words = folder.open(HouseWordFiles(devices.settings))
        regulars = folder.open(regulars_file(folder.path))
        self.regulars = Regulars(regulars.value, regulars.keep)
        self._saved_deals = folder.open(deals_file(folder.path))
        self.past_deals.update(self._saved_deals.value)

    def flush(self) -> None:
        """Try now to save everything that is waiting."""
        self.devices.journal.flush()
        self.devices.folder.flush()

    def follow_buzzers(self) -> None:
        if (precisions := self.devices.buzzers.precisions) is not self._precisions:
            self._precisions = precisions
            self.seating = seating_for(self.devices.buzzers, self.devices.settings)

    def why_not_drawable(self, name: str) -> str:
        return typeface.why_not_drawable(name)

    def play(self, cue: Cue, seat: int = 0) -> None:
        if self.devices.speaker:
            self.devices.speaker.play(cue, seat)

    def notices(self) -> list[str]:
        devices = self.devices
        extras = (devices.phones, devices.ears, devices.voice)
        return [
            *devices.buzzers.notices(),
            *devices.journal.notices(),
            *devices.warnings(),
            *devices.folder.notices(),
            *(notice for extra in extras if extra for notice in extra.notices()),
            *(["No sound"] if devices.speaker and devices.speaker.problem else []),
        ]

    def microphone_level(self) -> float | None:
        return self.devices.ears.level if self.devices.ears else None

    def prefer(self, preferences: Preferences) -> None:
        if preferences == self.preferences:
            return
        super().prefer(preferences)
        if self.devices.speaker:
            self.devices.speaker.set_volume(preferences.volume)
        self._choices.keep(preferences)

    def keep_house_word(self, word: str) -> None:
        super().keep_house_word(word)
        self._house_words.change(word, is_kept=True)

    def drop_house_word(self, word: str) -> None:
        super().drop_house_word(word)
        self._house_words.change(word, is_kept=False)

    def is_in_settings(self, house_word: str) -> bool:
        return house_word in self.devices.settings.house_words

    def word_lists(self) -> dict[str, str]:
        return word_lists(self.devices.settings)

    def load_words(self, preferences: Preferences) -> Job[list[list[str]]]:
        self.words = self._chosen_words = words = yield from self._open_words(preferences)
        ours = [] if words.report else [[words.summary]]
        return ours + tv_reports(self.devices.settings, words)

    def load_match_words(self, word_list: str, family_filter: bool) -> Job[str]:
        rules = self.preferences._replace(word_list=word_list, family_filter=family_filter)
        self.words = words = yield from self._open_words(rules)
        return words.summary

    def leave_match(self) -> None:
        self.words = self._chosen_words
        self._house_words.apply_to(self.words)

    def _open_words(self, preferences: Preferences) -> Job[Lexicon]:
        def progress(share: float) -> None:
            self.words_percent_read = int(share * 100)

        settings, self.words_percent_read = self.devices.settings, None
        words = yield from in_background(lambda: open_words(settings, preferences, progress))
        self._house_words.apply_to(words)
        return words

    def remember_deal(self, game: str, letters: str) -> None:
        super().remember_deal(game, letters)
        self._saved_deals.keep(dict(self.past_deals))

    def start_journal(self, moves: Sequence[Move]) -> Save:
        return self.devices.journal.start(moves)

    def unfinished(self) -> Unfinished | None:
        found = self.devices.journal.unfinished()
        return Unfinished(*found) if found else None

    def records(self) -> Job[tuple[Column, ...]]:
        return in_background(self._read_records)

    def _read_records(self) -> tuple[Column, ...]:
        journal = self.devices.journal
        journal.flush()
        records = read_records(journal.path.parent)
        if records.is_damaged:
            journal.report_damage()
            journal.flush()
            records = read_records(journal.path.parent)
        journal.report_damaged_matches(records.damaged_matches)
        return columns(records, self.words.is_harmless)

    def personal_best(self, name: str, game: str, rounds: int) -> Job[int]:
        return in_background(lambda: self._read_personal_best(name, game, rounds))

    def _read_personal_best(self, name: str, game: str, rounds: int) -> int:
        journal = self.devices.journal
        journal.flush()
        try:
            return read_personal_best(journal.path.parent, name, game, rounds)
        except JournalError:
            journal.report_damage()  # the writer looks for itself, and shows what it finds
            return 0

    def credits(self) -> list[tuple[str, list[str]]]:
        return [("About Buzzword", ABOUT), *word_notices(), FONT_NOTICE]

    def checks(self) -> Job[tuple[Check, ...]]:
        return in_background(self.devices.examine)

    def check_seat(self, badge: Badge, is_lit: bool) -> SeatCheck:
        seat = self.devices.buzzers.condition(badge.number)
        is_usb = badge.number in self.seating.usb and not seat.needs_repair
        summary = "USB" if is_usb else seat.summary  # polling hides its bounce
        return SeatCheck(badge, seat.is_pressed, is_lit, seat.presses, summary, seat.needs_repair)

    def invitations(self) -> tuple[Invitation, ...]:
        return self.devices.phones.invitations() if self.devices.phones else ()

    def switch_off_label(self) -> str:
        return self.devices.power.label if self.devices.power else super().switch_off_label()

    def switch_off(self) -> str:
        self.flush()
        return self.devices.power.throw() if self.devices.power else super().switch_off()
