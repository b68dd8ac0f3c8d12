"""Which phone belongs to which player, through rematches and restarts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from appliance.match import moves
from appliance.match.match import Match
from appliance.match.players import GUEST, MOST_PLAYERS, Player, tidy_name
from appliance.match.rules import Rules
from appliance.menus.lobby import Lobby
from appliance.menus.naming import rename
from appliance.table import names
from appliance.table.game import Holder, RefusedError
from appliance.table.solo import WITH_OTHERS
from appliance.table.table import Table
from appliance.table.tv import badge
from appliance.views.cues import Cue

MOST_GUESTS = 64


class SavedSeat(NamedTuple):
    """The player and seat that a phone had.

    Players' ids are used again in later matches, so an id alone proves nothing.
    """

    player: int
    seat: int | None
    name: str
    opening: str  # the letters of the match's first round; empty in the lobby
    is_named: bool = True


@dataclass(eq=False)
class Guest:
    """A phone that has been let in."""

    key: str
    saved_seat: SavedSeat | None = None
    is_returning: bool = False  # its saved seat is from before a restart
    is_online: bool = False
    is_moving: bool = False  # it has a player, who is choosing another seat
    setback: str = ""  # why it is back at the choice of seats, and what to do next
    host_news: str = ""  # why it is not the host's


class Guests:
    """Every phone that has been let in, and the player that each belongs to."""

    def __init__(self, table: Table, remembered: Mapping[str, SavedSeat], host: str) -> None:
        """`host` is the key of the phone that was the host's, or empty."""
        self._table = table
        self.by_key = {
            key: Guest(key, saved_seat, is_returning=True) for key, saved_seat in remembered.items()
        }
        self.host = self.by_key.setdefault(host, Guest(host)) if host else None
        self.is_open = False  # not while the box is still offering to resume a match

    def admit(self, key: str) -> Guest:
        if len(self.by_key) >= MOST_GUESTS:
            others = (guest for guest in self.by_key.values() if guest is not self.host)
            spare = min(others, key=lambda guest: (bool(guest.saved_seat), guest.is_online))
            del self.by_key[spare.key]
        self.by_key[key] = Guest(key)
        return self.by_key[key]

    def saved_seats(self) -> dict[str, SavedSeat]:
        return {key: guest.saved_seat for key, guest in self.by_key.items() if guest.saved_seat}

    def player_of(self, guest: Guest) -> Player | None:
        if guest.saved_seat is None or guest.is_returning:
            return None
        return self._player_at(guest.saved_seat)

    def holder(self, guest: Guest) -> Holder:
        return Holder(self.player_of(guest), guest is self.host)

    def stop_hosting(self, guest: Guest) -> None:
        if guest is self.host:
            self.host = None

    def phone_of(self, player: Player | None) -> Guest | None:
        theirs = (
            guest for guest in self.by_key.values() if player and self.player_of(guest) is player
        )
        return next(theirs, None)

    def follow(self) -> None:
        """Catch up with whatever has happened at the table."""
        table = self._table
        self.is_open |= bool(table.flow or table.match.players or isinstance(table.step, Lobby))
        for guest in self.by_key.values():
            if guest.saved_seat and not guest.is_returning:
                self._keep_up(guest, guest.saved_seat)
            elif guest.saved_seat and self.is_open:
                self._bring_back(guest, guest.saved_seat)

    def seat(self, guest: Guest, seat: int) -> None:
        self._table.join(seat)
        if player := self._table.match.player_at(seat):
            self.hand_over(player, guest)

    def hand_over(self, player: Player, guest: Guest) -> None:
        """The player's earlier phone, if they had one, loses them."""
        if (earlier := self.phone_of(player)) and earlier is not guest:
            self._link(earlier, None)
            earlier.setback = (
                f"{player.name} is now on another phone. "
                f"To use this one, close the page there and choose {player.name} here."
            )
        self._link(guest, player)
        guest.is_moving, guest.setback = False, ""

    def why_not_unseated(self) -> str:
        """Why nobody can join without a buzzer just now; empty if they can."""
        match = self._table.match
        if match.is_solo:
            return f"{WITH_OTHERS}."
        if self._table.is_playing and match.rules.needs_buzzers:
            return why_a_buzzer_is_needed(match.rules)
        if len(match.players) >= MOST_PLAYERS:
            return f"The table is full: {MOST_PLAYERS} players."
        return ""

    def join_unseated(self, guest: Guest, wanted: str) -> None:
        table, holders = self._table, names.name_holders(self._table.match)
        if why_not := self.why_not_unseated():
            raise RefusedError(why_not)
        name = tidy_name(wanted) or names.unused_name(GUEST, holders)
        if wanted.strip() and not tidy_name(wanted):
            raise RefusedError("A name needs at least one letter.")
        if why_not := table.services.box.why_not_drawable(name):
            raise RefusedError(why_not)
        if holder := next((other for other in holders if names.is_taken(name, [other])), None):
            raise RefusedError(f"Somebody is already called {name}. {_if_that_is_you(holder)}")
        id_ = max(table.match.players_by_id, default=0) + 1
        table.record(moves.Joined(id_, name, None, is_named=bool(tidy_name(wanted))))
        table.services.sound.play(Cue.SEAT, badge(table, id_).number)
        self.hand_over(table.match.players_by_id[id_], guest)

    def leave(self, guest: Guest, player: Player) -> None:
        if self._table.flow:
            raise RefusedError("During a match, leave from the pause menu on the TV.")
        self._table.record(moves.Left(player.id))
        self._link(guest, None)

    def _keep_up(self, guest: Guest, saved_seat: SavedSeat) -> None:
        player = self._player_at(saved_seat)
        self._link(guest, player)
        if player is None:
            guest.setback = f"{saved_seat.name} was taken out of the game. You can come back here."
        elif not may_move(self._table, player):
            guest.is_moving = False

    def _player_at(self, saved_seat: SavedSeat) -> Player | None:
        player = self._table.match.players_by_id.get(saved_seat.player)
        return player if player and not player.has_left and player.seat == saved_seat.seat else None

    def _link(self, guest: Guest, player: Player | None) -> None:
        opening = _opening(self._table.match)
        guest.saved_seat = (
            SavedSeat(player.id, player.seat, player.name, opening, player.is_named)
            if player
            else None
        )
        guest.is_returning = False
        guest.is_moving &= player is not None

    def _bring_back(self, guest: Guest, saved_seat: SavedSeat) -> None:
        if opening := _opening(self._table.match):
            player = self._player_at(saved_seat)
            is_same = player and (player.name, opening) == (saved_seat.name, saved_seat.opening)
            self._link(guest, player if is_same and not self.phone_of(player) else None)
        elif guest.is_online and not self._table.flow:
            self._link(guest, None)
            self._rejoin_lobby(guest, saved_seat)

    def _rejoin_lobby(self, guest: Guest, saved_seat: SavedSeat) -> None:
        """A seat that has been taken since may be somebody else's, so its buzzer must say."""
        table = self._table
        if saved_seat.seat in table.empty_seats() and saved_seat.seat is not None:
            self.seat(guest, saved_seat.seat)
        elif saved_seat.seat is None and not self.why_not_unseated():
            self.join_unseated(guest, "")
        player = self.player_of(guest)
        if player and saved_seat.is_named and saved_seat.name != player.name:
            rename(table, player, saved_seat.name)
            self._link(guest, player)


def may_move(table: Table, player: Player) -> bool:
    """During a match, only from no buzzer to a free one."""
    return table.flow is None or (player.seat is None and table.paused_step is not None)


def why_a_buzzer_is_needed(rules: Rules) -> str:
    return f"{rules.title} is a race, so it needs a buzzer."


def _if_that_is_you(player: Player) -> str:
    step = f"choose seat {player.seat}" if player.seat else "close the page on your other phone"
    return f"If that is you, {step}. If not, pick another name."


def _opening(match: Match) -> str:
    """What tells this match from another. A game that deals no letters has only its name."""
    return (match.rounds[0].letters or match.game) if match.rounds else ""
