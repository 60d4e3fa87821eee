"""Finds the objects' poses in the top view's masks, as VIMA's data holds none."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

import numpy as np
import shapely

from vima_core.utils.arrays import Floats, Ints, Point
from vima_core.world.scene import Body, Pose, Scene, stacked
from vima_core.world.shapes import MARKINGS, get_shape
from vima_core.world.workspace import TOP_SCALE, Action, clamp_to_table, top_view_to_table, wrap_degrees

_YAWS = sorted(range(-180, 180, 3), key=abs)
_SAMPLE = 200
_IN_SIGHT, _SAME_SIZE, _SAME_PLACE = 0.85, 0.15, 0.006
"""The share of an object's extent that shows when nothing hides it, a share of its width, and metres."""


class _Track:
    def __init__(self, masks: Ints, number: int) -> None:
        self.pixels = [_on_table(mask == number) for mask in masks]
        self.hulls = [shapely.multipoints(it).convex_hull.buffer(0.5 / TOP_SCALE, 1) for it in self.pixels]
        self.extent = max(hull.area for hull in self.hulls)

    def in_sight(self, step: int) -> bool:
        """A small object's mask gains and loses a row of pixels as it moves."""
        hull = self.hulls[step]
        return hull.area + hull.length / TOP_SCALE / 4 >= _IN_SIGHT * self.extent

    def placed(self, body: Body, step: int, yaw: float) -> Body:
        """Where the middle of its outline is that of the mask's."""
        own = body.posed((0, 0), yaw).silhouette.convex_hull.centroid
        seen = self.hulls[step].centroid
        return body.posed(clamp_to_table(seen.x - own.x, seen.y - own.y), yaw)

    def first_pose(self, body: Body) -> Body:
        def misfit(posed: Body) -> float:
            """Pixels outside the shape count against it, and so does shape outside the mask's hull."""
            outside = shapely.distance(posed.silhouette, sample).mean() * TOP_SCALE
            hull = posed.silhouette.convex_hull
            return round(outside + (hull - self.hulls[step]).area / hull.area, 3)

        steps = range(len(self.hulls))
        first = next(hull for hull in self.hulls if hull.area)
        unmoved = takewhile(
            lambda step: not self.hulls[step].area or self.hulls[step].intersects(first), steps
        )
        seen = [step for step in unmoved if self.hulls[step].area]
        step = next(filter(self.in_sight, seen), seen[0])
        sample = shapely.points(self.pixels[step][:: len(self.pixels[step]) // _SAMPLE + 1])
        yaws = [yaw for yaw in _YAWS if yaw % 90 == 0 or body.shape.name not in MARKINGS]
        return min((self.placed(body, step, yaw) for yaw in yaws), key=misfit)


def fitted_scenes(
    masks: Ints, shapes: Mapping[int, str], actions: Sequence[Action], lifts: bool
) -> tuple[list[Scene], dict[str, float]]:
    """The table before each action and at the end, and each object's size. One never seen is left out.

    Args:
        masks: int (step, row, column), with the keys of `shapes`, which as text name the results.
        lifts: Whether the tool is the suction cup.
    """
    tracks = {str(number): track for number in shapes if (track := _Track(masks, number)).extent}
    bodies, sizes = {}, {}
    for name, track in sorted(tracks.items(), key=lambda item: item[1].in_sight(0)):  # the hidden lie lower
        shape = get_shape(shapes[int(name)])
        size = math.sqrt(track.extent / shape.silhouette.convex_hull.area)
        usual = abs(size - 1) < _SAME_SIZE or shape.name in MARKINGS
        sizes[name] = 1.0 if usual else round(min(max(size, 0.6), 1.5), 2)
        body = Body(shape, "", Pose.flat((0, 0)))
        bodies[name] = track.first_pose(replace(body, shape=get_shape(shape.name, 1.0, sizes[name])))
    scenes = [stacked(bodies)]
    for step, action in enumerate(actions, 1):
        movers = [name for name, body in bodies.items() if body.shape.movable]
        gaps = {name: _gap(tracks[name].pixels[step - 1], action.pose0) for name in movers}
        if lifts and gaps and gaps[picked := min(gaps, key=gaps.__getitem__)] < 0.02:
            body = bodies.pop(picked)  # it is set down last, on whatever is there
            at = clamp_to_table(*np.add(body.at, np.subtract(action.pose1, action.pose0)))
            bodies[picked] = body.posed(at, wrap_degrees(body.pose.yaw + action.turn))
        for name in movers:
            if tracks[name].in_sight(step):
                seen = tracks[name].placed(bodies[name], step, bodies[name].pose.yaw)
                bodies[name] = seen if math.dist(seen.at, bodies[name].at) > _SAME_PLACE else bodies[name]
        scenes.append(stacked(bodies))
    return scenes, sizes


def _on_table(mask: Ints) -> Floats:
    return np.stack(top_view_to_table(*mask.nonzero()), axis=-1)  # type: ignore[arg-type]


def _gap(pixels: Floats, at: Point) -> float:
    return float(np.linalg.norm(pixels - at, axis=1).min(initial=np.inf))
