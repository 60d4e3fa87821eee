"""The one loop: observe, decide, act, judge."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol

from vima_core import expert
from vima_core.checkpoint import EXPERT, locate
from vima_core.errors import UserError
from vima_core.goals import faults, goal_of
from vima_core.policy.controller import Controller, Decision, Models, Picture
from vima_core.prompt import Document
from vima_core.prompt.text import Slot
from vima_core.record import Ending, Verdict
from vima_core.render.views import object_views, table_views
from vima_core.scene import Scene
from vima_core.sim import Moment, World
from vima_core.workspace import Action, MaskSource


class Choice(NamedTuple):
    """An action or None to stop and, from a learned policy, what led to it."""

    action: Action | None
    decision: Decision | None = None


class Stepped(NamedTuple):
    action: Action
    before: Scene
    after: Scene


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    ended: Ending
    faults: list[str]
    history: list[Scene]


class Pilot(Protocol):
    def choose(self, history: Sequence[Scene]) -> Choice: ...


class ExpertPilot:
    def __init__(self, document: Document) -> None:
        if not document.goal:
            raise UserError("goal: is missing. The scripted expert follows the goal, not the words; add one.")
        if document.tool != "suction":
            raise UserError(f"tool: {document.tool!r} is beyond the scripted expert. Use suction.")
        self._goal = goal_of(document)

    def choose(self, history: Sequence[Scene]) -> Choice:
        return Choice(next((move.action for move in expert.moves(self._goal, history)), None))


class LearnedPilot:
    """The border between the world and the policy: only pictures, words and the tool cross it."""

    def __init__(self, document: Document, models: Models, masks: MaskSource) -> None:
        self.models, self._tool = models, document.tool
        prompt = [
            _picture(document, part.name) if isinstance(part, Slot) else part for part in document.parts()
        ]
        self.controller = Controller(models, masks, prompt)

    def choose(self, history: Sequence[Scene]) -> Choice:
        decision = self.controller.decide(table_views(history[-1].values()), self._tool)
        return Choice(decision.action, decision)


def _picture(document: Document, name: str) -> Picture:
    if name in document.frames:
        return Picture(table_views(document.frame(name).values()), alone=False)
    return Picture(object_views(document.objects[name].body()), alone=True)


@lru_cache(maxsize=4)
def _models(path: str, modified: int) -> Models:
    return Models(path)


def load_models(policy: str) -> Models:
    """Load a checkpoint once, and again when its file changes."""
    path = locate(policy)
    return _models(str(path), path.stat().st_mtime_ns)


def make_pilot(document: Document, policy: str, masks: MaskSource) -> Pilot:
    return ExpertPilot(document) if policy == EXPERT else LearnedPilot(document, load_models(policy), masks)


def play(document: Document, pilot: Pilot) -> Iterator[Moment | Choice | Stepped | Outcome]:
    """Run a document, and tell all that happens in order. The outcome comes last."""
    with World(document.table(), document.tool) as world:
        history = [world.scene]
        yield world.moment
        while True:
            choice = pilot.choose(history)
            if choice.action and len(history) > document.max_steps:
                break
            yield choice
            if not choice.action:
                break
            yield from world.act(choice.action)
            history.append(world.scene)
            yield Stepped(choice.action, *history[-2:])
        yield from world.go_home()

    ended: Ending = "limit" if choice.action else "stopped"
    goal = goal_of(document)
    if not goal:
        yield Outcome("unscored", ended, [], history)
        return
    found = faults(goal, history)
    if choice.action:
        found.append(f"It had not stopped after {document.max_steps} steps.")
    yield Outcome("failure" if found else "success", ended, found, history)


def outcome_of(document: Document, pilot: Pilot) -> Outcome:
    return next(event for event in play(document, pilot) if isinstance(event, Outcome))
