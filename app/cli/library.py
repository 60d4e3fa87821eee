"""`vima-studio library`."""

import json

import typer

from ..home import Home
from .shared import Json, print_table

library = typer.Typer(help="Work with the saved prompts.", no_args_is_help=True)


@library.command("list")
def list_entries(as_json: Json = False) -> None:
    """List the saved prompts, newest first."""
    from ..library import Library

    entries = Library(Home.from_environment()).entries()
    if as_json:
        print(json.dumps([entry.summary() for entry in entries]))
    elif entries:
        rows = (
            (e.id, f"{e.created.astimezone():%Y-%m-%d %H:%M}", e.verdict or "not run", e.title)
            for e in entries
        )
        print_table(("Id", "Saved", "Verdict", "Title"), rows)
    else:
        print("The library is empty. Press Save in the studio, or use `vima-studio run FILE`.")
