"""What the TV shows of WRD GEM, as plain values."""

from typing import NamedTuple

from appliance.views.view import Badge, Countdown
from appliance.words.meaning import Explained


class Notepad(NamedTuple):
    """The words of somebody who plays alone."""

    words: tuple[str, ...]
    typed: str
    refusal: str  # of the last word


class WritingScene(NamedTuple):
    tiles: str  # "..." while they are being drawn
    banner: str
    rule: str
    countdown: Countdown | None
    notepad: Notepad | None = None


class Answer(NamedTuple):
    badge: Badge
    value: str  # "none", "7", "yes", "earlier"
    confirmed: bool
    ids: tuple[str, str, str] = ("", "", "")  # for clicks: the one before, confirm, the one after


class PollScene(NamedTuple):
    """A question that up to 12 players answer at once, each on their own buzzer."""

    tiles: str
    question: str
    caption: str
    answers: tuple[Answer, ...]


class Spelled(NamedTuple):
    """A word of up to 45 letters, its tiles lit. It is empty if on paper, "?"s if barred."""

    word: str
    lit: tuple[int, ...]


class Contender(NamedTuple):
    badge: Badge
    spelled: Spelled
    note: str  # "7 letters", or why the word did not count
    won: bool = False


class RevealScene(NamedTuple):
    tiles: str
    title: str  # "Longest word", "Shortest word" or "Did not count"
    contenders: tuple[Contender, ...]  # up to six, the best first
    verdict: str  # "Otter takes the point"
    reason: str  # the rule that decided it
    meaning: Explained | None = None  # of the best word


class Showcase(NamedTuple):
    title: str  # such as "Longest everyday words"
    words: tuple[Spelled, ...]  # up to three
    meaning: Explained | None = None  # of one of them


class BestWordsScene(NamedTuple):
    tiles: str
    showcases: tuple[Showcase, ...]  # the longest, then the shortest
