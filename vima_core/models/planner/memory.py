"""What the policy keeps from one clause and one turn to the next."""

from dataclasses import dataclass, field

import numpy as np

from vima_core.models.planner.agenda import Order
from vima_core.models.planner.tracking import Tracked
from vima_core.utils.arrays import Ints


@dataclass
class _Start:
    """The table before some moves that an undo would take back together."""

    sight: Tracked
    picked: set[int] = field(default_factory=set)


class Memory:
    def __init__(self) -> None:
        self.last: Order | None = None
        """The last order that was no undo, with the objects that it did move as its subject."""
        self._starts: list[_Start] = []
        self._open = False
        """Whether the last of the starts is this turn's."""

    def next_turn(self) -> None:
        self._open = False

    def note_pick(self, number: int, before: Tracked) -> None:
        if not self._open:
            self._starts.append(_Start(before))
            self._open = True
        self._starts[-1].picked.add(number)

    def recall(self, order: Order) -> Tracked | None:
        """The sight that an order goes back to, if it has moved since. An undo also forgets it."""
        action = order.instruction.action
        if action in ("undo", "reset"):
            kept = len(self._starts) - 1 if action == "undo" else 0
            undone, self._starts, self._open = self._starts[kept:], self._starts[:kept], False
            return undone[0].sight if undone else None
        wanted = set(order.subject if action == "back" else order.first)
        return next((start.sight for start in reversed(self._starts) if start.picked & wanted), None)

    def flags(self, ids: Ints) -> np.ndarray:
        """bool (token, resolver.MEMORY)."""
        parts = (self.last.subject, self.last.first, self.last.rivals) if self.last else ((), (), ())
        return np.array([[number in part for part in parts] for number in ids.tolist()], bool).reshape(
            -1, len(parts)
        )
