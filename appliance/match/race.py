"""Races, and the queue of claims that each one makes."""

from dataclasses import dataclass, field
from typing import Any

from appliance.match import moves

Json = dict[str, Any]


@dataclass
class Race:
    presses: list[moves.Buzzed] = field(default_factory=list)
    waiting: list[int] = field(default_factory=list)
    rulings: list[moves.Accepted | moves.Refused] = field(default_factory=list)

    @property
    def penalised(self) -> list[int]:
        """Who was refused before anybody had scored, and so could not have lost their word."""
        players = []
        for ruling in self.rulings:
            if isinstance(ruling, moves.Accepted):
                break
            players.append(ruling.player)
        return players

    @property
    def has_scored(self) -> bool:
        return any(isinstance(ruling, moves.Accepted) for ruling in self.rulings)

    @property
    def refusals(self) -> list[moves.Refused]:
        return [ruling for ruling in self.rulings if isinstance(ruling, moves.Refused)]

    def export(self, dead_heat_ns: int) -> Json:
        """`dead_heat_ns` is the window that the match began with."""
        own = self.presses[0].dead_heat_ns
        return {
            "dead_heat_ns": dead_heat_ns if own is None else own,
            "presses": [_export_press(press) for press in self.presses],
            "refusals": [
                {
                    "player": refusal.player,
                    "word": refusal.word,
                    "reason": refusal.reason,
                    "code": refusal.code,
                }
                for refusal in self.refusals
            ],
        }


@dataclass(kw_only=True)
class RaceSeries:
    """The races for one thing, such as a rack of cards or a question."""

    races: list[Race] = field(default_factory=list)
    is_closed: bool = False

    @property
    def current_race(self) -> Race:
        """The latest, unless an undo has put a claim from an earlier one back in the queue."""
        unfinished = (race for race in self.races if race.waiting)
        return next(unfinished, self.races[-1] if self.races else Race())

    @property
    def waiting(self) -> list[int]:
        """The players whose claims have no ruling yet, the next to speak first."""
        return [] if self.is_closed else [player for race in self.races for player in race.waiting]

    def penalties(self, *side: int) -> int:
        return sum(player in side for race in self.races for player in race.penalised)

    def add_press(self, press: moves.Buzzed) -> None:
        if press.starts_race:
            self.races.append(Race())
        self.races[-1].presses.append(press)
        self.races[-1].waiting.append(press.player)

    def add_ruling(self, ruling: moves.Accepted | moves.Refused) -> None:
        race = self.current_race
        race.waiting.remove(ruling.player)
        race.rulings.append(ruling)

    def drop_from_queue(self, *players: int | None) -> None:
        for race in self.races:
            race.waiting = [player for player in race.waiting if player not in players]


def _export_press(press: moves.Buzzed) -> Json:
    return {
        "player": press.player,
        "seat": press.seat,
        "at_ns": press.at_ns,
        "dead_heat": press.dead_heat,
        "toss": press.toss,
    }
