"""The moves that only WRD GEM has."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from appliance.match.moves import ADDED_LATER, Move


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
    by_box: bool = field(default=False, metadata=ADDED_LATER)  # time ran out

    @property
    def is_undo_point(self) -> bool:
        return not self.by_box

    def describe(self, names: Mapping[int, str]) -> str:
        return "the end of the writing"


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
    length: int
    reason: str
    by_box: bool = field(default=False, metadata=ADDED_LATER)  # nobody was asked anything
    points: int = field(default=1, metadata=ADDED_LATER)  # more only for a personal best
    code: str = field(default="", metadata=ADDED_LATER)  # the reason, for programs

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
    "HandedIn": HandedIn,
    "Awarded": Awarded,
}
