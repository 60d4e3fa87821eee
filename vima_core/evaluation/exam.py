"""What is being measured."""

from dataclasses import dataclass

from numpy.random import Generator

from vima_core.language.patterns import Wordings
from vima_core.seeds import Stream
from vima_core.tasks import TASKS
from vima_core.workspace import MaskSource


@dataclass(frozen=True)
class Exam:
    level: str
    seed: int
    policy: str
    masks: MaskSource = "detector"
    blank: bool = False
    """A control: the policy gets a prompt with no words and no pictures."""
    wordings: Wordings | None = None
    """For the wording suite, which has no level."""

    @property
    def title(self) -> str:
        return self.wordings or self.level

    def rng(self, task: str, index: int) -> Generator:
        return Stream.EVALUATION.rng(TASKS[task].number, int(self.level[1]), self.seed, index)
