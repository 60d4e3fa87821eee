"""Success rates on fresh episodes, with physics and the strict judge, on all cores."""

import math
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import as_completed
from typing import NamedTuple

from vima_core.checkpoint import EXPERT, Checkpoint, locate
from vima_core.compute import process_pool
from vima_core.errors import UserError, suggest
from vima_core.hub import fetch
from vima_core.progress import progress_bar
from vima_core.prompt import Document
from vima_core.rollout import make_pilot, outcome_of
from vima_core.seeds import Stream
from vima_core.tasks import LEVELS, TASKS
from vima_core.workspace import MaskSource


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


def episode(task: str, level: str, seed: int, index: int) -> Document:
    rng = Stream.EVALUATION.rng(TASKS[task].number, int(level[1]), seed, index)
    return TASKS[task].sample(rng, LEVELS[level])


def succeeds(task: str, level: str, seed: int, index: int, policy: str, masks: MaskSource) -> bool:
    document = episode(task, level, seed, index)
    return outcome_of(document, make_pilot(document, policy, masks)).verdict == "success"


def evaluate(
    level: str, tasks: Sequence[str], episodes: int, seed: int, policy: str, masks: MaskSource
) -> dict[str, Score]:
    """Score each of `tasks`, or all of the level's if none is given."""
    if level not in LEVELS:
        raise UserError(f"--level: this version has no task of {level}. {suggest('', LEVELS)}")
    for task in tasks:
        if task not in TASKS:
            raise UserError(f"--task: there is no task {task!r}. {suggest(task, TASKS)}")
    if policy != EXPERT:  # fail, or download, once and not in every process
        fetch(Checkpoint(locate(policy)).config("policy")["t5"])
    tasks = list(dict.fromkeys(tasks or TASKS))
    successes = Counter[str]()
    with process_pool() as pool, progress_bar() as progress:
        jobs = {
            pool.submit(succeeds, task, level, seed, index, policy, masks): task
            for task in tasks
            for index in range(episodes)
        }
        for job in progress.track(as_completed(jobs), len(jobs), description=f"{level} episodes"):
            successes[jobs[job]] += job.result()
    return {task: Score(successes[task], episodes) for task in tasks}
