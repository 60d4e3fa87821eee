"""Towers, and groups that are sorted apart."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, islice, pairwise, permutations

import numpy as np
import scipy

from vima_core.tasks.goals.arrangement import Arrangement, Plan, orders_by_place
from vima_core.tasks.goals.conditions import At, Inside, Placing, listed
from vima_core.tasks.goals.free_space import distances
from vima_core.tasks.goals.zones import InArea, Unstacked, Zone, distances_from
from vima_core.utils.arrays import Floats
from vima_core.world.scene import Scene, support
from vima_core.world.shapes import MARKINGS

TOGETHER = 0.06
"""Objects on the bare table are in one group if the gap between them is no more than this."""
_AS_WIDE = 0.9
"""An object will do as a base if its radius is this share of the widest one's."""


@dataclass(frozen=True)
class _DirectlyOn(At):
    def fault(self, start: Scene, now: Scene) -> str | None:
        return None if support(now[self.subject], now) == self.base else f"is not on {self.base}"


def _widest(names: Sequence[str], now: Scene) -> list[str]:
    """The widest first, and those that are nearly as wide."""
    ranked = sorted(names, key=lambda name: -now[name].shape.radius)
    return [name for name in ranked if now[name].shape.radius >= _AS_WIDE * now[ranked[0]].shape.radius]


@dataclass(frozen=True)
class Tower(Arrangement):
    """Each lies directly on another. If `ordered`, the members are from the bottom up."""

    ordered: bool = False
    base: str | None = None
    area: str | None = None

    @property
    def landmarks(self) -> tuple[str, ...]:
        return (self.base,) if self.base else self.members[: self.ordered]

    def orders(self, roles: Sequence[str], names: Sequence[str], now: Scene) -> Iterable[Sequence[str]]:
        return [names, sorted(names, key=lambda name: now[name].middle[2])][: 1 + self.ordered]

    def _footing(self, name: str) -> Placing | None:
        if self.base:
            return Inside(name, self.base, twins=self.twins)
        return InArea(name, self.area) if self.area else None

    def _built_on(self, bottom: str, now: Scene) -> list[str]:
        """The part of the tower that stands, from this member up."""
        supports, pile = {name: support(now[name], now) for name in self.members}, [bottom]
        while True:
            wanted = self.members[len(pile) : len(pile) + 1] if self.ordered else self.members
            if not (above := [name for name in wanted if supports[name] == pile[-1] and name not in pile]):
                return pile
            pile.append(above[0])

    def fault(self, start: Scene, now: Scene) -> str | None:
        upwards = sorted(self.members, key=lambda name: now[name].middle[2])
        for lower, upper in pairwise(upwards):
            if support(now[upper], now) != lower:
                return f"are not one tower: {upper} does not rest on {lower}"
        if self.ordered and tuple(upwards) != self.members:
            return f"are stacked as {listed(upwards)}, from the bottom up"
        if (footing := self._footing(upwards[0])) and (fault := footing.fault(start, now)):
            return f"are stacked in the wrong place: {upwards[0]} {fault}"
        return None

    def plans(self, start: Scene, now: Scene) -> list[Plan]:
        candidates = self.members[:1] if self.ordered else self.members
        footings = {name: self._footing(name) or Unstacked(name) for name in candidates}
        piles = [
            self._built_on(name, now)
            for name, footing in footings.items()
            if not footing.fault(start, now) and support(now[name], now) not in self.members
        ]
        if not piles:
            loose = [name for name in candidates if not any(now[it].covers(now[name]) for it in self.members)]
            return [
                [Unstacked(name) if not footings[name].fault(start, now) else footings[name]]
                for name in _widest(loose or candidates, now)
            ]
        tallest = max(map(len, piles))
        bottoms = _widest([pile[0] for pile in piles if len(pile) == tallest], now)
        return [plan for name in bottoms for plan in self._next_on(self._built_on(name, now), now)]

    def _unplaced(self, plan: Plan, start: Scene, now: Scene) -> int:
        """A plan has only the next storey."""
        bottoms = self.members[:1] if self.ordered else self.members
        return (
            len(self.members)
            - max(len(self._built_on(name, now)) for name in bottoms)
            + (not isinstance(plan[0], _DirectlyOn)) * len(self.members)
        )

    def _next_on(self, pile: list[str], now: Scene) -> Iterator[Plan]:
        rest = [name for name in self.members if name not in pile]
        loose = [name for name in rest if not any(body.covers(now[name]) for body in now.values())]
        for name in rest[:1] if self.ordered else _widest(loose or rest, now):
            yield [_DirectlyOn(name, now[pile[-1]].at, pile[-1])]


