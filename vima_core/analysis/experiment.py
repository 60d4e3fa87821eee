"""One cell of an experiment: a prompt on one of its layouts, with one policy."""

from functools import lru_cache

import numpy as np

from vima_core.errors import UserError
from vima_core.models.checkpoint import EXPERT
from vima_core.prompt import Document
from vima_core.runs.blame import explain
from vima_core.runs.record import Attempt
from vima_core.runs.recorder import states
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.shuffle import shuffled
from vima_core.utils.seeds import Stream
from vima_core.world.workspace import MaskSource

_TRIES = 150


def attempt(document: Document, policy: str, masks: MaskSource) -> Attempt:
    outcome = outcome_of(document, policy, masks)
    return Attempt(
        document=document,
        verdict=outcome.verdict,
        faults=outcome.faults,
        blame=explain(document, policy, masks, outcome),
        steps=len(outcome.actions),
        objects=states(outcome.history[-1]),
    )


def layout(document: Document, seed: int, index: int) -> Document:
    """Shuffle the table, so that the goal still fits the words.

    What is the leftmost of its shape stays so, and likewise for the other sides. If the scripted
    expert can meet the goal, it still can, and there is still work to do, or still none.
    """
    rng, like = Stream.EXPERIMENTS.rng(seed, index), _expert_on(document.model_dump_json())
    extremes = _extremes(document)
    for _ in range(_TRIES):
        moved = shuffled(document, rng)
        if _extremes(moved) == extremes and (not like or _expert_on(moved.model_dump_json()) == like):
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


def _extremes(document: Document) -> set[tuple[str, int]]:
    table, found = document.table(), set[tuple[str, int]]()
    named = {name for stage in document.stages() for rule in stage if not rule.swept for name in rule.objects}
    for name in named - set(document.slots()) | {
        r.exactly for s in document.stages() for r in s if r.exactly
    }:
        alike = [body.at for body in table.values() if body.shape.name == table[name].shape.name]
        leads = np.sort(
            np.hstack([np.subtract(alike, table[name].at), np.subtract(table[name].at, alike)]), axis=0
        )
        found |= {
            (name, side) for side in range(4) if len(alike) > 1 and leads[0, side] == 0 < leads[1, side]
        }
    return found
