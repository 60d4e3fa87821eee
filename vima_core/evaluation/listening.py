"""The wording suite, with physics and the strict judge."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from vima_core.checkpoint import EXPERT
from vima_core.evaluation.exam import Exam
from vima_core.goals.room import room_among
from vima_core.language.suite import NINE_KINDS, PARTS, questions
from vima_core.language.tree import Plan
from vima_core.prompt import Document
from vima_core.rollout import Choice, Pilot, make_pilot, outcome_of
from vima_core.scene import Scene
from vima_core.seeds import Stream
from vima_core.trial import Outcome
from vima_core.workspace import SPOTS, Action, clamp_to_table

REFUSAL = "refusal"
"""The cause of a failure in which the policy took no step at all."""
_CLEAR = 0.075


class Clumsy:
    """Spoils a pilot's first action without its knowing: the grasp misses, or the load drops on the way."""

    def __init__(self, pilot: Pilot, misses: bool) -> None:
        self._pilot, self._misses, self.stops = pilot, misses, pilot.stops

    def choose(self, history: Sequence[Scene]) -> Choice:
        choice = self._pilot.choose(history)
        if len(history) > 1 or not (action := choice.action):
            return choice
        near = np.array(action.pose0) if self._misses else np.add(action.pose0, action.pose1) / 2
        tightness = (_CLEAR - room_among(history[0].values())).clip(min=0)
        bare = clamp_to_table(*SPOTS[(np.linalg.norm(SPOTS - near, axis=1) + 100 * tightness).argmin()])
        spoilt = Action(bare, action.pose1) if self._misses else Action(action.pose0, bare)
        return choice._replace(action=spoilt)


def _outcome(exam: Exam, part: str, index: int, document: Document) -> Outcome:
    shown = document.model_copy(update={"text": ""}) if exam.blank else document
    pilot = make_pilot(shown, exam.policy, exam.masks)
    dropping_helps = any(rule.out_of or rule.swapped for rule in next(document.stages()))
    clumsy = Clumsy(pilot, misses=dropping_helps or index % 5 < 2)
    return outcome_of(document, clumsy if part == "recovery" else pilot)


def episodes(exam: Exam, part: str, index: int) -> list[Document]:
    """A question that the scripted expert fails, as when a pile must topple, is drawn again.

    So is one with a clause that needs no step.
    """
    assert exam.wordings is not None
    rng, expert = (
        Stream.LISTENING.rng(PARTS.index(part), exam.seed, index),
        replace(exam, policy=EXPERT, blank=False),
    )
    while True:
        drawn = questions(rng, part, index, exam.wordings)
        if all(_is_fair(each.plan, _outcome(expert, part, index, each.document)) for each in drawn):
            return [each.document for each in drawn]


def _is_fair(plan: Plan, expert: Outcome) -> bool:
    return expert.verdict == "success" and (plan.idle or len(expert.history) > len(plan.clauses))


def attempt(exam: Exam, part: str, index: int) -> str | None:
    causes = (_failure(exam, part, index, document) for document in episodes(exam, part, index))
    return next(filter(None, causes), None)


def summary(failures: Mapping[str, Mapping[int, str]], episodes: int) -> dict[str, float | None]:
    """The success over the kinds that were run, and the share of their valid prompts that was refused."""
    kinds = [causes for part, causes in failures.items() if part in NINE_KINDS]
    valid = [causes for part, causes in failures.items() if part in NINE_KINDS and part != "nothing"]
    return {
        "kinds": 1 - fmean(map(len, kinds)) / episodes if kinds else None,
        "refused": fmean([*causes.values()].count(REFUSAL) for causes in valid) / episodes if valid else None,
    }


def _failure(exam: Exam, part: str, index: int, document: Document) -> str | None:
    outcome = _outcome(exam, part, index, document)
    if outcome.verdict == "success":
        return None
    if len(outcome.history) == 1:
        return REFUSAL
    if exam.masks == "detector" and not _failure(replace(exam, masks="simulator"), part, index, document):
        return "detection"
    return "policy"
