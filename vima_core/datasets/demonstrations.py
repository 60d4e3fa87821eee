"""Plays an episode, and keeps what the policy was shown and what it did."""

from collections.abc import Iterable
from dataclasses import dataclass

from vima_core.errors import UserError
from vima_core.external.calls import ErrorLog, PolicyError
from vima_core.external.layout import Fields, bench_observation, bench_prompt
from vima_core.models.interface import Decision, Observation, Picture, Policy
from vima_core.prompt import Document
from vima_core.runs.episode import Episode, Outcome
from vima_core.runs.policies import make_policy
from vima_core.runs.rollout import play_to_end
from vima_core.runs.task_sources import TaskSource
from vima_core.utils.seeds import Stream
from vima_core.world.workspace import MaskSource

_MAX_TRIES, _MAX_ERRORS = 50, 3


@dataclass(frozen=True)
class DatasetConfig:
    seed: int
    policy: str
    masks: MaskSource
    successes_only: bool


@dataclass(frozen=True)
class Demonstration:
    task: str
    index: int
    seed: int
    document: Document
    prompt: str
    prompt_assets: dict[str, Fields]
    observations: list[Fields]
    """One before each action, and one at the end."""
    outcome: Outcome

    @property
    def success(self) -> bool:
        return self.outcome.verdict == "success"


class _Watched(Policy):
    def __init__(self, policy: Policy) -> None:
        self._policy, self.stops, self.observations = policy, policy.stops, list[Observation]()

    def reset(self, prompt: Iterable[str | Picture]) -> None:
        self.prompt = [*prompt]
        self._policy.reset(self.prompt)

    def act(self, observation: Observation) -> Decision:
        self.observations.append(observation)
        return self._policy.act(observation)


def demonstrate(config: DatasetConfig, task: TaskSource, index: int) -> Demonstration:
    """It depends on its arguments alone, so any process can make it, and a data set can resume."""
    errors, faults = 0, ["an error"]
    for attempt in range(_MAX_TRIES):
        document = task.sample(Stream.DATASETS.rng(*task.key(), config.seed, index, attempt), index)
        if document.turns or document.events:
            raise UserError(
                f"{task.name}: has turns or events, and a data set's episode is one prompt's steps."
            )
        with Episode(document) as episode:
            watched = _Watched(make_policy(config.policy, config.masks, episode))
            try:
                outcome = play_to_end(episode, watched)
            except PolicyError as error:
                if (errors := errors + 1) == _MAX_ERRORS:
                    raise
                ErrorLog().add(f"{task.name} {index} is drawn again. {error}", error.traceback)
                continue
            if config.successes_only and outcome.verdict != "success":
                faults = outcome.faults
                continue
            if len(watched.observations) == len(outcome.actions):
                watched.observations.append(episode.observe())
        observations = [*map(bench_observation, watched.observations)]
        prompt = bench_prompt(watched.prompt)
        return Demonstration(task.name, index, config.seed, document, *prompt, observations, outcome)
    raise UserError(
        f"{task.name}: the policy failed on {_MAX_TRIES} layouts in a row. The last time: {faults[0]}"
    )
