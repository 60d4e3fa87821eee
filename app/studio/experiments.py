"""Runs prompts on many layouts, with several policies, and keeps the score."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import AbstractContextManager
from itertools import product
from pathlib import Path

from pydantic import BaseModel, Field

from vima_core.errors import UserError
from vima_core.parallel import Pool
from vima_core.runs.record import Attempt
from vima_core.utils.score import Score

MOST_PROMPTS, MOST_LAYOUTS, MOST_CELLS = 12, 500, 3000
_FORMULA = re.compile(r"\s*[=+@-]|[\t\r]")


class Tally(BaseModel):
    """Of one prompt with one policy, so far."""

    successes: int
    judged: int
    interval: tuple[float, float] | None = Field(description="Wilson's 95% interval of the success rate.")


class Cell(Attempt):
    prompt: int = Field(description="Its place among the experiment's prompts, from 0; likewise `layout`.")
    layout: int
    policy: str
    tally: Tally


def cells(
    opening: AbstractContextManager[Pool],
    job: Callable[[int, int, str], Callable[[], Attempt]],
    prompts: int,
    layouts: int,
    policies: Sequence[str],
) -> Generator[Cell]:
    """Yield them in order, layout by layout. Closing the generator cancels the rest."""
    grid = list(product(range(layouts), range(prompts), policies))
    counts = Counter[tuple[int, str, str]]()
    with opening as pool:
        for (layout, prompt, policy), result in zip(
            grid, pool.results(job(*cell) for cell in grid), strict=True
        ):
            counts[prompt, policy, result.verdict] += 1
            successes = counts[prompt, policy, "success"]
            judged = successes + counts[prompt, policy, "failure"]
            interval = Score(successes, judged).interval() if judged else None
            tally = Tally(successes=successes, judged=judged, interval=interval)
            yield Cell(**dict(result), prompt=prompt, layout=layout, policy=Path(policy).name, tally=tally)


def check_size(prompts: int, layouts: int, policies: int) -> None:
    for name, count, most in (
        ("prompts", prompts, MOST_PROMPTS),
        ("layouts", layouts, MOST_LAYOUTS),
        ("runs", prompts * layouts * policies, MOST_CELLS),
    ):
        if not 1 <= count <= most:
            raise UserError(f"An experiment has 1 to {most:,} {name}, and this one would have {count:,}.")


def to_csv(results: Iterable[Cell], header: bool = True) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)  # or a semicolon could begin a cell
    if header:
        text.write("\N{BYTE ORDER MARK}")  # or Excel would misread other scripts
        writer.writerow(("prompt", "text", "layout", "policy", "verdict", "cause", "steps", "faults"))
    for cell in results:
        outcome = cell.verdict, cell.blame.cause if cell.blame else "", cell.steps, " ".join(cell.faults)
        row = cell.prompt, cell.document.text, cell.layout, cell.policy, *outcome
        writer.writerow(
            f"'{each}" if _FORMULA.match(unicodedata.normalize("NFKC", str(each))) else each for each in row
        )
    return text.getvalue()
