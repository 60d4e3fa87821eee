"""`vima-studio experiment`."""

from pathlib import Path
from typing import Annotated

import typer

from vima_core.errors import UserError
from vima_core.models.checkpoint import DEFAULT_POLICY
from vima_core.utils.files import write_atomically

from ..errors import storing
from .options import POLICIES, Json, Masks, Ray, print_table, results_only


def experiment(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Prompt files.")],
    layouts: Annotated[int, typer.Option(metavar="N", help="New layouts for each prompt.")] = 20,
    policy: Annotated[
        list[str] | None, typer.Option(metavar="P", help=f"{POLICIES} Repeat it for more.")
    ] = None,
    masks: Masks = "detector",
    seed: Annotated[int, typer.Option(metavar="S", min=0, help="Chooses the layouts.")] = 0,
    csv: Annotated[
        Path | None, typer.Option(metavar="OUT.csv", dir_okay=False, help="Write a row for each run.")
    ] = None,
    ray: Ray = None,
    as_json: Json = False,
) -> None:
    """Run prompt files on many layouts, and print their success rates."""
    from vima_core.prompt import read_document
    from vima_core.utils.progress import progress_bar

    from ..studio import Studio

    prompts, policies = [], list(dict.fromkeys(policy or [DEFAULT_POLICY]))
    for file in files:
        try:
            prompts.append(read_document(file))
        except UserError as error:
            raise UserError(f"{file}: {error}") from error
    runs = Studio(ray=ray).experiment(prompts, layouts, policies, masks, seed)
    with results_only(), progress_bar() as progress:
        cells = list(progress.track(runs, len(prompts) * layouts * len(policies), description="runs"))
    if as_json:
        print(*(cell.model_dump_json() for cell in cells), sep="\n")
    else:
        rows = [
            (
                str(files[it.prompt]),
                it.policy,
                f"{it.tally.successes}/{it.tally.judged}",
                "{:.1%} to {:.1%}".format(*it.tally.interval) if it.tally.interval else "unscored",
            )
            for it in cells[-len(prompts) * len(policies) :]
        ]
        print_table(("Prompt", "Policy", "Successes", "95% interval"), rows)
    if csv:
        with storing(csv):
            write_atomically(csv, Studio.to_csv(cells).encode())
