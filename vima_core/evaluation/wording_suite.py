"""The wording suite, with physics and the strict judge."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from vima_core.evaluation.config import EvalConfig
from vima_core.evaluation.suite import Suite, Trials
from vima_core.evaluation.wrappers import FirstActionFails
from vima_core.models.checkpoint import EXPERT
from vima_core.prompt import Document
from vima_core.runs.episode import Episode, Outcome
from vima_core.runs.rollout import play_to_end
from vima_core.tasks.language.plan import Plan
from vima_core.tasks.language.suite import NINE_KINDS, PARTS, questions
from vima_core.utils.seeds import Stream

REFUSAL = "refusal"
"""The cause of a failure in which the policy took no step at all."""


def _outcome(config: EvalConfig, part: str, index: int, document: Document) -> Outcome:
    with Episode(document) as episode:
        policy = config.policy_for(episode)
        if part == "recovery":
            dropping_helps = any(rule.out_of or rule.swapped for rule in next(document.stages()))
            policy = FirstActionFails(policy, episode.history[0], misses=dropping_helps or index % 5 < 2)
        return play_to_end(episode, policy)


def _episodes(config: EvalConfig, part: str, index: int) -> list[Document]:
    """A question that the scripted expert fails, as when a pile must topple, is drawn again.

    So is one with a clause that needs no step.
    """
    rng, expert = (
        Stream.WORDING_SUITE.rng(PARTS.index(part), config.seed, index),
        replace(config, policy=EXPERT, blank=False, perturbation=None),
    )
    while True:
        drawn = questions(rng, part, index, config.wordings)
        if all(_is_fair(each.plan, _outcome(expert, part, index, each.document)) for each in drawn):
            return [each.document for each in drawn]


def _is_fair(plan: Plan, expert: Outcome) -> bool:
    return expert.verdict == "success" and (plan.idle or len(expert.history) > len(plan.clauses))


class WordingSuite(Suite):
    def parts(self) -> Sequence[str]:
        return PARTS

    def documents(self, part: str, index: int) -> list[Document]:
        return _episodes(self.config, part, index)

    def attempt(self, part: str, index: int) -> str | None:
        causes = (_failure(self.config, part, index, document) for document in self.documents(part, index))
        return next(filter(None, causes), None)

    def summary(self, trials: Trials) -> dict[str, float | None]:
        """The success over the kinds that were run, and the share of their valid prompts that was refused."""
        kinds = {part: own for part, own in trials.items() if part in NINE_KINDS}
        refused = [
            fmean(it.cause == REFUSAL for it in own) for part, own in kinds.items() if part != "nothing"
        ]
        return {
            "kinds": fmean(fmean(not it.cause for it in own) for own in kinds.values()) if kinds else None,
            "refused": fmean(refused) if refused else None,
        }


def _failure(config: EvalConfig, part: str, index: int, document: Document) -> str | None:
    outcome = _outcome(config, part, index, document)
    if outcome.verdict == "success":
        return None
    if len(outcome.history) == 1:
        return REFUSAL
    if config.masks == "detector" and not _failure(replace(config, masks="simulator"), part, index, document):
        return "detection"
    return "policy"
