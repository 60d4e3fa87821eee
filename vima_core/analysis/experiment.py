"""One cell of an experiment: a prompt on one of its layouts, with one policy."""

from vima_core.analysis.perturbing import Perturbed
from vima_core.analysis.sweep import Perturbation
from vima_core.prompt import Document
from vima_core.runs.layouts import fresh_layout
from vima_core.runs.policies import PolicyLike
from vima_core.runs.record import Attempt
from vima_core.runs.recorder import states
from vima_core.runs.rollout import outcome_of
from vima_core.utils.seeds import Stream
from vima_core.world.workspace import MaskSource


def attempt(
    document: Document, policy: PolicyLike, masks: MaskSource, how: Perturbation | None = None
) -> Attempt:
    perturbed = Perturbed.of(document, how)
    document = perturbed.table(document)
    outcome = outcome_of(document, policy, masks, perturbed.around)
    return Attempt(
        document=perturbed.as_read(document),
        verdict=outcome.verdict,
        faults=outcome.faults,
        blame=perturbed.blame(document, policy, masks, outcome),
        steps=len(outcome.actions),
        objects=states(outcome.history[-1]),
        traceback=outcome.traceback,
    )


def layout(document: Document, seed: int, index: int) -> Document:
    return fresh_layout(document, Stream.EXPERIMENTS.rng(seed, index))
