"""Refuses a goal that does not fit its document."""

import math

import numpy as np

from vima_core.errors import PromptError, suggest
from vima_core.prompt.document import Document
from vima_core.prompt.rules import OffsetOptions, Rule, Sweep
from vima_core.utils.arrays import Point
from vima_core.world import shapes
from vima_core.world.workspace import CENTRE, SIDES, clamp_to_table

MAX_ARRANGEMENTS = 12


def check_goal(document: Document) -> None:
    added = {event.add for event in document.events}
    on_table = [name for name, thing in document.objects.items() if thing.at or name in added]
    rules = [rule for stage in document.stages() for rule in stage if not (rule.either or rule.exactly)]
    subjects = {name for rule in rules for name in rule.movers}
    subjects.update(name for rule in rules if rule.like for name in document.frames.get(rule.like, ()))
    if sum(rule.arranges for rule in rules) > MAX_ARRANGEMENTS:
        raise PromptError("goal", "has too many arrangements", f"Use at most {MAX_ARRANGEMENTS}.")
    for index, rule in enumerate(document.goal):
        if not isinstance(rule, Rule):
            continue
        field = f"goal.{index}.{rule.kind}"
        if rule.like and rule.like not in document.frames:
            raise PromptError(field, f"{rule.like!r} is not a frame", suggest(rule.like, document.frames))
        if rule.like and not set(document.frames[rule.like]) & set(on_table):
            raise PromptError(
                field, f"{rule.like!r} shows nothing that is on the table", "List an object in it."
            )
        for name in rule.objects:
            if name not in on_table:
                fix = "Give it an `at`." if name in document.objects else suggest(name, on_table)
                raise PromptError(field, f"{name!r} is not on the table", fix)
        if len(set(rule.objects)) < len(rule.objects):
            twice = max(rule.objects, key=rule.objects.count)
            raise PromptError(field, f"names {twice!r} twice", "Name different objects.")
        if rule.idle and len(document.goal) > 1:
            raise PromptError(field, "asks for no step, so it must be the whole goal", "Remove the rest.")
        if rule.either and not set(rule.either) & subjects:
            raise PromptError(field, "lists no object that the goal moves", "Add a rule for one of them.")
        if rule.exactly and not any(rule.exactly in other.objects or other.like for other in rules):
            raise PromptError(field, "names an object that the goal does not", "Add a rule for it.")
        for name in rule.movers if rule.arranges else ():
            if not document.objects[name].body().shape.movable:
                raise PromptError(
                    field,
                    f"{name!r} is fixed to the table",
                    "List only what can move. A tower takes a base as `on`.",
                )
        if rule.offset and not stays_on_table(rule.offset, document.objects[rule.offset.object].at or CENTRE):
            raise PromptError(f"{field}.by", "would be off the table", "Give less, in metres.")
        if rule.swept:
            _check_sweep(field, rule.swept, document, on_table)


def stays_on_table(offset: OffsetOptions, start: Point) -> bool:
    least = offset.by[0] if isinstance(offset.by, tuple) else offset.by
    at = np.add(start, np.multiply(SIDES[offset.direction], least))
    return bool(offset.of) or math.dist(at, clamp_to_table(*at)) < 1e-6


def _check_sweep(field: str, sweep: Sweep, document: Document, on_table: list[str]) -> None:
    bodies = {name: document.objects[name].body() for name in on_table}
    if (
        sum(rule.swept is not None and rule.swept.into == sweep.into for s in document.stages() for rule in s)
        > 1
    ):
        raise PromptError(f"{field}.into", f"{sweep.into!r} is swept into twice", "Give each zone one rule.")
    if document.tool != "spatula":
        raise PromptError(field, "needs the spatula", "Add  tool: spatula")
    for key, name in (("into", sweep.into), ("avoiding", sweep.avoiding)):
        if name and bodies[name].shape.name not in shapes.MARKINGS:
            fix = f"Give it one of these shapes: {', '.join(shapes.MARKINGS)}."
            raise PromptError(f"{field}.{key}", f"{name!r} is not a marking", fix)
    alike = sum(body.look == bodies[sweep.blocks].look for body in bodies.values())
    if (sweep.count or 0) > alike:
        raise PromptError(
            f"{field}.count", f"{sweep.count} is too many", f"The table has {alike} like {sweep.blocks!r}."
        )
