"""The scripted expert. It reads the goal and the true state, which the learned policy never does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from vima_core.tasks.expert.move import Move
from vima_core.tasks.expert.placing import placings
from vima_core.tasks.expert.sweeping import sweeps
from vima_core.tasks.goals import Goal, progress
from vima_core.tasks.goals.arrangement import Arrangement
from vima_core.tasks.goals.conditions import Condition, Placing, group_of
from vima_core.tasks.goals.sweeping import Swept
from vima_core.world.scene import Scene

__all__ = ["Move", "moves", "moves_towards"]


def moves(goal: Goal, history: Sequence[Scene]) -> list[Move]:
    """Return every right next move, the expert's own first; none when it should stop."""
    return moves_towards(progress(goal, history).conditions, goal, history[0], history[-1])


def moves_towards(conditions: Sequence[Condition], goal: Goal, start: Scene, now: Scene) -> list[Move]:
    """`conditions` are those of the goal's present stage."""
    ever = list(dict.fromkeys(c for stage in goal for c in stage if isinstance(c, Placing)))
    placing = [c for c in conditions if isinstance(c, Placing)]
    found: list[Move] = []
    # Arrangements go one at a time: after the moves of what they stand on or around, and before the rest.
    for each in [c for c in conditions if isinstance(c, Arrangement) and c.fault(start, now)][:1]:
        waits = any(c.subject in each.landmarks and c.fault(start, now) for c in placing)
        for plan in [] if waits else each.plans(start, now):
            found += placings(plan, [*ever, *plan], start, now)
    found = found or placings(placing, ever, start, now)
    for reassigned in _reassignments(placing, start, now):
        found += [
            move for move in placings(reassigned, ever, start, now) if move.name == reassigned[0].subject
        ]
    return [*found, *(move for c in conditions if isinstance(c, Swept) for move in sweeps(c, now))]


def _reassignments(conditions: list[Placing], start: Scene, now: Scene) -> Iterator[list[Placing]]:
    """Give the first open role to each idle peer in turn."""
    busy = {condition.subject for condition in conditions}
    for condition in [c for c in conditions if len(group_of(c.subject, c.peers)) > 1 and c.fault(start, now)][
        :1
    ]:
        for peer in group_of(condition.subject, condition.peers):
            if peer not in busy:
                yield [replace(condition, subject=peer), *(c for c in conditions if c is not condition)]
