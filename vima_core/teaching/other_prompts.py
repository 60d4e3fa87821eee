"""Prompts of all the kinds that training has, which a lesson must leave as they are."""

from contextlib import suppress
from random import Random

from vima_core.models.tokenizer import Wording
from vima_core.prompt import Document
from vima_core.prompt.text import Slot
from vima_core.tasks.benchmark import LEVELS, TASKS
from vima_core.tasks.language.prompts import draw_plan
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.tasks.language.speaker import sample_utterance
from vima_core.tasks.language.themed_tables import any_table
from vima_core.utils.seeds import Stream

PARTS = 16
_TABLES, _PER_TABLE = 4, 16


def wording_of(document: Document) -> Wording:
    return tuple(None if isinstance(part, Slot) else part for part in document.parts())


def other_prompts(part: int) -> list[Wording]:
    """None names an absent thing, as a lesson may well make such a noun the name of something."""
    rng = Stream.LESSONS.rng(1, part)
    random = Random(int(rng.integers(2**62)))
    found = [wording_of(task.sample(rng, LEVELS[rng.choice(task.levels)])) for task in TASKS.values()]
    for _ in range(_TABLES):
        with suppress(UnfitError):
            context = SceneContext(any_table(rng), random, wide=True)
            for _ in range(_PER_TABLE):
                with suppress(UnfitError):
                    plan = draw_plan(context)
                    if all(ref.names or not ref.ways for it in plan.clauses for ref, _ in it.leaves()):
                        found.append(sample_utterance(context, plan, random, 0.1).wording)
    return found
