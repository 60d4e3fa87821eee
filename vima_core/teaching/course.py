"""The whole of `teach`, as short jobs, so that a server's workers can fit them in between its runs.

Only those jobs import torch.
"""

import textwrap
import time
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import methodcaller
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self, TypeVar

import numpy as np

from vima_core.errors import UserError
from vima_core.models.checkpoint import Checkpoint, is_published, locate
from vima_core.parallel import Pool
from vima_core.prompt import Document
from vima_core.runs.policies import is_learned, prepare_policy
from vima_core.runs.rollout import outcome_of
from vima_core.runs.task_sources import PromptsTask, TaskSource, task_sources
from vima_core.tasks.benchmark import TASKS
from vima_core.teaching.clauses import Lesson, lesson_of
from vima_core.teaching.other_prompts import PARTS
from vima_core.teaching.report import MAX_LESSONS, Change, LessonChange, Report, Stage
from vima_core.utils.files import write_atomically
from vima_core.utils.seeds import Stream

Value = TypeVar("Value")

LAYOUTS, TASK_EPISODES = 20, 10
_ROUNDS, _LEAST_ROUNDS, _LEARNED = 20, 5, 0.3


def is_teachable(policy: str) -> bool:
    return (
        is_learned(policy) and not is_published(path := locate(policy)) and Checkpoint(path).holds("reader")
    )


@dataclass(frozen=True)
class Course:
    lessons: Sequence[tuple[str, Document]]
    """Each with what to call it."""
    policy: str
    minutes: float = 3
    """The longest that the tuning itself may take."""

    def __post_init__(self) -> None:
        if not 0 < len(self.lessons) <= MAX_LESSONS:
            raise UserError(f"Give 1 to {MAX_LESSONS} prompts to teach, not {len(self.lessons)}.")
        if not self.minutes > 0:
            raise UserError("minutes: give a number above 0.")
        for name, lesson in self.lessons:
            if lesson.turns or lesson.events or lesson.photos:
                raise UserError(f"{name}: a lesson is one prompt, without turns, events or photos.")
            if not lesson.goal:
                raise UserError(f"{name}: has no goal. Add one, or demonstrate what the words mean.")
        if not is_teachable(self.policy):
            raise UserError("policy: only studio, and checkpoints of its design, can be taught.")

    @classmethod
    def of(cls, prompts: Sequence[Document], policy: str, minutes: float = minutes) -> Self:
        return cls(
            [(textwrap.shorten(it.spelt_out(), 80, placeholder="…"), it) for it in prompts], policy, minutes
        )

    def run(self, out: Path, pool: Pool) -> Generator[Stage | Report]:
        """Yield its stages, and last the report. `out` is written just before that, and whole."""
        prepare_policy(self.policy)
        lessons = yield from _all(pool, "Reading the goals", [partial(lesson_of, *it) for it in self.lessons])
        sizes: list[tuple[TaskSource, int]] = [(PromptsTask(it.name, [it.prompt]), LAYOUTS) for it in lessons]
        sizes += [(task, TASK_EPISODES) for task in task_sources([*TASKS], None)]
        before = after = yield from _scores(pool, "Trying it as it is", self.policy, sizes)
        known = [lesson for lesson, score in zip(lessons, before, strict=False) if score == LAYOUTS]
        with TemporaryDirectory() as folder:
            taught = locate(self.policy)
            if new := [lesson for lesson in lessons if lesson not in known]:
                taught = yield from self._learn(pool, Path(folder), new, [it.prompt for it in known])
                after = yield from _scores(pool, "Trying it again", str(taught), sizes)
            write_atomically(out, taught.read_bytes())
        changes = [
            Change(name=task.name, before=old, after=now, episodes=count)
            for (task, count), old, now in zip(sizes, before, after, strict=True)
        ]
        own = zip(changes, lessons, strict=False)
        yield Report(
            lessons=[LessonChange(**dict(change), goal=lesson.prompt.goal) for change, lesson in own],
            tasks=changes[len(lessons) :],
        )

    def _learn(
        self, pool: Pool, folder: Path, lessons: Sequence[Lesson], spared: Sequence[Document]
    ) -> Generator[Stage, None, Path]:
        def job(method: str, *arguments: object) -> Callable[[], Any]:
            return partial(_tune, self.policy, folder, methodcaller(method, *arguments))

        comparing = [job("reaches", lessons, part, spared[part::PARTS]) for part in range(PARTS)]
        parts = yield from _all(pool, "Comparing with what it knows", comparing)
        reaches = (np.min(each, axis=0) for each in zip(*parts, strict=True))
        matching = [job("prepare", number, lessons[number], own) for number, own in enumerate(reaches)]
        yield from _all(pool, "Matching words with objects", matching)
        deadline = time.monotonic() + 60 * self.minutes
        for done in range(_ROUNDS):
            yield Stage(doing="Learning", done=done, total=_ROUNDS)
            worst = pool.submit(job("round")).result()
            if (done + 1 >= _LEAST_ROUNDS and worst < _LEARNED) or time.monotonic() > deadline:
                break
        return pool.submit(job("checkpoint")).result()


def _tune(policy: str, folder: Path, call: methodcaller) -> object:
    from vima_core.teaching.tuning import Tuning

    return call(Tuning(policy, folder))


def _all(pool: Pool, doing: str, jobs: Sequence[Callable[[], Value]]) -> Generator[Stage, None, list[Value]]:
    results = list[Value]()
    yield Stage(doing=doing, done=0, total=len(jobs))
    for result in pool.results(jobs):
        results.append(result)
        yield Stage(doing=doing, done=len(results), total=len(jobs))
    return results


def _scores(
    pool: Pool, doing: str, policy: str, sizes: Sequence[tuple[TaskSource, int]]
) -> Generator[Stage, None, list[int]]:
    jobs = [partial(_succeeds, policy, task, index) for task, count in sizes for index in range(count)]
    results = iter((yield from _all(pool, doing, jobs)))
    return [sum(next(results) for _ in range(count)) for _, count in sizes]


def _succeeds(policy: str, task: TaskSource, index: int) -> bool:
    return not outcome_of(task.sample(Stream.LESSONS.rng(2, *task.key(), index), index), policy).faults
