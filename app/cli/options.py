"""The options and the ways of printing that the commands share."""

import json
import socket
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from vima_core.errors import UserError, about

from ..errors import storing

if TYPE_CHECKING:
    from vima_core.analysis.sweep import Sweep

BAD_INPUT = 2
POLICIES = (
    "studio, bench, strict, a baseline such as vima-gato, expert (scripted; needs a goal), "
    "paper-2M to paper-200M, a checkpoint's path, "
    "your own class as package.module:Name or file.py:Name, or a server as ws://HOST:PORT."
)
TASK = (
    "One of the 17 tasks, a prompt file with a goal, a folder of them, a collection's title or id, "
    "or a sampler as package.module:name or file.py:name. Repeat it for more."
)
MASKS = "Where object masks come from: detector, maskrcnn, simulator, or the path of a Mask R-CNN."

Policy = Annotated[
    str,
    typer.Option(metavar="P", help=POLICIES),
]
Host = Annotated[str, typer.Option(metavar="H", help="The address to listen on.")]
Port = Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")]
Masks = Annotated[str, typer.Option(metavar="M", help=MASKS)]
Ray = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Spread the work over that Ray cluster.")]
Perturb = Annotated[
    str | None,
    typer.Option(
        metavar="NAME=V,V...",
        help="Run it for each value: a count of distractors or false_detections, "
        "or a share of mask_words, swap_words, nonsense or missed_detections.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Report = tuple[dict[str, Any], list[str]]
"""What to tell of a file: as JSON, and in words."""


def sweep_in(option: str | None) -> "Sweep | None":
    if option is None:
        return None
    from vima_core.analysis.sweep import Sweep

    with about("--perturb"):
        return Sweep.parse(option)


def check_writable(file: Path) -> None:
    """Fail before the work, and not after it."""
    with storing(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=file.parent).close()


def printable(text: str) -> str:
    """Keep users' text from steering the terminal."""
    return "".join(
        c if c.isprintable() else " " if c.isspace() else "\N{REPLACEMENT CHARACTER}" for c in text
    )


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr)


def show_traceback(error: UserError) -> None:
    """That of the user's own code, if it is to blame."""
    for line in getattr(error, "traceback", "").splitlines():
        complain(line)


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise UserError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port or --host."
        ) from error


def results_only() -> AbstractContextManager[object]:
    """Ray tells of a lost node on standard output, where it would spoil the results."""
    return redirect_stdout(sys.stderr)


def each_file(files: Iterable[str], as_json: bool, work: Callable[[Path], Report]) -> None:
    """One that is refused does not stop the others."""
    refused = False
    for file in files:
        try:
            fields, lines = work(Path(file))
        except UserError as error:
            refused, fields, lines = True, {"error": str(error)}, []
            complain(f"{file}: {error}")
            show_traceback(error)
        if as_json:
            print(json.dumps({"file": file, **fields}), flush=True)
        elif lines:
            print(*map(printable, [f"{file}: {lines[0]}", *lines[1:]]), sep="\n", flush=True)
    if refused:
        raise typer.Exit(BAD_INPUT)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.columns[0].no_wrap = True
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console().print(table)
