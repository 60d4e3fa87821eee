"""Conditions that any place in some region of the table meets."""

import math
from abc import abstractmethod
from dataclasses import dataclass
from typing import Self

import numpy as np

from vima_core.tasks.goals.conditions import POSITION_TOLERANCE, Placing, Target
from vima_core.tasks.goals.free_space import distances, room_among, room_for
from vima_core.utils.arrays import Floats, Point
from vima_core.world.scene import Body, Scene, support
from vima_core.world.workspace import CENTRE, SIDES, SPOTS, X_RANGE, Y_RANGE, likeliest_spot

BESIDE_RANGE = (0.08, 0.22)
BESIDE_TOLERANCE = math.radians(30)
DIRECTIONS = {
    "left_of": SIDES["left"],
    "right_of": SIDES["right"],
    "behind": SIDES["back"],
    "in_front_of": SIDES["front"],
}
_NEXT_TO_GAP = 0.06
_OFF_THE_LINE = 0.05
_FROM_MIDDLE, _FROM_EDGE = 0.08, 0.14
_ENOUGH, _AMPLE = 0.006, 0.025


@dataclass(frozen=True)
class Zone(Placing):
    @abstractmethod
    def margin(self, points: Floats, now: Scene) -> Floats:
        """How far within the region the subject's centre would be at each point; negative outside."""

    @abstractmethod
    def detour(self, points: Floats, now: Scene) -> Floats:
        """How much less natural each point is than the best, in metres."""

    @abstractmethod
    def complaint(self) -> str: ...

    def since(self, start: Scene) -> Self:
        """A zone may lie in relation to the start, which `margin`, `detour` and `slack` do not get."""
        return self

    def slack(self, now: Scene) -> float:
        return float(self.margin(np.array([now[self.subject].at]), now)[0])

    def fault(self, start: Scene, now: Scene) -> str | None:
        if (slack := self.since(start).slack(now)) < 0:
            return f"{self.complaint()}, by {max(-100 * slack, 1):.0f} cm"
        base = support(now[self.subject], now)
        return f"lies on {base}" if base and self._bars(base, now) else None

    def _bars(self, base: str, now: Scene) -> bool:
        return now[base].shape.movable

    def spots(self, now: Scene, snug: bool) -> Floats:
        """Weigh SPOTS, with 1 at the best. Where none is free, other movers count as gone.

        A `snug` spot fits the subject as it is turned, and any other one fits it at every yaw.
        """
        body, margin = now[self.subject], self.margin(SPOTS, now)
        others = {name: other for name, other in now.items() if other is not body}
        fixed = [other for name, other in others.items() if not other.shape.movable or name in self.landmarks]
        for obstacles in (others.values(), fixed):
            room = room_for(body, obstacles) + _ENOUGH if snug else room_among(obstacles) - body.shape.radius
            safety = np.minimum(margin, room)
            if safety.max() >= _ENOUGH:
                break
        merit = np.minimum(safety, _AMPLE) / 0.004 - self.detour(SPOTS, now) / 0.04 - 9 * (safety < _ENOUGH)
        return np.exp(merit - merit.max())

    def target(self, start: Scene, now: Scene, snug: bool = True) -> Target:
        spots = self.since(start).spots(now, snug)
        return Target(likeliest_spot(spots), None, spots=spots)


def distances_from(points: Floats, place: Point | Floats) -> Floats:
    return np.hypot(*(points - place).T)


@dataclass(frozen=True)
class Around(Zone):
    """In relation to one other object, or to any that is identical to it."""

    other: str

    @abstractmethod
    def _margin(self, points: Floats, body: Body, other: Body) -> Floats: ...

    def margin(self, points: Floats, now: Scene) -> Floats:
        return self._margin(points, now[self.subject], now[self.other])

    def slack(self, now: Scene) -> float:
        body = now[self.subject]
        twins = self.stand_ins(self.other, now)
        return (
            max(float(self._margin(np.array([body.at]), body, other)[0]) for other in twins)
            if twins
            else -1.0
        )

    def detour(self, points: Floats, now: Scene) -> Floats:
        return distances_from(points, now[self.other].at)

    def _bars(self, base: str, now: Scene) -> bool:
        return now[self.subject].rests_on(now[self.other])

    @property
    def landmarks(self) -> tuple[str, ...]:
        return (self.other,)


