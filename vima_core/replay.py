"""Plays a recorded run's actions again. Physics repeats exactly, so no model is needed."""

from collections.abc import Iterator
from contextlib import closing

from vima_core.record import RunRecord
from vima_core.scene import Scene
from vima_core.sim import Moment
from vima_core.trial import Trial
from vima_core.workspace import Action


def actions_of(record: RunRecord) -> list[Action]:
    return [Action(step.pose0, step.pose1, step.turn) for step in record.steps]


def moments_of(record: RunRecord) -> Iterator[Moment]:
    """One for each frame of the video."""
    with closing(Trial(record.document)) as trial:
        yield trial.world.moment
        for action in actions_of(record):
            yield from trial.act(action)
        yield from trial.world.go_home()


def states_of(record: RunRecord) -> list[Scene]:
    """The table at the start, and after each step."""
    scenes = [moment.scene for moment in moments_of(record)]
    return [scenes[0], *(scenes[step.last_frame] for step in record.steps)]
