"""`vima-studio eval`."""

import json
from statistics import fmean
from typing import Annotated, Literal

import typer

from vima_core.checkpoint import DEFAULT_POLICY
from vima_core.errors import UserError

from .shared import Json, Masks, Policy, print_table


def evaluate(
    level: Annotated[
        Literal["L1", "L2", "L3", "L4"],
        typer.Option(
            case_sensitive=False, help="L1 places, L2 combinations or L3 objects that VIMA-Bench holds out."
        ),
    ],
    world: Annotated[
        Literal["own", "vimabench"], typer.Option(help="Where the episodes are played.")
    ] = "own",
    task: Annotated[
        list[str] | None,
        typer.Option(metavar="T", help="A task's name. Repeat it for more; the default is all."),
    ] = None,
    episodes: Annotated[
        int, typer.Option(metavar="N", min=1, max=100_000, help="Episodes for each task.")
    ] = 100,
    seed: Annotated[int, typer.Option(metavar="S", min=0, help="Chooses the episodes.")] = 0,
    policy: Policy = DEFAULT_POLICY,
    masks: Masks = "detector",
    as_json: Json = False,
) -> None:
    """Measure success rates on fresh episodes, with physics and the strict judge."""
    if world != "own":
        raise UserError(
            "--world: this version plays only its own world. In VIMA-Bench, call vima_core.vimabench.Agent."
        )
    from vima_core import evaluation
    from vima_core.workspace import mask_source

    scores = evaluation.evaluate(level, task or [], episodes, seed, policy, mask_source(masks))
    mean = fmean(score.rate for score in scores.values())
    if as_json:
        tasks = {name: score._asdict() for name, score in scores.items()}
        print(
            json.dumps(
                {
                    "world": world,
                    "level": level,
                    "policy": policy,
                    "masks": masks,
                    "mean": mean,
                    "tasks": tasks,
                }
            )
        )
        return
    rows = [
        (
            name,
            f"{score.successes}/{score.episodes}",
            f"{score.rate:.1%}",
            "{:.1%} to {:.1%}".format(*score.interval()),
        )
        for name, score in scores.items()
    ]
    print_table(
        (f"Task, {level}", "Successes", "Rate", "95% interval"), [*rows, ("mean", "", f"{mean:.1%}", "")]
    )
