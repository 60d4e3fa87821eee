"""The pictures that people see: the arm at work, and single objects as sprites and chips."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from vima_core.utils.arrays import Floats, Ints, Pixels
from vima_core.world.render import raster
from vima_core.world.render.arm import arm_matrices, arm_parts
from vima_core.world.render.mesh_batch import MeshBatch, Part, parts_of
from vima_core.world.render.shading import (
    SHADOW_CAMERA,
    SHADOW_SHAPE,
    halfway_to,
    light_corners,
    shade_ground,
    shade_smooth,
    soften,
)
from vima_core.world.scene import Body, Scene
from vima_core.world.shapes import Shape
from vima_core.world.workspace import CENTRE, X_RANGE, Y_RANGE, Tool

VIDEO_SIZE = (640, 360)
VIDEO_SCALES = {"360p": 1, "720p": 2}
_CHIP_SIZE = (96, 96)
_SPRITE_SCALE = 1000
"""Pixels per metre."""

_PIXEL_TO_SAMPLE = np.array([[2, 0, 0, 0.5], [0, 2, 0, 0.5], [0, 0, 1, 0], [0, 0, 0, 1]])


@dataclass(frozen=True)
class Camera:
    """A camera that looks at `target`, where it shows `width` metres. Angles are degrees.

    `distance` gives the perspective; without it the view is orthographic.
    """

    size: tuple[int, int]
    target: tuple[float, float, float]
    width: float
    elevation: float = 90.0
    azimuth: float = 0.0
    distance: float = np.inf
    shows_table: bool = True

    @cached_property
    def eye(self) -> Floats:
        up, around = np.radians([self.elevation, self.azimuth])
        return np.array([np.cos(up) * np.cos(around), np.cos(up) * np.sin(around), np.sin(up)])

    @cached_property
    def matrix(self) -> Floats:
        """Maps (x, y, z, 1) to (column, row, nearness, 1), up to scale."""
        right = np.array([-np.sin(np.radians(self.azimuth)), np.cos(np.radians(self.azimuth)), 0])
        axes = np.array([right, np.cross(right, self.eye), self.eye])
        view = np.vstack([np.column_stack([axes, -axes @ self.target]), [0, 0, 0, 1]])
        view[3] -= view[2] / self.distance
        scale, (column, row) = self.size[0] / self.width, np.subtract(self.size, 1) / 2
        return np.array([[scale, 0, 0, column], [0, scale, 0, row], [0, 0, 1, 0], [0, 0, 0, 1]]) @ view


CAMERAS = {
    "front": Camera(VIDEO_SIZE, (0.42, 0.0, 0.15), 1.5, elevation=29, azimuth=-10, distance=2.6),
    "close": Camera(VIDEO_SIZE, (0.5, 0.0, 0.05), 1.18, elevation=42, distance=2.6),
    "top": Camera(VIDEO_SIZE, (0.48, 0.0, 0.0), 1.2, elevation=86),
    "side": Camera(VIDEO_SIZE, (0.42, 0.0, 0.12), 1.5, elevation=27, azimuth=-62, distance=2.6),
}


def _ground(camera: Camera) -> tuple[Pixels, Ints]:
    """Paint the empty floor and table once, and find the shadow texel under each pixel."""
    rows, columns = np.indices(camera.size[::-1], np.float32)
    inverse = np.linalg.inv(camera.matrix[np.ix_([0, 1, 3], [0, 1, 3])]).astype(np.float32)
    x, y, w = np.tensordot(inverse, [columns, rows, np.ones_like(rows)], 1)
    x, y = x / w, y / w
    pixel = np.hypot(*np.gradient(x))

    corner = 0.025
    beyond = [
        np.abs(v - np.mean(span)) - np.ptp(span) / 2 + corner - 0.012
        for v, span in ((x, X_RANGE), (y, Y_RANGE))
    ]
    edge = np.hypot(*np.maximum(beyond, 0)) + np.minimum(np.maximum(*beyond), 0) - corner
    glow = np.exp(-((x - 0.4) ** 2 + y**2) / 1.1)[..., None]
    floor = (np.array([203, 209, 221]) + glow * [42, 37, 28]) * (1 - 0.16 * np.exp(-edge.clip(0) / 0.012))[
        ..., None
    ]
    lines = np.maximum(*((1 - np.abs((v + 0.05) % 0.1 - 0.05) / pixel).clip(0) for v in (x, y)))
    mat = np.array([40, 44, 54]) + 18 * glow + 11 * lines[..., None]
    on_table = (0.5 - edge / pixel).clip(0, 1)[..., None]
    rgba = np.dstack([on_table * mat + (1 - on_table) * floor, np.full_like(x, 255)]) * camera.shows_table

    column, row = (
        np.tensordot(SHADOW_CAMERA[:2, [0, 1, 3]], [x, y, np.ones_like(x)], 1).round().astype(np.int32)
    )
    return rgba.round().astype(np.uint8), np.ravel_multi_index(
        (row, column), SHADOW_SHAPE, mode="clip"
    ).astype(np.int32)


_kept_ground = lru_cache(maxsize=32)(_ground)
"""For the smaller pictures, which are drawn again and again."""


class MeshRenderer:
    """Draws one set of parts again and again, into buffers that it keeps."""

    def __init__(self, parts: Sequence[Part], camera: Camera, rounded: int = 0) -> None:
        """The first `rounded` parts are convex and have no creases, which makes them quicker to shade."""
        self._meshes, self._rounded, self._halfway = MeshBatch(parts), rounded, halfway_to(camera.eye)
        self._to_samples = _PIXEL_TO_SAMPLE @ camera.matrix
        self._ground = (_ground if camera.size[0] > VIDEO_SIZE[0] else _kept_ground)(camera)
        shapes = SHADOW_SHAPE, (2 * camera.size[1], 2 * camera.size[0])
        self._shadow, self._samples = (raster.canvas(*shape) for shape in shapes)

    def draw(self, matrices: Sequence[Floats]) -> Pixels:
        """Return RGBA, given a 3 x 4 matrix for each part."""
        meshes = self._meshes
        corners, normals = meshes.posed(matrices)
        raster.cover(raster.project(corners, SHADOW_CAMERA), *self._shadow)
        screen = raster.project(corners, self._to_samples)
        raster.cover(screen, *self._samples)
        heights, out = self._shadow[0], self._ground[0].copy()
        shade_ground(soften(heights, self._shadow[2]), self._ground[1], out)
        table = light_corners(screen, corners, normals, meshes.uv, self._halfway)
        shade_smooth(
            table,
            *self._samples[1:],
            meshes.owners,
            self._rounded,
            meshes.paint,
            meshes.textures,
            heights,
            out,
        )
        return out


class SceneRenderer:
    """Films the arm and one table's objects."""

    def __init__(self, scene: Scene, tool: Tool, camera: str | Camera = "front") -> None:
        self._tool, self._camera = tool, CAMERAS[camera] if isinstance(camera, str) else camera
        self._load(scene)

    def _load(self, scene: Scene) -> None:
        self._names = [*scene]
        *rods, tool = arm_parts(self._tool)
        self._renderer = MeshRenderer([*rods, tool, *parts_of(scene.values())], self._camera, len(rods))

    def draw(self, tip: Floats, scene: Scene) -> Pixels:
        if [*scene] != self._names:  # a person has added or removed an object
            self._load(scene)
        return self._renderer.draw([*arm_matrices(tip), *(body.pose.matrix for body in scene.values())])


