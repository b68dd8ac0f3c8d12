"""The moves that every game shares. A move is a fact, such as "this claim was accepted".

The journal stores a move under its name in a table such as `SHARED_MOVES`, with its fields' names.
Those never change: a new field needs a default, which rows that were stored without it get.
`Undone` stores positions in `Match.moves`, so which moves enter that list is part of the format.
"""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Move:
    @property
    def is_undo_point(self) -> bool:
        """Whether a person decided it. Undo goes back to just before the latest such move."""
        return False

    @property
    def holds_words(self) -> bool:
        """Whether undoing it throws away words that players have written."""
        return False

    def describe(self, names: Mapping[int, str]) -> str:
        """What undoing this would take back; empty if that is not worth saying."""
        return ""


# The players
@dataclass(frozen=True)
class Joined(Move):
    player: int
    name: str
    seat: int | None  # None for a phone with no buzzer, or a bot
    bot: int = 0  # its strength; 0 for a person
    is_named: bool | None = None  # a person chose the name


@dataclass(frozen=True)
class Left(Move):
    player: int


@dataclass(frozen=True)
class Renamed(Move):
    player: int
    name: str
    is_named: bool | None = None


@dataclass(frozen=True)
class Handicapped(Move):
    player: int
    junior: bool
    extra_seconds: int


@dataclass(frozen=True)
class Teamed(Move):
    player: int
    team: int  # 0 for none


@dataclass(frozen=True)
class HostChanged(Move):
    """In a round that has a gamemaster, the new host becomes the gamemaster."""

    player: int


# Any game


@dataclass(frozen=True)
class Began(Move):
    game: str
    rounds: int
    three_letter_words: str = "fourth"
    pay_gamemaster: bool = False
    word_list: str = "full"
    timing: str = "kernel"
    dead_heat_ns: int = 250_000
    family_filter: bool | None = None
    is_solo: bool = False  # one person, and perhaps a bot
    best_to_beat: int = 0  # in a match for a personal best


@dataclass(frozen=True)
class Corrected(Move):
    player: int
    points: int

    is_undo_point = True

    def describe(self, names: Mapping[int, str]) -> str:
        return f"the correction of {self.points:+} to {names[self.player]}'s score"


@dataclass(frozen=True)
class Allowed(Move):
    """A word became a house word. The ruling that directly follows is undone with it."""

    word: str

    is_undo_point = True

    def describe(self, names: Mapping[int, str]) -> str:
        return f"the house word {self.word.upper()}"


@dataclass(frozen=True)
class BestRuledOut(Move):
    why: str  # a value of `personal_best.Untimed`


@dataclass(frozen=True)
class RoundEnded(Move):
    gamemaster_pay: int = 0


@dataclass(frozen=True)
class Ended(Move):
    # Release 1 gave titles to the seats' animals too, and its matches keep them.
    titles_need_names: bool = False
    # In older matches, the players who had left could not win, and later changes counted.
    fixes_result: bool = False

    is_undo_point = True

    def describe(self, names: Mapping[int, str]) -> str:
        return "the end of the match"


@dataclass(frozen=True)
class Undone(Move):
    """Strikes out the moves from `start` up to `stop`, except those about the players."""

    start: int
    stop: int


# Races


@dataclass(frozen=True)
class Buzzed(Move):
    player: int
    seat: int
    at_ns: int
    starts_race: bool
    dead_heat: bool = False
    toss: float = 0.0
    # Set only if they are no longer what the match began with, as when a USB buzzer joins.
    timing: str | None = None
    dead_heat_ns: int | None = None

    def describe(self, names: Mapping[int, str]) -> str:
        return f"{names[self.player]}'s waiting claim"


@dataclass(frozen=True)
class Accepted(Move):
    player: int
    points: int
    word: str | None = None  # None when ruled by ear
    letter: str = ""  # the letter that the claimant added, in a game that allows one
    by_microphone: bool = False  # so `word` may be wrong
    by_bot: bool = False
    is_short: bool = False  # a junior's short word, whose points are not its length

    @property
    def is_undo_point(self) -> bool:
        return not self.by_bot

    def describe(self, names: Mapping[int, str]) -> str:
        points = "point" if self.points == 1 else f"{self.points} points"
        word = f" for {self.word.upper()}" if self.word else ""
        return f"{names[self.player]}'s {points}{word}"


@dataclass(frozen=True)
class Refused(Move):
    player: int
    word: str | None = None
    reason: str = ""  # as the players were told it
    code: str = ""  # the same for programs; empty if by ear

    is_undo_point = True

    def describe(self, names: Mapping[int, str]) -> str:
        return f"the refusal of {names[self.player]}'s claim"


PlayerMove = Joined | Left | Renamed | Handicapped | Teamed | HostChanged

SHARED_MOVES: dict[str, type[Move]] = {
    "Joined": Joined,
    "Left": Left,
    "Renamed": Renamed,
    "Handicapped": Handicapped,
    "Teamed": Teamed,
    "HostChanged": HostChanged,
    "Allowed": Allowed,
    "Began": Began,
    "Corrected": Corrected,
    "BestRuledOut": BestRuledOut,
    "RoundEnded": RoundEnded,
    "Ended": Ended,
    "Undone": Undone,
    "Buzzed": Buzzed,
    "Accepted": Accepted,
    "Refused": Refused,
}
