"""What the page needs to draw a free camera's view itself: the lenses, the meshes and their poses."""

import math
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from vima_core.world.render import orbit
from vima_core.world.render.arm import arm_parts
from vima_core.world.render.display import CAMERAS, VIDEO_SIZE
from vima_core.world.render.mesh_batch import parts_of
from vima_core.world.render.packing import POSE_SCALE, PackedPart, PackedPose, packed_part, packed_pose
from vima_core.world.render.shading import LEAN
from vima_core.world.workspace import HOME

from .api.parameters import Prompt
from .auth import Caller
from .routing import ThreadedRoute

ORBIT: dict[str, Any] = {
    "size": VIDEO_SIZE,
    "lenses": {
        name: {key: getattr(camera, key) for key in ("target", "width", "elevation", "azimuth")}
        | {"distance": camera.distance if math.isfinite(camera.distance) else None}
        for name, camera in CAMERAS.items()
    },
    "limits": [*orbit.LIMITS.values()],
    "distance": orbit.DISTANCE,
    "rise": orbit.RISE,
    "lean": LEAN,
    "pose_scale": POSE_SCALE,
}


class Meshes(BaseModel):
    objects: list[tuple[str, PackedPart]]
    arm: list[PackedPart]


def orbit_routes() -> APIRouter:
    router = APIRouter(include_in_schema=False, route_class=ThreadedRoute)

    @router.post("/meshes")
    def meshes(_: Caller, prompt: Prompt) -> Meshes:
        parts = map(packed_part, parts_of(thing.body() for thing in prompt.objects.values()))
        return Meshes(
            objects=[*zip(prompt.objects, parts, strict=True)],
            arm=[*map(packed_part, arm_parts(prompt.tool))],
        )

    @router.post("/pose")
    def pose(_: Caller, prompt: Prompt) -> PackedPose:
        return packed_pose(HOME, prompt.table())

    @router.get("/motion/{run}")
    def motion(caller: Caller, run: str) -> list[PackedPose]:
        return caller.working().motion(caller.studio.record(run))

    return router
