"""What the policy keeps from one clause and one turn to the next."""

from dataclasses import dataclass, field

import numpy as np

from vima_core.models.planner.agenda import Order
from vima_core.models.planner.schema import Instruction
from vima_core.models.planner.tracking import Tracked
from vima_core.utils.arrays import Ints


@dataclass
class _Start:
    """The table before some moves that an undo would take back together."""

    sight: Tracked
    picked: set[int] = field(default_factory=set)
    meant: set[int] = field(default_factory=set)
    """Those that were not just put out of the way."""


class Memory:
    def __init__(self) -> None:
        self.last: Order | None = None
        """The last order that was no undo, with the objects that it did move as its subject."""
        self._starts: list[_Start] = []
        self._open = False
        """Whether the last of the starts is this turn's."""

    def next_turn(self) -> None:
        self._open = False

    def note_pick(self, number: int, before: Tracked, parks: bool) -> None:
        if not self._open:
            self._starts.append(_Start(before))
            self._open = True
        self._starts[-1].picked.add(number)
        if not parks:
            self._starts[-1].meant.add(number)

    def recalled(self, order: Order, now: Tracked) -> list[Order]:
        """The order with the earlier sight that it needs, if any. An undo may make two orders, or none."""
        action = order.instruction.action
        if action in ("undo", "reset"):
            return self._undone(order, len(self._starts) - 1 if action == "undo" else 0)
        if action == "into" and self._open and self._starts[-1].meant.issuperset(order.subject):
            return [
                order._replace(earlier=self._starts[-1].sight)
            ]  # it shows how they lay in their container
        if action not in ("back", "in place of"):
            return [order]
        wanted = set(order.subject if action == "back" else order.first)
        return [
            order._replace(earlier=next((it.sight for it in self._starts[::-1] if it.picked & wanted), now))
        ]

    def _undone(self, order: Order, kept: int) -> list[Order]:
        """What was only parked goes back last."""
        undone, self._starts, self._open = self._starts[kept:], self._starts[:kept], False
        if not undone:
            return []
        every = order._replace(instruction=Instruction("undo"), earlier=undone[0].sight, undoes=True)
        meant = {number: 0 for start in undone for number in start.meant}
        if meant and any(start.picked - meant.keys() for start in undone):
            return [every._replace(instruction=Instruction("back"), subject=meant), every]
        return [every]

    def flags(self, ids: Ints) -> np.ndarray:
        """bool (token, resolver.MEMORY)."""
        parts = (self.last.subject, self.last.first, self.last.rivals) if self.last else ((), (), ())
        flags = [[number in part for part in parts] for number in ids.tolist()]
        return np.array(flags, bool).reshape(-1, len(parts))