@dataclass(frozen=True)
class _Apart(Zone):
    """On the bare table, and well clear of some others."""

    others: tuple[str, ...]

    def margin(self, points: Floats, now: Scene) -> Floats:
        gaps = [np.ones(len(points)), *(distances(points, now[name].outline) for name in self.others)]
        return np.min(gaps, axis=0) - now[self.subject].shape.radius - TOGETHER - 0.02

    def detour(self, points: Floats, now: Scene) -> Floats:
        return 0.5 * distances_from(points, now[self.subject].at)

    def _bars(self, base: str, now: Scene) -> bool:
        return True

    def complaint(self) -> str:
        return "is not apart from the other groups"


@dataclass(frozen=True)
class Grouped(Arrangement):
    """Each group is together, in a container or on the table, and no two groups are."""

    sizes: tuple[int, ...]
    """How many of the members, in turn, make each group."""

    @property
    def groups(self) -> list[tuple[str, ...]]:
        return [self.members[first:last] for first, last in pairwise([0, *accumulate(self.sizes)])]

    def orders(self, roles: Sequence[str], names: Sequence[str], now: Scene) -> Iterable[Sequence[str]]:
        if any(set(roles) <= set(group) for group in self.groups):
            return [names]
        return chain([names], orders_by_place(names, now), islice(permutations(names), 1, 24))

    def fault(self, start: Scene, now: Scene) -> str | None:
        holders = [_holder(name, now) for name in self.members]
        bodies = [*zip(holders, (now[name] for name in self.members), strict=True)]
        together = [
            [a == b and (a is not None or it.overlaps(other, TOGETHER)) for b, other in bodies]
            for a, it in bodies
        ]
        heaps = dict(
            zip(self.members, scipy.sparse.csgraph.connected_components(np.array(together))[1], strict=True)
        )
        for group in self.groups:
            for name in self.members:
                if (heaps[name] == heaps[group[0]]) != (name in group):
                    return f"are not sorted: {name} is {'not ' * (name in group)}with {group[0]}"
        return None

    def plans(self, start: Scene, now: Scene) -> list[Plan]:
        """Into a container each, if there are enough, and otherwise into piles."""
        groups, containers = self.groups, _containers(now)
        if len(containers) >= len(groups):

            def merit(group: Sequence[str], container: str) -> float:
                base = now[container]
                held = sum(now[name].rests_on(base) for name in group)
                matching = all(now[name].texture == base.texture for name in group)
                return held + 0.5 * matching - 0.01 * math.dist(start[group[0]].at, base.at)

            merits = [[merit(group, container) for container in containers] for group in groups]
            chosen = scipy.optimize.linear_sum_assignment(merits, maximize=True)[1]
            return [
                [
                    Inside(name, containers[at])
                    for group, at in zip(groups, chosen, strict=True)
                    for name in group
                ]
            ]
        bottoms = [max(group, key=lambda name: now[name].shape.radius) for group in groups]
        for index, name in enumerate(bottoms):
            if (apart := _Apart(name, tuple(bottoms[:index]))).fault(start, now):
                return [[apart]]
        pairs = ((name, bottom) for group, bottom in zip(groups, bottoms, strict=True) for name in group)
        return [[Inside(name, bottom) for name, bottom in pairs if name != bottom]]


def _containers(scene: Scene) -> list[str]:
    return [name for name, it in scene.items() if not it.shape.movable and it.shape.name not in MARKINGS]


def _holder(name: str, scene: Scene) -> str | None:
    return next((each for each in _containers(scene) if scene[name].rests_on(scene[each])), None)
