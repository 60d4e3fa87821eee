"""How far the policy has got with one prompt."""

import math
from collections.abc import Sequence

from vima_core.models.interface import Declined
from vima_core.models.planner.agenda import Agenda, Order
from vima_core.models.planner.execution import Execution
from vima_core.models.planner.interpretation import Interpretation
from vima_core.models.planner.schema import RELATIVE, WITH_FRAMES
from vima_core.models.planner.tracking import Tracked
from vima_core.utils.arrays import Floats

_LASTING = ("into", *RELATIVE, "next_to", "between", "area")
"""The orders that are taken up again if a later one, or a person, moves their object away."""
_DISPLACED, _MAX_REPAIRS = 0.05, 2


class Turn:
    def __init__(self, read: Interpretation, agenda: Agenda, frames: Sequence[int]) -> None:
        """`frames` are the indices of those among the prompt's pictures."""
        self.orders, self.confidence = [*agenda.orders], read.confidence
        self.declined: Declined | None = agenda.declined
        self.running: Execution | None = None
        self.moved = False
        self.in_sight: list[int] = []
        """How many objects each of its decisions saw."""
        self.attention: Floats = read.clauses[0].attention
        self.frames: Sequence[int] = ()
        """Those of the order in hand."""
        self._frames_left, self._repairs = frames, 0
        self._standing: dict[int, tuple[Order, Floats]] = {}

    def next_order(self, tracked: Tracked) -> Order | None:
        """Several orders with frames share them out in turn."""
        if not self.orders and not self.declined and self._repairs < _MAX_REPAIRS:
            self.orders, self._repairs = self._disturbed(tracked), self._repairs + 1
        if not self.orders:
            return None
        sharing = sum(order.instruction.action in WITH_FRAMES for order in self.orders)
        order = self.orders.pop(0)
        count = math.ceil(len(self._frames_left) / sharing) if order.instruction.action in WITH_FRAMES else 0
        self.frames, self._frames_left = self._frames_left[:count], self._frames_left[count:]
        return order

    def give_up(self, why: Declined) -> None:
        self.declined, self.orders = why, []

    def settle(self, order: Order, tracked: Tracked) -> None:
        """Note where a finished order has left its objects. An earlier order that named them is void."""
        action = order.instruction.action
        if action in ("turn", "twist", "upright"):
            return
        moved = {*order.subject, *order.first[: action == "swap"]}
        self._standing = {
            number: (earlier, at)
            for number, (earlier, at) in self._standing.items()
            if moved and not moved & {number, *earlier.first, *earlier.second}
        }
        if action in _LASTING:
            self._standing |= {it: (order, at) for it, at in tracked.places().items() if it in order.subject}

    def _disturbed(self, tracked: Tracked) -> list[Order]:
        places = tracked.places()
        return [
            order._replace(subject={number: 0}, instruction=order.instruction._replace(count=1))
            for number, (order, at) in self._standing.items()
            if math.dist(places.get(number, at), at) > _DISPLACED
        ]
