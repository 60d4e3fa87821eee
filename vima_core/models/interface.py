"""The one interface of every policy: the learned ones, the scripted expert, and wrappers around them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from vima_core.errors import UserError
from vima_core.world.workspace import Action, Tool, Views


class Picture(NamedTuple):
    """A prompt's picture: a lone object on white, or a frame of the table."""

    views: Views
    alone: bool


class Observation(NamedTuple):
    views: Views
    tool: Tool


@dataclass(frozen=True)
class Decision:
    action: Action | None
    """None to stop."""


class ContextFullError(UserError):
    """The policy cannot hold another step. Its run ends as at the step limit."""


class Policy(ABC):
    """It plays one episode at a time: `reset` with the prompt, then `act` on each observation."""

    stops = True
    """Whether it can choose to stop. Otherwise its run ends when the goal is met."""

    @abstractmethod
    def reset(self, prompt: Iterable[str | Picture]) -> None: ...

    @abstractmethod
    def act(self, observation: Observation) -> Decision: ...
