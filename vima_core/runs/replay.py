"""Plays a recorded run's actions again. Physics repeats exactly, so no model is needed."""

from collections.abc import Iterator

from vima_core.runs.episode import Episode
from vima_core.runs.record import RunRecord
from vima_core.tasks.goals.turns import states_before_steps
from vima_core.world.scene import Scene
from vima_core.world.sim import Moment
from vima_core.world.workspace import Action


def actions_of(record: RunRecord, prompt: int | None = None) -> list[Action]:
    """Those of one prompt of a conversation, or all."""
    return [Action(it.pose0, it.pose1, it.turn) for it in record.steps if prompt in (None, it.prompt)]


def moments_of(record: RunRecord) -> Iterator[Moment]:
    """One for each frame of the video."""
    with Episode(record.document) as episode:
        yield from _replay(episode, record)


def states_of(record: RunRecord) -> list[list[Scene]]:
    """For each prompt, the table before each of its steps, and at its end."""
    with Episode(record.document) as episode:
        for _ in _replay(episode, record):
            pass
        return [states_before_steps(spans) for spans in episode.turns]


def _replay(episode: Episode, record: RunRecord) -> Iterator[Moment]:
    yield episode.world.moment
    for prompt in range(len(record.turns) or 1):
        if prompt:
            episode.next_turn()
        for action in [None, *actions_of(record, prompt)]:
            yield from episode.step(action) if action else ()
            yield from (each for each in episode.interfere() if isinstance(each, Moment))
        yield from episode.world.go_home()
