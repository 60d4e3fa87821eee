"""The one loop: observe, decide, act, judge."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Protocol

from vima_core import expert
from vima_core.checkpoint import EXPERT, is_published, locate
from vima_core.errors import UserError
from vima_core.goals import goal_of
from vima_core.policy.controller import OwnModels
from vima_core.policy.interface import Decision, MemoryFullError, Models, Picture
from vima_core.prompt import Document
from vima_core.prompt.text import Slot
from vima_core.record import Ending
from vima_core.render.views import table_views
from vima_core.scene import Scene
from vima_core.sim import Moment
from vima_core.trial import Outcome, Trial, pictured
from vima_core.workspace import Action, MaskSource, Views


class Choice(NamedTuple):
    """An action or None to stop and, from a learned policy, what led to it."""

    action: Action | None
    decision: Decision | None = None


class Stepped(NamedTuple):
    action: Action
    before: Scene
    after: Scene


class Pilot(Protocol):
    stops: bool
    """Without an action for that, its run ends at the goal."""

    def choose(self, history: Sequence[Scene]) -> Choice: ...


class ExpertPilot:
    stops = True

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


def prompt_of(document: Document, shown: Callable[[str], Views] | None = None) -> list[str | Picture]:
    """The pictures are drawn, unless they are `shown`."""
    return [
        Picture(shown(part.name) if shown else pictured(document, part.name), part.name in document.objects)
        if isinstance(part, Slot)
        else part
        for part in document.parts()
    ]


class LearnedPilot:
    """The border between the world and the policy: only pictures, words and the tool cross it."""

    def __init__(self, document: Document, models: Models, masks: MaskSource) -> None:
        self.models, self._tool, self._masks = models, document.tool, masks
        self.stops = models.stops
        self.controller = models.begin(prompt_of(document), masks)

    def choose(self, history: Sequence[Scene]) -> Choice:
        sight = self.models.perception.see(table_views(history[-1].values()), self._masks)
        decision = self.controller.decide(sight, self._tool)
        return Choice(decision.action, decision)


@lru_cache(maxsize=4)
def _models(path: Path, modified: int) -> Models:
    if is_published(path):
        from vima_core.paper.controller import PaperModels

        return PaperModels(path)
    return OwnModels(path)


def load_models(policy: str) -> Models:
    """Load a checkpoint once, and again when its file changes."""
    path = locate(policy)
    return _models(path, path.stat().st_mtime_ns)


def make_pilot(document: Document, policy: str, masks: MaskSource) -> Pilot:
    return ExpertPilot(document) if policy == EXPERT else LearnedPilot(document, load_models(policy), masks)


def play(document: Document, pilot: Pilot) -> Iterator[Moment | Choice | Stepped | Outcome]:
    """Run a document, and tell all that happens in order. The outcome comes last."""
    with closing(Trial(document)) as trial:
        yield trial.world.moment
        ended = yield from _steps(trial, pilot)
        yield from trial.world.go_home()
    yield trial.outcome(ended, pilot.stops)


def _steps(trial: Trial, pilot: Pilot) -> Generator[Moment | Choice | Stepped, None, Ending]:
    while pilot.stops or not trial.spent:
        try:
            choice = pilot.choose(trial.history)
        except MemoryFullError:
            break
        if choice.action and trial.spent:
            break
        yield choice
        if not choice.action:
            return "stopped"
        yield from trial.act(choice.action)
        yield Stepped(choice.action.rounded(), *trial.history[-2:])
        if not pilot.stops and trial.outcome("goal").verdict == "success":
            return "goal"
    return "limit"


def outcome_of(document: Document, pilot: Pilot) -> Outcome:
    return next(event for event in play(document, pilot) if isinstance(event, Outcome))
