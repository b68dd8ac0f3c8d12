"""The moves that only Quiz has."""

from collections.abc import Mapping
from dataclasses import dataclass

from appliance.match.moves import Move

BOOK, CLUES, EASY_CLUES = "", "clues", "easy-clues"  # any other source is a file's key
CLUE, JUMBLE = "clue", "jumble"  # the styles of question whose answer is one word


@dataclass(frozen=True)
class Asked(Move):
    """It holds the whole question, so that resume and history need no file."""

    host: int | None  # None for somebody who is not a player
    has_host: bool = True  # or else nobody sits out
    source: str = BOOK
    place: int = 0  # in its file, from 1
    of: int = 0
    style: str = ""
    question: str = ""  # for a jumble, the meaning that is its first hint
    answer: str = ""  # empty for a question from a book
    category: str = ""
    points: int = 1
    options: tuple[str, ...] = ()
    jumble: str = ""
    also_right: tuple[str, ...] = ()

    is_undo_point = True

    def describe(self, names: Mapping[int, str]) -> str:
        return "the start of this question"


@dataclass(frozen=True)
class Shown(Move):
    """The question is on the TV, with this many hints."""

    hints: int = 0


@dataclass(frozen=True)
class Revealed(Move):
    """The answer is on the TV, so that a claim can be ruled on."""


@dataclass(frozen=True)
class Skipped(Move):
    is_undo_point = True

    def describe(self, names: Mapping[int, str]) -> str:
        return "the skipping of the last question"


STORED_MOVES: dict[str, type[Move]] = {
    "quiz.asked": Asked,
    "quiz.shown": Shown,
    "quiz.revealed": Revealed,
    "quiz.skipped": Skipped,
}
