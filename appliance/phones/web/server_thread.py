"""One run of the server, on a thread of its own, and what became of it."""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable
from threading import Thread

from appliance.install_advice import get_phones
from appliance.phones.sessions import Sessions
from appliance.settings import Settings
from appliance.views.scenes import Invitation

SECONDS_TO_STOP = 3.0
CRASHED = "Phones have stopped working: trying again"
NO_EXTRA = "Phones need an extra"
NO_NETWORK = "Phones cannot join: the box has no network"

log = logging.getLogger(__name__)


class ServerThread:
    def __init__(self, settings: Settings, sessions: Sessions, wake: Callable[[], None]) -> None:
        self.invitations: tuple[Invitation, ...] = ()
        self.trouble = ""
        self._settings, self._wake = settings, wake
        self._join_codes, self._inbox = sessions.join_codes, sessions.inbox
        self._is_host, self._store = sessions.is_host, sessions.dispatcher.table.services.questions
        self._keep_going, self._stop = socket.socketpair()
        self._stop.setblocking(False)
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    @property
    def has_ended(self) -> bool:
        return not self._thread.is_alive()

    def stop(self) -> None:
        """Without waiting."""
        self._keep_going.close()

    def close(self) -> None:
        self.stop()
        self._thread.join(SECONDS_TO_STOP)

    def _run(self) -> None:
        try:
            self._serve()
        except ImportError:
            self.trouble = f"{NO_EXTRA}. {get_phones()}"
        except Exception:
            log.exception(CRASHED)
            self.trouble = CRASHED
        finally:
            self.invitations = ()
            self._stop.close()
            self._wake()

    def _serve(self) -> None:
        from appliance.phones.web.server import Server  # these need the phones extra
        from appliance.phones.web.uploads import Uploads

        try:
            listener = _listen(*self._settings.listen)
        except (OSError, UnicodeError) as error:
            self.trouble = _explain(error, *self._settings.listen)
            return
        uploads = Uploads(self._is_host, self._store)
        server = Server(
            self._settings, self._join_codes, self._inbox, self._wake, self._invite, uploads
        )
        with listener:
            asyncio.run(server.serve(listener, self._stop))

    def _invite(self, invitations: tuple[Invitation, ...]) -> None:
        self.invitations, self.trouble = invitations, "" if invitations else NO_NETWORK
        self._wake()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    listener.setblocking(False)
    return listener


def _explain(error: Exception, host: str, port: int) -> str:
    reasons: dict[object, str] = {
        errno.EADDRINUSE: f"port {port} is in use",
        errno.EACCES: f"port {port} is not allowed",
    }
    reason = reasons.get(getattr(error, "errno", None), f"{host} is not this box's address")
    return f"Phones cannot join: {reason}"
