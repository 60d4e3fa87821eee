"""Episodes in our own world, with physics and the strict judge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from vima_core.analysis.perturbing import Perturbed
from vima_core.evaluation.config import EvalConfig
from vima_core.evaluation.suite import Suite
from vima_core.prompt import Document
from vima_core.runs.episode import Episode
from vima_core.runs.rollout import play_to_end
from vima_core.runs.task_sources import TaskSource
from vima_core.tasks.benchmark import LEVELS, TASKS, tasks_of
from vima_core.utils.seeds import Stream


def episode(config: EvalConfig, task: str, index: int) -> Document:
    return TASKS[task].sample(config.rng(task, index), LEVELS[config.level])


class Level(Suite):
    """The tasks of one of the benchmark's levels."""

    def parts(self) -> Sequence[str]:
        return tasks_of(self.config.level)

    def chosen(self, names: Sequence[str]) -> list[str]:
        return tasks_of(self.config.level, names)

    def documents(self, part: str, index: int) -> list[Document]:
        document = self._drawn(part, index)
        return [Perturbed.of(document, self.config.perturbation).table(document)]

    def _drawn(self, part: str, index: int) -> Document:
        return episode(self.config, part, index)

    def attempt(self, part: str, index: int) -> str | None:
        config = self.config
        with Episode(*self.documents(part, index)) as played:
            outcome = play_to_end(played, config.policy_for(played))
        if config.blank or not config.blames:
            return ("no prompt" if config.blank else "failure") if outcome.faults else None
        perturbed = Perturbed.of(played.document, config.perturbation)
        blame = perturbed.blame(played.document, config.policy, config.masks, outcome)
        return blame.cause if blame else None


@dataclass(frozen=True)
class Tasks(Level):
    """Any tasks, by name. One of the benchmark's has the episodes that it has in its level."""

    tasks: Mapping[str, TaskSource]

    def parts(self) -> Sequence[str]:
        return [*self.tasks]

    def chosen(self, names: Sequence[str]) -> list[str]:
        return [*self.tasks]

    def _drawn(self, part: str, index: int) -> Document:
        task = self.tasks[part]
        return task.sample(Stream.EVALUATION.rng(*task.key(), self.config.seed, index), index)

    def files(self) -> list[str]:
        return [*super().files(), *(file for task in self.tasks.values() for file in task.files())]
