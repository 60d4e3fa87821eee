"""What each of the two policies learns from."""

from dataclasses import dataclass

from numpy.random import Generator

from vima_core.prompt import Document
from vima_core.tasks import LEVELS, TASKS
from vima_core.tasks.splits import TRAINING, widened
from vima_core.workspace import MaskSource

_SEEN_TASKS = {
    "visual_manipulation": 6,
    "scene_understanding": 10,
    "rotate": 4,
    "rearrange": 9,
    "rearrange_then_restore": 8,
    "novel_adj": 11,
    "novel_noun": 4,
    "twist": 9,
    "follow_order": 8,
    "sweep_without_exceeding": 9,
    "same_shape": 5,
    "manipulate_old_neighbor": 9,
    "pick_in_order_then_restore": 6,
}
_HARD_TO_DETECT = {"follow_order": 2.5, "sweep_without_exceeding": 1.3, "pick_in_order_then_restore": 1.3}


@dataclass(frozen=True)
class Course:
    number: int
    tasks: dict[str, int]
    """Each task's weight."""
    free: bool
    """Whether it may use what VIMA-Bench holds out."""

    def document(self, rng: Generator, source: MaskSource) -> Document:
        odds = [
            w * (_HARD_TO_DETECT.get(name, 1) if source == "detector" else 1)
            for name, w in self.tasks.items()
        ]
        task = TASKS[rng.choice(list(self.tasks), p=[each / sum(odds) for each in odds])]
        if rng.random() < 0.8:
            return task.sample(rng, widened(self.free))
        return task.sample(rng, LEVELS[rng.choice(task.levels)] if self.free else TRAINING)


COURSES = {
    "bench": Course(0, _SEEN_TASKS, free=False),
    "studio": Course(
        1,
        _SEEN_TASKS
        | {"visual_manipulation": 8, "rotate": 8, "rearrange": 12, "follow_order": 12, "same_shape": 10}
        | {"novel_adj_and_noun": 5, "follow_motion": 6, "sweep_without_touching": 24, "same_texture": 11},
        free=True,
    ),
}
