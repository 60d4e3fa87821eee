"""How much room there is on the table."""

from collections.abc import Iterable

import numpy as np
import shapely
from numba import njit

from vima_core.utils.arrays import Floats
from vima_core.world.scene import Body
from vima_core.world.workspace import SPOTS, X_RANGE, Y_RANGE

_OVERHANG = 0.04
_TO_EDGE = np.minimum(SPOTS - (X_RANGE[0], Y_RANGE[0]), (X_RANGE[1], Y_RANGE[1]) - SPOTS).min(1) + _OVERHANG


def room_among(bodies: Iterable[Body]) -> Floats:
    """The distance from each of SPOTS to the nearest body. An object may overhang the edge a little."""
    return np.min([_TO_EDGE, *(distances(SPOTS, body.outline) for body in bodies)], axis=0)


def room_for(mover: Body, bodies: Iterable[Body]) -> Floats:
    """The gap that `mover`, as it is now turned, would have at each of SPOTS."""
    sums = (body.outline[:, None] - (mover.outline - mover.at) for body in bodies)
    hulls = (shapely.convex_hull(shapely.linestrings(points.reshape(-1, 2))) for points in sums)
    gaps = (distances(SPOTS, shapely.get_coordinates(hull)) for hull in hulls)
    return np.min([_TO_EDGE - 0.8 * mover.shape.radius, *gaps], axis=0)


@njit(cache=True, fastmath=True)
def distances(points: Floats, outline: Floats) -> Floats:
    """From each point to a closed convex outline; negative within it."""
    nearest, sides, edges = np.full(len(points), 1e9), np.zeros(len(points), np.int64), 0
    for corner in range(len(outline) - 1):
        x, y = outline[corner, 0], outline[corner, 1]
        ex, ey = outline[corner + 1, 0] - x, outline[corner + 1, 1] - y
        if ex * ex + ey * ey < 1e-10:  # rounding gives such an edge any direction
            continue
        scale, edges = 1 / (ex * ex + ey * ey), edges + 1
        for index in range(len(points)):
            dx, dy = points[index, 0] - x, points[index, 1] - y
            along = min(max((dx * ex + dy * ey) * scale, 0.0), 1.0)
            nearest[index] = min(nearest[index], (dx - along * ex) ** 2 + (dy - along * ey) ** 2)
            sides[index] += dx * ey > dy * ex
    return np.sqrt(nearest) * np.where(sides % edges == 0, -1.0, 1.0)
