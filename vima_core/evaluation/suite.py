"""What `eval` can run: a suite has named parts, each of numbered episodes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from vima_core.errors import UserError, suggest
from vima_core.evaluation.config import EvalConfig
from vima_core.prompt import Document

Failures = Mapping[str, Mapping[int, str]]
"""For each part, the cause of each failure by its episode's index."""


class Trial(NamedTuple):
    cause: str | None
    """Of its failure."""
    confidence: float | None = None
    right_reason: bool | None = None
    """If the prompt is one to decline and nothing else."""


Trials = Mapping[str, Sequence[Trial]]


def failures_in(trials: Trials) -> Failures:
    return {
        part: {index: it.cause for index, it in enumerate(own) if it.cause} for part, own in trials.items()
    }


@dataclass(frozen=True)
class Suite(ABC):
    """It is sent to other processes, so it holds nothing but settings."""

    config: EvalConfig

    @abstractmethod
    def parts(self) -> Sequence[str]: ...

    def chosen(self, names: Sequence[str]) -> list[str]:
        """These parts once each or, without any, all."""
        for name in names:
            if name not in self.parts():
                raise UserError(f"The suite has no part {name!r}. {suggest(name, self.parts())}")
        return list(dict.fromkeys(names or self.parts()))

    def size(self, part: str, episodes: int | None) -> int:
        """How many episodes to run, when so many are asked for."""
        return episodes or 100

    @abstractmethod
    def documents(self, part: str, index: int) -> list[Document]:
        """An episode's prompt, or the two of a pair."""

    @abstractmethod
    def attempt(self, part: str, index: int) -> str | None:
        """Play an episode, and return the cause of its failure or None."""

    def trial(self, part: str, index: int) -> Trial:
        """`attempt`, with all else that the summary needs."""
        return Trial(self.attempt(part, index))

    def files(self) -> list[str]:
        """What a cluster must be sent, as far as they are paths."""
        return [self.config.policy, self.config.masks]

    def summary(self, trials: Trials) -> dict[str, float | None]:
        """Further shares, by their keys in `eval --json`."""
        return {}
