"""The box's side of every conversation with a phone. It runs on the main thread, with no socket."""

import hashlib
import secrets
from collections import deque
from collections.abc import Mapping
from typing import Protocol

from appliance.phones.dispatch import Dispatcher
from appliance.phones.guests import Guest, Guests, SavedSeat
from appliance.phones.join_codes import JoinCodes
from appliance.phones.messages import Hello, Message, Ping
from appliance.phones.rate_limits import MOST_IN_A_TURN
from appliance.phones.remote_view import PhoneView, RemoteViews
from appliance.phones.views import view_for
from appliance.table.game import RefusedError
from appliance.table.table import Table
from appliance.units import MS


class Connection(Protocol):
    """One connection. Nothing here waits for the phone."""

    address: str

    def send(self, message: dict[str, object]) -> None: ...

    def hang_up(self) -> None:
        """Once what has been sent is on its way."""


Inbox = deque[tuple[Connection, Message | None]]  # None when the connection has closed


class Sessions:
    """The open connections, and the phone behind each."""

    def __init__(self, table: Table, remembered: Mapping[str, SavedSeat], host: str = "") -> None:
        guests = Guests(table, remembered, host)
        self.dispatcher = Dispatcher(table, guests, run=secrets.token_hex(4))
        self.join_codes = JoinCodes()
        self.inbox: Inbox = deque()
        self._guests: dict[Connection, Guest] = {}
        self._shown: dict[Connection, PhoneView] = {}

    def turn(self) -> bool:
        """Whether anything has happened."""
        batch = [self.inbox.popleft() for _ in range(min(len(self.inbox), MOST_IN_A_TURN))]
        is_news = self.dispatcher.has_changed() or not all(
            _is_ping(message) for _, message in batch
        )
        if is_news:
            self.dispatcher.guests.follow()
        replies = [(connection, self._answer(connection, message)) for connection, message in batch]
        if is_news:
            self._publish()  # first, so that a phone has the result when it hears the reply
        for connection, reply in replies:
            if reply:
                connection.send(reply)
            if connection not in self._guests:
                connection.hang_up()
        return is_news

    def is_host(self, token: str) -> bool:
        """Any thread may ask."""
        host = self.dispatcher.guests.host
        return host is not None and host.key == _key(token)

    def start_afresh(self) -> None:
        """The server has gone. Its phones keep their seats, but the next has new codes."""
        for connection in list(self._guests):
            self._forget(connection)
        self.join_codes, self.inbox = JoinCodes(), deque()

    def _answer(self, connection: Connection, message: Message | None) -> dict[str, object] | None:
        if message is None:
            self._forget(connection)
            return None
        reply: dict[str, object] = {"reply": message.id}
        try:
            match message.request, self._guests.get(connection):
                case Hello() as hello, None:
                    reply["token"] = self._greet(connection, hello)
                case _, None:
                    raise RefusedError("Enter the code on the TV.")
                case Ping(), _:
                    reply["clock_ms"] = self.dispatcher.table.real_now // MS
                case Hello(), _:
                    pass
                case command, Guest() as guest:
                    self.dispatcher.obey(guest, command)
        except RefusedError as refusal:
            reply["refused"] = str(refusal)
        return reply

    def _greet(self, connection: Connection, hello: Hello) -> str:
        guests, token = self.dispatcher.guests, hello.token
        guest = guests.by_key.get(_key(token))
        if guest is None:
            if not hello.code:
                raise RefusedError("Enter the code on the TV.")
            self.join_codes.check(hello.code, connection.address, self.dispatcher.table.real_now)
            token = secrets.token_urlsafe(24)
            guest = guests.admit(_key(token))
        self._drop_older_connections(guest)
        self._guests[connection], guest.is_online = guest, True
        return token

    def _drop_older_connections(self, guest: Guest) -> None:
        """This phone's, and that of any guest who had to make room for it."""
        for connection, other in list(self._guests.items()):
            if other is guest or other.key not in self.dispatcher.guests.by_key:
                self._forget(connection)
                connection.send({"replaced": True})
                connection.hang_up()

    def _forget(self, connection: Connection) -> None:
        self._shown.pop(connection, None)
        if guest := self._guests.pop(connection, None):
            guest.is_online = False

    def _publish(self) -> None:
        self.dispatcher.guests.follow()
        self.dispatcher.has_changed()  # these views will show it
        remotes = RemoteViews(self.dispatcher.table, self.dispatcher.remote)
        for connection, guest in self._guests.items():
            view = view_for(self.dispatcher, remotes, guest)
            if view != self._shown.get(connection):
                self._shown[connection] = view
                connection.send({"view": view, "now_ms": self.dispatcher.table.now // MS})


def _is_ping(message: Message | None) -> bool:
    return message is not None and isinstance(message.request, Ping)


def _key(token: str) -> str:
    """What the box keeps, so that its file holds nothing that would let a phone in."""
    return hashlib.sha256(token.encode()).hexdigest()
