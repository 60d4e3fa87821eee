"""Success rates on fresh episodes, in our world or in the real VIMA-Bench, on all cores or on a cluster."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from vima_core.evaluation.config import EvalConfig
from vima_core.models.checkpoint import t5_of
from vima_core.models.hub import fetch
from vima_core.parallel import pool_at
from vima_core.utils.progress import progress_bar

Attempt = Callable[[EvalConfig, str, int], str | None]
"""Plays one episode of a task, by its index, and returns the cause of its failure or None."""


def evaluate(
    attempt: Attempt, config: EvalConfig, tasks: Sequence[str], episodes: int, ray: str | None = None
) -> dict[str, dict[int, str]]:
    """Return each task's failures: the cause, by the episode's index."""
    if t5 := t5_of(config.policy):  # fail, or download, once and not in every process
        fetch(t5)
    failures: dict[str, dict[int, str]] = {task: {} for task in tasks}
    jobs = [(task, index) for index in range(episodes) for task in tasks]
    with pool_at(ray, [config.policy, config.masks]) as pool, progress_bar() as progress:
        causes = pool.results(partial(attempt, config, *job) for job in jobs)
        for (task, index), cause in zip(
            jobs, progress.track(causes, len(jobs), description=f"{config.title} episodes"), strict=True
        ):
            if cause:
                failures[task][index] = cause
    return failures


def tally(causes: dict[int, str]) -> dict[str, int]:
    return dict(sorted(Counter(causes.values()).items(), key=lambda item: (-item[1], item[0])))
