"""The expert with the spatula. It takes the stroke that leaves the most room for error."""

import numpy as np
import shapely
from numba import njit

from vima_core.tasks.expert.move import Move
from vima_core.tasks.goals.sweeping import Swept
from vima_core.utils.arrays import Floats
from vima_core.world.scene import Scene
from vima_core.world.workspace import BLADE_BEHIND, RUN_UP, SPOTS, likeliest_spot, stroke

_BLOCK = 0.02
"""About the reach of a small block, at any yaw."""
_HALF_BLADE = 0.025
_BEHIND = BLADE_BEHIND + RUN_UP + 0.0025
_AMPLE, _ENOUGH = 0.03, 0.006
_POINTS = shapely.points(SPOTS)


def sweeps(condition: Swept, now: Scene) -> list[Move]:
    """Push a block straight into the zone or, if the line is in the way, to a place beside it."""
    arrived = condition.arrived(now)
    waiting = [name for name in condition.blocks(now) if name not in arrived and now[name].shape.movable]
    zone = condition.zone(now)
    if len(arrived) >= condition.wanted(now) or not waiting or zone.is_empty:
        return []
    inset = (
        shapely.distance(_POINTS, zone.boundary) * np.where(shapely.contains(zone, _POINTS), 1, -1) - _BLOCK
    )
    line = now[condition.line].silhouette if condition.line else shapely.Polygon()
    edge = shapely.get_coordinates(shapely.segmentize(line, 0.02))
    ends = inset >= min(_ENOUGH, inset.max())

    def margins(name: str, starts: Floats, stops: Floats) -> Floats:
        others = [
            (*body.at, 0.9 * body.shape.radius)
            for key, body in now.items()
            if body.shape.movable and key != name
        ]
        return _margins(starts, stops, np.reshape(others, (-1, 3)), edge)

    first = {name: margins(name, np.array([now[name].at]), SPOTS)[0] for name in waiting}
    options = {name: np.minimum(first[name], inset).clip(max=_AMPLE) for name in waiting}
    if max(each.max() for each in options.values()) < _ENOUGH:
        for name in waiting:
            alone = _margins(np.array([now[name].at]), SPOTS[ends], np.zeros((0, 3)), edge)
            if alone.max() >= 2 * _ENOUGH:
                continue  # other blocks are in its way, not the line
            onward = np.minimum(margins(name, SPOTS, SPOTS[ends]), inset[ends]).max(axis=1)
            way = np.linalg.norm(SPOTS - now[name].at, axis=1)
            detour = np.minimum(first[name], onward).clip(max=_AMPLE) - 0.03 * way
            # A detour ends well outside the zone, so that it is never taken for an arrival.
            options[name] = np.where((inset < -2 * _BLOCK) & (way > 0.03), detour, options[name])
    best = max(each.max() for each in options.values())
    found = []
    for name in sorted(waiting, key=lambda name: -options[name].max()):
        if (own := options[name].max()) >= min(best, max(best - 0.005, _ENOUGH)):
            spots = np.exp((options[name] - own) / 0.003)
            found.append(Move(name, stroke(now[name].at, likeliest_spot(spots)), spots=spots))
    return found


@njit(cache=True, fastmath=True)
def _margins(starts: Floats, stops: Floats, others: Floats, edge: Floats) -> Floats:
    """How far each stroke stays from `others` (x, y, reach), and its block from the line's `edge`."""
    margins = np.ones((len(starts), len(stops)))
    for i in range(len(starts)):
        for j in range(len(stops)):
            x, y = starts[i]
            length = np.hypot(stops[j, 0] - x, stops[j, 1] - y) + 1e-9
            cos, sin, least = (stops[j, 0] - x) / length, (stops[j, 1] - y) / length, 1.0
            for k in range(len(others)):
                dx, dy = others[k, 0] - x, others[k, 1] - y
                along, aside = dx * cos + dy * sin, abs(dy * cos - dx * sin)
                gap = max(aside - _HALF_BLADE, -along - _BEHIND, along - length - _BLOCK)
                least = min(least, gap - others[k, 2])
            for k in range(len(edge)):
                dx, dy = edge[k, 0] - x, edge[k, 1] - y
                along = min(max(dx * cos + dy * sin, 0.0), length)
                least = min(least, np.hypot(dx - along * cos, dy - along * sin) - _BLOCK - 0.003)
            margins[i, j] = least
    return margins
