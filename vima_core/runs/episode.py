"""A document in its physical world: what the cameras and the prompt show, what happens, and the verdict."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from vima_core.models.interface import Observation, Picture
from vima_core.prompt import Document
from vima_core.prompt.text import Slot
from vima_core.runs.record import Ending, Verdict
from vima_core.tasks.goals import faults, goal_of
from vima_core.utils.words import counted
from vima_core.world.pictures.photos import views_of
from vima_core.world.render.policy_views import object_views, table_views
from vima_core.world.scene import Scene
from vima_core.world.shapes import MARKINGS
from vima_core.world.sim import Moment, World
from vima_core.world.workspace import Action, Views


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    ended: Ending
    faults: list[str]
    history: list[Scene]
    actions: list[Action]
    traceback: str = ""
    """Of a user's policy that ended the run with an error."""


class Episode:
    """Close it, or use it in a `with`, to free its physics."""

    def __init__(self, document: Document) -> None:
        self.document, self.world = document, World(document.table(), document.tool)
        self.history = [self.world.scene]
        """The settled states: the start, and one after each action."""
        self._trail, self._actions = [self.world.scene], list[Action]()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def at_limit(self) -> bool:
        return len(self.history) > self.document.max_steps

    def observe(self) -> Observation:
        return Observation(table_views(self.history[-1].values()), self.document.tool)

    def step(self, action: Action) -> Iterator[Moment]:
        self._actions.append(action.rounded())
        for moment in self.world.act(self._actions[-1]):
            self._trail.append(moment.scene)
            yield moment
        self.history.append(self.world.scene)

    def outcome(self, ended: Ending, stops: bool = True) -> Outcome:
        goal = goal_of(self.document)
        if not goal:
            return Outcome("unscored", ended, [], self.history, self._actions)
        found = faults(goal, self.history, self._trail)
        if ended == "limit":
            found.append(
                f"It had not {'stopped' if stops else 'met the goal'} "
                f"after {counted(len(self._actions), 'step')}."
            )
        return Outcome("failure" if found else "success", ended, found, self.history, self._actions)

    def close(self) -> None:
        self.world.close()


def prompt_of(document: Document, shown: Callable[[str], Views] | None = None) -> Iterator[str | Picture]:
    """The prompt as a policy gets it. Each picture is drawn when it is asked for, unless it is `shown`."""
    for part in document.parts():
        if isinstance(part, Slot):
            views = shown(part.name) if shown else pictured(document, part.name)
            yield Picture(views, alone=part.name in document.objects)
        else:
            yield part


def pictured(document: Document, name: str) -> Views:
    """Draw a slot of the prompt, with VIMA-Bench's conventions for objects shown alone."""
    if name in document.frames:
        return table_views(document.frame(name).values())
    if photo := document.photos.get(name):
        return views_of(photo.top, photo.front)
    body = document.objects[name].body()
    if document.tool == "spatula" and body.shape.name == "small block":
        body = replace(body, shape=body.shape.scaled(7, 7))
    return object_views(body, 180 if body.shape.name in MARKINGS else 90)
