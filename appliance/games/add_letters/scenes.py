"""What the TV shows of Add Letters, as plain values."""

from typing import NamedTuple

from appliance.match.moves import Accepted
from appliance.views.phrases import word_or_length
from appliance.views.scenes import Finish, Phase, Ruling
from appliance.views.view import Badge, Choices, Countdown
from appliance.words.meaning import Explained


class Found(NamedTuple):
    """An accepted claim. The box does not know a word that was ruled by ear."""

    badge: Badge
    word: str | None
    points: int
    id: str = ""  # on the closing list, what a click on it names
    is_short: bool = False


def word_claimed(claim: Found | Accepted) -> str:
    if claim.is_short and not claim.word:
        return "short word"
    return word_or_length(claim.word, claim.points)


class ShortWordCall(NamedTuple):
    """Who still has a short word to find, and the card that it must use."""

    juniors: tuple[Badge, ...]
    letter: str


class Hint(NamedTuple):
    """How an everyday word begins."""

    beginning: str
    length: int
    may_be_taken: bool  # by a claim that was ruled by ear


class Missed(NamedTuple):
    word: str
    everyday: bool
    id: str = ""  # what a click on it names


class Recap(NamedTuple):
    """The last stage's words, to read while the next card lies face down."""

    title: str
    caption: str
    found: tuple[Found, ...]
    missed: tuple[Missed, ...]


class StageScene(NamedTuple):
    title: str  # "Card 5", or "8 letters"
    rule: str  # "Use all five cards"
    cards: str  # up to 17, in dealt order; "." lies face down and "?" is the free letter
    phase: Phase
    banner: str  # "Buzz!", "Get ready", "Otter, say your word"
    countdown: Countdown | None = None  # the stage's clock, or the claimant's
    queue: tuple[Badge, ...] = ()  # the claimant first
    typed: str = ""  # the gamemaster's typing, or the points about to be given, such as "+3"
    ruling: Ruling | None = None  # the latest; the cards spell its word if it was accepted
    finish: Finish | None = None  # the latest race, if it was contested
    found: tuple[Found, ...] = ()  # up to 85
    everyday_left: int | None = None  # None while a card is face down
    bonus_left: int = 0
    meaning: Explained | None = None  # of the latest uncommon word to be accepted
    order: tuple[int, ...] = ()  # once they have been shuffled, the card that lies in each place
    hint: Hint | None = None
    short_word: ShortWordCall | None = None
    recap: Recap | None = None
    # The rest are for the voice.
    refusal: str = ""  # when playing alone, since no move records it
    points: int = 0  # about to be given
    is_routine: bool = False  # the banner says only what it always does in this phase


class StageSummaryScene(NamedTuple):
    title: str
    cards: str
    found: tuple[Found, ...]
    missed_title: str  # "Missed", or "The words were" after rulings by ear
    missed: tuple[Missed, ...]  # everyday words first; with `found`, 85 words or more
    caption: str  # such as "No word can be made from these cards"
    choices: Choices  # up to four
    countdown: Countdown | None = None
    meanings: tuple[Explained, ...] = ()  # up to two; the first are shown if room is short
    with_other_letters: tuple[str, ...] = ()  # everyday words, had the free letter been another
    hidden: int = 0  # missed words that the box does not bring up
