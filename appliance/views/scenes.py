"""The scenes that no one game owns. A scene is the middle of a view, with words in lower case."""

from enum import Enum, auto
from typing import NamedTuple

from appliance.views.view import Badge, Choices, Countdown, Row


class NameOffer(NamedTuple):
    """A name that a seat which has just joined could take."""

    label: str  # "Mum", or "No name"
    is_selected: bool  # then a hold takes it; until then, a tap selects it
    fraction_left: float = 1  # of the time for the first tap


class Slot(NamedTuple):
    badge: Badge
    joined: bool
    junior: bool = False
    trouble: str = ""  # such as "stuck"
    offer: NameOffer | None = None
    id: str = ""  # what a click on it names, if anything


class Invitation(NamedTuple):
    title: str  # "Join the Wi-Fi", or "Open the page"
    code: tuple[bytes, ...]  # the rows of a QR code, a 0 or 1 for each module, with no quiet zone
    lines: tuple[str, ...]  # up to three, such as the address and the short code


class LobbyScene(NamedTuple):
    slots: tuple[Slot, ...]  # 2 to 12 seats, then players with no buzzer: 30 at most
    choices: Choices | None  # None until somebody has joined
    caption: str  # what to do next, or what the selected choice is
    invitations: tuple[Invitation, ...] = ()  # up to two


class MenuScene(NamedTuple):
    title: str
    choices: Choices  # up to 32 items, so it scrolls
    caption: str = ""  # up to 200 characters about the question or the selected item


class PickerScene(NamedTuple):
    """A choice among up to 28 letters or short labels, under the cards so far."""

    title: str
    letters: str
    choices: Choices
    caption: str = ""


class SpellerScene(NamedTuple):
    """A word or a name being spelled, over the keys that one button steps through."""

    title: str
    text: str
    length: int  # of a word, which is shown as cards; 0 for a name
    choices: Choices  # up to 38: whole words, then letters and other keys
    completions: int  # how many are whole words; up to four
    caption: str
    badge: Badge | None = None  # whose name it is


class EntryScene(NamedTuple):
    """A line being typed: a name, or a secret word as dots."""

    title: str
    text: str
    badge: Badge | None = None
    caption: str = ""
    tiles: str = ""


class Page(NamedTuple):
    """Something to read: up to 900 characters."""

    title: str
    paragraphs: tuple[str, ...]
    cards: str = ""  # an example, shown above the text
    number: int = 1
    of: int = 1
    percent_done: int | None = None  # of the work that the page is waiting for


class Column(NamedTuple):
    title: str
    lines: tuple[tuple[str, str], ...]  # up to six, each a headline and a detail


class RecordsScene(NamedTuple):
    columns: tuple[Column, ...]  # four


class Phase(Enum):
    GET_READY = auto()
    OPEN = auto()
    CLAIM = auto()
    CLOSED = auto()  # between a ruling and the chime, or once time is up


class Ruling(NamedTuple):
    badge: Badge
    accepted: bool
    word: str | None
    text: str  # "+5", or the reason for a refusal
    is_pass: bool = False  # not accepted, but through no fault of the claimant's
    reason: str = ""  # why not, if the box checked the word


class Finisher(NamedTuple):
    badge: Badge
    after_ns: int  # behind the earliest press of the race
    dead_heat: bool


class Finish(NamedTuple):
    """A contested race, in ranked order."""

    finishers: tuple[Finisher, ...]  # 2 to 12
    headline: str  # "Otter by 0.84 ms", or "Dead heat: Otter wins the toss"
    photo: bool  # close enough for a photo finish
    dead_heat_ns: int
    caveat: str = ""  # "Keys are software-timed", if the race was close enough for that to matter


class RaceScene(NamedTuple):
    """A race with nothing else to show, for a game that needs no drawing of its own."""

    title: str  # "Question 3"
    phase: Phase
    banner: str  # "Buzz!", or "Otter, your answer"
    countdown: Countdown | None = None
    queue: tuple[Badge, ...] = ()  # the claimant first
    ruling: Ruling | None = None
    finish: Finish | None = None
    is_routine: bool = False  # the banner says only what it always does in this phase


class RoundResultScene(NamedTuple):
    title: str  # "Otter wins round 2"
    caption: str  # "Otter is the next gamemaster"
    standings: tuple[Row, ...]  # the highest total first
    choices: Choices  # up to three


class FinaleScene(NamedTuple):
    champions: tuple[Badge, ...]  # a tie shares the title; none if nobody scored
    standings: tuple[Row, ...]
    highlights: tuple[str, ...]  # up to three, such as "Longest word: TAVERNS, by Otter"
    choices: Choices  # up to four
    solo_title: str = ""  # such as "You beat the bot", in place of the title and its crown


class InvitationsScene(NamedTuple):
    invitations: tuple[Invitation, ...]  # up to two


class SeatCheck(NamedTuple):
    badge: Badge
    is_down: bool
    is_lit: bool
    presses: int
    detail: str  # "bounce 1.2 ms · 3 spikes"
    is_faulty: bool


class Check(NamedTuple):
    name: str
    finding: str
    fix: str = ""  # only a fault has one


class SelfTestScene(NamedTuple):
    seats: tuple[SeatCheck, ...]  # up to 12
    checks: tuple[Check, ...]  # up to eight
