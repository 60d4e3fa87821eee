"""How often training draws each of the 17 tasks."""

from dataclasses import dataclass

from numpy.random import Generator

from vima_core.prompt import Document
from vima_core.tasks.benchmark import LEVELS, TASKS
from vima_core.tasks.benchmark.splits import TRAINING, widened
from vima_core.tasks.language.patterns import colourless, set_aside
from vima_core.world.workspace import MaskSource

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
class TaskMix:
    weights: dict[str, int]
    held_out: bool
    """Whether it may use what VIMA-Bench holds out."""
    widens: bool = True

    def task(self, rng: Generator, source: MaskSource = "simulator") -> tuple[str, Document]:
        odds = [
            w * (_HARD_TO_DETECT.get(name, 1) if source == "detector" else 1)
            for name, w in self.weights.items()
        ]
        name = str(rng.choice(list(self.weights), p=[each / sum(odds) for each in odds]))
        task = TASKS[name]
        if self.widens and rng.random() < (0.65 if self.held_out else 0.8):
            document = task.sample(rng, widened(self.held_out))
            if not (self.held_out and colourless(document.text) in set_aside()):
                return name, document
        return name, task.sample(rng, LEVELS[rng.choice(task.levels)] if self.held_out else TRAINING)


BENCH = TaskMix(_SEEN_TASKS, held_out=False)
STRICT = TaskMix(_SEEN_TASKS, held_out=False, widens=False)
READING = TaskMix(
    dict.fromkeys(TASKS, 2)
    | dict.fromkeys(("rearrange", "rearrange_then_restore", "follow_order", "follow_motion"), 1)
    | {"scene_understanding": 7, "novel_adj": 7, "novel_adj_and_noun": 5, "novel_noun": 3, "twist": 3}
    | {"same_shape": 8, "same_texture": 4, "manipulate_old_neighbor": 6},
    held_out=True,
)
"""For the reader: mostly the tasks that free wording has no like of."""
ACTING = TaskMix(
    {"rearrange": 14, "rearrange_then_restore": 9, "twist": 10, "follow_order": 14, "follow_motion": 6}
    | {"sweep_without_exceeding": 10, "sweep_without_touching": 17, "pick_in_order_then_restore": 6}
    | {"visual_manipulation": 3, "rotate": 2, "same_shape": 2, "manipulate_old_neighbor": 2, "novel_adj": 1},
    held_out=True,
)
"""For the controller, likewise."""
