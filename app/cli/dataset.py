"""`vima-studio dataset`."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from vima_core.errors import UserError
from vima_core.models.checkpoint import EXPERT
from vima_core.utils.words import counted

from ..errors import storing
from .options import TASK, Json, Masks, Policy, Ray, printable, results_only
from .tasks import named_tasks


def dataset(
    out: Annotated[
        Path, typer.Argument(metavar="OUT", file_okay=False, help="A new folder, or one to resume.")
    ],
    kind: Annotated[
        Literal["vima", "lerobot"],
        typer.Option("--format", case_sensitive=False, help="VIMA's published layout, or LeRobot's."),
    ] = "vima",
    level: Annotated[
        Literal["L1", "L2", "L3", "L4"] | None,
        typer.Option(case_sensitive=False, help="That of the benchmark's tasks. The default is L1."),
    ] = None,
    task: Annotated[
        list[str] | None, typer.Option(metavar="T", help=f"{TASK} The default is all of the level's.")
    ] = None,
    episodes: Annotated[int, typer.Option(metavar="N", min=1, max=10**6, help="Of each task.")] = 100,
    seed: Annotated[int, typer.Option(metavar="S", min=0, help="Chooses the episodes.")] = 0,
    policy: Policy = EXPERT,
    masks: Masks = "detector",
    successes_only: Annotated[
        bool,
        typer.Option("--successes-only", help="Draw again when the policy fails. The expert always does."),
    ] = False,
    ray: Ray = None,
    as_json: Json = False,
) -> None:
    """Write demonstrations as a data set, or go on with one."""
    if kind == "lerobot" and not find_spec("pyarrow"):
        raise UserError(
            "--format lerobot: pyarrow is not installed. Run `pip install 'vima-studio[lerobot]'`."
        )
    from vima_core.datasets.demonstrations import DatasetConfig
    from vima_core.datasets.writer import Layout, write_dataset
    from vima_core.models.perception.mask_sources import check

    layout: type[Layout[Any]]
    if kind == "vima":
        from vima_core.datasets.vima_layout import VimaLayout as layout
    else:
        from vima_core.datasets.lerobot_layout import LeRobotLayout as layout

    config = DatasetConfig(seed, policy, check(masks), successes_only or policy == EXPERT)
    tasks = named_tasks(task or [], level)
    names = [each.name for each in tasks]
    with results_only(), storing(out):
        written = write_dataset(layout(out, names), tasks, episodes, config, ray)
    if as_json:
        print(json.dumps({"out": str(out.resolve()), "format": kind, "tasks": names, **written._asdict()}))
    else:
        amount = f"{counted(written.episodes, 'episode')} of {counted(len(names), 'task')}"
        print(printable(f"{out}: {amount}, {written.new:,} of them new"))
