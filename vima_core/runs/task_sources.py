"""What `--task` names: one of the 17 tasks, prompts with goals, or a user's sampler."""

import hashlib
import logging
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from os import PathLike
from pathlib import Path

from numpy.random import Generator

from vima_core.errors import UserError, about
from vima_core.external.calls import CodeError, users_code
from vima_core.external.importing import named_code
from vima_core.external.names import file_of, is_code, public_name
from vima_core.external.policy import here
from vima_core.prompt import Document, read_document
from vima_core.prompt.reading import DocumentLike, as_document
from vima_core.runs.layouts import fresh_layout
from vima_core.tasks.benchmark import LEVELS, TASKS, tasks_of
from vima_core.utils.seeds import Stream

Sampler = Callable[[Generator], DocumentLike]
_SUFFIXES = (".yaml", ".yml", ".json")


class SamplerError(CodeError):
    who = "The sampler"


@dataclass(frozen=True)
class TaskSource(ABC):
    """It is sent to other processes."""

    name: str
    """Fit to be a folder's."""

    @abstractmethod
    def sample(self, rng: Generator, index: int) -> Document: ...

    @abstractmethod
    def identity(self) -> str:
        """It changes when the episodes do."""

    def key(self) -> tuple[int, int]:
        """Sets its random stream apart from those of the benchmark's other tasks and levels."""
        return 0, 0

    def files(self) -> list[str]:
        """The code that a cluster must be sent."""
        return []


@dataclass(frozen=True)
class BenchmarkTask(TaskSource):
    level: str

    def sample(self, rng: Generator, index: int) -> Document:
        return TASKS[self.name].sample(rng, LEVELS[self.level])

    def identity(self) -> str:
        return self.level

    def key(self) -> tuple[int, int]:
        return TASKS[self.name].number, int(self.level[1])


@dataclass(frozen=True)
class PromptsTask(TaskSource):
    """Its episodes take the prompts in turn, each on a fresh layout."""

    prompts: Sequence[Document]

    @classmethod
    def of(cls, name: str, prompts: Iterable[tuple[str, Document]]) -> "PromptsTask":
        """Each comes with what to call it. Those that cannot be a task are left out, with a warning."""
        judged = [(title, prompt, _unfit(prompt)) for title, prompt in prompts]
        faults = [f"{title}: {fault}" for title, _, fault in judged if fault]
        if len(faults) == len(judged):
            raise UserError(faults[0] if faults else f"{name}: holds no prompt.")
        for fault in faults:
            logging.getLogger(__name__).warning("%r is left out.", fault.partition(". ")[0])
        return cls(_as_folder_name(name), [prompt for _, prompt, fault in judged if not fault])

    def sample(self, rng: Generator, index: int) -> Document:
        return fresh_layout(self.prompts[index % len(self.prompts)], rng)

    def identity(self) -> str:
        return _digest("".join(prompt.model_dump_json() for prompt in self.prompts).encode())


@dataclass(frozen=True)
class SamplerTask(TaskSource):
    sampler: str | Sampler

    def sample(self, rng: Generator, index: int) -> Document:
        with redirect_stdout(sys.stderr):  # what it prints must not spoil the results
            sampler = _sampler(here(self.sampler)) if isinstance(self.sampler, str) else self.sampler
            with users_code(self.name, SamplerError):
                prompt = sampler(rng)
        try:
            document = as_document(prompt)
        except UserError as error:
            raise UserError(f"The sampler {self.name} gave a prompt with a fault. {error}") from error
        if not _has_goal(document):
            raise UserError(f"The sampler {self.name} gave a prompt without a goal, which cannot be judged.")
        return document

    def identity(self) -> str:
        return _digest(self.sample(Stream.EXAMPLES.rng(0), 0).model_dump_json().encode())

    def files(self) -> list[str]:
        return [file_of(self.sampler)] if isinstance(self.sampler, str) else []


TaskLike = TaskSource | DocumentLike | Sequence[DocumentLike] | Sampler


def is_own(task: object) -> bool:
    """Whether it stands for a task of the user's. The benchmark's names come before those of folders."""
    if not isinstance(task, str):
        return True
    return task not in TASKS and (is_code(task) or task.lower().endswith(_SUFFIXES) or Path(task).is_dir())


def task_sources(tasks: Sequence[TaskLike], level: str | None) -> list[TaskSource]:
    """Each of these once or, without any, all of the level's."""
    found: dict[str, TaskSource] = {}
    for task in tasks or tasks_of(level or "L1"):
        source = _source(task, level)
        if found.setdefault(source.name, source) != source:
            raise UserError(f"Two tasks are called {source.name!r}. Rename one.")
    return [*found.values()]


def _source(task: TaskLike, level: str | None) -> TaskSource:
    if isinstance(task, TaskSource):
        return task
    if isinstance(task, str) and not is_own(task):
        level = level or (TASKS[task].levels[0] if task in TASKS else "L1")
        return BenchmarkTask(tasks_of(level, [task])[0], level)
    if isinstance(task, str) and is_code(task):
        source = SamplerTask(task.rpartition(":")[2], task)
        source.identity()  # fail before the work
        return source
    if isinstance(task, str | PathLike):
        return _from_files(Path(task))
    if callable(task):
        return SamplerTask(getattr(task, "__name__", type(task).__name__), task)
    prompts = [*map(as_document, [task] if isinstance(task, Document | Mapping) else task)]
    return PromptsTask.of("prompts", ((f"prompt {n}", each) for n, each in enumerate(prompts, 1)))


def _from_files(path: Path) -> PromptsTask:
    def read(file: Path) -> tuple[str, Document]:
        with about(file):
            return str(file), read_document(file)

    if not path.is_dir():
        return PromptsTask.of(path.stem, [read(path)])
    files = (it for it in sorted(path.glob("[!.]*")) if it.suffix.lower() in _SUFFIXES)
    return PromptsTask.of(path.resolve().name, (read(it) for it in files if it.name != "collections.yaml"))


def _has_goal(document: Document) -> bool:
    return any(turn.goal for turn in document.prompts())


def _unfit(prompt: Document) -> str | None:
    if not _has_goal(prompt):
        return "goal: is missing. A task is judged by its goal; add one."
    return (
        "photos: show one layout. A task needs frames, which move with the table." if prompt.photos else None
    )


@cache
def _sampler(name: str) -> Sampler:
    if not callable(sampler := named_code(name, SamplerError)):
        raise UserError(f"{public_name(name)} is no function. A sampler takes a NumPy Generator.")
    return sampler


def _as_folder_name(name: str) -> str:
    return re.sub(r"[^\w-]+", "-", name)[:60].strip("-") or "prompts"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
