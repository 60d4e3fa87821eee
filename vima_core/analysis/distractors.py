"""Adds objects to a table that have nothing to do with its prompt."""

import math
from collections.abc import Iterable
from contextlib import suppress

from numpy.random import Generator

from vima_core.errors import UserError
from vima_core.prompt import Document
from vima_core.prompt.document import Appearance, Thing
from vima_core.prompt.fields import MAX_OBJECTS
from vima_core.prompt.text import words_in
from vima_core.runs.layouts import expert_steps
from vima_core.tasks.benchmark.splits import TRAINING
from vima_core.tasks.benchmark.table import NoRoomError, free_pose
from vima_core.tasks.locating import contests_in

_SHAPES = tuple(it for it in TRAINING.movers if it not in ("block", "ring"))
"""Those two have the profiles of containers, which a prompt can ask for."""
_NEIGHBOURS = {"north", "south", "east", "west", "neighbour", "neighbor", "beside", "next", "previously"}
_NEIGHBOURHOOD = 0.26
_TABLES, _PLACES = 30, 20


def with_distractors(document: Document, count: int, rng: Generator) -> Document:
    """Their shapes and textures are no other object's, and they are in nobody's way."""
    if len(document.objects) + count > MAX_OBJECTS:
        raise UserError(
            f"distractors: a table holds {MAX_OBJECTS} objects, so it has no room for {count} more."
        )
    said = {word for prompt in document.prompts() for word in words_in(prompt.spelt_out())}
    looks: list[Thing | Appearance] = [
        *document.objects.values(),
        *(it for frame in document.frames.values() for it in frame.values()),
    ]
    shapes = _unused(_SHAPES, [it.shape for it in looks], said - {"a", "letter", "block"})
    textures = _unused(TRAINING.mover_textures, [it.texture for it in looks], said - {"and"})
    rules = (rule for stage in document.stages() for rule in stage)
    concerned = {name for rule in rules for name in rule.objects} if said & _NEIGHBOURS else set()
    shunned = [it.at for name in concerned if (it := document.objects[name]).at and it.body().shape.movable]
    steps = expert_steps(document)
    for _ in range(_TABLES if shapes and textures else 0):
        crowded = document.model_copy(update={"objects": dict(document.objects)})
        with suppress(NoRoomError):
            names = (name for n in range(1, 99) if (name := f"distractor {n}") not in document.objects)
            for _ in range(count):
                thing = Thing(shape=str(rng.choice(shapes)), texture=str(rng.choice(textures)))
                crowded.objects[next(names)] = _placed(thing, crowded, shunned, rng)
            if contests_in(crowded) != contests_in(document):
                raise UserError(
                    "distractors: the words tell an object by its place among all, which they would change."
                )
            if steps is None or expert_steps(crowded) == steps:
                return crowded
    raise UserError(f"distractors: the table has no room for {count} that would be in nobody's way.")


def _unused(names: Iterable[str], taken: list[str | None], said: set[str]) -> list[str]:
    """If the words name a part of every one, as "red" does of "red stripe", only the taken ones go."""
    free = [name for name in dict.fromkeys(names) if name not in taken]
    return [name for name in free if said.isdisjoint(words_in(name))] or free


def _placed(thing: Thing, table: Document, shunned: list[tuple[float, float]], rng: Generator) -> Thing:
    taken = [*table.table().values(), *(it for name in table.frames for it in table.frame(name).values())]
    for _ in range(_PLACES):
        posed = free_pose(rng, thing, taken, tight=True)
        if all(math.dist(posed.body().at, at) > _NEIGHBOURHOOD for at in shunned):
            return posed
    raise NoRoomError
