"""Experiments, whose cells stream out as they finish."""

from collections.abc import Generator
from contextlib import closing
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Discriminator, Field, Tag

from ...studio.experiments import Cell, to_csv
from ...workers.jobs import Episodes
from ..auth import Caller
from .parameters import Checked
from .streaming import Lines

_Subject = Annotated[
    Annotated[Checked, Tag("prompt")] | Annotated[Episodes, Tag("task")],
    Discriminator(lambda data: "task" if isinstance(data, dict) and "task" in data else "prompt"),
]


class Experiment(BaseModel):
    prompts: list[_Subject]
    layouts: int = 20
    policies: list[str] = Field([], description="The default is the server's.")
    masks: str | None = Field(None, description="Likewise.")
    seed: int = Field(0, ge=0)


class Line(Cell):
    csv: str = Field(description="Its line of the CSV file; the first has the header too.")


router = APIRouter(prefix="/api", tags=["experiments"])


@router.post("/experiment", response_model=Line)
def experiment(caller: Caller, asked: Experiment) -> Lines:
    """One line of JSON for each run, or a last one with an `error`. Closing the connection cancels."""
    service = caller.service
    policies = [service.policy(name) for name in dict.fromkeys(asked.policies or [service.default_policy])]
    cells = caller.studio.experiment(
        asked.prompts, asked.layouts, policies, service.mask_source(asked.masks), asked.seed
    )
    caller.running(len(asked.prompts) * asked.layouts * len(policies))

    def lines() -> Generator[str]:
        with closing(cells):
            for index, cell in enumerate(cells):
                yield Line(**dict(cell), csv=to_csv([cell], not index)).model_dump_json()

    return Lines(lines())
