"""`vima-studio serve`."""

import socket
from typing import Annotated

import typer

from vima_core.checkpoint import DEFAULT_POLICY
from vima_core.errors import UserError

from ..home import Home
from .shared import Policy


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 7860,
    workers: Annotated[int, typer.Option(metavar="N", min=1, max=64, help="How many runs go at once.")] = 1,
    policy: Policy = DEFAULT_POLICY,
    browse: Annotated[bool, typer.Option("--open", help="Open the page in a browser.")] = False,
) -> None:
    """Serve the studio. This is the default command."""
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise UserError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port or --host."
        ) from error
    from ..server import serve_on

    with listener:
        serve_on(listener, Home.from_environment(), workers, policy, browse)
