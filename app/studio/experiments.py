"""The cells of an experiment, with their score, and as CSV."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Generator, Iterable
from contextlib import closing
from itertools import count
from pathlib import Path

from pydantic import BaseModel, Field

from vima_core.analysis.sweep import Perturbation
from vima_core.errors import UserError
from vima_core.external.calls import ErrorLog
from vima_core.external.names import public_name
from vima_core.models.checkpoint import EXPERT
from vima_core.runs.policies import PolicyLike, check_policy, name_of
from vima_core.runs.record import Attempt
from vima_core.tasks.benchmark import tasks_of
from vima_core.utils.score import Score

from ..library.experiment_record import Episodes, Place, Setup
from ..library.history import LONGEST_TITLE, storable

_FORMULA = re.compile(r"\s*[=+@-]|[\t\r]")


class Tally(BaseModel):
    """Of one prompt with one policy and one perturbation, so far."""

    successes: int
    judged: int
    interval: tuple[float, float] | None = Field(description="Wilson's 95% interval of the success rate.")


class Cell(Attempt):
    prompt: int = Field(description="Its place among the experiment's prompts, from 0; likewise `layout`.")
    layout: int
    policy: str
    perturbation: Perturbation | None = None
    tally: Tally


def scored(setup: Setup, attempts: Generator[Attempt]) -> Generator[Cell]:
    """Give each its place in the grid, and the score so far."""
    counts, errors = Counter[tuple[Place, str]](), ErrorLog()
    with closing(attempts):
        for attempt, place in zip(attempts, setup.grid(), strict=False):
            if attempt.traceback:
                errors.add(attempt.faults[0], attempt.traceback)
            series = place._replace(layout=0)
            counts[series, attempt.verdict] += 1
            successes = counts[series, "success"]
            judged = successes + counts[series, "failure"]
            interval = Score(successes, judged).interval() if judged else None
            tally = Tally(successes=successes, judged=judged, interval=interval)
            yield Cell(
                **dict(attempt), **place._replace(policy=public_name(place.policy))._asdict(), tally=tally
            )


def by_name(policies: Iterable[PolicyLike | Path]) -> dict[str, PolicyLike]:
    """Each once. An object goes by its class's name, with a number if that is taken."""
    named: dict[str, PolicyLike] = {}
    for policy in policies:
        if isinstance(policy, str | Path):
            named[str(policy)] = str(policy)
        else:
            names = (f"{name_of(policy)} {n}".removesuffix(" 1") for n in count(1))
            named[next(name for name in names if named.get(name, policy) is policy)] = policy
    return named


def check_setup(setup: Setup, policies: Iterable[PolicyLike]) -> None:
    setup.check_size()
    storable("title", setup.title, LONGEST_TITLE)
    for prompt in setup.prompts:
        if isinstance(prompt, Episodes):
            tasks_of(prompt.level, [prompt.task])
        elif EXPERT in setup.policies and not all(each.goal for each in prompt.prompts()):
            raise UserError(
                "The scripted expert follows goals, and a prompt has none. Add one, or leave it out."
            )
    for policy in policies:
        if isinstance(policy, str):
            check_policy(policy)


def to_csv(results: Iterable[Cell], header: bool = True) -> str:
    """Prompts and layouts count from 1, as in the page. An apostrophe keeps text from being a formula."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)  # or a semicolon could begin a cell
    cells = [*results]
    if header:
        perturbed = ("perturbation", "value") if cells and cells[0].perturbation else ()
        text.write("\N{BYTE ORDER MARK}")  # or Excel would misread other scripts
        writer.writerow(
            ("prompt", "text", "layout", "policy", "verdict", "cause", "steps", "faults", *perturbed)
        )
    for cell in cells:
        outcome = cell.verdict, cell.blame.cause if cell.blame else "", cell.steps, " ".join(cell.faults)
        how = (cell.perturbation.name, cell.perturbation.value) if cell.perturbation else ()
        row = cell.prompt + 1, cell.document.text, cell.layout + 1, cell.policy, *outcome, *how
        writer.writerow(
            f"'{each}" if _FORMULA.match(unicodedata.normalize("NFKC", str(each))) else each for each in row
        )
    return text.getvalue()
