"""The goal language, which the expert follows and the judge checks."""

from vima_core.tasks.goals.compiler import Goal, goal_of
from vima_core.tasks.goals.judge import faults, progress

__all__ = ["Goal", "faults", "goal_of", "progress"]
