"""Success rates on fresh episodes, in our world or in the real VIMA-Bench, on all cores."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import as_completed
from typing import NamedTuple

from vima_core.checkpoint import EXPERT, Checkpoint, locate
from vima_core.compute import process_pool
from vima_core.evaluation.exam import Exam
from vima_core.hub import fetch
from vima_core.progress import progress_bar

Attempt = Callable[[Exam, str, int], str | None]
"""Plays one episode of a task, by its index, and returns the cause of its failure or None."""


class Score(NamedTuple):
    successes: int
    episodes: int

    @property
    def rate(self) -> float:
        return self.successes / self.episodes

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        z2 = 1.96**2
        spread = math.sqrt(z2 * self.successes * (1 - self.rate) + z2**2 / 4)
        low, high = ((self.successes + z2 / 2 + sign * spread) / (self.episodes + z2) for sign in (-1, 1))
        return max(low, 0.0), min(high, 1.0)


def evaluate(attempt: Attempt, exam: Exam, tasks: Sequence[str], episodes: int) -> dict[str, dict[int, str]]:
    """Return each task's failures: the cause, by the episode's index."""
    if exam.policy != EXPERT:  # fail, or download, once and not in every process
        fetch(Checkpoint(locate(exam.policy)).config("policy")["t5"])
    failures: dict[str, dict[int, str]] = {task: {} for task in tasks}
    with process_pool() as pool, progress_bar() as progress:
        jobs = {
            pool.submit(attempt, exam, task, index): (task, index)
            for index in range(episodes)
            for task in tasks
        }
        for job in progress.track(as_completed(jobs), len(jobs), description=f"{exam.title} episodes"):
            if cause := job.result():
                task, index = jobs[job]
                failures[task][index] = cause
    return failures


def tally(causes: dict[int, str]) -> dict[str, int]:
    return dict(sorted(Counter(causes.values()).items(), key=lambda item: (-item[1], item[0])))
