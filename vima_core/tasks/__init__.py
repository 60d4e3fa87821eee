"""Task templates. Each is a small sampler that returns a prompt document."""

from collections.abc import Callable
from dataclasses import dataclass

from numpy.random import Generator

from vima_core.prompt import Document
from vima_core.prompt.document import DEFAULT_STEPS
from vima_core.tasks import templates
from vima_core.tasks.splits import LEVELS, Split
from vima_core.tasks.table import NoRoomError, Table

__all__ = ["LEVELS", "TASKS", "Split", "Task"]


@dataclass(frozen=True)
class Task:
    number: int
    """Its number in VIMA-Bench."""
    title: str
    sampler: Callable[[Table], Document]
    max_steps: int
    """VIMA-Bench's own limit plus 2, as the paper's evaluation allows."""

    def sample(self, rng: Generator, split: Split) -> Document:
        while True:
            try:
                document = self.sampler(Table(rng, split))
            except NoRoomError:
                continue
            limit = document.max_steps if split.wide else self.max_steps
            return document.model_copy(update={"title": self.title, "max_steps": limit})

    def example(self, rng: Generator) -> Document:
        """An episode to start authoring from: other prompts on its table may need more steps."""
        return self.sample(rng, LEVELS["L1"]).model_copy(update={"max_steps": DEFAULT_STEPS})


TASKS = {
    task.sampler.__name__: task
    for task in (
        Task(1, "Put one thing into another", templates.visual_manipulation, 5),
        Task(3, "Rotate by an angle", templates.rotate, 5),
        Task(4, "Rearrange to match a picture", templates.rearrange, 7),
        Task(11, "Stack as the frames show", templates.follow_order, 6),
    )
}
