"""Checks that a phone may do what it asks, and then does it at the table."""

from appliance.match import moves
from appliance.match.players import Player
from appliance.menus.naming import rename
from appliance.phones.comebacks import Comebacks
from appliance.phones.commands import (
    AskToHost,
    Cancel,
    ChangeSeat,
    EnterText,
    Join,
    Leave,
    Rename,
    Sit,
    StopHosting,
    TypeText,
    UseControl,
)
from appliance.phones.guests import Guest, Guests, may_move
from appliance.phones.host_requests import HostRequests
from appliance.phones.pairing import Pairing
from appliance.phones.remote import Remote
from appliance.phones.seat_changes import move
from appliance.table.game import RefusedError
from appliance.table.table import Table
from appliance.units import MS

MOST_RENAMINGS = 10  # for one player in one match, since each is a move in the journal
REFRESH = 200 * MS  # for clocks, and whatever else changes on the TV without a move


class Dispatcher:
    """Carries out phones' commands, and tells when their views may have changed."""

    def __init__(self, table: Table, guests: Guests, run: str) -> None:
        self.table, self.guests = table, guests
        self.pairing = Pairing(table, guests)
        self.comebacks = Comebacks(table, guests)
        self.host_requests = HostRequests(table, guests)
        self.panels = [game.phone(table) for game in table.games.values() if game.phone]
        self.remote = Remote(table, self.panels, run)
        self._seen: object = None

    def has_changed(self) -> bool:
        """Whether any phone's view may differ since this was last asked. It is cheap."""
        table, match = self.table, self.table.match
        self.pairing.follow()
        self.comebacks.follow()
        self.host_requests.follow()
        state = (
            (table.step_id, self.remote.is_ready, table.real_now // REFRESH),
            (match, len(match.moves), match.moves[-1:]),
            (self.pairing.changes, len(self.comebacks.asking)),
        )
        seen, self._seen = self._seen, state
        return seen != state

    def obey(self, guest: Guest, command: object) -> None:
        """Raises RefusedError, having done nothing."""
        if isinstance(command, UseControl | TypeText | EnterText):
            self.remote.obey(self.guests.holder(guest), command)
        elif isinstance(command, AskToHost):
            self.host_requests.ask(guest)
        elif isinstance(command, StopHosting):
            self.guests.stop_hosting(guest)
        elif isinstance(command, Cancel):
            self._cancel(guest)
        elif self.pairing.prompt_of(guest) or guest in self.comebacks.asking:
            raise RefusedError("Take a seat first.")
        elif player := self.guests.player_of(guest):
            self._obey_player(guest, player, command)
        else:
            self._obey_newcomer(guest, command)

    def _cancel(self, guest: Guest) -> None:
        if prompt := self.pairing.prompt_of(guest):
            self.pairing.cancel(prompt)
        elif guest in self.comebacks.asking:
            self.comebacks.withdraw(guest)
        elif guest in self.host_requests.numbers:
            self.host_requests.withdraw(guest)
        else:
            guest.is_moving, guest.setback = False, ""

    def _obey_newcomer(self, guest: Guest, command: object) -> None:
        if not self.guests.is_open or guest.is_returning:
            raise RefusedError("Wait for the TV.")
        match command:
            case Sit(seat):
                self.pairing.ask(guest, seat)
            case Join(name) if player := self.comebacks.absent_called(name):
                self.comebacks.ask(guest, player)
            case Join(name):
                self.guests.join_unseated(guest, name)
            case _:
                raise RefusedError("Take a seat first.")

    def _obey_player(self, guest: Guest, player: Player, command: object) -> None:
        if owners := [panel for panel in self.panels if type(command) in panel.commands.values()]:
            owners[0].obey(player, command)
            return
        match command:
            case Rename(name):
                self._rename(player, name)
            case Leave():
                self.guests.leave(guest, player)
            case ChangeSeat() if may_move(self.table, player):
                guest.is_moving = True
            case Sit(seat) if guest.is_moving:
                self.pairing.ask(guest, seat)
            case Join() if guest.is_moving:
                move(self.table, self.guests, guest, player, None)
            case Join():
                pass  # the same request again
            case _:
                raise RefusedError("This phone is already playing.")

    def _rename(self, player: Player, name: str) -> None:
        if self.table.is_playing and player.is_named:
            raise RefusedError("During a match, only the host can change a name.")
        renamings = (each for each in self.table.match.moves if isinstance(each, moves.Renamed))
        if sum(each.player == player.id for each in renamings) >= MOST_RENAMINGS:
            raise RefusedError("That is enough new names for one match.")
        if why_not := rename(self.table, player, name):
            raise RefusedError(why_not)
