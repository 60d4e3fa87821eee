"""The condition of the sweeping tasks: so many blocks in a zone, no others, and none over a line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import shapely

from vima_core.tasks.goals.conditions import Condition
from vima_core.world.scene import Scene
from vima_core.world.shapes.builders import BAR

_FROM_LINE = 0.015


@dataclass(frozen=True)
class Swept(Condition):
    """`count` of the objects that look like the subject lie wholly in the zone."""

    bounds: str
    count: int | None
    line: str | None

    def blocks(self, scene: Scene) -> list[str]:
        return [name for name, body in scene.items() if body.look == scene[self.subject].look]

    def wanted(self, scene: Scene) -> int:
        return self.count or len(self.blocks(scene))

    def zone(self, scene: Scene) -> shapely.Geometry:
        """The area between the middles of the bars; where the line cuts it, the part at the opening."""
        bounds = scene[self.bounds]
        back, left, front, right = bounds.shape.footprint.bounds
        inner = shapely.box(back + BAR / 2, left + BAR / 2, front, right - BAR / 2)
        zone = shapely.transform(inner, bounds.pose.to_table)
        if self.line:
            zone -= scene[self.line].silhouette.buffer(_FROM_LINE, join_style="mitre")
        return max(
            shapely.get_parts(zone),
            key=lambda part: bounds.pose.from_table(shapely.get_coordinates(part.centroid))[:, 0].sum(),
        )

    def arrived(self, scene: Scene) -> list[str]:
        zone = self.zone(scene)
        return [name for name in self.blocks(scene) if zone.covers(scene[name].silhouette)]

    def fault(self, start: Scene, now: Scene) -> str | None:
        arrived, wanted = len(self.arrived(now)), self.wanted(now)
        return None if arrived == wanted else f"and its like have {arrived} in the zone, not {wanted}"

    def breaches(self, history: Sequence[Scene], trail: Sequence[Scene]) -> Iterator[str]:
        """Tell what no later stroke can mend. `trail` holds every frame of the strokes."""
        start, blocks, zone = history[0], self.blocks(history[0]), self.zone(history[0])
        if any(len(self.arrived(now)) > self.wanted(now) for now in history[1:-1]):
            yield "Too many blocks entered the zone."
        for name, body in start.items():
            if name not in blocks and body.shape.movable and not zone.intersects(body.silhouette):
                if any(zone.intersects(now[name].silhouette) for now in history):
                    yield f"{name} entered the zone."
            elif name in blocks and self.line and _touches(name, self.line, trail):
                yield f"{name} touched {self.line}."


def _touches(name: str, line: str, trail: Sequence[Scene]) -> bool:
    return any(
        (before[name].silhouette | now[name].silhouette).convex_hull.intersects(now[line].silhouette)
        for before, now in pairwise(trail)
        if now[name].at != before[name].at and now[name].overlaps(now[line], 0.03)
    )
