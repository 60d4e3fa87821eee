"""What `--task` names, the library's collections included."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from vima_core.errors import UserError, suggest

from ..errors import MissingError

if TYPE_CHECKING:
    from vima_core.runs.task_sources import TaskLike, TaskSource


def named_tasks(names: Sequence[str], level: str | None) -> list["TaskSource"]:
    from vima_core.runs.task_sources import is_own, task_sources
    from vima_core.tasks.benchmark import TASKS

    def found(name: str) -> "TaskLike":
        if name in TASKS or is_own(name):
            return name
        from ..studio import Studio

        try:
            return Studio().task(name)
        except MissingError as error:
            raise UserError(
                f"There is no task {name!r}, and no such collection. {suggest(name, TASKS)}"
            ) from error

    return task_sources([*map(found, names)], level)
