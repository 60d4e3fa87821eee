"""`vima-studio train`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from vima_core.errors import UserError

from ..home import Home
from .options import Ray, complain, results_only

_INTERRUPTED = 130


def train(
    model: Annotated[
        Literal[
            "detector", "encoder", "bench", "perception", "reader", "controller", "studio", "all", "maskrcnn"
        ],
        typer.Argument(
            metavar="MODEL",
            help="detector, encoder, bench, perception, studio, all five in that order, or maskrcnn. "
            "reader and controller are the two parts of studio.",
        ),
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            file_okay=False, help="The folder to train in. The default is `training` in the data folder."
        ),
    ] = None,
    scale: Annotated[
        float, typer.Option(min=0.00001, max=100, help="Multiplies the length of training.")
    ] = 1.0,
    ray: Ray = None,
) -> None:
    """Train a model from nothing, or resume, and print the path of its checkpoint."""
    from vima_core.training import recipes

    folder = (out or Home.from_environment().subfolder("training")).resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for each in recipes.IN_ORDER if model == "all" else [model]:
            with results_only():
                checkpoint = recipes.train(each, folder, scale, ray)
            print(checkpoint, flush=True)
    except OSError as error:
        raise UserError(f"Training cannot write to {folder} ({error.strerror}).") from error
    except KeyboardInterrupt:
        complain("Interrupted. The same command resumes from the last minute's state.")
        raise typer.Exit(_INTERRUPTED) from None
