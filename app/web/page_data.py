"""What the page's scripts need beyond the API: the catalogue, the limits and the examples."""

import secrets
from dataclasses import astuple
from functools import cache
from typing import Annotated, Any, get_args

import numpy as np
import shapely
from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel

from vima_core.analysis.sweep import KINDS
from vima_core.models.checkpoint import MASKRCNN, shipped
from vima_core.models.perception import mask_sources
from vima_core.models.variants import MODELS
from vima_core.prompt import Document, document, fields
from vima_core.runs.record import MAX_FALSE_DETECTIONS
from vima_core.tasks.benchmark import TASKS, tasks_of
from vima_core.teaching.course import is_teachable
from vima_core.utils.arrays import Point
from vima_core.utils.seeds import Stream
from vima_core.world import shapes, textures
from vima_core.world.pictures.marks import MAX_POINTS
from vima_core.world.pictures.opening import MAX_PICTURE_BYTES
from vima_core.world.pictures.traced import WIDTH
from vima_core.world.render.display import CAMERAS, sprite_width
from vima_core.world.workspace import X_RANGE, Y_RANGE, Tool

from ..library.accounts import LONGEST_NAME, PASSWORD_LENGTHS
from ..library.examples import writing_example, writing_examples
from ..library.experiment_record import MAX_LAYOUTS, MAX_PROMPTS
from ..library.history import LONGEST_TITLE, MAX_NOTES
from ..share_pages.constants import CONSTANTS
from ..studio.use_cases import MEASURED_LAYOUTS
from .auth import Caller
from .page_goals import RULE_KINDS
from .page_guide import guide_constants
from .page_orbit import ORBIT
from .routing import ThreadedRoute
from .security import MAX_IMPORT_BYTES

_LEVELS = {"L1": "new places", "L2": "new combinations", "L3": "new objects", "L4": "new tasks"}
_CAUSES = {
    "detection": "with the simulator's masks it succeeds",
    "reading": "the goal never asks for what it chose",
    "choice": "the order, the count or the spot was wrong",
    "execution": "it chose well, and the world did not follow",
}
_FLAT = 0.005
"""What is lower than this, in metres, tilts nothing that lies across its edge."""
_WALL = 0.3
"""How far a container's wall reaches in from its rim, as a share of its height."""


class Figure(BaseModel):
    """A shape from above, at yaw 0. Its polygons are convex, and go counter-clockwise."""

    name: str
    movable: bool = True
    flat: bool = False
    marking: bool = False
    width: float
    outline: list[Point]
    floor: list[Point] = []
    """Where things can lie in a container."""


class Models(BaseModel):
    policies: list[str]
    compared: list[str]
    """Those of the paper's comparison."""
    unteachable: list[str]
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
            compared=[name for name in service.policies if name in MODELS],
            unteachable=[name for name in shipped() if not is_teachable(name)],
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


def _corners(area: shapely.Geometry) -> list[Point]:
    hull = shapely.orient_polygons(area.convex_hull.simplify(0.001))
    return np.round(shapely.get_coordinates(hull)[:-1], 4).tolist()


def _figure(name: str) -> Figure:
    shape = shapes.get_shape(name)
    return Figure(
        name=name,
        movable=shape.movable,
        flat=shape.height < _FLAT,
        marking=name in shapes.MARKINGS,
        width=sprite_width(shape),
        outline=_corners(shape.silhouette),
        floor=[] if shape.movable else _corners(shape.footprint.buffer(-_WALL * shape.height)),
    )


def _bounds(kind: Any) -> tuple[Any, Any]:
    """The least and the greatest value, or length, that a field of this type takes."""
    low, high = get_args(kind)[1].metadata
    return astuple(low)[0], astuple(high)[0]


@cache
def _catalogue() -> dict[str, Any]:
    """`api/types.js`, among the page's scripts, describes it."""
    any_cut_out = shapely.box(-WIDTH / 2, -WIDTH / 2, WIDTH / 2, WIDTH / 2).buffer(-0.02).buffer(0.02, 2)
    return CONSTANTS | {
        "shapes": [*map(_figure, shapes.CATALOGUE)],
        "picture": Figure(name="picture", width=WIDTH, outline=_corners(any_cut_out)),
        "textures": [name for name in textures.CATALOGUE if name != "grey"],
        "table": (X_RANGE, Y_RANGE),
        "sizes": _bounds(fields.Size),
        "tools": get_args(Tool),
        "cameras": [*CAMERAS],
        "orbit": ORBIT,
        "guide": guide_constants(),
        "default_steps": document.DEFAULT_STEPS,
        "measured_layouts": MEASURED_LAYOUTS,
        "levels": _LEVELS,
        "causes": _CAUSES,
        "perturbations": {name: kind._asdict() for name, kind in KINDS.items()},
        "tasks": [
            {"task": name, "number": it.number, "title": it.title, "levels": it.levels}
            for name, it in TASKS.items()
        ],
        "writing": {name: each.title for name, each in writing_examples().items()},
        "rules": RULE_KINDS,
        "password_lengths": (PASSWORD_LENGTHS[0], PASSWORD_LENGTHS[-1]),
        "most": {
            "characters": document.MAX_CHARACTERS,
            "chips": document.MAX_SLOTS,
            "objects": fields.MAX_OBJECTS,
            "frames": document.MAX_FRAMES,
            "follow-ups": document.MAX_TURNS,
            "changes by hand": document.MAX_EVENTS,
            "name": _bounds(fields.Name)[1],
            "title": LONGEST_TITLE,
            "notes": MAX_NOTES,
            "user_name": LONGEST_NAME,
            "bytes": MAX_PICTURE_BYTES,
            "import": MAX_IMPORT_BYTES,
            "false_detections": MAX_FALSE_DETECTIONS,
            "marks": MAX_POINTS,
            "layouts": MAX_LAYOUTS,
            "prompts": MAX_PROMPTS,
        },
    }
