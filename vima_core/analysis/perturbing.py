"""Plays an episode with a perturbation. The judge keeps the true words and the true table."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self, TypeGuard

import numpy as np
from numpy.random import Generator

from vima_core.analysis.distractors import with_distractors
from vima_core.analysis.garbling import garbled, garbled_text, whole_number
from vima_core.analysis.sweep import Perturbation
from vima_core.models.interface import Decision, Observation, Picture, Policy, PolicyWrapper
from vima_core.models.perception.false_patches import with_false_patches
from vima_core.prompt import Document
from vima_core.runs.blame import explain
from vima_core.runs.episode import Outcome
from vima_core.runs.policies import PolicyLike
from vima_core.runs.record import Blame
from vima_core.utils.seeds import Stream
from vima_core.world.workspace import MaskSource

if TYPE_CHECKING:
    from vima_core.models.learned import LearnedPolicy

_OF_WORDS, _OF_DETECTIONS = (
    ("mask_words", "swap_words", "nonsense"),
    ("missed_detections", "false_detections"),
)


@dataclass(frozen=True)
class Perturbed:
    """Of one episode. Its luck is the same for every value and every policy, and 0 changes nothing."""

    how: Perturbation | None
    luck: int

    @classmethod
    def of(cls, document: Document, how: Perturbation | None) -> Self:
        return cls(how, zlib.crc32(document.model_dump_json().encode()) if how else 0)

    def _among(self, *names: str) -> Perturbation | None:
        return self.how if self.how and self.how.value and self.how.name in names else None

    def rng(self, index: int) -> Generator:
        return Stream.PERTURBATIONS.rng(self.luck, index)

    def table(self, document: Document) -> Document:
        how = self._among("distractors")
        return with_distractors(document, int(how.value), self.rng(0)) if how else document

    def around(self, policy: Policy) -> Policy:
        if how := self._among(*_OF_WORDS):
            return _Garbled(policy, how, self)
        return _PoorDetector(policy, how, self) if (how := self._among(*_OF_DETECTIONS)) else policy

    def as_read(self, document: Document) -> Document:
        """With the words that the policy got."""
        if not (how := self._among(*_OF_WORDS)):
            return document
        first, *later = (garbled_text(it.text, how, self.rng(n)) for n, it in enumerate(document.prompts()))
        turns = [it.model_copy(update={"text": text}) for it, text in zip(document.turns, later, strict=True)]
        return document.model_copy(update={"text": first, "turns": turns})

    def blame(
        self, document: Document, policy: PolicyLike, masks: MaskSource, outcome: Outcome
    ) -> Blame | None:
        """Spoilt detections are to blame if it succeeds with true ones."""
        if self._among(*_OF_DETECTIONS):
            return explain(document, policy, "detector", outcome)
        return explain(document, policy, masks, outcome, self.around)


class _Perturbing(PolicyWrapper):
    def __init__(self, policy: Policy, how: Perturbation, episode: Perturbed) -> None:
        super().__init__(policy)
        self._how, self._rngs = how, map(episode.rng, range(2**31))


class _Garbled(_Perturbing):
    def _given(self, prompt: Iterable[str | Picture]) -> Iterable[str | Picture]:
        return garbled(prompt, self._how, next(self._rngs))


class _PoorDetector(_Perturbing):
    """Each look at the table has faults of its own. A user's policy finds them in its masks."""

    def act(self, observation: Observation) -> Decision:
        policy, rng, (views, tool) = self._policy, next(self._rngs), observation
        missing, value = self._how.name == "missed_detections", self._how.value
        if _perceives(policy):
            sight = policy.see(views)
            if missing:
                return policy.decide(
                    sight.without(np.flatnonzero(rng.random(len(sight.tokens)) < value).tolist()), tool
                )
            return policy.decide(
                policy.perception.with_false_detections(sight, whole_number(value, rng), rng), tool
            )
        if (masks := views.masks) is None:
            return policy.act(observation)
        if missing:
            masks = masks * (rng.random(256) >= value)[masks]
        else:
            top = with_false_patches(masks[0], whole_number(value, rng), int(masks.max()) + 1, rng)
            masks = np.stack([top, masks[1]])
        return policy.act(Observation(views._replace(masks=masks), tool))


def _perceives(policy: Policy) -> TypeGuard["LearnedPolicy"]:
    return hasattr(policy, "perception")  # the class would import torch
