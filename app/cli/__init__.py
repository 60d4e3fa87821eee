"""The `vima-studio` command. Each command imports what it needs only when it runs."""

import gc
import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from vima_core.errors import UserError

from .check import check
from .dataset import dataset
from .evaluate import evaluate
from .experiment import experiment
from .library import library
from .options import BAD_INPUT, complain, show_traceback
from .run import run
from .serve import serve
from .serve_policy import serve_policy
from .study import study
from .teach import teach
from .token import token
from .train import train

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)
app.command()(run)
app.command()(check)
app.command("eval")(evaluate)
app.command()(experiment)
app.command()(dataset)
app.command()(teach)
app.command()(train)
app.command()(study)
app.command()(serve_policy)
app.command()(token)
app.add_typer(library, name="library")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"vima-studio {version('vima-studio')}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def _root(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Write robot prompts in words and pictures, and watch a trained policy carry them out.

    Without a command, it serves the studio.
    """


def main() -> None:
    gc.set_threshold(50_000)  # the default would sweep a hundred times during the imports alone
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a title may be in a script that the terminal lacks
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name="vima-studio")
    except UserError as error:
        complain(str(error))
        show_traceback(error)
        sys.exit(BAD_INPUT)
