"""Experiments, whose cells stream out as they finish."""

import json
from collections.abc import Iterator
from contextlib import closing
from typing import Annotated

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Discriminator, Field, Tag

from vima_core.errors import UserError

from ..errands import Episodes
from ..experiments import Cell
from ..service import Service
from ..workers import WorkerError
from .shared import Checked

_Subject = Annotated[
    Annotated[Checked, Tag("prompt")] | Annotated[Episodes, Tag("task")],
    Discriminator(lambda data: "task" if isinstance(data, dict) and "task" in data else "prompt"),
]


class Experiment(BaseModel):
    prompts: list[_Subject]
    layouts: int = 20
    policies: list[str] = Field([], description="The default is the server's.")
    masks: str = "detector"
    seed: int = Field(0, ge=0)


class Line(Cell):
    csv: str = Field(description="Its line of the CSV file; the first has the header too.")


def experiment_routes(service: Service) -> APIRouter:
    router, studio = APIRouter(prefix="/api", tags=["experiments"]), service.studio

    @router.post("/experiment", response_model=Line)
    def experiment(asked: Experiment) -> Response:
        """One line of JSON for each run, or a last one with an `error`. Closing the connection cancels."""
        policies = [service.policy(name) for name in asked.policies or [service.default_policy]]
        cells = studio.experiment(asked.prompts, asked.layouts, policies, asked.masks, asked.seed)

        def lines() -> Iterator[str]:
            try:
                with closing(cells):
                    for index, cell in enumerate(cells):
                        yield (
                            Line(**dict(cell), csv=studio.to_csv([cell], not index)).model_dump_json() + "\n"
                        )
            except (UserError, WorkerError) as error:
                yield json.dumps({"error": str(error)}) + "\n"

        return StreamingResponse(lines(), media_type="application/x-ndjson")

    return router
