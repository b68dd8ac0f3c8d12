"""Takes a file of questions from the host's phone. Nothing is written until it has been read."""

import asyncio
from collections.abc import Callable
from urllib.parse import unquote

from aiohttp import web

from appliance.errors import BuzzwordError
from appliance.questions.reading import LIMIT_BYTES
from appliance.questions.store import QuestionStore

SECONDS_TO_SEND = 120.0
NOT_THE_HOST = 403, "Only the host's phone can send a file."
TOO_LARGE = 413, f"That file is too large: the limit is {LIMIT_BYTES / 1e6:.0f} MB."


class Uploads:
    """The token is in a header, which no other site's page can make a browser send here."""

    def __init__(self, is_host: Callable[[str], bool], store: QuestionStore) -> None:
        self._is_host, self._store = is_host, store
        self._one_at_a_time = asyncio.Lock()

    def is_allowed(self, request: web.Request) -> bool:
        token = request.headers.get("X-Token", "")
        return token.isascii() and self._is_host(token)

    async def take(self, request: web.Request) -> tuple[int, str]:
        """Returns the status, and what to tell the host."""
        if not self.is_allowed(request):
            return NOT_THE_HOST
        if (size := request.content_length) is None or size > LIMIT_BYTES:
            return TOO_LARGE
        if self._one_at_a_time.locked():
            return 409, "The box is still reading another file."
        async with self._one_at_a_time:
            try:
                async with asyncio.timeout(SECONDS_TO_SEND):
                    data = await request.content.readexactly(size)
            except (TimeoutError, ConnectionError, asyncio.IncompleteReadError):
                return 408, "The file did not all arrive. Send it again."
            if not self.is_allowed(request):  # another phone may have taken over meanwhile
                return NOT_THE_HOST
            name = unquote(request.headers.get("X-File-Name", ""))
            try:
                return 200, await asyncio.to_thread(self._store.receive, name, data)
            except BuzzwordError as error:
                return 422, str(error)
