"""Keeps the server running while phones are on, and the phones' seats even while they are off."""

import logging
from collections.abc import Callable

from appliance.phones.saved_seats import SavedSeats, phones_file
from appliance.phones.sessions import Sessions
from appliance.phones.web.server_thread import CRASHED, ServerThread
from appliance.settings import Settings
from appliance.storage.folder import DataFolder
from appliance.table.table import Table
from appliance.units import SECOND
from appliance.views.scenes import Invitation

RETRY = 10 * SECOND

log = logging.getLogger(__name__)


class PhoneService:
    """Runs the phones' server from the main loop. A `LoopTask`, and the box's `PhoneStatus`."""

    def __init__(self, settings: Settings, folder: DataFolder, wake: Callable[[], None]) -> None:
        self._settings, self._wake = settings, wake
        self._saved_seats = folder.open(phones_file(folder.path))
        self._sessions: Sessions | None = None  # from the first turn, which brings the table
        self._server: ServerThread | None = None
        self._stopping: ServerThread | None = None  # it may still hold the port
        self._trouble = ""  # why the last server ended, until the next is up
        self._retry_at = 0

    def turn(self, table: Table) -> None:
        """Start or stop as the host has chosen, do what phones asked, and update them."""
        sessions = self._sessions = self._sessions or Sessions(table, *self._saved_seats.value)
        try:
            self._start_or_stop(table, sessions)
            if sessions.turn():
                guests = sessions.dispatcher.guests
                host = guests.host.key if guests.host else ""
                self._saved_seats.keep(SavedSeats(guests.saved_seats(), host))
        except Exception:  # whatever is wrong with the phones, the game goes on
            if table.real_now >= self._retry_at:
                log.exception(CRASHED)
                self._rest(CRASHED, table.real_now)
        if sessions.inbox:
            self._wake()

    def invitations(self) -> tuple[Invitation, ...]:
        return self._server.invitations if self._server else ()

    def notices(self) -> list[str]:
        trouble = (self._server.trouble if self._server else "") or self._trouble
        return [trouble] if trouble else []

    def close(self) -> None:
        self._stop()
        if self._stopping:
            self._stopping.close()

    def _start_or_stop(self, table: Table, sessions: Sessions) -> None:
        if not table.services.preferences.phones:
            self._stop()
            self._trouble, self._retry_at = "", 0
        elif self._server is None:
            is_port_free = self._stopping is None or self._stopping.has_ended
            if is_port_free and table.real_now >= self._retry_at:
                self._server = ServerThread(self._settings, sessions, self._wake)
        elif self._server.has_ended:
            self._rest(self._server.trouble, table.real_now)
        elif self._server.invitations:
            self._trouble = ""

    def _rest(self, trouble: str, now: int) -> None:
        self._stop()
        self._trouble, self._retry_at = trouble, now + RETRY

    def _stop(self) -> None:
        if self._server and self._sessions:
            self._server.stop()
            self._stopping, self._server = self._server, None
            self._sessions.start_afresh()
