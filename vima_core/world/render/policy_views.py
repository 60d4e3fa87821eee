"""The two 128 x 256 views that the policy sees, made to look like VIMA-Bench's."""

from collections.abc import Collection, Sequence

import numpy as np

from vima_core.utils.arrays import Floats, Pixels
from vima_core.world.render import raster
from vima_core.world.render.mesh_batch import MeshBatch, Part, parts_of
from vima_core.world.scene import Body
from vima_core.world.workspace import BARE_TABLE, CENTRE, COLUMNS, FRONT_CAMERA, ROWS, TOP_CAMERA, Views

_CAMERAS = [np.vstack([camera, [0, 0, 0, 1]]) for camera in (TOP_CAMERA, FRONT_CAMERA)]
_WHITE = np.full((2, ROWS, COLUMNS, 3), 255, np.uint8)


def table_views(bodies: Collection[Body], scenery: Sequence[tuple[Part, Floats]] = ()) -> Views:
    """Picture the table. Masks number the bodies from 1, in their order, and are 0 on the `scenery`."""
    return _draw(bodies, BARE_TABLE, scenery)


def object_views(body: Body, yaw: float = 90) -> Views:
    """Picture one object alone on white, as prompts show it. At this yaw, letters stand upright."""
    return _draw([body.posed(CENTRE, yaw)], _WHITE)


def _draw(bodies: Collection[Body], background: Pixels, scenery: Sequence[tuple[Part, Floats]] = ()) -> Views:
    meshes = MeshBatch([*parts_of(bodies), *(part for part, _ in scenery)])
    corners, normals = meshes.posed([*(body.pose.matrix for body in bodies), *(pose for _, pose in scenery)])
    rgb, masks = background.copy(), np.zeros((2, ROWS, COLUMNS), np.uint8)
    nearness, seen, spans = raster.canvas(ROWS, COLUMNS)
    for view, camera in enumerate(_CAMERAS):
        screen = raster.project(corners, camera)
        raster.cover(screen, nearness, seen, spans)
        raster.shade_flat(
            screen, seen, normals, meshes.uv, meshes.owners, meshes.textures, rgb[view], masks[view]
        )
    if scenery:
        masks[masks > len(bodies)] = 0
    return Views(rgb, masks)
