"""How much two shapes overlap from above, at their best turn and whatever their sizes."""

from functools import lru_cache

import numpy as np
import shapely

from vima_core.utils.arrays import Floats
from vima_core.world.shapes.shape import Shape

_RADII = np.sqrt(np.linspace(0.5, 127.5, 128) / 128) * 2.3  # rings of equal area
_ANGLES = np.linspace(0, 2 * np.pi, 72, endpoint=False)
_GRID = _RADII[:, None, None] * np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=-1)


def imprint(shape: Shape) -> Floats:
    """Return 1 where the shape covers a polar grid that is centred on it and scaled to it."""
    facing_up = shape.mesh.corners[shape.mesh.normals[:, :, 2].mean(axis=1) > 0.05, :, :2]
    outline = shapely.union_all(shapely.polygons(facing_up), grid_size=1e-5)
    shapely.prepare(outline)
    points = shapely.get_coordinates(outline.centroid) + _GRID * np.sqrt(outline.area / np.pi)
    return shapely.contains_xy(outline, points[..., 0], points[..., 1]).astype(np.float32)


def overlap(first: Floats, second: Floats) -> float:
    """The intersection over union of two imprints."""
    return float(_overlaps(first, second).max())


@lru_cache(maxsize=2048)
def shows_turns(shape: Shape) -> bool:
    """Whether every turn of 45 degrees or more makes it look different."""
    own, least = imprint(shape), len(_ANGLES) // 8
    return bool(_overlaps(own, own)[least : 1 - least].max() < 0.7)


def _overlaps(first: Floats, second: Floats) -> Floats:
    shared = np.fft.irfft((np.fft.rfft(first) * np.fft.rfft(second).conj()).sum(axis=0))
    return shared / (first.sum() + second.sum() - shared)
