"""`vima-studio serve`."""

import re
from contextlib import closing
from typing import Annotated

import typer

from vima_core.errors import UserError
from vima_core.external.names import check_name, is_external
from vima_core.models.checkpoint import DEFAULT_POLICY, t5_of

from ..home import Home
from .options import MASKS, POLICIES, Host, Port, listen

_MORE = "Repeat it to offer more; the first is the default."


def serve(
    host: Host = "127.0.0.1",
    port: Port = 7860,
    workers: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=64,
            help="How many runs go at once. The default is one for each core, up to 2.",
        ),
    ] = None,
    policy: Annotated[list[str] | None, typer.Option(metavar="P", help=f"{POLICIES} {_MORE}")] = None,
    masks: Annotated[list[str] | None, typer.Option(metavar="M", help=f"{MASKS} {_MORE}")] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL", envvar="VIMA_STUDIO_PUBLIC_URL", help="Where people reach it, behind a proxy."
        ),
    ] = None,
    visitor_runs: Annotated[
        int,
        typer.Option(metavar="N", min=0, max=10**6, help="The runs that a visitor may start in a minute."),
    ] = 20,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Send experiments to that Ray cluster.")
    ] = None,
    previews: Annotated[bool, typer.Option(help="Film the curated prompts once, in idle time.")] = True,
    browse: Annotated[bool, typer.Option("--open", help="Open the page in a browser.")] = False,
) -> None:
    """Serve the studio. This is the default command."""
    if public_url and not re.fullmatch(r"https?://[^/?#@\s]+/?", public_url := public_url.strip().lower()):
        raise UserError(
            f"--public-url: {public_url!r} is not like https://vima.example.org. It can have no path."
        )
    listener = listen(host, port)
    from vima_core.models.perception.mask_sources import check
    from vima_core.parallel import connect, cores

    from ..workers.pool import WorkerPool
    from ..workers.running import WarmUp, loading

    policies, sources = policy or [DEFAULT_POLICY], [*map(check, masks or ["detector"])]
    for each in policies:  # refuse a damaged checkpoint, or download a published one, before anyone waits
        (check_name if is_external(each) else t5_of)(each)
    with listener, closing(WorkerPool(workers or min(cores(), 2), WarmUp(policies[0], sources[0]))) as pool:
        with loading():  # the first worker warms up meanwhile
            from ..web.server import Server
            from ..web.service import Options, Service

            if ray:
                connect(ray)
            public_url = public_url and public_url.rstrip("/").removesuffix(":443")
            options = Options(policies, sources, public_url or None, visitor_runs, ray, previews)
            server = Server(listener, Service(Home.from_environment(), pool, options))
        server.start(browse)
