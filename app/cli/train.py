"""`vima-studio train`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from vima_core.errors import UserError, suggest
from vima_core.models.variants import MODELS, VARIANTS

from ..home import Home
from .options import Ray, complain, results_only

_INTERRUPTED = 130
_OWN = ("detector", "encoder", "bench", "perception", "reader", "controller", "studio", "all", "maskrcnn")

Out = Annotated[
    Path | None,
    typer.Option(
        file_okay=False, help="The folder to train in. The default is `training` in the data folder."
    ),
]
Scale = Annotated[float, typer.Option(min=0.00001, max=100, help="Multiplies the length of training.")]


def train(
    model: Annotated[
        str,
        typer.Argument(
            metavar="MODEL",
            help="detector, encoder, bench, perception, studio, all five in that order, or maskrcnn. "
            "perception, reader and controller are the parts of studio. "
            f"The paper's comparison has {', '.join(MODELS)}.",
        ),
    ],
    out: Out = None,
    scale: Scale = 1.0,
    ray: Ray = None,
    start: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="POLICY",
            help="For studio and its parts: begin with these weights, and run only the last schedule.",
        ),
    ] = None,
) -> None:
    """Train a model from nothing, or resume, and print the path of its checkpoint."""
    if model not in (names := [*_OWN, *VARIANTS]):
        raise UserError(f"There is no model {model!r}. {suggest(model, names)}")
    if start and model not in ("perception", "reader", "controller", "studio"):
        raise UserError(f"--from: {model} trains from nothing. It is for studio and its parts.")
    from vima_core.training import recipes

    with training_in(out) as folder:
        for each in recipes.IN_ORDER if model == "all" else [model]:
            with results_only():
                checkpoint = recipes.train(each, folder, scale, ray, start)
            print(checkpoint, flush=True)


@contextmanager
def training_in(out: Path | None) -> Iterator[Path]:
    folder = (out or Home.from_environment().subfolder("training")).resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield folder
    except OSError as error:
        raise UserError(f"Training cannot write to {folder} ({error.strerror}).") from error
    except KeyboardInterrupt:
        complain("Interrupted. The same command resumes from the last minute's state.")
        raise typer.Exit(_INTERRUPTED) from None
