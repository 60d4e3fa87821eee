"""What an evaluation measures: a policy, on a level or a set of wordings, with a seed."""

from dataclasses import dataclass

from numpy.random import Generator

from vima_core.analysis.perturbing import Perturbed
from vima_core.analysis.sweep import Perturbation
from vima_core.evaluation.wrappers import BlankPrompt, CameraFault, PoorCamera
from vima_core.models.interface import Policy
from vima_core.runs.episode import Episode
from vima_core.runs.policies import make_policy
from vima_core.tasks.benchmark import TASKS
from vima_core.tasks.language.patterns import Wordings
from vima_core.utils.seeds import Stream
from vima_core.world.workspace import MaskSource


@dataclass(frozen=True)
class EvalConfig:
    level: str
    seed: int
    policy: str
    masks: MaskSource = "detector"
    blank: bool = False
    """A control: the policy gets a prompt with no words and no pictures."""
    wordings: Wordings = "trained"
    """For the suites that have no level."""
    camera: CameraFault = "clean"
    perturbation: Perturbation | None = None
    blames: bool = True
    """Whether to find each failure's cause, which takes a second run."""

    @property
    def title(self) -> str:
        return (self.level or self.wordings) + (f" {self.perturbation}" if self.perturbation else "")

    def policy_for(self, episode: Episode) -> Policy:
        policy = make_policy(self.policy, self.masks, episode)
        policy = Perturbed.of(episode.document, self.perturbation).around(policy)
        policy = policy if self.camera == "clean" else PoorCamera(policy, self.camera)
        return BlankPrompt(policy) if self.blank else policy

    def rng(self, task: str, index: int) -> Generator:
        return Stream.EVALUATION.rng(TASKS[task].number, int(self.level[1]), self.seed, index)
