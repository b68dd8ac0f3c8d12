"""Keeps the server running while phones are on, and the phones' seats even while they are off."""

import logging
from collections.abc import Callable

from appliance.phones.saved_seats import SavedSeats
from appliance.phones.sessions import Sessions
from appliance.phones.web.server_thread import CRASHED, ServerThread
from appliance.settings import Settings
from appliance.table.table import Table
from appliance.units import SECOND
from appliance.views.scenes import Invitation

RETRY = 10 * SECOND

log = logging.getLogger(__name__)


class PhoneService:
    """Runs the phones' server from the main loop. A `LoopTask`, and the box's `PhoneStatus`."""

    def __init__(self, settings: Settings, table: Table, wake: Callable[[], None]) -> None:
        self._settings, self._table, self._wake = settings, table, wake
        self._saved_seats = SavedSeats(settings.data_folder)
        self._sessions = Sessions(table, self._saved_seats.by_key, self._saved_seats.host)
        self._server: ServerThread | None = None
        self._stopping: ServerThread | None = None  # it may still hold the port
        self._trouble = ""  # why the last server ended, until the next is up
        self._retry_at = 0

    def turn(self, table: Table) -> None:
        """Start or stop as the host has chosen, do what phones asked, and update them."""
        try:
            self._start_or_stop()
            if self._sessions.turn():
                guests = self._sessions.dispatcher.guests
                self._saved_seats.keep(guests.saved_seats(), guests.host.key if guests.host else "")
        except Exception:  # whatever is wrong with the phones, the game goes on
            if self._table.real_now >= self._retry_at:
                log.exception(CRASHED)
                self._rest(CRASHED)
        if self._sessions.inbox:
            self._wake()

    def invitations(self) -> tuple[Invitation, ...]:
        return self._server.invitations if self._server else ()

    def notices(self) -> list[str]:
        if not self._table.services.preferences.phones:
            return []
        trouble = (self._server.trouble if self._server else "") or self._trouble
        unsaved = (
            self._saved_seats.trouble
            and f"Phones' seats are not saved: {self._saved_seats.trouble}"
        )
        return [notice for notice in (trouble, unsaved) if notice]

    def close(self) -> None:
        self._stop()
        if self._stopping:
            self._stopping.close()
        self._saved_seats.close()

    def _start_or_stop(self) -> None:
        if not self._table.services.preferences.phones:
            self._stop()
            self._trouble, self._retry_at = "", 0
        elif self._server is None:
            is_port_free = self._stopping is None or self._stopping.has_ended
            if is_port_free and self._table.real_now >= self._retry_at:
                self._server = ServerThread(self._settings, self._sessions, self._wake)
        elif self._server.has_ended:
            self._rest(self._server.trouble)
        elif self._server.invitations:
            self._trouble = ""

    def _rest(self, trouble: str) -> None:
        self._stop()
        self._trouble, self._retry_at = trouble, self._table.real_now + RETRY

    def _stop(self) -> None:
        if self._server:
            self._server.stop()
            self._stopping, self._server = self._server, None
            self._sessions.start_afresh()
