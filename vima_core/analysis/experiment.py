"""One cell of an experiment: a prompt on one of its layouts, with one policy."""

from functools import lru_cache

from vima_core.errors import UserError
from vima_core.models.checkpoint import EXPERT
from vima_core.prompt import Document
from vima_core.runs.blame import explain
from vima_core.runs.policies import PolicyLike
from vima_core.runs.record import Attempt
from vima_core.runs.recorder import states
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.shuffle import shuffled
from vima_core.utils.seeds import Stream
from vima_core.world.workspace import MaskSource

_REACHES = [None] * 100 + [reach for reach in (0.1, 0.05, 0.02, 0.01, 0.004) for _ in range(10)]


def attempt(document: Document, policy: PolicyLike, masks: MaskSource) -> Attempt:
    outcome = outcome_of(document, policy, masks)
    return Attempt(
        document=document,
        verdict=outcome.verdict,
        faults=outcome.faults,
        blame=explain(document, policy, masks, outcome),
        steps=len(outcome.actions),
        objects=states(outcome.history[-1]),
        traceback=outcome.traceback,
    )


def layout(document: Document, seed: int, index: int) -> Document:
    """Shuffle the table, so that the goal still fits the words.

    If the scripted expert can meet the goal, it still can, and there is still work to do, or still none.
    Where few layouts are like that, it settles for ones that are ever nearer to the author's own.
    """
    rng, like = Stream.EXPERIMENTS.rng(seed, index), _expert_on(document.model_dump_json())
    for reach in _REACHES:
        moved = shuffled(document, rng, reach)
        if not like or _expert_on(moved.model_dump_json()) == like:
            return moved
    raise UserError("No other layout fits this prompt's goal. Remove an object, or simplify the goal.")


@lru_cache(maxsize=16)
def _expert_on(source: str) -> str | None:
    document = Document.model_validate_json(source)
    try:
        outcome = outcome_of(document, EXPERT, "simulator")
    except UserError:  # it has no goal, or none for this tool
        return None
    return None if outcome.faults else "work" if outcome.actions else "none"
