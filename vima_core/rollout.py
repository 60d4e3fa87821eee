"""The one loop: observe, decide, act, judge."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from typing import NamedTuple, Protocol

from vima_core import expert
from vima_core.checkpoint import EXPERT, locate
from vima_core.errors import UserError
from vima_core.goals import goal_of
from vima_core.policy.controller import Decision, Models, Picture
from vima_core.prompt import Document
from vima_core.prompt.text import Slot
from vima_core.render.views import table_views
from vima_core.scene import Scene
from vima_core.sim import Moment
from vima_core.trial import Outcome, Trial, pictured
from vima_core.workspace import Action, MaskSource


class Choice(NamedTuple):
    """An action or None to stop and, from a learned policy, what led to it."""

    action: Action | None
    decision: Decision | None = None


class Stepped(NamedTuple):
    action: Action
    before: Scene
    after: Scene


class Pilot(Protocol):
    def choose(self, history: Sequence[Scene]) -> Choice: ...


class ExpertPilot:
    def __init__(self, document: Document) -> None:
        if not document.goal:
            raise UserError("goal: is missing. The scripted expert follows the goal, not the words; add one.")
        needed = {"spatula" if rule.swept else "suction" for stage in document.stages() for rule in stage}
        if needed != {document.tool}:
            raise UserError(
                "tool: the scripted expert meets only `swept` goals with the spatula. Use suction."
            )
        self._goal = goal_of(document)

    def choose(self, history: Sequence[Scene]) -> Choice:
        return Choice(next((move.action for move in expert.moves(self._goal, history)), None))


def prompt_of(document: Document) -> list[str | Picture]:
    return [
        Picture(pictured(document, part.name), part.name in document.objects)
        if isinstance(part, Slot)
        else part
        for part in document.parts()
    ]


class LearnedPilot:
    """The border between the world and the policy: only pictures, words and the tool cross it."""

    def __init__(self, document: Document, models: Models, masks: MaskSource) -> None:
        self.models, self._tool, self._masks = models, document.tool, masks
        self.controller = models.begin(prompt_of(document), masks)

    def choose(self, history: Sequence[Scene]) -> Choice:
        sight = self.models.perception.see(table_views(history[-1].values()), self._masks)
        decision = self.controller.decide(sight, self._tool)
        return Choice(decision.action, decision)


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
    with closing(Trial(document)) as trial:
        yield trial.world.moment
        while True:
            choice = pilot.choose(trial.history)
            if choice.action and trial.spent:
                break
            yield choice
            if not choice.action:
                break
            yield from trial.act(choice.action)
            yield Stepped(choice.action.rounded(), *trial.history[-2:])
        yield from trial.world.go_home()
    yield trial.outcome("limit" if choice.action else "stopped")


def outcome_of(document: Document, pilot: Pilot) -> Outcome:
    return next(event for event in play(document, pilot) if isinstance(event, Outcome))
