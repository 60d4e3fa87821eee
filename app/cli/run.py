"""`vima-studio run`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vima_core.models.checkpoint import DEFAULT_POLICY, EXPERT
from vima_core.utils.words import counted

from ..home import Home
from .options import Json, Masks, Policy, Report, each_file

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
    from vima_core.models.perception.mask_sources import check
    from vima_core.prompt import read_document

    from ..studio import Studio

    studio, source = Studio(Home.from_environment()), check(masks)

    def work(file: Path) -> Report:
        result = studio.run(read_document(file), policy, source, video, save)
        return result.summary(), [*_report(result)]

    each_file(files, as_json, work)


def _report(result: "Result") -> Iterator[str]:
    from vima_core.prompt.text import spelt_out
    from vima_core.runs.transcript import transcript

    record = result.record
    ending = {"stopped": "stopped", "limit": "reached its limit", "goal": "met the goal", "error": "failed"}[
        record.ended
    ]
    ending = ending if record.stops else f"has no stop action, and {ending}"
    actor = "the scripted expert" if record.policy == EXPERT else "the policy"
    sure = "" if record.confidence is None else f"; confidence {record.confidence:.0%}"
    when = f"after {counted(len(record.steps), 'step')}" if record.steps else "at once"
    yield f"{record.verdict} ({actor} {ending} {when}{sure})"
    yield from (f"  {spelt_out(line.lead + line.sentence)}" for line in transcript(record))
    yield from (f"  fault: {fault}" for fault in record.faults)
    yield from (f"  warning: {warning}" for warning in result.warnings)
    if result.id:
        yield f"  saved: {result.id}"
    if result.video:
        yield f"  video: {result.video}"
