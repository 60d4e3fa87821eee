"""Success rates on fresh episodes, in our world or in the real VIMA-Bench, on all cores."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import as_completed

from vima_core.checkpoint import EXPERT, Checkpoint, locate
from vima_core.compute import process_pool
from vima_core.evaluation.exam import Exam
from vima_core.hub import fetch
from vima_core.progress import progress_bar

Attempt = Callable[[Exam, str, int], str | None]
"""Plays one episode of a task, by its index, and returns the cause of its failure or None."""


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