def sprite_width(shape: Shape) -> float:
    """The metres that a sprite covers, about the object's origin."""
    return round(2.05 * shape.radius, 3)


def sprite_picture(body: Body) -> Pixels:
    """One object from straight above at yaw 0, on a clear background. The page lays tables out from these."""
    width = sprite_width(body.shape)
    size = round(width * _SPRITE_SCALE)
    return _alone(body.posed(CENTRE, 0), Camera((size, size), (*CENTRE, 0.0), width, shows_table=False))


def chip_picture(body: Body) -> Pixels:
    """One object, upright and a little from the front, on a clear background."""
    turned = body.shape.hulls and body.shape.skin is None  # markings and pictures are upright already
    upright = body.posed(CENTRE, 90 if turned else 0)
    left, back, right, front = upright.silhouette.bounds
    elevation = 42 if body.shape.height > 0.04 else 62  # show the wall of a dish, or how tall a thing is
    deep = np.dot(
        [right - left, body.shape.height], [np.sin(np.radians(elevation)), np.cos(np.radians(elevation))]
    )
    target = ((left + right) / 2, (back + front) / 2, body.shape.height / 2)
    return _alone(
        upright, Camera(_CHIP_SIZE, target, 1.04 * max(deep, front - back), elevation, shows_table=False)
    )


def _alone(body: Body, camera: Camera) -> Pixels:
    return MeshRenderer(parts_of([body]), camera).draw([body.pose.matrix])
