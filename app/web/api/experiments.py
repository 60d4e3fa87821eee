"""Experiments, whose cells stream out as they finish, and are kept."""

from collections.abc import Generator
from contextlib import closing
from typing import Annotated, Any

from fastapi import APIRouter, Body, Response
from pydantic import BaseModel, Discriminator, Field, Tag

from vima_core.analysis.sweep import Sweep

from ...library import VISITOR, Experiment, Standing
from ...library.experiment_record import MAX_PROMPTS, Episodes, Setup
from ...library.search import Within
from ...library.tables import new_id
from ...studio.experiments import Cell, to_csv
from ..auth import Caller, SignedIn
from ..routing import ThreadedRoute
from ..service import Service
from .parameters import Checked, Count, PageSize
from .streaming import Lines

_Subject = Annotated[
    Annotated[Checked, Tag("prompt")] | Annotated[Episodes, Tag("task")],
    Discriminator(lambda data: "task" if isinstance(data, dict) and "task" in data else "prompt"),
]


class NewExperiment(BaseModel, extra="forbid"):
    prompts: list[_Subject] = Field(max_length=MAX_PROMPTS)
    layouts: int = 20
    policies: list[str] = Field([], max_length=100, description="The default is the server's.")
    masks: str | None = Field(None, description="Likewise.")
    seed: int = Field(0, ge=0, lt=2**128)
    perturb: Sweep | None = Field(None, description="Each layout is run with each of its values.")
    title: str = ""
    save: bool = Field(True, description="A visitor's is never saved.")


class Line(Cell):
    experiment: str | None = Field(description="Its id, if it is kept.")
    csv: str = Field(description="Its line of the CSV file; the first has the header too.")


router = APIRouter(prefix="/api", tags=["experiments"], route_class=ThreadedRoute)


def _lines(cells: Generator[Cell], experiment: str | None) -> Lines:
    def lines() -> Generator[str]:
        with closing(cells):
            for index, cell in enumerate(cells):
                yield Line(
                    **dict(cell), experiment=experiment, csv=to_csv([cell], not index)
                ).model_dump_json()

    return Lines(lines())


def _models(service: Service, policies: list[str], masks: str | None) -> dict[str, Any]:
    names = dict.fromkeys(policies or [service.default_policy])
    return {"policies": [*map(service.policy, names)], "masks": service.mask_source(masks)}


@router.post("/experiment", response_model=Line)
def start(caller: Caller, asked: NewExperiment) -> Lines:
    """One line of JSON for each run, or a last one with an `error`. Closing the connection cancels."""
    setup = Setup(**dict(asked) | _models(caller.service, asked.policies, asked.masks))
    key = new_id() if asked.save and caller.user != VISITOR else None
    cells = caller.studio.experimenter.conduct(setup, key)
    caller.running(setup.runs())
    return _lines(cells, key)


@router.get("/experiments")
def experiments(
    caller: Caller, text: str = "", within: Within = "all", offset: Count = 0, limit: PageSize = 24
) -> list[Experiment]:
    """The featured ones, and then the newest."""
    return caller.studio.library.experiments.all(limit, offset, text, within)


@router.get("/experiments/{experiment}")
def kept(caller: Caller, experiment: str) -> Experiment:
    return caller.studio.library.experiments.get(experiment)


@router.get("/experiments/{experiment}/cells", response_model=Line)
def cells(caller: Caller, experiment: str) -> Lines:
    """The lines that it gave when it was run."""
    return _lines(caller.working().experimenter.cells(experiment), experiment)


@router.get("/experiments/{experiment}/results.csv", response_class=Response)
def results(caller: Caller, experiment: str) -> Response:
    return Response(to_csv(caller.working().experimenter.cells(experiment)), media_type="text/csv")


@router.post("/experiments/{experiment}/resume", response_model=Line)
def resume(caller: Caller, studio: SignedIn, experiment: str) -> Lines:
    """The lines that it has, and then those of the runs that were left undone."""
    setup = studio.library.experiments.setup(experiment, to_change=True)
    setup = setup.model_copy(update=_models(caller.service, setup.policies, setup.masks))
    return _lines(studio.experimenter.conduct(setup, experiment, resume=True), experiment)


@router.patch("/experiments/{experiment}")
def rename(studio: SignedIn, experiment: str, title: Annotated[str, Body(embed=True)]) -> Experiment:
    return studio.library.experiments.rename(experiment, title)


@router.delete("/experiments/{experiment}")
def delete(studio: SignedIn, experiment: str) -> None:
    """Put it in the bin."""
    studio.library.experiments.delete(experiment)


@router.put("/experiments/{experiment}/standing")
def stand(studio: SignedIn, experiment: str, standing: Standing) -> Experiment:
    """Share, publish, feature, delete or restore it."""
    return studio.library.experiments.set_standing(experiment, standing)
