"""`vima-studio experiment`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from vima_core.errors import UserError
from vima_core.models.checkpoint import DEFAULT_POLICY
from vima_core.utils.files import write_atomically
from vima_core.utils.words import counted

from ..errors import storing
from .options import POLICIES, Json, Masks, Perturb, Ray, print_table, printable, results_only, sweep_in


def experiment(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Prompt files.")],
    layouts: Annotated[int, typer.Option(metavar="N", help="New layouts for each prompt.")] = 20,
    policy: Annotated[
        list[str] | None, typer.Option(metavar="P", help=f"{POLICIES} Repeat it for more.")
    ] = None,
    masks: Masks = "detector",
    seed: Annotated[int, typer.Option(metavar="S", min=0, help="Chooses the layouts.")] = 0,
    perturb: Perturb = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="OUT.csv", dir_okay=False, help="Write a row for each run.")
    ] = None,
    save: Annotated[bool, typer.Option(help="Keep the experiment in the library.")] = True,
    ray: Ray = None,
    as_json: Json = False,
) -> None:
    """Run prompt files on many layouts, and print their success rates."""
    from vima_core.external.names import is_external
    from vima_core.prompt import read_document
    from vima_core.runs.policies import prepare_policy
    from vima_core.utils.progress import progress_bar

    from ..studio import Studio

    prompts, policies, sweep = [], list(dict.fromkeys(policy or [DEFAULT_POLICY])), sweep_in(perturb)
    for file in files:
        try:
            prompts.append(read_document(file))
        except UserError as error:
            raise UserError(f"{file}: {error}") from error
    for each in filter(is_external, policies):
        prepare_policy(each)
    begun = Studio(ray=ray).experiment(prompts, layouts, policies, masks, seed, save, sweep)
    with results_only(), progress_bar() as progress:
        cells = list(progress.track(begun, begun.runs, description="runs"))
    if as_json:
        print(*(cell.model_dump_json() for cell in cells), sep="\n")
    else:
        rows = [
            (
                f"{files[it.prompt]} {it.perturbation or ''}".strip(),
                it.policy,
                f"{it.tally.successes}/{it.tally.judged}",
                "{:.1%} to {:.1%}".format(*it.tally.interval) if it.tally.interval else "unscored",
            )
            for it in cells
            if it.layout == layouts - 1
        ]
        print_table(("Prompt", "Policy", "Successes", "95% interval"), rows)
        unrun = Counter((it.prompt, it.faults[0]) for it in cells if it.verdict == "unscored" and it.faults)
        for (prompt, fault), count in unrun.items():
            print(printable(f"{files[prompt]}: {counted(count, 'run')} could not be made. {fault}"))
    if csv:
        with storing(csv):
            write_atomically(csv, Studio.to_csv(cells).encode())