@dataclass(frozen=True)
class Beside(Around):
    direction: str

    def _margin(self, points: Floats, body: Body, other: Body) -> Floats:
        x, y = DIRECTIONS[self.direction]
        reach = ((other.outline - other.at) @ (x, y)).max()
        farthest = max(BESIDE_RANGE[1], reach + body.shape.radius + POSITION_TOLERANCE)
        along, aside = (points - other.at) @ (x, y), np.abs((points - other.at) @ (y, x))
        distance = np.hypot(along, aside)
        in_line = along * math.sin(BESIDE_TOLERANCE) - aside * math.cos(BESIDE_TOLERANCE)
        return np.minimum(in_line, np.minimum(distance - BESIDE_RANGE[0], farthest - distance))

    def detour(self, points: Floats, now: Scene) -> Floats:
        aside = (points - now[self.other].at) @ DIRECTIONS[self.direction][::-1]
        return super().detour(points, now) + np.abs(aside)

    def complaint(self) -> str:
        return f"is not {self.direction.replace('_', ' ')} {self.other}"


@dataclass(frozen=True)
class NextTo(Around):
    def _margin(self, points: Floats, body: Body, other: Body) -> Floats:
        outside = distances(points, other.outline)
        return np.minimum(outside, body.shape.radius + _NEXT_TO_GAP - outside)

    def detour(self, points: Floats, now: Scene) -> Floats:
        return super().detour(points, now) + 0.3 * distances_from(points, now[self.subject].at)

    def complaint(self) -> str:
        return f"is not next to {self.other}"


@dataclass(frozen=True)
class OutOf(Zone):
    """On the bare table, and outside `base`."""

    base: str

    def margin(self, points: Floats, now: Scene) -> Floats:
        return distances(points, now[self.base].outline)

    def detour(self, points: Floats, now: Scene) -> Floats:
        return 0.5 * distances_from(points, now[self.base].at)

    def _bars(self, base: str, now: Scene) -> bool:
        return True

    @property
    def landmarks(self) -> tuple[str, ...]:
        return (self.base,)

    def complaint(self) -> str:
        return f"is still in {self.base}"


@dataclass(frozen=True)
class Between(Zone):
    """Near the middle half of the line between two others."""

    first: str
    second: str

    def margin(self, points: Floats, now: Scene) -> Floats:
        line = np.subtract(now[self.second].at, now[self.first].at)
        length = max(float(np.hypot(*line)), 1e-6)
        (x, y), offsets = line / length, points - now[self.first].at - line / 2
        return np.minimum(length / 4 - np.abs(offsets @ (x, y)), _OFF_THE_LINE - np.abs(offsets @ (-y, x)))

    def detour(self, points: Floats, now: Scene) -> Floats:
        return 2 * distances_from(points, np.add(now[self.first].at, now[self.second].at) / 2)

    def _bars(self, base: str, now: Scene) -> bool:
        return now[base].shape.movable or base in self.landmarks

    @property
    def landmarks(self) -> tuple[str, ...]:
        return self.first, self.second

    def complaint(self) -> str:
        return f"is not between {self.first} and {self.second}"


@dataclass(frozen=True)
class InArea(Zone):
    """In the middle of the table, at an edge or in a corner; see `prompt.rules.Area`."""

    area: str

    def margin(self, points: Floats, now: Scene) -> Floats:
        if self.area == "middle":
            return _FROM_MIDDLE - distances_from(points, CENTRE)
        back, left = (points - (X_RANGE[0], Y_RANGE[0])).T
        front, right = ((X_RANGE[1], Y_RANGE[1]) - points).T
        if self.area == "any corner":
            return _FROM_EDGE - np.maximum(np.minimum(back, front), np.minimum(left, right))
        edges = {"back": back, "front": front, "left": left, "right": right}
        return _FROM_EDGE - np.max([edges[side] for side in self.area.split()[:-1]], axis=0)

    def detour(self, points: Floats, now: Scene) -> Floats:
        return 0.3 * distances_from(points, now[self.subject].at) * (self.area != "middle") - 2 * self.margin(
            points, now
        )

    def complaint(self) -> str:
        return "is not in a corner" if self.area == "any corner" else f"is not at the {self.area}"


@dataclass(frozen=True)
class Unstacked(Zone):
    """On nothing movable."""

    def margin(self, points: Floats, now: Scene) -> Floats:
        return np.ones(len(points))

    def detour(self, points: Floats, now: Scene) -> Floats:
        return 0.5 * distances_from(points, now[self.subject].at)

    def complaint(self) -> str:
        return "is stacked"
