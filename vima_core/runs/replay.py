"""Plays a recorded run's actions again. Physics repeats exactly, so no model is needed."""

from collections.abc import Iterator

from vima_core.runs.episode import Episode
from vima_core.runs.record import RunRecord
from vima_core.world.scene import Scene
from vima_core.world.sim import Moment
from vima_core.world.workspace import Action


def actions_of(record: RunRecord) -> list[Action]:
    return [Action(step.pose0, step.pose1, step.turn) for step in record.steps]


def moments_of(record: RunRecord) -> Iterator[Moment]:
    """One for each frame of the video."""
    with Episode(record.document) as episode:
        yield episode.world.moment
        for action in actions_of(record):
            yield from episode.step(action)
        yield from episode.world.go_home()


def states_of(record: RunRecord) -> list[Scene]:
    """The table at the start, and after each step."""
    scenes = [moment.scene for moment in moments_of(record)]
    return [scenes[0], *(scenes[step.last_frame] for step in record.steps)]
