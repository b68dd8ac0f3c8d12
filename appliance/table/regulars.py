"""The people whom the box remembers, with their handicaps and their seats."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from appliance.match import moves
from appliance.match.match import Match
from appliance.match.players import Player
from appliance.table import names
from appliance.words.spelling import fold

if TYPE_CHECKING:
    from appliance.table.table import Table

MOST_REGULARS = 60


class Regular(NamedTuple):
    name: str
    seat: int | None = None  # the last that they had
    junior: bool = False
    extra_seconds: int = 0


class Regulars:
    """The one who came last is first. Beyond the limit, the longest absent is forgotten."""

    def __init__(
        self,
        known: Iterable[Regular] = (),
        save: Callable[[tuple[Regular, ...]], None] = lambda regulars: None,
    ) -> None:
        self._known, self._save = tuple(known), save

    def __iter__(self) -> Iterator[Regular]:
        return iter(self._known)

    def __len__(self) -> int:
        return len(self._known)

    def find(self, name: str) -> Regular | None:
        return next((each for each in self if each.name.casefold() == name.casefold()), None)

    def remember(self, regular: Regular) -> None:
        self._keep([regular, *self._without(regular.name)][:MOST_REGULARS])

    def forget(self, name: str) -> None:
        self._keep(self._without(name))

    def _without(self, name: str) -> list[Regular]:
        theirs = self.find(name)
        return [regular for regular in self if regular is not theirs]

    def _keep(self, known: list[Regular]) -> None:
        if tuple(known) != self._known:
            self._known = tuple(known)
            self._save(self._known)


def names_to_offer(table: Table, seat: int | None) -> list[str]:
    """The regulars who are not here, with this seat's latest first. A rude name is not offered."""
    here, words = names.name_holders(table.match), table.services.words
    regulars = list(table.services.regulars)
    latest = next((regular for regular in regulars if regular.seat == seat), None)
    return [
        regular.name
        for regular in sorted(regulars, key=lambda regular: regular is not latest)
        if not names.is_taken(regular.name, here)
        and not any(map(words.is_offensive, fold(regular.name).split()))
    ]


class RegularsWatch:
    """Keeps the regulars in step with the players, whether a buzzer, key or phone names them."""

    def __init__(self, table: Table) -> None:
        self._table, self._regulars = table, table.services.regulars
        self._first_met: dict[int, tuple[Match, str]] = {}  # by player, with the new name

    def follow(self, move: moves.Move) -> None:
        """For a move that has just been made."""
        players = self._table.match.players_by_id
        match move:
            case moves.Joined(id_) | moves.Renamed(id_):
                self._forget_if_new(id_)  # it was a slip, which they have now put right
                if players[id_].is_named:
                    self._meet(players[id_])
            case moves.Left(id_) if not self._table.match.began and players[id_].seat is None:
                self._forget_if_new(id_)  # or one phone could crowd out everybody else
            case moves.Handicapped(id_, junior, extra_seconds) if players[id_].is_named:
                if known := self._regulars.find(players[id_].name):
                    changed = known._replace(junior=junior, extra_seconds=extra_seconds)
                    self._regulars.remember(changed)

    def _forget_if_new(self, player: int) -> None:
        match, name = self._first_met.pop(player, (None, ""))
        if match is self._table.match:
            self._regulars.forget(name)

    def _meet(self, player: Player) -> None:
        table, known = self._table, self._regulars.find(player.name)
        if known is None:
            self._first_met[player.id] = (table.match, player.name)
            known = Regular(player.name, None, player.junior, player.extra_seconds)
        elif known.name != player.name:  # titles are counted under one spelling
            table.record(moves.Renamed(player.id, known.name, is_named=True))
            return
        elif table.paused_step or not table.is_playing:  # no head start by renaming in mid-race
            junior = known.junior or player.seat in table.services.seating.juniors
            if (junior, known.extra_seconds) != (player.junior, player.extra_seconds):
                table.record(moves.Handicapped(player.id, junior, known.extra_seconds))
        self._regulars.remember(known._replace(seat=player.seat or known.seat))
