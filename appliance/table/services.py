"""What the table uses of the outside world. These base classes are mute and save nothing."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from appliance.buzzers.presses import MOST_SEATS
from appliance.buzzers.source import Precision, coarsest
from appliance.jobs import Job
from appliance.match.match import Match
from appliance.match.moves import Move
from appliance.questions.store import QuestionStore
from appliance.table.preferences import Preferences
from appliance.table.regulars import Regulars
from appliance.views.cues import Cue
from appliance.views.scenes import Check, Column, Invitation, SeatCheck
from appliance.views.view import Badge
from appliance.words.letters import DEALS_REMEMBERED
from appliance.words.wordlist import WordList

Save = Callable[[Move], None]


def keep_nothing(move: Move) -> None:
    """Stands in for the journal in the lobby, in practice and in the demo."""


class Seating(NamedTuple):
    seats: Sequence[int] = range(1, MOST_SEATS + 1)
    precisions: Mapping[int, Precision] = {}  # of each seat; the kernel's if left out
    keys: Mapping[int, str] = {}  # on a laptop, each seat's key
    juniors: Sequence[int] = ()
    usb: frozenset[int] = frozenset()

    def precision(self, seats: Iterable[int]) -> Precision:
        return coarsest([self.precisions[seat] for seat in seats if seat in self.precisions])

    def timing_caveat(self, seats: Collection[int]) -> str:
        """What to say of a close race between these seats; nothing if the kernel times them."""
        if self.precision(seats).timing == "kernel":
            return ""
        if not self.usb.isdisjoint(seats):
            return "USB buzzers are polled"
        return f"{'Keys' if self.keys else 'Buzzers'} are software-timed"


class Unfinished(NamedTuple):
    match: Match
    save: Save


class Sound:
    chooses_output = False  # where there is a desktop, that does

    def play(self, cue: Cue, seat: int = 0) -> None:
        pass

    def set_volume(self, volume: int) -> None:
        pass


class WordLists:
    """The list in play, the others that could be, and the house words."""

    def __init__(self, in_play: WordList) -> None:
        self.in_play = in_play
        self.percent_read: int | None = None  # while a long list is being read

    def labels(self) -> dict[str, str]:
        """Each value that `word_list` may take, and its label."""
        return {"full": "Full", "everyday": "Everyday"}

    def load(self, preferences: Preferences) -> Job[list[list[str]]]:
        """Change to the list that these preferences name, and describe each file, or raise."""
        yield from ()
        return [[]]

    def load_for_match(self, rules: Preferences) -> Job[str]:
        """Use and describe a resumed match's list, until `leave_match`."""
        yield from ()
        return ""

    def leave_match(self) -> None:
        """The host's own choices apply again."""

    def house_words(self) -> list[str]:
        return self.in_play.house_words()

    def keep_house_word(self, word: str) -> None:
        self.in_play.allow(word)

    def drop_house_word(self, word: str) -> None:
        self.in_play.disallow(word)

    def is_in_settings(self, house_word: str) -> bool:
        return False


class Memory:
    """What is kept for another evening: the choices, the regulars, the deals and the matches."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.regulars = Regulars()
        self.past_deals: dict[str, list[str]] = {}  # of each game, the latest last

    def keep_preferences(self, preferences: Preferences) -> None:
        self.preferences = preferences

    def remember_deal(self, game: str, letters: str) -> None:
        self.past_deals[game] = [*self.past_deals.get(game, []), letters][-DEALS_REMEMBERED:]

    def start_journal(self, moves: Sequence[Move]) -> Save:
        return keep_nothing

    def unfinished(self) -> Unfinished | None:
        return None

    def records(self, words: WordList) -> Job[tuple[Column, ...]]:
        yield from ()
        return ()

    def personal_best(self, name: str, game: str, rounds: int) -> Job[int]:
        """Their top score in a finished match of this length, with no opponent; 0 for none."""
        yield from ()
        return 0

    def have_played(self, names: Collection[str], game: str, *, alone: bool) -> Job[bool]:
        """Whether every one of these people is in a stored match of this game."""
        yield from ()
        return False

    def flush(self) -> None:
        """Try now to save everything that is waiting."""


class Appliance:
    """The appliance itself: its seats, its health, its microphone and its power."""

    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self.is_on = True

    def follow_buzzers(self) -> None:
        """Brings `seating` up to date, since USB buzzers come and go."""

    def why_not_drawable(self, name: str) -> str:
        """Empty if the TV can show this name properly."""
        return ""

    def notices(self) -> list[str]:
        """Whatever is degraded."""
        return []

    def microphone_level(self) -> float | None:
        """From 0 to 1; None unless the box is able to listen just now."""
        return None

    def credits(self) -> list[tuple[str, list[str]]]:
        return [("About", [])]

    def checks(self) -> Job[tuple[Check, ...]]:
        yield from ()
        return ()

    def check_seat(self, badge: Badge, is_lit: bool) -> SeatCheck:
        return SeatCheck(badge, False, is_lit, 0, "", False)

    def invitations(self) -> tuple[Invitation, ...]:
        """How phones join, while they may."""
        return ()

    def switch_off_label(self) -> str:
        return "Quit"

    def switch_off(self) -> str:
        """Returns what to tell the table."""
        self.is_on = False
        return ""


class Services:
    """The parts together, with short names for what nearly every step reads."""

    def __init__(self, sound: Sound, word_lists: WordLists, memory: Memory, box: Appliance) -> None:
        self.sound, self.word_lists, self.memory, self.box = sound, word_lists, memory, box
        self.questions = QuestionStore()

    @property
    def words(self) -> WordList:
        return self.word_lists.in_play

    @property
    def preferences(self) -> Preferences:
        return self.memory.preferences

    @property
    def seating(self) -> Seating:
        return self.box.seating

    def prefer(self, preferences: Preferences) -> None:
        if preferences != self.preferences:
            self.sound.set_volume(preferences.volume)
            self.memory.keep_preferences(preferences)


def mute_services(words: WordList, preferences: Preferences, seating: Seating) -> Services:
    return Services(Sound(), WordLists(words), Memory(preferences), Appliance(seating))
