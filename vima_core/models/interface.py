"""The one interface of every policy: the learned ones, the scripted expert, and wrappers around them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from vima_core.errors import UserError
from vima_core.world.workspace import Action, Tool, Views


class Picture(NamedTuple):
    """A prompt's picture: a lone object on white, or a frame of the table."""

    views: Views
    alone: bool


class Observation(NamedTuple):
    views: Views
    tool: Tool


Reason = Literal["absent", "already_done", "forbidden", "not_a_request", "cannot", "unclear", "language"]


class Declined(NamedTuple):
    reason: Reason
    message: str
    """One sentence for the user. It may quote their words."""


@dataclass(frozen=True)
class Decision:
    action: Action | None
    """None to stop."""
    declined: Declined | None = field(default=None, kw_only=True)
    """Why it stops without a step, or with a part undone, if the policy can tell."""


class ContextFullError(UserError):
    """The policy cannot hold another step. Its run ends as at the step limit."""


class Policy(ABC):
    """It plays one episode at a time: `reset` with the prompt, then `act` on each observation."""

    stops = True
    """Whether it can choose to stop. Otherwise its run ends when the goal is met."""

    @abstractmethod
    def reset(self, prompt: Iterable[str | Picture]) -> None: ...

    def follow_up(self, prompt: Iterable[str | Picture]) -> None:
        """Take the next prompt of a conversation. A policy without a memory of turns starts afresh."""
        self.reset(prompt)

    @abstractmethod
    def act(self, observation: Observation) -> Decision: ...


class PolicyWrapper(Policy):
    def __init__(self, policy: Policy) -> None:
        self._policy, self.stops = policy, policy.stops

    def reset(self, prompt: Iterable[str | Picture]) -> None:
        self._policy.reset(self._given(prompt))

    def follow_up(self, prompt: Iterable[str | Picture]) -> None:
        self._policy.follow_up(self._given(prompt))

    def _given(self, prompt: Iterable[str | Picture]) -> Iterable[str | Picture]:
        return prompt

    def act(self, observation: Observation) -> Decision:
        return self._policy.act(observation)


Wrap = Callable[[Policy], Policy]
