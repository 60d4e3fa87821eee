"""A document in its physical world: what the cameras and the prompt show, what happens, and the verdict."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from vima_core.goals import faults, goal_of
from vima_core.pictures.photos import views_of
from vima_core.prompt import Document
from vima_core.record import Ending, Verdict
from vima_core.render.views import object_views, table_views
from vima_core.scene import Scene
from vima_core.shapes import MARKINGS
from vima_core.sim import Moment, World
from vima_core.workspace import Action, Views


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    ended: Ending
    faults: list[str]
    history: list[Scene]
    actions: list[Action]


class Trial:
    """Close it to free its physics."""

    def __init__(self, document: Document) -> None:
        self.document, self.world = document, World(document.table(), document.tool)
        self.history = [self.world.scene]
        """The settled states: the start, and one after each action."""
        self._trail, self._actions = [self.world.scene], list[Action]()

    @property
    def spent(self) -> bool:
        return len(self.history) > self.document.max_steps

    def act(self, action: Action) -> Iterator[Moment]:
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
                f"It had not {'stopped' if stops else 'met the goal'} after {len(self._actions)} steps."
            )
        return Outcome("failure" if found else "success", ended, found, self.history, self._actions)

    def close(self) -> None:
        self.world.close()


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
