"""The rules of Quiz, in which each question is a round."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from appliance.games.quiz.moves import CLUE, JUMBLE, Asked, Revealed, Shown, Skipped
from appliance.match import moves
from appliance.match.moves import Move
from appliance.match.players import Player
from appliance.match.race import Json, Race, RaceSeries
from appliance.match.rules import ScoredWord


@dataclass
class QuizQuestion(RaceSeries):
    asked: Asked
    gamemaster: int | None
    accepted: moves.Accepted | None = None
    is_over: bool = False
    is_shown: bool = False
    hints: int = 0
    answered_in_time: frozenset[int] | None = None  # set once the answer has been on the TV
    former_hosts: list[int] = field(default_factory=list)  # who may have seen it on a phone
    letters = ""

    @property
    def is_hosted(self) -> bool:
        return self.gamemaster is None and self.asked.has_host

    @property
    def points(self) -> Counter[int]:
        return Counter({self.accepted.player: self.accepted.points} if self.accepted else {})

    @property
    def shut_out(self) -> list[int]:
        """The players who have answered wrongly."""
        return [refusal.player for race in self.races for refusal in race.refusals]

    @property
    def most_hints(self) -> int:
        """A clue keeps its last two letters hidden, and a jumble its second half."""
        length = len(self.asked.answer)
        return {CLUE: length - 2, JUMBLE: self._meaning_hints + length // 2}.get(
            self.asked.style, 0
        )

    @property
    def beginning(self) -> str:
        """The letters of the answer that the hints have given."""
        return self.asked.answer[: max(0, self.hints - self._meaning_hints)]

    @property
    def _meaning_hints(self) -> int:
        return int(self.asked.style == JUMBLE and bool(self.asked.question))

    def apply(self, move: Move) -> None:
        match move:
            case Shown(hints):
                self.is_shown, self.hints = True, hints
            case Revealed():
                self._show_answer(self.waiting[:1])
            case moves.Buzzed():
                self.add_press(move)
            case moves.Refused():
                self.add_ruling(move)
            case moves.Accepted(player):
                if self.waiting:  # alone, nobody races
                    self.add_ruling(move)
                self.accepted = move
                self._end([player])
            case moves.HostChanged(player) if self.asked.has_host:
                if self.asked.answer and self.gamemaster is not None:
                    self.former_hosts.append(self.gamemaster)
                self.gamemaster = player
                self.drop_from_queue(player)
            case Skipped() | moves.RoundEnded():
                self._end([])

    def _end(self, speaking: list[int]) -> None:
        self._show_answer(speaking)
        self.is_over = self.is_closed = True

    def _show_answer(self, speaking: list[int]) -> None:
        if self.asked.answer and self.answered_in_time is None:
            self.answered_in_time = frozenset(self.shut_out + speaking)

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
            "winner": self.accepted and self.accepted.player,
            "question": self.asked.jumble or self.asked.question or None,
            "answer": self.asked.answer or None,
            "races": [race.export(dead_heat_ns) for race in self.races],
        }
