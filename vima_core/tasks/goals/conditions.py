"""Conditions on one object. Each says why it does not hold, and where the object would have to go."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from vima_core.utils.arrays import Floats, Point
from vima_core.world.scene import Body, Scene, support
from vima_core.world.workspace import wrap_degrees

POSITION_TOLERANCE = 0.03
TURN_TOLERANCE = 10.0
_FARTHEST_SEAT = 0.018


class Target(NamedTuple):
    """Where an object should go: `at` is meant in relation to `anchor`, or is the best of `spots`."""

    at: Point
    anchor: Point | None
    yaw: float | None = None
    onto: str | None = None
    spots: Floats | None = None


@dataclass(frozen=True)
class Condition(ABC):
    subject: str
    peers: tuple[str, ...] = field(default=(), kw_only=True)
    """Objects, the subject among them, any of which may take its role although they look different."""
    exact: tuple[str, ...] = field(default=(), kw_only=True)
    """Objects for which no twin may stand in."""

    def stand_ins(self, name: str, now: Scene) -> list[Body]:
        """An object that the condition refers to, and those that would do as well."""
        if name in self.exact:
            return [now[name]]
        return [body for key, body in now.items() if body.look == now[name].look and key != self.subject]

    @abstractmethod
    def fault(self, start: Scene, now: Scene) -> str | None:
        """Say what is wrong with the subject, or return None if the condition holds."""


@dataclass(frozen=True)
class Placing(Condition):
    """A condition that is met by setting the subject down somewhere."""

    @abstractmethod
    def target(self, start: Scene, now: Scene) -> Target: ...


def yaw_error(body: Body, yaw: float) -> float:
    """The smallest turn after which the body's shape looks as it does at `yaw`."""
    symmetry = body.shape.symmetry
    return wrap_degrees(yaw - body.pose.yaw, 360 / symmetry) if symmetry else 0.0


def _pose_fault(body: Body, at: Point, yaw: float | None) -> str | None:
    if (distance := math.dist(body.at, at)) > POSITION_TOLERANCE:
        return f"is {100 * distance:.0f} cm from its place"
    if yaw is not None and (error := abs(yaw_error(body, yaw))) > TURN_TOLERANCE:
        return f"is {error:.0f}° from its angle"
    return None


@dataclass(frozen=True)
class Inside(Placing):
    """Inside a container, or on any other object."""

    base: str

    def fault(self, start: Scene, now: Scene) -> str | None:
        body = now[self.subject]
        if any(body.rests_on(base) for base in self.stand_ins(self.base, now)):
            return None
        if overhang := body.overhang(now[self.base]):
            return f"is {max(100 * overhang, 1):.0f} cm outside {self.base}"
        return f"does not rest on {self.base}"

    def target(self, start: Scene, now: Scene) -> Target:
        """An object that starts off-centre in one container goes to the same side of another like it."""
        base, body, seat = now[self.base], start[self.subject], np.zeros(2)
        if (home := support(body, start)) and start[home].shape is base.shape and not base.shape.movable:
            seat = np.subtract(body.at, start[home].at)
        x, y = base.at + seat * _FARTHEST_SEAT / max(float(np.linalg.norm(seat)), _FARTHEST_SEAT)
        return Target((float(x), float(y)), base.at, onto=self.base)


@dataclass(frozen=True)
class At(Placing):
    """At a place and on `base`; without one, on nothing movable. The yaw counts only if `turned`."""

    at: Point
    base: str | None = None
    yaw: float | None = None
    turned: bool = False

    def fault(self, start: Scene, now: Scene) -> str | None:
        body = now[self.subject]
        if fault := _pose_fault(body, self.at, self.yaw if self.turned else None):
            return fault
        if self.base:
            return Inside(self.subject, self.base).fault(start, now)
        beneath = (name for name, other in now.items() if other.shape.movable and body.rests_on(other))
        return next((f"lies on {name}" for name in beneath), None)

    def target(self, start: Scene, now: Scene) -> Target:
        return Target(self.at, self.at, self.yaw, self.base)


@dataclass(frozen=True)
class Turned(Placing):
    """Turned from its starting yaw, counter-clockwise in the top view; on the spot, unless `anywhere`."""

    degrees: float
    anywhere: bool = False

    def fault(self, start: Scene, now: Scene) -> str | None:
        at = (now if self.anywhere else start)[self.subject].at
        return _pose_fault(now[self.subject], at, start[self.subject].pose.yaw + self.degrees)

    def target(self, start: Scene, now: Scene) -> Target:
        scene = now if self.anywhere else start
        body = scene[self.subject]
        return Target(body.at, body.at, start[self.subject].pose.yaw + self.degrees, support(body, scene))


@dataclass(frozen=True)
class Idle(Condition):
    """Nothing is to be done. It always holds, and the judge counts any step against it."""

    def fault(self, start: Scene, now: Scene) -> str | None:
        return None
