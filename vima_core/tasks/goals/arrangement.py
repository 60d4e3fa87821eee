"""A condition on several objects together, which many layouts meet."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from vima_core.tasks.goals.conditions import Condition, Placing
from vima_core.world.scene import Scene

Plan = list[Placing]
"""Conditions on single objects that bring an arrangement about, or at least nearer."""


@dataclass(frozen=True)
class Arrangement(Condition):
    """`subject` is the first of the members."""

    members: tuple[str, ...]

    @property
    def movers(self) -> tuple[str, ...]:
        return self.members

    def reassigned(self, players: Mapping[str, str]) -> Self:
        members = tuple(players.get(name, name) for name in self.members)
        return replace(self, subject=members[0], members=members)

    def orders(self, roles: Sequence[str], names: Sequence[str], now: Scene) -> Iterable[Sequence[str]]:
        """The orders that are worth trying, for interchangeable objects in some of its roles."""
        return [names]

    def steps_left(self, start: Scene, now: Scene) -> int:
        if not self.fault(start, now):
            return 0
        return 1 + min(
            (self._unplaced(plan, start, now) for plan in self.plans(start, now)), default=len(self.members)
        )

    def _unplaced(self, plan: Plan, start: Scene, now: Scene) -> int:
        return sum(each.steps_left(start, now) for each in plan)

    @abstractmethod
    def plans(self, start: Scene, now: Scene) -> list[Plan]:
        """The equally good ways to go on. They build on what is in place, however it got there."""


def orders_by_place(names: Sequence[str], now: Scene) -> list[list[str]]:
    """From each of the four sides."""
    ahead = [[name for _, name in sorted((now[name].at[axis], name) for name in names)] for axis in (0, 1)]
    return [*ahead, *(each[::-1] for each in ahead)]
