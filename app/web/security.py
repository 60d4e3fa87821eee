"""Keeps other web sites from driving the server through a user's browser, and refuses huge requests."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from vima_core.prompt.yaml_syntax import MAX_BYTES
from vima_core.world.pictures.opening import MAX_PICTURE_BYTES

MAX_IMPORT_BYTES = 500_000_000

GRADIO_JOIN = "/gradio_api/queue/join"
_GRADIO_CALLS = (GRADIO_JOIN, "/gradio_api/queue/data", "/gradio_api/info")
_LIMITS = dict.fromkeys(("/api/cut-out", "/api/photo", "/api/read"), MAX_PICTURE_BYTES)
_LIMITS["/api/import"] = MAX_IMPORT_BYTES
_LOCAL = re.compile(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?", re.IGNORECASE)
_FORWARDING = re.compile(
    r"(x-)?forwarded.*|via|x-real-ip|(cf-connecting|true-client|x-client)-ip|x-original-.*"
)


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, loopback: bool, public_url: str | None) -> None:
        self._app, self._alone, self._public_url = app, loopback and not public_url, public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return None
        headers = Headers(scope=scope)
        # Left to its defaults, nginx adds no header, but it speaks HTTP/1.0.
        proxied = scope["http_version"] == "1.0" or any(map(_FORWARDING.fullmatch, headers))
        local = self._alone and not proxied

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = MutableHeaders(scope=message)
                added.update({"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"})
                added.setdefault("Cache-Control", "private, no-cache")
                if local:  # a frame in a page from another port would get the cookie
                    added["Content-Security-Policy"] = "frame-ancestors 'self'"
            await send(message)

        refusal = self._refusal(scope, headers, local)
        responder = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self._app
        if proxied and self._public_url:  # Gradio builds addresses from these, or else from a rewritten Host
            scheme, _, host = self._public_url.partition("://")
            MutableHeaders(scope=scope).update({"X-Forwarded-Proto": scheme, "X-Forwarded-Host": host})
        if scope["method"] == "HEAD":  # the server drops the body, as it keeps the scope that it made
            scope = {**scope, "method": "GET"}
        return await responder(scope, receive, send_guarded)

    def _refusal(self, scope: Scope, headers: Headers, local: bool) -> tuple[int, str] | None:
        host, path = headers.get("host", ""), scope["path"]
        if local and not _LOCAL.fullmatch(host):  # DNS rebinding
            return 403, "This server answers only to localhost. Behind a proxy, set VIMA_STUDIO_PUBLIC_URL."
        if self._is_foreign(headers, path):
            return 403, "Requests from other web sites are refused."
        if path.startswith("/gradio_api/") and path not in _GRADIO_CALLS:  # its files are outside our rules
            return 404, "The API is under /api."
        if "transfer-encoding" in headers:
            return 411, "Send a Content-Length."
        most = _LIMITS.get(path, MAX_BYTES)
        if int(headers.get("content-length", 0)) > most:
            return 413, f"That is too large. This request may hold {most // 10**6} MB."
        return None

    def _is_foreign(self, headers: Headers, path: str) -> bool:
        """Other sites may link to our pages, and do no more."""
        hosts = headers.get("host"), headers.get("x-forwarded-host", "").partition(",")[0].strip() or None
        if (
            (origin := headers.get("origin"))
            and origin != self._public_url
            and origin.partition("://")[2] not in hosts
        ):
            return True
        if headers.get("sec-fetch-site") not in ("cross-site", "same-site") or path.endswith("/card.jpg"):
            return False
        return headers.get("sec-fetch-mode") != "navigate" or path.startswith(("/api/", "/page/"))
