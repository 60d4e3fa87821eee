"""Prompts that people might write, which may have several right outcomes or none."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from vima_core.evaluation.suite import Failures, Suite
from vima_core.prompt import Document
from vima_core.runs.episode import Episode
from vima_core.runs.rollout import play_to_end
from vima_core.tasks.goals import faults, goal_of

DECLINED, WRONG_MOVE = "declined", "wrong move"
"""The causes of failure: it took no step, or it took some and did not do what was asked."""


class Case(NamedTuple):
    readings: list[Document]
    """One prompt, with each goal that would do. If it should be declined, its only goal is `idle`."""
    reasons: tuple[str, ...] = ()
    """If there are any, it is right to take no step, for any of them."""


class CaseSuite(Suite):
    @abstractmethod
    def case(self, part: str, index: int) -> Case: ...

    def documents(self, part: str, index: int) -> list[Document]:
        return self.case(part, index).readings[:1]

    def attempt(self, part: str, index: int) -> str | None:
        readings, reasons = self.case(part, index)
        with Episode(readings[0]) as episode:
            outcome = play_to_end(episode, self.config.policy_for(episode))
        if not outcome.actions:
            return None if reasons else DECLINED
        met = (not faults(goal_of(each), outcome.history) for each in readings[1:])
        return None if not outcome.faults or (outcome.ended != "limit" and any(met)) else WRONG_MOVE

    def summary(self, failures: Failures, sizes: Mapping[str, int]) -> dict[str, float | None]:
        causes = [cause for failed in failures.values() for cause in failed.values()]
        return {"wrong_moves": causes.count(WRONG_MOVE) / sum(sizes.values())}
