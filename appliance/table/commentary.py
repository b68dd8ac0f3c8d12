"""What a game gives the voice to say, as plain text."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from appliance.match import moves
from appliance.match.match import Match
from appliance.views.phrases import counted
from appliance.views.scenes import Phase, RaceScene
from appliance.views.view import Badge, Choices, Scene
from appliance.words.wordlist import WordList

LETTER_WORDS = {
    word[0]: word
    for word in (
        "Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike November "
        "Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu"
    ).split()
}


class LineKind(Enum):
    # Calls, which both levels of the voice say.
    CARD = auto()  # it cuts off whatever else was being said
    SCORE = auto()  # it is still worth hearing at the next step
    RESULT = auto()
    # The rest.
    NEWS = auto()  # it has just happened, and outlasts the step as a score does
    SCREEN = auto()  # said when it appears, and dropped when it goes
    HINT = auto()  # the same, but only until it has been heard


class Line(NamedTuple):
    text: str
    kind: LineKind = LineKind.SCREEN
    about: object = None  # the same text is said again when this changes


class Commentary:
    """A game's own lines. This base has those for the rulings that any game can make."""

    def on_move(self, match: Match, words: WordList, move: moves.Move) -> Iterator[Line]:
        """For a move that has just been made, and never for one that is replayed."""
        if isinstance(move, moves.Accepted):
            yield score(match, words, move.player, move.word, move.points)
        elif isinstance(move, moves.Refused):
            race = match.round.all_races()[-1:] if match.round else []
            verdict = "passes" if race and race[0].has_scored else "is refused"
            name = match.names[move.player]
            yield Line(sentences(f"{name} {verdict}", move.reason), LineKind.NEWS)

    def on_scene(self, scene: Scene) -> Iterator[Line]:
        """For the scenes that only this game has."""
        yield from ()


def sentences(*parts: str) -> str:
    ended = (part if part[-1] in ".?!" else f"{part}." for part in parts if part)
    return " ".join(part[0].upper() + part[1:] for part in ended)


def letter_by_letter(letters: str) -> str:
    """A letter on its own is easily misheard, so it is given a word."""
    capitals = [letter.upper() for letter in letters if letter.isalpha()]
    if len(capitals) == 1 and capitals[0] in LETTER_WORDS:
        return f"{capitals[0]}, for {LETTER_WORDS[capitals[0]]}"
    return ", ".join(capitals)


def sayable(words: WordList, word: str | None) -> str:
    return word if word and not words.is_offensive(word) else ""


def score(match: Match, words: WordList, player: int, word: str | None, points: int) -> Line:
    name = match.names[player]
    return Line(sentences(name, sayable(words, word), counted(points, "point")), LineKind.SCORE)


def selected_item(choices: Choices, menu: str) -> Line:
    label, value, _ = choices.items[choices.selected]
    label = letter_by_letter(label) if len(label) == 1 and label.isalpha() else label
    return Line(f"{label}: {value}" if value else label, about=(menu, choices.selected))


def whose_turn(queue: tuple[Badge, ...], banner: str, is_routine: bool) -> Iterator[Line]:
    """Short, since the claimant is already speaking."""
    if queue:
        yield Line(f"{queue[0].name}'s turn")
        if not is_routine:
            yield Line(banner)


def race_lines(scene: RaceScene) -> Iterator[Line]:
    yield Line(scene.title)
    if scene.phase is Phase.CLAIM:
        yield from whose_turn(scene.queue, scene.banner, scene.is_routine)
    elif scene.phase is not Phase.OPEN:
        yield Line(scene.banner, LineKind.HINT)
    elif not scene.is_routine:  # or the chime has said it
        yield Line(scene.banner)
