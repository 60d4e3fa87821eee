"""The scripted expert. It reads the goal and the true state, which the learned policy never does."""

from collections.abc import Sequence

from vima_core.expert.move import Move
from vima_core.expert.placing import placings
from vima_core.expert.sweeping import sweeps
from vima_core.goals import Goal, progress
from vima_core.goals.conditions import Placing
from vima_core.goals.sweeping import Swept
from vima_core.scene import Scene

__all__ = ["Move", "moves"]


def moves(goal: Goal, history: Sequence[Scene]) -> list[Move]:
    """Return every right next move, the expert's own first; none when it should stop."""
    start, now = history[0], history[-1]
    conditions = progress(goal, history).conditions
    ever = [c for stage in goal for c in stage if isinstance(c, Placing)]
    return [
        *placings([c for c in conditions if isinstance(c, Placing)], ever, start, now),
        *(move for c in conditions if isinstance(c, Swept) for move in sweeps(c, now)),
    ]
