"""The people whom the box remembers, with their handicaps and their seats."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from appliance.match import moves
from appliance.match.match import Match
from appliance.match.players import Player
from appliance.table import names
from appliance.words.spelling import fold
from appliance.words.wordlist import WordList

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


def names_to_offer(
    regulars: Regulars, match: Match, seat: int | None, words: WordList
) -> list[str]:
    """The regulars who are not here, with this seat's latest first. A rude name is not offered."""
    here = names.name_holders(match)
    latest = next((regular for regular in regulars if regular.seat == seat), None)
    return [
        regular.name
        for regular in sorted(regulars, key=lambda regular: regular is not latest)
        if not names.is_taken(regular.name, here)
        and not any(map(words.is_offensive, fold(regular.name).split()))
    ]


class RegularsWatch:
    """Keeps the regulars in step with the players, whether a buzzer, key or phone names them."""

    def __init__(self, regulars: Regulars, junior_seats: Sequence[int]) -> None:
        self._regulars, self._junior_seats = regulars, junior_seats
        self._first_met: dict[int, tuple[Match, str]] = {}  # by player, with the new name

    def follow(self, match: Match, move: moves.Move, *, is_live: bool) -> list[moves.Move]:
        """For a move that has just been made. Returns any that must follow from it."""
        players = match.players_by_id
        match move:
            case moves.Joined(id_) | moves.Renamed(id_):
                self._forget_if_new(match, id_)  # it was a slip, which they have now put right
                if players[id_].is_named:
                    return self._meet(match, players[id_], is_live)
            case moves.Left(id_) if not match.began and players[id_].seat is None:
                self._forget_if_new(match, id_)  # or one phone could crowd out everybody else
            case moves.Handicapped(id_, junior, extra_seconds) if players[id_].is_named:
                if known := self._regulars.find(players[id_].name):
                    changed = known._replace(junior=junior, extra_seconds=extra_seconds)
                    self._regulars.remember(changed)
        return []

    def _forget_if_new(self, match: Match, player: int) -> None:
        met_in, name = self._first_met.pop(player, (None, ""))
        if met_in is match:
            self._regulars.forget(name)

    def _meet(self, match: Match, player: Player, is_live: bool) -> list[moves.Move]:
        known = self._regulars.find(player.name)
        if known is None:
            self._first_met[player.id] = (match, player.name)
            known = Regular(player.name, None, player.junior, player.extra_seconds)
        elif known.name != player.name:  # titles are counted under one spelling
            return [moves.Renamed(player.id, known.name, is_named=True)]
        self._regulars.remember(known._replace(seat=player.seat or known.seat))
        handicaps = (known.junior or player.seat in self._junior_seats, known.extra_seconds)
        if is_live or handicaps == (player.junior, player.extra_seconds):
            return []  # no head start by renaming in mid-race
        return [moves.Handicapped(player.id, *handicaps)]
