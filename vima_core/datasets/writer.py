"""Writes a data set on all cores or on a cluster. Given the same folder again, it goes on where it ended."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from vima_core.datasets.demonstrations import DatasetConfig, Demonstration, demonstrate
from vima_core.errors import UserError
from vima_core.external.names import public_name
from vima_core.parallel import pool_at
from vima_core.runs.policies import prepare_policy
from vima_core.runs.task_sources import TaskSource
from vima_core.utils.files import write_atomically
from vima_core.utils.progress import progress_bar

Encoded = TypeVar("Encoded")
MANIFEST = ".vima-studio.json"


class Layout(ABC, Generic[Encoded]):
    """A format of data sets. Workers `encode`, and only the process that was asked touches the folder."""

    name: str
    takes_more_tasks: bool

    def __init__(self, folder: Path, tasks: Sequence[str]) -> None:
        self.folder, self.tasks = folder, tasks

    @staticmethod
    @abstractmethod
    def encode(demonstration: Demonstration) -> Encoded: ...

    @abstractmethod
    def has(self, task: str, index: int) -> bool: ...

    @abstractmethod
    def add(self, encoded: Encoded) -> None:
        """Episodes come by their index, and then by their task."""

    @abstractmethod
    def finish(self) -> None:
        """Make what has been added a whole data set."""


class Written(NamedTuple):
    episodes: int
    """All that were asked for, of which the `new` were not there yet."""
    new: int


def write_dataset(
    layout: Layout[Any], tasks: Sequence[TaskSource], episodes: int, config: DatasetConfig, ray: str | None
) -> Written:
    def missing() -> Iterator[tuple[TaskSource, int]]:
        return ((task, n) for n in range(episodes) for task in tasks if not layout.has(task.name, n))

    prepare_policy(config.policy)
    _claim(layout, tasks, config)
    total, new = episodes * len(tasks), sum(1 for _ in missing())
    files = [config.policy, config.masks, *(file for task in tasks for file in task.files())]
    try:
        with pool_at(ray, files) as pool, progress_bar() as progress:
            bar = progress.add_task("episodes", total=total, completed=total - new)
            for encoded in pool.results(partial(_job, layout.encode, config, *each) for each in missing()):
                layout.add(encoded)
                progress.advance(bar)
    finally:
        layout.finish()
    return Written(total, new)


def _job(
    encode: Callable[[Demonstration], Encoded], config: DatasetConfig, task: TaskSource, index: int
) -> Encoded:
    return encode(demonstrate(config, task, index))


def _claim(layout: Layout[Any], tasks: Sequence[TaskSource], config: DatasetConfig) -> None:
    """Refuse a folder whose episodes would not belong with the new ones."""
    folder, identities = layout.folder, {task.name: task.identity() for task in tasks}
    wanted = {"format": layout.name, **asdict(config)}
    wanted |= {"policy": public_name(config.policy), "masks": public_name(config.masks)}
    path, begun = folder / MANIFEST, any(each.name != MANIFEST for each in folder.glob("*"))
    if begun and path.exists():
        try:
            stored = json.loads(path.read_bytes())
            known = dict(stored["tasks"])
        except (KeyError, TypeError, ValueError) as error:
            raise UserError(f"{path} is damaged. Choose another folder.") from error
        other = [
            f"--{key.replace('_', '-')} {stored.get(key)}" for key in wanted if stored.get(key) != wanted[key]
        ]
        other += [
            f"another version or level of {it}" for it in known if identities.get(it, known[it]) != known[it]
        ]
        other += [f"the tasks {', '.join(known)}"] * (
            not layout.takes_more_tasks and [*known] != [*identities]
        )
        if other:
            raise UserError(f"{folder} was begun with {other[0]}. Give the same to go on, or another folder.")
        identities = known | identities
    elif begun:
        raise UserError(f"{folder} holds other files. Choose a new or an empty folder.")
    write_atomically(path, json.dumps({**wanted, "tasks": identities}, indent=1).encode())
