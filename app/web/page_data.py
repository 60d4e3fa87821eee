"""What the page's scripts need beyond the API: the catalogue, the limits and the examples."""

import secrets
from functools import cache
from typing import Annotated

import numpy as np
import shapely
from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel

from vima_core.models.checkpoint import MASKRCNN
from vima_core.models.perception import mask_sources
from vima_core.prompt import Document, document
from vima_core.prompt.fields import MOST_OBJECTS
from vima_core.tasks.benchmark import TASKS, tasks_of
from vima_core.utils.arrays import Point
from vima_core.utils.seeds import Stream
from vima_core.world import shapes, textures
from vima_core.world.pictures.opening import MOST_PICTURE_BYTES
from vima_core.world.pictures.traced import WIDTH
from vima_core.world.render.display import CAMERAS, sprite_width

from ..library.examples import writing_example, writing_examples
from ..library.experiment_record import MOST_LAYOUTS, MOST_PROMPTS
from .auth import Caller
from .routing import ThreadedRoute
from .security import MOST_IMPORT_BYTES


class Figure(BaseModel):
    """A shape from above, at yaw 0."""

    name: str
    movable: bool
    width: float
    outline: list[Point]


class Example(BaseModel):
    task: str
    number: int
    title: str
    levels: tuple[str, ...]


class Catalogue(BaseModel):
    shapes: list[Figure]
    textures: list[str]
    picture_width: float
    cameras: list[str]
    tasks: list[Example]
    writing: dict[str, str]
    most: dict[str, int]


class Models(BaseModel):
    policies: list[str]
    masks: dict[str, str | None]
    """Each with the command that installs it, if it cannot be used yet."""
    default: dict[str, str]


def is_shape(name: str) -> bool:
    return name in shapes.CATALOGUE or shapes.is_invented(name)


def page_routes() -> APIRouter:
    router = APIRouter(include_in_schema=False, route_class=ThreadedRoute)
    router.get("/catalogue")(lambda: _catalogue())

    @router.get("/models")
    def models(caller: Caller) -> Models:
        service, usable = caller.service, mask_sources.has_detectron2()
        return Models(
            policies=[*service.policies],
            masks={
                name: None if usable or name != MASKRCNN else mask_sources.INSTALL for name in service.masks
            },
            default={"policy": service.default_policy, "masks": service.default_masks},
        )

    @router.post("/previews")
    def previews(caller: Caller) -> int:
        return caller.service.previews.request()

    @router.get("/shape")
    def shape(name: str) -> Figure:
        if not is_shape(name):
            raise HTTPException(404)
        return _figure(name)

    @router.get("/examples/{task}")
    def example(
        _: Caller, task: str, level: str, seed: Annotated[int | None, Query(ge=0)] = None
    ) -> Document:
        tasks_of(level, [task])
        return TASKS[task].example(Stream.EXAMPLES.rng(secrets.randbits(32) if seed is None else seed), level)

    @router.get("/writing/{name}")
    def writing(name: str) -> Document:
        return writing_example(name)

    return router


def _figure(name: str) -> Figure:
    shape = shapes.get_shape(name)
    outline = np.round(shapely.get_coordinates(shape.silhouette.simplify(0.001)), 4).tolist()
    return Figure(name=name, movable=shape.movable, width=sprite_width(shape), outline=outline)


@cache
def _catalogue() -> Catalogue:
    return Catalogue(
        shapes=[*map(_figure, shapes.CATALOGUE)],
        textures=[name for name in textures.CATALOGUE if name != "grey"],
        picture_width=WIDTH,
        cameras=[*CAMERAS],
        tasks=[
            Example(task=name, number=it.number, title=it.title, levels=it.levels)
            for name, it in TASKS.items()
        ],
        writing={name: each.title for name, each in writing_examples().items()},
        most={
            "characters": document.MOST_CHARACTERS,
            "chips": document.MOST_SLOTS,
            "objects": MOST_OBJECTS,
            "frames": document.MOST_FRAMES,
            "bytes": MOST_PICTURE_BYTES,
            "import": MOST_IMPORT_BYTES,
            "layouts": MOST_LAYOUTS,
            "prompts": MOST_PROMPTS,
        },
    )
