"""A document in its physical world: what the cameras and the prompt show, what happens, and the verdict."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple, Self

from vima_core.models.interface import Observation, Picture
from vima_core.prompt import Document
from vima_core.prompt.document import MAX_STEPS
from vima_core.prompt.text import Slot
from vima_core.runs.record import Ending, Verdict
from vima_core.tasks.goals import Goal
from vima_core.tasks.goals.judge import Span
from vima_core.tasks.goals.turns import faults_of_turn, goal_of_turn, states_before_steps, with_final_objects
from vima_core.utils.words import counted
from vima_core.world.pictures.photos import views_of
from vima_core.world.render.policy_views import object_views, table_views
from vima_core.world.scene import Scene
from vima_core.world.shapes import MARKINGS
from vima_core.world.sim import Moment, World
from vima_core.world.workspace import Action, Views


class TurnOutcome(NamedTuple):
    """Of the first prompt, or of a later one."""

    verdict: Verdict
    ended: Ending
    faults: list[str]
    goal: Goal
    history: list[Scene]
    actions: list[Action]


class Interference(NamedTuple):
    """An event that has happened, by its index in the document."""

    event: int
    before: Scene
    after: Scene


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    ended: Ending
    faults: list[str]
    history: list[Scene]
    actions: list[Action]
    traceback: str = ""
    """Of a user's policy that ended the run with an error."""
    turns: Sequence[TurnOutcome] = ()


class Episode:
    """Close it, or use it in a `with`, to free its physics."""

    def __init__(self, document: Document) -> None:
        self.document, self.world = document, World(document.table(), document.tool)
        self.history = [self.world.scene]
        """The settled states: the start, and one after each action and the events that followed it."""
        self.turns = [[self._new_span()]]
        """The spans of the first prompt, and of each later one that has been given."""
        self._actions, self._turn_began, self._judged = list[Action](), 0, list[TurnOutcome]()
        self._waiting = dict(enumerate(document.events))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def at_limit(self) -> bool:
        return len(self._actions) >= min(self._turn_began + self.document.max_steps, MAX_STEPS)

    @property
    def prompt(self) -> Document:
        """The turn under way."""
        return self.document.prompts()[len(self.turns) - 1]

    def observe(self) -> Observation:
        return Observation(table_views(self.history[-1].values()), self.document.tool)

    def step(self, action: Action) -> Iterator[Moment]:
        self._actions.append(action.rounded())
        span = self.turns[-1][-1]
        for moment in self.world.act(self._actions[-1]):
            span.trail.append(moment.scene)
            yield moment
        span.history.append(self.world.scene)
        self.history.append(self.world.scene)

    def interfere(self) -> Iterator[Moment | Interference]:
        """Let the events that are due happen."""
        for index, event in [*self._waiting.items()]:
            if event.after > len(self._actions) or event.prompt >= len(self.turns):
                continue
            del self._waiting[index]
            before = self.world.scene
            body = before.get(event.name) or self.document.objects[event.name].body()
            yield from self.world.interfere(event.name, body.posed(event.to, event.yaw) if event.to else None)
            self.history[-1], spans = self.world.scene, self.turns[-1]
            if len(spans[-1].history) == 1:  # the arm has done nothing in it
                spans.pop()
            spans.append(self._new_span())
            yield Interference(index, before, self.world.scene)

    def extend(self, document: Document) -> None:
        """Take its document with further turns and events."""
        self._waiting |= dict([*enumerate(document.events)][len(self.document.events) :])
        self.document = document

    def next_turn(self, ended: Ending = "stopped", stops: bool = True) -> None:
        """The arguments tell of the turn that is over."""
        self._judged.append(self.turn_outcome(ended, stops))
        self.turns.append([self._new_span()])
        self._turn_began = len(self._actions)

    def turn_outcome(self, ended: Ending, stops: bool = True) -> TurnOutcome:
        goal, actions = goal_of_turn(self.prompt, self.turns), self._actions[self._turn_began :]
        found = faults_of_turn(self.prompt, goal, self.turns) if goal else []
        if goal and ended == "limit":
            found.append(
                f"It had not {'stopped' if stops else 'met the goal'} after {counted(len(actions), 'step')}."
            )
        verdict: Verdict = "failure" if found else "success" if goal else "unscored"
        history = states_before_steps(with_final_objects(self.turns[-1]))
        return TurnOutcome(verdict, ended, found, goal, history, actions)

    def outcome(self, ended: Ending, stops: bool = True) -> Outcome:
        """A conversation succeeds if each of its turns that has a goal does."""
        turns = [*self._judged, self.turn_outcome(ended, stops)]
        found = [
            f"Follow-up {number}: " * bool(number) + fault
            for number, turn in enumerate(turns)
            for fault in turn.faults
        ]
        verdict: Verdict = "failure" if found else "success" if any(it.goal for it in turns) else "unscored"
        return Outcome(verdict, ended, found, self.history, self._actions, turns=turns)

    def _new_span(self) -> Span:
        return Span([self.world.scene], [self.world.scene])

    def close(self) -> None:
        self.world.close()


def prompt_of(document: Document, shown: Callable[[str], Views] | None = None) -> Iterator[str | Picture]:
    """The prompt as a policy gets it. Each picture is drawn when it is asked for, unless it is `shown`."""
    draw = cache(shown or partial(pictured, document))
    for part in document.parts():
        if isinstance(part, Slot):
            yield Picture(draw(part.name), alone=part.name in document.objects)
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
