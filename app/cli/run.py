"""`vima-studio run`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vima_core.checkpoint import DEFAULT_POLICY
from vima_core.errors import UserError

from ..home import Home
from .shared import BAD_INPUT, Json, Masks, Policy, complain, printable

if TYPE_CHECKING:
    from ..studio import Result


def run(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Prompt files, in YAML or JSON.")],
    policy: Policy = DEFAULT_POLICY,
    masks: Masks = "detector",
    video: Annotated[bool, typer.Option(help="Film each run.")] = True,
    save: Annotated[bool, typer.Option(help="Put each prompt and its run in the library.")] = True,
    as_json: Json = False,
) -> None:
    """Run prompt files, and save the runs to the library."""
    from vima_core.prompt import read_document
    from vima_core.workspace import mask_source

    from ..studio import Studio

    studio, source, refused = Studio(Home.from_environment()), mask_source(masks), False
    for file in files:
        try:
            result = studio.run(read_document(Path(file)), policy, source, video, save)
        except UserError as error:
            refused = True
            complain(f"{file}: {error}")
            if as_json:
                print(json.dumps({"file": file, "error": str(error)}), flush=True)
            continue
        lines = (
            [json.dumps({"file": file, **result.summary()})]
            if as_json
            else map(printable, _report(file, result))
        )
        print(*lines, sep="\n", flush=True)
    if refused:
        raise typer.Exit(BAD_INPUT)


def _report(file: str, result: "Result") -> Iterator[str]:
    from vima_core.prompt.text import spelt_out

    record = result.record
    ending = "stopped" if record.ended == "stopped" else "reached its limit"
    actor = "the scripted expert" if record.checkpoint_sha256 is None else "the policy"
    steps = f"{len(record.steps)} step{'' if len(record.steps) == 1 else 's'}"
    sure = "" if (sureness := record.sureness_of_stop()) is None else f", {sureness:.0%} sure"
    when = f"after {steps}" if record.steps else "at once"
    yield f"{file}: {record.verdict} ({actor} {ending} {when}{sure})"
    for number, step in enumerate(record.steps, 1):
        yield f"  {number}. {spelt_out(step.sentence)}"
    yield from (f"  fault: {fault}" for fault in record.faults)
    yield from (f"  warning: {warning}" for warning in result.warnings)
    if result.id:
        yield f"  saved: {result.id}"
    if result.video:
        yield f"  video: {result.video}"
