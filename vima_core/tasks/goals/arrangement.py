"""A condition on several objects together, which many layouts meet."""

from abc import abstractmethod
from collections.abc import Mapping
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

    def recast(self, players: Mapping[str, str]) -> Self:
        members = tuple(players.get(name, name) for name in self.members)
        return replace(self, subject=members[0], members=members)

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
