"""What every learned policy offers: pictures and words in, decisions out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from vima_core.arrays import Floats, Point
from vima_core.errors import UserError
from vima_core.perception.sight import Perception, Sight
from vima_core.workspace import Action, MaskSource, Tool, Views


class MemoryFullError(UserError):
    """The policy cannot take another step."""


class Picture(NamedTuple):
    """A prompt's picture: a lone object on white, or a frame of the table."""

    views: Views
    alone: bool


class Seen(NamedTuple):
    """A picture that perception has been through."""

    sight: Sight
    alone: bool


class Mixture(NamedTuple):
    """A distribution over the table: `points` float (n, 2), with `weights` that sum to 1."""

    points: Floats
    weights: Floats

    def near(self, at: Point, reach: float) -> float:
        return float(self.weights[np.linalg.norm(self.points - at, axis=1) < reach].sum())


@dataclass(frozen=True)
class Decision:
    """An action, or None to stop, with all that led to it.

    Attention is float (block, head, query, key). The queries are the deciding token and, if there
    is an action, the picked object. `on_prompt` has a key for each of the controller's `pieces` and
    then each object of each picture; `on_history` has one for each token of each step so far.
    """

    action: Action | None
    confidence: float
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


class Controller(ABC):
    """A policy during one run."""

    pieces: list[str | None]
    pictures: list[Sight]

    @abstractmethod
    def decide(self, sight: Sight, tool: Tool, pick: int | None = None) -> Decision:
        """Given a `pick`, it tells where it would put that object, even if it would rather not."""

    @abstractmethod
    def follow(self, action: Action) -> None:
        """Take this as the action that leads to the next sight, whatever was decided."""


class Models(ABC):
    """The networks of one checkpoint. They hold no state of a run, so runs can share them."""

    stops = True
    """Whether the policy has an action for that."""

    def __init__(self, sha256: str, perception: Perception) -> None:
        self.sha256, self.perception = sha256, perception

    @abstractmethod
    def control(self, prompt: Sequence[str | Seen]) -> Controller: ...

    def see(self, picture: Picture, masks: MaskSource) -> Seen:
        """A picture that the simulator has no masks of goes through the detector."""
        source = "detector" if picture.views.masks is None and masks == "simulator" else masks
        return Seen(self.perception.see(picture.views, source, picture.alone), picture.alone)

    def begin(self, prompt: Sequence[str | Picture], masks: MaskSource) -> Controller:
        return self.control([part if isinstance(part, str) else self.see(part, masks) for part in prompt])
