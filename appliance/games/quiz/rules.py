"""The rules of Quiz, in which each question is a round."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from appliance.games.quiz.moves import Skipped
from appliance.match import moves
from appliance.match.moves import Move
from appliance.match.players import Player
from appliance.match.race import Json, Race, RaceSeries
from appliance.match.rules import ScoredWord


@dataclass
class QuizQuestion(RaceSeries):
    gamemaster: int | None
    winner: int | None = None
    is_over: bool = False
    letters = ""

    @property
    def is_hosted(self) -> bool:
        return self.gamemaster is None

    @property
    def points(self) -> Counter[int]:
        return Counter() if self.winner is None else Counter([self.winner])

    @property
    def shut_out(self) -> list[int]:
        """The players who have answered wrongly."""
        return [refusal.player for race in self.races for refusal in race.refusals]

    def apply(self, move: Move) -> None:
        match move:
            case moves.Buzzed():
                self.add_press(move)
            case moves.Refused():
                self.add_ruling(move)
            case moves.Accepted(player):
                self.add_ruling(move)
                self.winner = player
                self.is_over = self.is_closed = True
            case moves.HostChanged(player):
                self.gamemaster = player
                self.drop_from_queue(player)
            case Skipped() | moves.RoundEnded():
                self.is_over = self.is_closed = True

    def player_left(self, leaver: Player, seated: Sequence[Player]) -> None:
        self.drop_from_queue(leaver.id)

    def scoring_words(self) -> list[ScoredWord]:
        return []

    def authors(self) -> list[int]:
        return []

    def all_races(self) -> list[Race]:
        return self.races

    def export(self, dead_heat_ns: int) -> Json:
        return {
            "host": self.gamemaster,
            "winner": self.winner,
            "races": [race.export(dead_heat_ns) for race in self.races],
        }
