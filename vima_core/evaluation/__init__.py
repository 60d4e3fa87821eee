"""Success rates on fresh episodes, in our world or in the real VIMA-Bench, on all cores or on a cluster."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from vima_core.checkpoint import t5_of
from vima_core.evaluation.exam import Exam
from vima_core.hub import fetch
from vima_core.pools import pool_at
from vima_core.progress import progress_bar

Attempt = Callable[[Exam, str, int], str | None]
"""Plays one episode of a task, by its index, and returns the cause of its failure or None."""


def evaluate(
    attempt: Attempt, exam: Exam, tasks: Sequence[str], episodes: int, ray: str | None = None
) -> dict[str, dict[int, str]]:
    """Return each task's failures: the cause, by the episode's index."""
    if t5 := t5_of(exam.policy):  # fail, or download, once and not in every process
        fetch(t5)
    failures: dict[str, dict[int, str]] = {task: {} for task in tasks}
    jobs = [(task, index) for index in range(episodes) for task in tasks]
    with pool_at(ray, [exam.policy, exam.masks]) as pool, progress_bar() as progress:
        causes = pool.results(partial(attempt, exam, *job) for job in jobs)
        for (task, index), cause in zip(
            jobs, progress.track(causes, len(jobs), description=f"{exam.title} episodes"), strict=True
        ):
            if cause:
                failures[task][index] = cause
    return failures


def tally(causes: dict[int, str]) -> dict[str, int]:
    return dict(sorted(Counter(causes.values()).items(), key=lambda item: (-item[1], item[0])))
