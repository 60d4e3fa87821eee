"""Prompts that people might write, which may have several right outcomes or none."""

from abc import abstractmethod
from collections.abc import Iterable
from math import prod
from statistics import fmean
from typing import NamedTuple

from vima_core.evaluation.suite import Suite, Trial, Trials
from vima_core.models.interface import Decision
from vima_core.models.learned import LearnedDecision
from vima_core.prompt import Document
from vima_core.prompt.rules import Rule
from vima_core.runs.episode import Episode, Outcome
from vima_core.runs.rollout import play
from vima_core.tasks.goals import faults, goal_of

DECLINED, WRONG_MOVE = "declined", "wrong move"
"""The causes of failure: it took no step, or it took some and did not do what was asked."""
SURE = 0.9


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
        return self.trial(part, index).cause

    def trial(self, part: str, index: int) -> Trial:
        readings, reasons = self.case(part, index)
        with Episode(readings[0]) as episode:
            events = [
                it
                for it in play(episode, self.config.policy_for(episode))
                if isinstance(it, Decision | Outcome)
            ]
        *decisions, outcome = events
        assert isinstance(outcome, Outcome)
        if outcome.actions:
            met = (not faults(goal_of(each), outcome.history) for each in readings[1:])
            cause = None if not outcome.faults or (outcome.ended != "limit" and any(met)) else WRONG_MOVE
        else:
            cause = None if reasons else DECLINED
        sureness = [it.confidence for it in decisions if isinstance(it, LearnedDecision)]
        given = [it.declined.reason for it in decisions if isinstance(it, Decision) and it.declined]
        only_declining = reasons and readings[0].goal == [Rule(idle=True)]
        right_reason = (not cause and any(it in reasons for it in given)) if only_declining else None
        return Trial(cause, prod(sureness) if sureness else None, right_reason)

    def summary(self, trials: Trials) -> dict[str, float | None]:
        every = [trial for own in trials.values() for trial in own]
        rated = [(not it.cause, it.confidence >= SURE) for it in every if it.confidence is not None]
        return {
            "wrong_moves": _share(it.cause == WRONG_MOVE for it in every),
            "right_reason": _share(it.right_reason for it in every if it.right_reason is not None),
            "right_when_sure": _share(right for right, sure in rated if sure),
            "sure_when_right": _share(sure for right, sure in rated if right),
        }


def _share(flags: Iterable[bool]) -> float | None:
    return fmean(listed) if (listed := [*flags]) else None
