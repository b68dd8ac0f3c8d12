"""Lets a player with no buzzer come back to their name, score and words, if the host agrees."""

from functools import partial
from weakref import WeakKeyDictionary

from appliance.match import moves
from appliance.match.players import Player, tidy_name
from appliance.phones.guests import Guest, Guests
from appliance.table import names
from appliance.table.game import RefusedError
from appliance.table.newcomers import WAIT_AFTER_REFUSAL, JoinRequest
from appliance.table.table import Table
from appliance.table.tv import badge
from appliance.units import SECOND


class Comebacks:
    """A player with a seat proves who they are on its buzzer. These have only the host's word."""

    def __init__(self, table: Table, guests: Guests) -> None:
        self._table, self._guests = table, guests
        self.asking: dict[Guest, JoinRequest] = {}
        self._refused_until: WeakKeyDictionary[Guest, int] = WeakKeyDictionary()

    def absent(self) -> list[Player]:
        """Those who were taken out of this match, or whose phone has gone."""
        return list(filter(self._is_absent, names.name_holders(self._table.match)))

    def absent_called(self, name: str) -> Player | None:
        namesakes = (each for each in self.absent() if names.is_taken(tidy_name(name), [each]))
        return next(namesakes, None)

    def ask(self, guest: Guest, player: Player) -> None:
        table = self._table
        if (wait := self._refused_until.get(guest, 0) - table.real_now) > 0:
            raise RefusedError(f"The host said not now. Ask again in {-(-wait // SECOND)} s.")
        if why_not := self._why_no_room(player):
            raise RefusedError(why_not)
        guest.setback = ""
        request = JoinRequest(
            badge(table, player),
            f"{player.name} asks to come back",
            "is that their phone?",
            admit=partial(self._admit, guest, player.name),
            refuse=partial(self._refuse, guest),
            still_stands=lambda: self.asking.get(guest) is request,
        )
        self.asking[guest] = request
        table.newcomers.put_to_host(request)

    def withdraw(self, guest: Guest) -> None:
        del self.asking[guest]

    def follow(self) -> None:
        for guest, request in list(self.asking.items()):
            if guest.key not in self._guests.by_key:
                self.withdraw(guest)
            elif not self.absent_called(request.badge.name):
                self.withdraw(guest)
                guest.setback = f"{request.badge.name} is no longer missing. Choose again."

    def _is_absent(self, player: Player) -> bool:
        phone = self._guests.phone_of(player)
        return player.seat is None and not player.bot and not (phone and phone.is_online)

    def _why_no_room(self, player: Player) -> str:
        return self._guests.why_not_unseated() if player.has_left else ""

    def _admit(self, guest: Guest, name: str) -> None:
        """By name, since an undo or a rematch makes every player afresh."""
        player = self.absent_called(name)
        if player is None:
            return  # `follow` tells the phone
        self.withdraw(guest)
        if why_not := self._why_no_room(player):
            guest.setback = why_not
            return
        if player.has_left:
            self._table.record(moves.Joined(player.id, player.name, None, is_named=player.is_named))
        self._guests.hand_over(player, guest)
        self._table.show_message(f"{player.name} is back")

    def _refuse(self, guest: Guest) -> None:
        self.withdraw(guest)
        self._refused_until[guest] = self._table.real_now + WAIT_AFTER_REFUSAL
        guest.setback = "The host said not now. Talk to them, or join under a new name."
