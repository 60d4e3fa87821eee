"""Arrangements that are laid out flat on the table: a line, a circle, and one object to each corner."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import get_args

import numpy as np
import scipy

from vima_core.prompt.rules import Area
from vima_core.tasks.goals.arrangement import Arrangement, Plan, orders_by_place
from vima_core.tasks.goals.conditions import At, listed, yaw_error
from vima_core.tasks.goals.free_space import distances, room_among
from vima_core.tasks.goals.zones import InArea
from vima_core.utils.arrays import Floats
from vima_core.world.scene import Body, Scene, support
from vima_core.world.workspace import CENTRE, SIDES, SPOTS, X_RANGE, Y_RANGE, wrap_degrees

OFF_THE_LINE, WIDEST_GAP = 0.025, 0.15
"""How far a centre may be from a line or a circle, and neighbours in a line from each other."""
HEADINGS = {"horizontal": (90,), "vertical": (0,), "diagonal": (45, 135)}
HEADING_TOLERANCE, UPRIGHT_TOLERANCE = 20, 25
CORNERS = {
    area: CENTRE + np.sum([SIDES[side] for side in area.split()[:2]], axis=0) * (0.25, 0.5)
    for area in get_args(Area)
    if len(area.split()) == 3
}
"""Where each is."""

_IN_PLACE, _ROOM, _INSET = 0.012, 0.012, 0.035
_LOW, _HIGH = np.transpose([X_RANGE, Y_RANGE])


def upright_yaw(body: Body) -> float:
    """The yaw at which it reads upright in the top view."""
    return 0 if body.shape.skin is not None else 180 if body.shape.name == "letter T" else 90


def _heading(degrees: float) -> Floats:
    return np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))])


@dataclass(frozen=True)
class _Figure(Arrangement):
    """The expert tries a pattern of slots at many places, and takes the one that leaves the least to do."""

    @abstractmethod
    def _patterns(self, now: Scene) -> Floats:
        """The candidates, float (pattern, slot, 2)."""

    @abstractmethod
    def _shape_fault(self, points: Floats, now: Scene) -> str | None: ...

    @property
    def _in_order(self) -> bool:
        return False

    def _at(self, name: str, slot: Floats, now: Scene) -> At:
        return At(name, (float(slot[0]), float(slot[1])), tolerance=_IN_PLACE)

    def _points(self, now: Scene) -> Floats:
        return np.array([now[name].at for name in self.members])

    def _radius(self, now: Scene) -> float:
        return max(now[name].shape.radius for name in self.members)

    def fault(self, start: Scene, now: Scene) -> str | None:
        for name in self.members:
            if base := support(now[name], now):
                return f"are not all on the bare table: {name} lies on {base}"
        return self._shape_fault(self._points(now), now)

    def plans(self, start: Scene, now: Scene) -> list[Plan]:
        patterns, radius = self._patterns(now), self._radius(now)
        patterns = patterns[((patterns >= _LOW + _INSET) & (patterns <= _HIGH - _INSET)).all((1, 2))]
        # Each consideration outweighs those after it.
        costs = np.zeros(len(patterns))
        for body in (body for name, body in now.items() if name not in self.members):
            gaps = distances(patterns.reshape(-1, 2), body.outline).reshape(patterns.shape[:2])
            costs += np.where((gaps < radius + _ROOM).any(1), 1e4 if body.shape.movable else np.inf, 0)
        apart = np.linalg.norm(patterns[:, None] - self._points(now)[:, None], axis=-1)
        """float (pattern, member, slot). A member that lies on something is far from every slot."""
        apart += np.array([support(now[name], now) is not None for name in self.members])[:, None]
        own = apart.diagonal(axis1=1, axis2=2) if self._in_order else apart.min(1)
        costs += 100 * (own > _IN_PLACE).sum(1)
        costs += 3 * ((own > _IN_PLACE) & (apart.min(1) < 2 * radius)).sum(1)  # another member is in the way
        costs += 2 * (np.linalg.norm(patterns[:, 1] - patterns[:, 0], axis=-1) < 2 * radius + _ROOM)
        costs += np.linalg.norm(patterns.mean(1) - CENTRE, axis=-1)
        if not np.isfinite(costs).any():
            return []
        best = int(costs.argmin())
        slots = range(len(self.members))
        if not self._in_order:
            slots = scipy.optimize.linear_sum_assignment(apart[best] + 10 * (apart[best] > _IN_PLACE))[1]
        return [
            [
                self._at(name, patterns[best, slot], now)
                for name, slot in zip(self.members, slots, strict=True)
            ]
        ]


@dataclass(frozen=True)
class Line(_Figure):
    """See `prompt.rules.LineOptions`."""

    direction: str = "any"
    order: str = "any"

    @property
    def _in_order(self) -> bool:
        return self.order != "any"

    def orders(self, roles: Sequence[str], names: Sequence[str], now: Scene) -> Iterable[Sequence[str]]:
        return [names, *(orders_by_place(names, now) if self._in_order else ())]

    def _patterns(self, now: Scene) -> Floats:
        steps = np.arange(len(self.members))[:, None] - len(self.members) // 2
        pitches = 2 * self._radius(now) * np.array([1, 0.9]) + (0.02, 0.01)
        ways = [
            pitch * _heading(it) for it in HEADINGS.get(self.direction, (90, 0, 45, 135)) for pitch in pitches
        ]
        ways += [-way for way in ways] * (self.order == "either way")
        return np.concatenate([SPOTS[:, None] + steps * way for way in ways])

    def _shape_fault(self, points: Floats, now: Scene) -> str | None:
        centred = points - points.mean(0)
        way, across = np.linalg.svd(centred)[2]
        heading = math.degrees(math.atan2(way[1], way[0]))
        if (offsets := np.abs(centred @ across)).max() > OFF_THE_LINE:
            return (
                f"are not in a line: {self.members[offsets.argmax()]} is {100 * offsets.max():.0f} cm off it"
            )
        errors = [abs(wrap_degrees(heading - each, 180)) for each in HEADINGS.get(self.direction, (heading,))]
        if min(errors) > HEADING_TOLERANCE:
            return f"are in a line that is {min(errors):.0f}° from {self.direction}"
        is_vertical = abs(wrap_degrees(heading, 180)) <= HEADING_TOLERANCE
        along = centred @ way * np.sign(way[0 if is_vertical else 1])
        order = tuple(self.members[index] for index in along.argsort())
        for first, second in pairwise(order):
            if not now[first].overlaps(now[second], WIDEST_GAP):
                return f"are not in one line: {first} and {second} are too far apart"
        if self._in_order and self.members not in (order, order[::-1])[: 1 + (self.order == "either way")]:
            return f"are in the order {listed(order)}"
        return None


@dataclass(frozen=True)
class Word(Line):
    """A line to be read, whose letters are upright."""

    direction: str = "horizontal"
    order: str = "listed"

    def _at(self, name: str, slot: Floats, now: Scene) -> At:
        return At(name, (float(slot[0]), float(slot[1])), None, upright_yaw(now[name]), True, _IN_PLACE)

    def _shape_fault(self, points: Floats, now: Scene) -> str | None:
        askew = (
            name
            for name in self.members
            if abs(yaw_error(now[name], upright_yaw(now[name]))) > UPRIGHT_TOLERANCE
        )
        return super()._shape_fault(points, now) or next(
            (f"do not read: {it} is not upright" for it in askew), None
        )


@dataclass(frozen=True)
class Circle(_Figure):
    around: str | None = None

    @property
    def landmarks(self) -> tuple[str, ...]:
        return (self.around,) if self.around else ()

    def _patterns(self, now: Scene) -> Floats:
        count, radius = len(self.members), self._radius(now)
        least = (radius + 0.01) / math.sin(math.pi / count)
        centres, radii = SPOTS, [max(least, 0.09)]
        if self.around:
            least = max(least, now[self.around].shape.radius + radius + 0.015)
            centres, radii = np.array([now[self.around].at]), [least, least + 0.025]
        phases = np.linspace(0, 360 / count, 12 if self.around else 4, endpoint=False)
        rings = (np.array([_heading(it + 360 * slot / count) for slot in range(count)]) for it in phases)
        return np.concatenate([centres[:, None] + each * ring for ring in rings for each in radii])

    def _shape_fault(self, points: Floats, now: Scene) -> str | None:
        fitted = np.linalg.lstsq(np.c_[2 * points, np.ones(len(points))], (points**2).sum(1))[0][:2]
        offsets = points - (now[self.around].at if self.around else fitted)
        radii = np.linalg.norm(offsets, axis=1)
        errors, where = np.abs(radii - radii.mean()), f" around {self.around}" * bool(self.around)
        if errors.max() > OFF_THE_LINE:
            worst = self.members[errors.argmax()]
            return f"are not in a circle{where}: {worst} is {100 * errors.max():.0f} cm off it"
        angles = np.sort(np.degrees(np.arctan2(*offsets.T)))
        if np.diff(angles, append=angles[0] + 360).max() > min(1.7 * 360 / len(points), 160):
            return f"are not spread evenly in a circle{where}"
        return None


@dataclass(frozen=True)
class Corners(Arrangement):
    """Each is in a different corner."""

    def _assigned(self, start: Scene, now: Scene) -> Plan:
        room = room_among(body for body in now.values() if not body.shape.movable)

        def cost(zone: InArea) -> float:
            if not zone.fault(start, now):
                return 0
            fits = np.minimum(zone.margin(SPOTS, now), room - now[zone.subject].shape.radius).max() > 0
            return 10 - zone.slack(now) + 100 * (not fits)

        zones = [[InArea(name, corner) for corner in CORNERS] for name in self.members]
        chosen = scipy.optimize.linear_sum_assignment([[*map(cost, row)] for row in zones])[1]
        return [row[column] for row, column in zip(zones, chosen, strict=True)]

    def fault(self, start: Scene, now: Scene) -> str | None:
        astray = [zone.subject for zone in self._assigned(start, now) if zone.fault(start, now)]
        return f"are not each in a corner: {astray[0]} has none of its own" if astray else None

    def plans(self, start: Scene, now: Scene) -> list[Plan]:
        return [self._assigned(start, now)]
