"""Keeps other web sites from driving the server through a user's browser, and refuses huge requests."""

import re

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from vima_core.pictures.opening import MOST_PICTURE_BYTES
from vima_core.prompt.reading import MOST_BYTES

_UPLOADS = ("/api/cut-out", "/api/photo", "/api/read")
_LOCAL = re.compile(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?", re.IGNORECASE)


class Guard:
    def __init__(self, app: ASGIApp, loopback: bool) -> None:
        self._app, self._loopback = app, loopback

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(Headers(scope=scope), scope["path"]) if scope["type"] == "http" else None
        responder = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self._app
        await responder(scope, receive, send)

    def _refusal(self, headers: Headers, path: str) -> tuple[int, str] | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if self._loopback and not _LOCAL.fullmatch(host):  # DNS rebinding
            return 403, "This server answers only to localhost."
        if origin and origin.partition("://")[2] != host:
            return 403, "Requests from other web sites are refused."
        if "transfer-encoding" in headers:
            return 411, "Send a Content-Length."
        most = MOST_PICTURE_BYTES if path in _UPLOADS else MOST_BYTES
        if int(headers.get("content-length", 0)) > most:
            return 413, f"That is too large. This request may hold {most // 10**6} MB."
        return None
