"""Zones that are given by an amount: so far to one side, closer, or farther."""

import math
from abc import abstractmethod
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from vima_core.tasks.goals.conditions import POSITION_TOLERANCE
from vima_core.tasks.goals.zones import Around, Zone, distances_from
from vima_core.utils.arrays import Floats
from vima_core.world.scene import Body, Scene
from vima_core.world.workspace import SIDES

MIN_CHANGE = 0.04
"""By so much a distance must change, for an object to be closer or farther."""
_USUAL_CHANGE = 0.1
_SPREAD = math.tan(math.radians(20))
"""How far off the line an object may be, for each metre along it."""
_WORDS = {"left": "left of", "right": "right of", "back": "behind", "front": "in front of"}


def _along_and_aside(offsets: Floats, side: str) -> tuple[Floats, Floats]:
    return offsets @ SIDES[side], np.abs(offsets @ SIDES[side][::-1])


def _band_margin(offsets: Floats, side: str, least: float, most: float) -> Floats:
    along, aside = _along_and_aside(offsets, side)
    in_line = np.maximum(_SPREAD * along, POSITION_TOLERANCE) - aside
    return np.minimum(in_line, np.minimum(along - least, most - along))


def _band_detour(offsets: Floats, side: str, least: float, most: float) -> Floats:
    along, aside = _along_and_aside(offsets, side)
    return np.abs(along - min((least + most) / 2, least + _USUAL_CHANGE / 2)) + aside


def _span(least: float, most: float, side: str) -> str:
    return f"{100 * max(least, 0):.0f} to {100 * most:.0f} cm {_WORDS[side]}"


@dataclass(frozen=True)
class GapTo(Around):
    """To one side of another object, with a gap of `least` to `most` between their outlines."""

    side: str
    least: float
    most: float

    def _band(self, body: Body, other: Body) -> tuple[str, float, float]:
        own, theirs = ((each.outline - each.at) @ SIDES[self.side] for each in (body, other))
        touching = float(theirs.max() - own.min())
        return self.side, touching + self.least, touching + self.most

    def _margin(self, points: Floats, body: Body, other: Body) -> Floats:
        return _band_margin(points - other.at, *self._band(body, other))

    def detour(self, points: Floats, now: Scene) -> Floats:
        return _band_detour(points - now[self.other].at, *self._band(now[self.subject], now[self.other]))

    def complaint(self) -> str:
        return f"is not {_span(self.least, self.most, self.side)} {self.other}"


@dataclass(frozen=True)
class _SinceStart(Zone):
    """A zone that depends on where the subject began, whichever object has that role."""

    start: Scene = field(default_factory=dict, kw_only=True, compare=False)

    def since(self, start: Scene) -> Self:
        return replace(self, start=start)


@dataclass(frozen=True)
class MovedAbout(_SinceStart):
    side: str
    least: float
    most: float

    def margin(self, points: Floats, now: Scene) -> Floats:
        return _band_margin(points - self.start[self.subject].at, self.side, self.least, self.most)

    def detour(self, points: Floats, now: Scene) -> Floats:
        return _band_detour(points - self.start[self.subject].at, self.side, self.least, self.most)

    def complaint(self) -> str:
        return f"is not {_span(self.least, self.most, self.side)} its start"


@dataclass(frozen=True)
class _Redistanced(_SinceStart):
    other: str

    @abstractmethod
    def _gain(self, change: Floats) -> Floats:
        """How much a change of the distance is in the right direction."""

    def _gains(self, points: Floats, now: Scene) -> Floats:
        before = math.dist(self.start[self.subject].at, self.start[self.other].at)
        return self._gain(distances_from(points, now[self.other].at) - before)

    def margin(self, points: Floats, now: Scene) -> Floats:
        return self._gains(points, now) - MIN_CHANGE

    def detour(self, points: Floats, now: Scene) -> Floats:
        way = distances_from(points, self.start[self.subject].at)
        return np.abs(self._gains(points, now) - _USUAL_CHANGE) + 0.5 * way

    def _bars(self, base: str, now: Scene) -> bool:
        return now[base].shape.movable or base == self.other

    @property
    def landmarks(self) -> tuple[str, ...]:
        return (self.other,)


@dataclass(frozen=True)
class Closer(_Redistanced):
    def _gain(self, change: Floats) -> Floats:
        return -change

    def complaint(self) -> str:
        return f"is not clearly closer to {self.other}"


@dataclass(frozen=True)
class Farther(_Redistanced):
    def _gain(self, change: Floats) -> Floats:
        return change

    def complaint(self) -> str:
        return f"is not clearly farther from {self.other}"
