"""The options and the ways of printing that the commands share."""

import sys
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

BAD_INPUT = 2

Policy = Annotated[
    str,
    typer.Option(metavar="P", help="studio, bench, expert (scripted; needs a goal) or a checkpoint's path."),
]
Masks = Annotated[str, typer.Option(metavar="M", help="Where object masks come from: detector or simulator.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]


def printable(text: str) -> str:
    """Keep users' text from steering the terminal."""
    return "".join(
        c if c.isprintable() else " " if c.isspace() else "\N{REPLACEMENT CHARACTER}" for c in text
    )


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.columns[0].no_wrap = True
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console().print(table)
