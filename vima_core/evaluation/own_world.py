"""Episodes in our own world, with physics and the strict judge."""

from vima_core.evaluation.config import EvalConfig
from vima_core.prompt import Document
from vima_core.runs.blame import explain
from vima_core.runs.episode import Episode
from vima_core.runs.rollout import play_to_end
from vima_core.tasks.benchmark import LEVELS, TASKS


def episode(config: EvalConfig, task: str, index: int) -> Document:
    return TASKS[task].sample(config.rng(task, index), LEVELS[config.level])


def attempt(config: EvalConfig, task: str, index: int) -> str | None:
    return failure_of(config, episode(config, task, index))


def failure_of(config: EvalConfig, document: Document) -> str | None:
    with Episode(document) as played:
        outcome = play_to_end(played, config.policy_for(played))
    if config.blank:
        return "no prompt" if outcome.faults else None
    blame = explain(document, config.policy, config.masks, outcome)
    return blame.cause if blame else None
