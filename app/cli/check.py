"""`vima-studio check`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vima_core.models.checkpoint import DEFAULT_POLICY

from ..home import Home
from .options import Json, Masks, Policy, Report, each_file

if TYPE_CHECKING:
    from vima_core.runs.record import ReadBackRecord


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Prompt files, in YAML or JSON.")],
    policy: Policy = DEFAULT_POLICY,
    masks: Masks = "detector",
    as_json: Json = False,
) -> None:
    """Check prompt files, and tell how the policy reads them, without running them."""
    from vima_core.prompt import read_document

    from ..studio import Studio

    studio = Studio(Home.from_environment())

    def work(file: Path) -> Report:
        document = read_document(file)
        warnings = [each.text for each in studio.advise(document, policy)]
        found = studio.read_back(document, policy, masks)
        lines = [*(_report(found) if found else ["valid"]), *(f"  warning: {each}" for each in warnings)]
        return {"warnings": warnings, "read_back": found and found.model_dump()}, lines

    each_file(files, as_json, work)


def _report(found: "ReadBackRecord") -> Iterator[str]:
    from vima_core.prompt.text import spelt_out

    yield f"valid (confidence {found.confidence:.0%})"
    for phrase in found.phrases:
        yield f"  “{spelt_out(phrase.text)}” means {', '.join(phrase.objects) or 'nothing on the table'}"
    if found.declined:
        yield f"  would decline: {found.declined.message}"
