"""The routes: the page's few files, read once, the WebSocket and the upload."""

from collections.abc import Callable
from pathlib import Path

from aiohttp import web

from appliance.phones import rate_limits
from appliance.phones.messages import Message
from appliance.phones.sessions import Inbox
from appliance.phones.web.connection_limits import ConnectionLimiter
from appliance.phones.web.theme_css import theme_css
from appliance.phones.web.uploads import Uploads
from appliance.phones.web.websocket import WebSocketConnection

PAGE = Path(__file__).with_name("page")
FONTS = Path(__file__).parents[2] / "screen" / "fonts"
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf"}
HEADERS = {
    # Older Safari does not count a WebSocket as 'self'.
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws:; img-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
FONT_SECONDS = 7 * 24 * 3600


class Routes:
    """The request handlers of the web server."""

    def __init__(
        self, limiter: ConnectionLimiter, inbox: Inbox, wake: Callable[[], None], uploads: Uploads
    ) -> None:
        self._limiter, self._inbox, self._wake, self._uploads = limiter, inbox, wake, uploads
        paths = [*PAGE.iterdir(), *FONTS.iterdir()]
        self._files = {path.name: path.read_bytes() for path in paths if path.suffix in TYPES}
        self._files["theme.css"] = theme_css().encode()

    def application(self) -> web.Application:
        application = web.Application(client_max_size=rate_limits.LONGEST_MESSAGE)
        application.router.add_get("/live", self._converse, allow_head=False)
        application.router.add_post("/upload", self._take_file)
        application.router.add_route("*", "/{name:.*}", self._send_file)
        return application

    async def _send_file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if request.method not in ("GET", "HEAD") or name not in self._files:
            return _plain(404, "There is no such page.")
        suffix = Path(name).suffix
        caching = f"max-age={FONT_SECONDS}" if suffix == ".ttf" else "no-cache"
        response = web.Response(
            body=self._files[name],
            content_type=TYPES[suffix],
            headers={**HEADERS, "Cache-Control": caching},
        )
        response.force_close()  # so that the limit on connecting is a limit on requests too
        return response

    async def _take_file(self, request: web.Request) -> web.Response:
        if request.transport and self._uploads.is_allowed(request):
            self._limiter.let_stay(request.transport)
        return _plain(*await self._uploads.take(request))

    async def _converse(self, request: web.Request) -> web.StreamResponse:
        # aiohttp refuses a message of its maximum size.
        socket = web.WebSocketResponse(
            max_msg_size=rate_limits.LONGEST_MESSAGE + 1, compress=False, autoping=False
        )
        transport, origin = request.transport, request.headers.get("Origin")
        if origin is not None and origin != f"http://{request.host}":
            return _plain(403, "Only the box's own page may connect.")
        if transport is None or not socket.can_prepare(request):
            return _plain(400, "This is for the page's WebSocket.")
        await socket.prepare(request)
        connection = WebSocketConnection(socket, request.remote or "")

        def deliver(message: Message) -> bool:
            if len(self._inbox) >= rate_limits.MOST_WAITING:
                return False
            # Safe, since `Sessions` hangs up unless this is a valid hello.
            self._limiter.let_stay(transport)
            self._inbox.append((connection, message))
            self._wake()
            return True

        try:
            await connection.talk(deliver)
        finally:
            self._inbox.append((connection, None))
            self._wake()
        await connection.part()
        self._limiter.drop(transport)
        return socket


def _plain(status: int, text: str) -> web.Response:
    response = web.Response(status=status, text=text, headers=HEADERS)
    response.force_close()
    return response
