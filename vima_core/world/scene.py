"""Objects with poses, and the geometry of how they lie on one another."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely

from vima_core.utils.arrays import Floats, Point
from vima_core.world.shapes import Shape

Quaternion = tuple[float, float, float, float]
"""x, y, z, w."""


def yaw_quaternion(degrees: float) -> Quaternion:
    half = math.radians(degrees) / 2
    return 0.0, 0.0, math.sin(half), math.cos(half)


@dataclass(frozen=True)
class Pose:
    """Where an object's origin, the centre of its underside, is and how the object is turned."""

    at: Point
    z: float = 0.0
    quaternion: Quaternion = (0.0, 0.0, 0.0, 1.0)

    @classmethod
    def flat(cls, at: Point, yaw: float = 0.0, z: float = 0.0) -> "Pose":
        return cls((float(at[0]), float(at[1])), z, yaw_quaternion(yaw))

    @cached_property
    def matrix(self) -> Floats:
        """Maps the object's (x, y, z, 1) into the world, float (3, 4)."""
        x, y, z, w = self.quaternion
        return np.array(
            [
                [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w), self.at[0]],
                [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w), self.at[1]],
                [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y), self.z],
            ]
        )

    @property
    def yaw(self) -> float:
        """Degrees, counter-clockwise in the top view, in -180..180."""
        return math.degrees(math.atan2(self.matrix[1, 0], self.matrix[0, 0]))

    def to_table(self, points: Floats) -> Floats:
        """Map the object's own (x, y), float (point, 2), onto the table."""
        return points @ self.matrix[:2, :2].T + self.at

    def from_table(self, points: Floats) -> Floats:
        return (points - self.at) @ self.matrix[:2, :2]


@dataclass(frozen=True)
class Body:
    shape: Shape
    texture: str
    pose: Pose

    @property
    def at(self) -> Point:
        return self.pose.at

    @property
    def look(self) -> tuple[str, str, float, float]:
        """Equal for objects that nobody could tell apart."""
        return self.shape.name, self.texture, self.shape.height, self.shape.radius

    @property
    def middle(self) -> Floats:
        """The point halfway up its axis, float (3,)."""
        return self.pose.matrix @ (0, 0, self.shape.height / 2, 1)

    @cached_property
    def silhouette(self) -> shapely.Geometry:
        return shapely.transform(self.shape.silhouette, self.pose.to_table)

    @cached_property
    def outline(self) -> Floats:
        """The silhouette's corners, float (corner, 2), with the first again at the end."""
        return shapely.get_coordinates(self.silhouette)

    def posed(self, at: Point, yaw: float | None = None, z: float = 0.0) -> "Body":
        return replace(self, pose=Pose.flat(at, self.pose.yaw if yaw is None else yaw, z))

    def near(self, other: "Body", margin: float = 0.0) -> bool:
        """Whether the two could come within `margin` of each other, at some yaw."""
        return math.dist(self.at, other.at) < self.shape.radius + other.shape.radius + margin

    def overlaps(self, other: "Body", margin: float = 0.0) -> bool:
        """Whether the two come within `margin` of each other, seen from above."""
        return self.near(other, margin) and self.silhouette.distance(other.silhouette) <= margin

    def above(self, other: "Body") -> bool:
        """Whether it is high enough to be carried by `other`. Bases carry from their floor up."""
        if other.shape.movable:
            return self.shape.movable and bool(self.middle[2] > other.middle[2] + other.shape.height / 2)
        return bool((self.middle[2] if self.shape.movable else self.pose.z) > other.pose.z)

    def covers(self, other: "Body") -> bool:
        """Whether any part of it lies over `other`."""
        return other is not self and self.above(other) and self.overlaps(other)

    def overhang(self, other: "Body") -> float:
        """How far its centre is outside the footprint of `other`; 0 when within."""
        centre = other.pose.from_table(self.middle[:2])
        return float(other.shape.footprint.distance(shapely.Point(centre)))

    def rests_on(self, other: "Body") -> bool:
        """Whether it is inside or on `other`, directly or on a pile."""
        return other is not self and self.near(other) and self.above(other) and self.overhang(other) == 0


Scene = Mapping[str, Body]
"""The objects on a table, by name."""


def support(body: Body, scene: Scene) -> str | None:
    """Name the uppermost object that a body is inside or on."""
    beneath = [name for name, other in scene.items() if other is not body and body.rests_on(other)]
    return max(beneath, key=lambda name: (scene[name].shape.movable, scene[name].pose.z), default=None)


def uppermost_at(at: Point, scene: Scene) -> str | None:
    """Name the object that a tool would meet, coming down within a centimetre of this place."""
    there = [name for name, body in scene.items() if body.silhouette.dwithin(shapely.Point(at), 0.01)]
    return max(there, key=lambda name: (scene[name].shape.movable, scene[name].middle[2]), default=None)


def lowered(body: Body, others: Iterable[Body]) -> Body:
    """Lower a level body until it touches the table or one of `others`."""
    z = 0.0
    for other in others:
        if body.near(other):
            surface = other.shape.surface(other.pose.from_table(body.pose.to_table(body.shape.underside)))
            if surface is not None:
                z = max(z, other.pose.z + surface)
    return body.posed(body.at, z=z)


def stacked(bodies: Scene) -> Scene:
    """Set each body down on the earlier ones. Bases go first, as nothing movable can carry one."""
    down: dict[str, Body] = {}
    for name in sorted(bodies, key=lambda name: bodies[name].shape.movable):
        down[name] = lowered(bodies[name], down.values())
    return {name: down[name] for name in bodies}
