"""Puts the API and the page behind one address."""

import hashlib
import ipaddress
import signal
import socket
import sys
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from types import FrameType

import uvicorn
from anyio import to_thread
from fastapi import FastAPI
from starlette.middleware.sessions import SessionMiddleware

from ..library import OWNER
from ..library.accounts import TOKEN_SECONDS
from .api import ROUTERS
from .error_handlers import add_error_handlers
from .page_data import page_routes
from .page_guide import guide_routes
from .page_orbit import orbit_routes
from .page_pictures import picture_routes
from .security import SecurityMiddleware
from .service import Service

_THREADS = 256
"""Each run that waits for a worker holds one."""
_GRACE_SECONDS = 25
_IDLE_SECONDS = 125
"""Longer than clients keep an idle connection, or a request could meet it as it closes."""


@asynccontextmanager
async def _lifespan(_: FastAPI) -> AsyncIterator[None]:
    to_thread.current_default_thread_limiter().total_tokens = _THREADS
    sys.setswitchinterval(0.001)  # the event loop waits this long for each busy thread
    yield


def create_app(service: Service, loopback: bool = True) -> FastAPI:
    from ..ui import mount_page
    from .gradio_calls import PlainCallsMiddleware, run_call

    app = FastAPI(
        title="VIMA Studio",
        version=version("vima-studio"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # both pages would load scripts from other hosts
        redoc_url=None,
        lifespan=_lifespan,
    )
    app.state.service, public_url = service, service.options.public_url
    app.add_middleware(PlainCallsMiddleware)
    app.add_middleware(
        SessionMiddleware,
        secret_key=service.secret,
        # Browsers share cookies among a host's ports, so each library has a name of its own.
        session_cookie=f"vima-{hashlib.sha256(service.secret.encode()).hexdigest()[:8]}",
        max_age=TOKEN_SECONDS,
        https_only=bool(public_url and public_url.startswith("https:")),
    )
    app.add_middleware(SecurityMiddleware, loopback=loopback, public_url=public_url)

    add_error_handlers(app)
    for router in ROUTERS:
        app.include_router(router)
    for router in (page_routes(), picture_routes(), orbit_routes(), guide_routes()):
        app.include_router(router, prefix="/page")
    mount_page(app, run_call(app))
    return app


class Server(uvicorn.Server):
    """On SIGTERM or Ctrl+C, what waits is turned away, and what has begun is finished and saved."""

    def __init__(self, listener: socket.socket, service: Service) -> None:
        self._listener, self._service = listener, service
        self._address = ipaddress.ip_address(listener.getsockname()[0])
        app = create_app(service, self._address.is_loopback)
        config = uvicorn.Config(
            app,
            log_level="warning",
            timeout_keep_alive=_IDLE_SECONDS,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        super().__init__(config)

    def start(self, browse: bool) -> None:
        address, public_url = self._address, self._service.options.public_url
        shown = "localhost" if address.is_unspecified else f"[{address}]" if address.version == 6 else address
        url = f"http://{shown}:{self._listener.getsockname()[1]}"
        accounts, link = self._service.studio.library.accounts, f"{public_url or url}/sign-in?token="
        print(f"VIMA Studio is at {url}  (Ctrl+C stops it)")
        print(f"The owner's sign-in link: {link}{accounts.token(OWNER)}", flush=True)
        if browse:  # other accounts can read a browser's command line
            webbrowser.open(link + accounts.token(OWNER, once=True))
        for number in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises the signal again when it is done
            signal.signal(number, self.handle_exit)
        self.run([self._listener])

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._service.workers.refuse_new_jobs()
        super().handle_exit(sig, frame)
