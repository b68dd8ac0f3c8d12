"""The moves that only Quiz has."""

from collections.abc import Mapping
from dataclasses import dataclass

from appliance.match.moves import Move


@dataclass(frozen=True)
class Asked(Move):
    host: int | None  # None for somebody who is not a player

    is_undo_point = True

    def describe(self, names: Mapping[int, str]) -> str:
        return "the start of this question"


@dataclass(frozen=True)
class Skipped(Move):
    is_undo_point = True

    def describe(self, names: Mapping[int, str]) -> str:
        return "the skipping of the last question"


STORED_MOVES: dict[str, type[Move]] = {"quiz.asked": Asked, "quiz.skipped": Skipped}
