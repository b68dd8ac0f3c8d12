"""What a match needs to know of a game in order to replay it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from appliance.match.moves import Move
from appliance.match.players import FEWEST_PLAYERS, Player
from appliance.match.race import Json, Race


class ScoredWord(NamedTuple):
    player: int
    word: str | None  # None if the box was never told it
    length: int  # 0 if the box was not told even that


class Round(Protocol):
    """The state of one round, which its moves build up."""

    is_over: bool
    gamemaster: int | None

    @property
    def is_hosted(self) -> bool:
        """Whether its gamemaster is somebody who is not a player."""

    @property
    def letters(self) -> str:
        """What was dealt, if anything. After a restart, phones know their match by it."""

    @property
    def points(self) -> Counter[int]: ...

    def apply(self, move: Move) -> None: ...

    def player_left(self, leaver: Player, seated: Sequence[Player]) -> None: ...

    def scoring_words(self) -> list[ScoredWord]: ...

    def authors(self) -> list[int]:
        """Who wrote each of the words that the box was given in writing."""

    def all_races(self) -> list[Race]: ...

    def export(self, dead_heat_ns: int) -> Json:
        """The round's own keys in `history --json`."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    name: str  # stored in journals and settings, so it never changes
    title: str
    needs_buzzers: bool  # then a player with only a phone watches
    fewest_players: int = FEWEST_PLAYERS
    is_open_ended: bool = False  # round follows round, with no result between, until the host stops
    gamemaster_competes: bool = True  # False if one player runs the whole match and never scores
    moves: Mapping[str, type[Move]]  # the game's own, by stored name
    round_start: type[Move]
    new_round: Callable[[Any], Round]  # given that move
