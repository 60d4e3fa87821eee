"""Puts the API and the page behind one address."""

import ipaddress
import socket
import sys
import webbrowser
from contextlib import closing, suppress
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from vima_core.errors import UserError

from .api import api_routes
from .guard import Guard
from .home import Home
from .service import Service
from .workers import WorkerError


def create_app(service: Service, loopback: bool = True) -> FastAPI:
    from .ui import mount_page  # by now the workers are warming up, beside Gradio's slow import

    app = FastAPI(
        title="VIMA Studio",
        version=version("vima-studio"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # both pages would load scripts from other hosts
        redoc_url=None,
    )
    app.add_middleware(Guard, loopback=loopback)

    @app.exception_handler(UserError)
    @app.exception_handler(WorkerError)
    def refuse(_: Request, error: Exception) -> JSONResponse:
        return JSONResponse({"error": str(error)}, 400 if isinstance(error, UserError) else 500)

    @app.exception_handler(RequestValidationError)
    def explain(_: Request, error: RequestValidationError) -> JSONResponse:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"][1:] or fault["loc"]))
        return JSONResponse({"error": f"{field}: {fault['msg']}."}, 400)

    app.include_router(api_routes(service))
    mount_page(app, service)
    return app


def serve_on(listener: socket.socket, home: Home, workers: int, policy: str, browse: bool) -> None:
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    shown = "localhost" if address.is_unspecified else f"[{host}]" if address.version == 6 else host
    url = f"http://{shown}:{port}"
    service = Service(home, workers, policy)
    with closing(service.workers), suppress(KeyboardInterrupt):
        app = create_app(service, address.is_loopback)
        print(f"VIMA Studio is at {url}  (Ctrl+C stops it)", flush=True)
        if not address.is_loopback:
            print(
                "There is no sign-in: whoever reaches this port can read and add to the library.",
                file=sys.stderr,
            )
        if browse:
            webbrowser.open(url)
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)).run([listener])
