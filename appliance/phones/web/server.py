"""Serves the page until it is told to stop. This is the only way in to aiohttp and segno."""

import asyncio
import logging
import socket
from collections.abc import Callable
from typing import NamedTuple

from aiohttp import web

from appliance.phones.join_codes import JoinCodes
from appliance.phones.sessions import Inbox
from appliance.phones.web import addresses
from appliance.phones.web.connection_limits import ConnectionLimiter
from appliance.phones.web.qr_codes import invitations_to
from appliance.phones.web.routes import Routes
from appliance.phones.web.uploads import Uploads
from appliance.settings import Settings
from appliance.views.scenes import Invitation

SECONDS_BETWEEN_LOOKS = 3.0  # at the network, which may come and go

# aiohttp logs a traceback for each malformed request, with which any guest could fill the disk.
_UNHEARD = logging.Logger("phones", logging.CRITICAL)


class Server(NamedTuple):
    settings: Settings
    join_codes: JoinCodes
    inbox: Inbox
    wake: Callable[[], None]
    invite: Callable[[tuple[Invitation, ...]], None]  # with none while there is no network
    uploads: Uploads

    async def serve(self, listener: socket.socket, stop: socket.socket) -> None:
        """`stop` is one end of a pair, and closing the other ends this."""
        limiter = ConnectionLimiter()
        application = Routes(limiter, self.inbox, self.wake, self.uploads).application()
        runner = web.AppRunner(application, access_log=None, logger=_UNHEARD, auto_decompress=False)
        await runner.setup()
        assert runner.server
        jobs = (
            limiter.keep(listener, runner.server),
            self._watch_the_network(*listener.getsockname()[:2]),
            asyncio.get_running_loop().sock_recv(stop, 1),
        )
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            limiter.drop_all()
            await runner.cleanup()

    async def _watch_the_network(self, bound_to: str, port: int) -> None:
        host = None
        while True:
            is_everywhere = bound_to in addresses.EVERY_INTERFACE
            found = addresses.likeliest(addresses.interfaces()) if is_everywhere else bound_to
            if found != host:
                host = found
                self.invite(
                    invitations_to(host, port, self.join_codes, self.settings) if host else ()
                )
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
