"""The moves that only Add Letters has."""

from collections.abc import Mapping
from dataclasses import dataclass

from appliance.match.moves import Move


@dataclass(frozen=True)
class Dealt(Move):
    cards: str
    gamemaster: int | None  # None when everyone races
    is_hosted: bool = False  # somebody who is no player rules

    is_undo_point = True


@dataclass(frozen=True)
class Turned(Move):
    cards: str  # all that are now face up
    free_letter: bool = False

    def describe(self, names: Mapping[int, str]) -> str:
        return "the next free letter" if self.free_letter else f"card {len(self.cards)}"


@dataclass(frozen=True)
class TakenBack(Move):
    claim: int  # its place among the stage's accepted claims

    is_undo_point = True

    def describe(self, names: Mapping[int, str]) -> str:
        return "the taking back of a claim"


@dataclass(frozen=True)
class Reinstated(Move):
    """A refused claim is paid after all, from the closing list."""

    player: int
    word: str

    is_undo_point = True

    def describe(self, names: Mapping[int, str]) -> str:
        return f"the award of {self.word.upper()} to {names[self.player]}"


@dataclass(frozen=True)
class Respelled(Move):
    """The microphone had named a claim wrongly."""

    claim: int
    word: str

    is_undo_point = True

    def describe(self, names: Mapping[int, str]) -> str:
        return f"the correction to {self.word.upper()}"


@dataclass(frozen=True)
class LeftQueue(Move):
    """Nothing is left for this player to claim, though a junior may still have a short word."""

    player: int


@dataclass(frozen=True)
class StageClosed(Move):
    by_box: bool = False  # time or the words ran out

    @property
    def is_undo_point(self) -> bool:
        return not self.by_box

    def describe(self, names: Mapping[int, str]) -> str:
        return "the end of the stage"


STORED_MOVES: dict[str, type[Move]] = {
    "Dealt": Dealt,
    "Turned": Turned,
    "TakenBack": TakenBack,
    "StageClosed": StageClosed,
    "add-letters.reinstated": Reinstated,
    "add-letters.respelled": Respelled,
    "add-letters.left-queue": LeftQueue,
}
