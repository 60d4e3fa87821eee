"""Task templates. Each is a small sampler that returns a prompt document."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from numpy.random import Generator

from vima_core.errors import UserError, suggest
from vima_core.prompt import Document
from vima_core.prompt.document import DEFAULT_STEPS
from vima_core.tasks.benchmark import frames, novel_words, placing, sweeping, turning
from vima_core.tasks.benchmark.splits import LEVELS, Split
from vima_core.tasks.benchmark.table import NoRoomError, Table

__all__ = ["LEVELS", "TASKS", "Split", "Task", "tasks_of"]


@dataclass(frozen=True)
class Task:
    number: int
    """Its number in VIMA-Bench."""
    title: str
    sampler: Callable[[Table], Document]
    max_steps: int
    """VIMA-Bench's own limit plus 2, as the paper's evaluation allows."""
    levels: tuple[str, ...] = ("L1", "L2", "L3")

    def sample(self, rng: Generator, split: Split) -> Document:
        while True:
            try:
                document = self.sampler(Table(rng, split))
            except NoRoomError:
                continue
            limit = max(document.max_steps, self.max_steps) if split.wide else self.max_steps
            return document.model_copy(update={"title": self.title, "max_steps": limit})

    def example(self, rng: Generator, level: str = "L1") -> Document:
        """An episode to start authoring from: other prompts on its table may need more steps."""
        document = self.sample(rng, LEVELS[level])
        return document.model_copy(update={"max_steps": max(DEFAULT_STEPS, self.max_steps)})


TASKS = {
    task.sampler.__name__: task
    for task in (
        Task(1, "Put one thing into another", placing.visual_manipulation, 5),
        Task(2, "Find it in another scene", placing.scene_understanding, 5),
        Task(3, "Rotate by an angle", turning.rotate, 5),
        Task(4, "Rearrange to match a picture", frames.rearrange, 7),
        Task(5, "Rearrange, then restore", frames.rearrange_then_restore, 10),
        Task(6, "Learn a new adjective", novel_words.novel_adj, 5),
        Task(7, "Learn two new nouns", novel_words.novel_noun, 5),
        Task(8, "Learn nouns and an adjective", novel_words.novel_adj_and_noun, 5, ("L4",)),
        Task(9, "Twist as the examples show", turning.twist, 7),
        Task(10, "Follow a motion", frames.follow_motion, 6, ("L4",)),
        Task(11, "Stack as the frames show", frames.follow_order, 6),
        Task(12, "Sweep up to a line", sweeping.sweep_without_exceeding, 10, ("L1", "L2")),
        Task(13, "Sweep around a line", sweeping.sweep_without_touching, 16, ("L4",)),
        Task(14, "Gather the same texture", placing.same_texture, 6, ("L4",)),
        Task(15, "Gather the same shape", placing.same_shape, 6),
        Task(16, "Move it, then its old neighbour", placing.manipulate_old_neighbor, 6),
        Task(17, "Visit containers, then return", placing.pick_in_order_then_restore, 6),
    )
}


def tasks_of(level: str, chosen: Sequence[str] = ()) -> list[str]:
    """Return the `chosen` tasks once each, or all of the level's. Refuse names that do not belong."""
    if level not in LEVELS:
        raise UserError(f"There is no level {level!r}. {suggest(level, LEVELS)}")
    for name in chosen:
        if name not in TASKS:
            raise UserError(f"There is no task {name!r}. {suggest(name, TASKS)}")
        if level not in TASKS[name].levels:
            raise UserError(f"{name} is not a task of {level}. Choose {' or '.join(TASKS[name].levels)}.")
    return list(dict.fromkeys(chosen)) or [name for name, task in TASKS.items() if level in task.levels]
