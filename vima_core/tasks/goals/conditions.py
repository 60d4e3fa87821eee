"""Conditions on one object. Each says why it does not hold, and where the object would have to go."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

import numpy as np

from vima_core.utils.arrays import Floats, Point
from vima_core.world.scene import Body, Scene, support
from vima_core.world.workspace import wrap_degrees

POSITION_TOLERANCE = 0.03
TURN_TOLERANCE = 10.0
_FARTHEST_SEAT = 0.018

Twins = tuple[tuple[str, ...], ...]
"""Groups of identical objects, in each of which any may stand in for another."""


def group_of(name: str, groups: Twins) -> tuple[str, ...]:
    return next((group for group in groups if name in group), (name,))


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
    peers: Twins = field(default=(), kw_only=True)
    """Groups that the goal makes interchangeable, although they look different."""
    twins: Twins = field(default=(), kw_only=True)

    @property
    def movers(self) -> tuple[str, ...]:
        """The objects that have to move for it to hold."""
        return (self.subject,)

    @property
    def landmarks(self) -> tuple[str, ...]:
        """The objects by which a free place is measured."""
        return ()

    def reassigned(self, players: Mapping[str, str]) -> Self:
        """The same, with other objects in the roles of its movers."""
        return replace(self, subject=players[self.subject]) if self.subject in players else self

    def stand_ins(self, name: str, now: Scene) -> list[Body]:
        """An object that the condition refers to, and those that would do as well."""
        return [now[each] for each in group_of(name, self.twins) if each not in self.movers]

    @abstractmethod
    def fault(self, start: Scene, now: Scene) -> str | None:
        """Say what is wrong with the movers, or return None if the condition holds."""

    def steps_left(self, start: Scene, now: Scene) -> int:
        """About how many moves it needs."""
        return int(self.fault(start, now) is not None)

    def sentence(self, start: Scene, now: Scene) -> str:
        return f"{listed(self.movers)} {self.fault(start, now)}."


def listed(names: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(names[:-1])} {joint} {names[-1]}" if len(names) > 1 else names[0]


@dataclass(frozen=True)
class Placing(Condition):
    """A condition that is met by setting the subject down somewhere."""

    @abstractmethod
    def target(self, start: Scene, now: Scene) -> Target: ...


def yaw_error(body: Body, yaw: float) -> float:
    """The smallest turn after which the body's shape looks as it does at `yaw`."""
    symmetry = body.shape.symmetry
    return wrap_degrees(yaw - body.pose.yaw, 360 / symmetry) if symmetry else 0.0


def _pose_fault(
    body: Body,
    at: Point,
    yaw: float | None,
    metres: float = POSITION_TOLERANCE,
    degrees: float = TURN_TOLERANCE,
) -> str | None:
    if (distance := math.dist(body.at, at)) > metres:
        return f"is {100 * distance:.0f} cm from its place"
    if yaw is not None and (error := abs(yaw_error(body, yaw))) > degrees:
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
            way = "off" if now[self.base].shape.movable else "outside"
            return f"is {max(100 * overhang, 1):.0f} cm {way} {self.base}"
        return f"does not rest on {self.base}"

    def target(self, start: Scene, now: Scene) -> Target:
        """An object that starts off-centre in one container goes to the same side of another like it."""
        base, body, seat = now[self.base], start[self.subject], np.zeros(2)
        if (home := support(body, start)) and start[home].shape is base.shape and not base.shape.movable:
            seat = np.subtract(body.at, start[home].at)
        x, y = base.at + seat * _FARTHEST_SEAT / max(float(np.linalg.norm(seat)), _FARTHEST_SEAT)
        return Target((float(x), float(y)), base.at, onto=self.base)


@dataclass(frozen=True)
class InsideAny(Placing):
    bases: tuple[str, ...]

    def fault(self, start: Scene, now: Scene) -> str | None:
        faults = (Inside(self.subject, base, twins=self.twins).fault(start, now) for base in self.bases)
        return f"is not in {listed(self.bases, 'or')}" if all(faults) else None

    def target(self, start: Scene, now: Scene) -> Target:
        """The emptiest and, of those, the nearest."""

        def cost(base: str) -> tuple[int, float]:
            contents = sum(body.rests_on(now[base]) for body in now.values())
            return contents, math.dist(now[self.subject].at, now[base].at)

        return Inside(self.subject, min(self.bases, key=cost)).target(start, now)


@dataclass(frozen=True)
class At(Placing):
    """At a place and on `base`; without one, on nothing movable. The yaw counts only if `turned`."""

    at: Point
    base: str | None = None
    yaw: float | None = None
    turned: bool = False
    tolerance: float = POSITION_TOLERANCE

    def fault(self, start: Scene, now: Scene) -> str | None:
        body = now[self.subject]
        if fault := _pose_fault(body, self.at, self.yaw if self.turned else None, self.tolerance):
            return fault
        if self.base:
            return Inside(self.subject, self.base, twins=self.twins).fault(start, now)
        beneath = (name for name, other in now.items() if other.shape.movable and body.rests_on(other))
        return next((f"lies on {name}" for name in beneath), None)

    def target(self, start: Scene, now: Scene) -> Target:
        return Target(self.at, self.at, self.yaw, self.base)


@dataclass(frozen=True)
class AsPictured(At):
    """As a frame shows it. A frame cannot tell identical objects apart."""


@dataclass(frozen=True)
class FromStart(Placing):
    """At a place that is measured from the subject's own start, whichever object has that role."""

    @abstractmethod
    def place(self, start: Scene) -> At: ...

    def fault(self, start: Scene, now: Scene) -> str | None:
        return replace(self.place(start), twins=self.twins).fault(start, now)

    def target(self, start: Scene, now: Scene) -> Target:
        return self.place(start).target(start, now)


@dataclass(frozen=True)
class Back(FromStart):
    turned: bool = False

    def place(self, start: Scene) -> At:
        body = start[self.subject]
        return At(self.subject, body.at, support(body, start), body.pose.yaw, self.turned)


@dataclass(frozen=True)
class MovedBy(FromStart):
    way: Point

    def place(self, start: Scene) -> At:
        x, y = np.add(start[self.subject].at, self.way).tolist()
        return At(self.subject, (x, y), tolerance=min(0.4 * math.hypot(*self.way), POSITION_TOLERANCE))


@dataclass(frozen=True)
class Turned(Placing):
    """Turned from its starting yaw, counter-clockwise in the top view; on the spot, unless `anywhere`."""

    degrees: float
    anywhere: bool = False

    @property
    def tolerance(self) -> float:
        """Less for a small turn, which doing nothing must not meet."""
        return (
            min(max(0.7 * abs(wrap_degrees(self.degrees)), 2), TURN_TOLERANCE)
            if self.degrees % 360
            else TURN_TOLERANCE
        )

    def fault(self, start: Scene, now: Scene) -> str | None:
        at = (now if self.anywhere else start)[self.subject].at
        return _pose_fault(
            now[self.subject], at, start[self.subject].pose.yaw + self.degrees, degrees=self.tolerance
        )

    def target(self, start: Scene, now: Scene) -> Target:
        scene = now if self.anywhere else start
        body = scene[self.subject]
        return Target(body.at, body.at, start[self.subject].pose.yaw + self.degrees, support(body, scene))


@dataclass(frozen=True)
class Idle(Condition):
    """Nothing is to be done. It always holds, and the judge counts any step against it."""

    def fault(self, start: Scene, now: Scene) -> str | None:
        return None
