"""The moves that only WRD GEM has."""

from collections.abc import Mapping
from dataclasses import dataclass

from appliance.match.moves import Move


@dataclass(frozen=True)
class Drawn(Move):
    tiles: str
    holds_words = True  # on paper, if nowhere else

    is_undo_point = True


@dataclass(frozen=True)
class Clocked(Move):
    elapsed_seconds: int


@dataclass(frozen=True)
class Wrote(Move):
    player: int
    word: str
    holds_words = True

    def describe(self, names: Mapping[int, str]) -> str:
        return "the words written"


@dataclass(frozen=True)
class Erased(Move):
    player: int
    word: str


@dataclass(frozen=True)
class PensDown(Move):
    to_hand_in: tuple[int, ...]  # the players whose words the box does not have yet
    by_box: bool = False  # time ran out

    @property
    def is_undo_point(self) -> bool:
        return not self.by_box

    def describe(self, names: Mapping[int, str]) -> str:
        return "the end of the writing"


@dataclass(frozen=True)
class ChoseScoring(Move):
    """Paper or the keyboard, for all who have yet to type, in this round and those after it."""

    on_paper: bool
    by_box: bool = False  # it was chosen in an earlier round

    @property
    def is_undo_point(self) -> bool:
        return not self.by_box

    def describe(self, names: Mapping[int, str]) -> str:
        return "" if self.by_box else "the choice of paper or keyboard"


@dataclass(frozen=True)
class HandedIn(Move):
    players: tuple[int, ...]
    on_paper: bool

    is_undo_point = True

    def describe(self, names: Mapping[int, str]) -> str:
        return "the handing in of words"


@dataclass(frozen=True)
class Awarded(Move):
    point: str
    winner: int | None
    word: str | None  # None when it stayed on paper
    length: int | None  # None when the box was not told
    reason: str
    by_box: bool = False  # nobody was asked anything
    points: int = 1  # more only for a personal best
    code: str = ""  # the reason, for programs

    @property
    def is_undo_point(self) -> bool:
        return not self.by_box

    def describe(self, names: Mapping[int, str]) -> str:
        return f"the point for the {self.point} word"


STORED_MOVES: dict[str, type[Move]] = {
    "Drawn": Drawn,
    "Clocked": Clocked,
    "Wrote": Wrote,
    "Erased": Erased,
    "PensDown": PensDown,
    "ChoseScoring": ChoseScoring,
    "HandedIn": HandedIn,
    "Awarded": Awarded,
}
