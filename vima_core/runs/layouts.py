"""Fresh layouts of a prompt, on which its goal can still be met."""

from contextlib import suppress
from functools import lru_cache

from numpy.random import Generator

from vima_core.errors import UserError
from vima_core.models.checkpoint import EXPERT
from vima_core.prompt import Document
from vima_core.prompt.reading import DocumentLike, as_document
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.shuffle import NoLayoutError, shuffled

_REACHES = [None] * 100 + [reach for reach in (0.1, 0.05, 0.02, 0.01, 0.004, 0.002) for _ in range(10)]


def fresh_layout(prompt: DocumentLike, rng: Generator) -> Document:
    """Shuffle the table, so that the goal still fits the words.

    If the scripted expert can meet the goal, it still can, and there is still work to do, or still none.
    Where few layouts are like that, it settles for ones that are ever nearer to the author's own, and
    where nothing can move by a millimetre, for that one.
    """
    document = as_document(prompt)
    like = expert_steps(document)
    for reach in _REACHES:
        with suppress(NoLayoutError):
            moved = shuffled(document, rng, reach)
            if like is None or ((steps := expert_steps(moved)) is not None and bool(steps) == bool(like)):
                return moved
    return document


def expert_steps(document: Document) -> int | None:
    """How many the scripted expert takes, if it can meet the goal."""
    return _expert_on(document.model_dump_json())


@lru_cache(maxsize=16)
def _expert_on(source: str) -> int | None:
    document = Document.model_validate_json(source)
    try:
        outcome = outcome_of(document, EXPERT, "simulator")
    except UserError:  # it has no goal, or none for this tool
        return None
    return None if outcome.faults else len(outcome.actions)
