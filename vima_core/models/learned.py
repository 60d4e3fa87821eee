"""What the learned policies share: perception in front of a network, and decisions that can be inspected."""

import copy
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from vima_core.models.interface import Decision, Declined, Observation, Picture, Policy
from vima_core.models.perception.pipeline import Perception, Sight
from vima_core.utils.arrays import Floats, Point
from vima_core.world.workspace import Action, MaskSource, Tool, Views


class Seen(NamedTuple):
    """A prompt's picture that perception has been through."""

    sight: Sight
    alone: bool


class Mixture(NamedTuple):
    """A distribution over the table: `points` float (n, 2), with `weights` that sum to 1."""

    points: Floats
    weights: Floats

    def near(self, at: Point, reach: float) -> float:
        return float(self.weights[np.linalg.norm(self.points - at, axis=1) < reach].sum())


class Referent(NamedTuple):
    """A phrase of the prompt, and what it means to the policy."""

    pieces: list[int]
    """Indices into the policy's `pieces`, in order."""
    objects: list[int]
    """Indices of the sight's tokens; none if it matches nothing."""
    moves: bool
    """Whether those are to be moved, and not a place or a landmark."""


class ReadBack(NamedTuple):
    """What a policy makes of a prompt on a table, before it moves."""

    referents: list[Referent]
    declined: Declined | None
    confidence: float


@dataclass(frozen=True)
class LearnedDecision(Decision):
    """A decision with all that led to it.

    Attention is float (block, head, query, key). The queries are the deciding token and, if there
    is an action, the picked object. `on_prompt` has a key for each of the policy's `pieces` and
    then each object of each picture; `on_history` has one for each token of each step so far.
    """

    confidence: float
    """That this decision is right, if the earlier ones were. Their product is the run's confidence."""
    stopping: float
    sight: Sight
    on_prompt: Floats
    on_history: Floats
    on_objects: Floats
    """The part of `on_history` that falls on the objects now in sight."""
    picks: Floats
    """The probability of picking each object in sight, if it goes on."""
    place: Mixture | None = None
    target: Point | None = None
    """Where the picked object is to end up."""
    turns: Floats | None = None
    pick: Mixture | None = None
    """From a policy that picks at a place, and not an object."""
    poses: dict[str, Floats] | None = None
    """The action in VIMA-Bench's terms, if it says more than `action` does."""


class LearnedPolicy(Policy):
    """`__init__` loads the weights, and `read` creates all the state of an episode."""

    pieces: list[str | None]
    """The text of each of the prompt's T5 tokens, or None for a picture."""
    pictures: list[Sight]

    def __init__(self, sha256: str, perception: Perception) -> None:
        self.sha256, self.perception = sha256, perception
        self._masks: MaskSource = "detector"

    def with_masks(self, masks: MaskSource) -> Self:
        """Another policy on the same weights, which can play an episode of its own."""
        other = copy.copy(self)
        other._masks = masks
        return other

    def fork(self) -> Self:
        """Between two turns: a policy that remembers the same, and can read a next prompt of its own."""
        return copy.copy(self)

    def reset(self, prompt: Iterable[str | Picture]) -> None:
        self.read(self.see_prompt(prompt))

    def follow_up(self, prompt: Iterable[str | Picture]) -> None:
        self.read_next(self.see_prompt(prompt))

    def act(self, observation: Observation) -> LearnedDecision:
        return self.decide(self.see(observation.views), observation.tool)

    def see(self, views: Views) -> Sight:
        return self.perception.see(views, self._masks)

    def see_prompt(self, prompt: Iterable[str | Picture]) -> list[str | Seen]:
        """A picture that the simulator has no masks of goes through the detector."""

        known: dict[int, tuple[Views, Seen]] = {}

        def seen(views: Views, alone: bool) -> Seen:
            source = "detector" if views.masks is None and self._masks == "simulator" else self._masks
            if id(views) not in known:  # a chip may come again; the entry keeps its id in use
                known[id(views)] = views, Seen(self.perception.see(views, source, alone), alone)
            return known[id(views)][1]

        return [part if isinstance(part, str) else seen(*part) for part in prompt]

    @abstractmethod
    def read(self, prompt: Sequence[str | Seen]) -> None:
        """`reset`, after perception."""

    def read_next(self, prompt: Sequence[str | Seen]) -> None:
        """`follow_up`, after perception."""
        self.read(prompt)

    def read_back(self, sight: Sight, tool: Tool) -> ReadBack | None:
        """Of the prompt just read. It changes no state, and is None from a policy that cannot tell."""
        return None

    @abstractmethod
    def decide(self, sight: Sight, tool: Tool, pick: int | None = None) -> LearnedDecision:
        """`act`, after perception. Given a `pick`, it tells where it would put that object."""

    @abstractmethod
    def follow(self, action: Action) -> None:
        """Take this as the action that leads to the next sight, whatever was decided."""
