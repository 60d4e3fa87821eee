"""Turns a lesson's goal into the clauses that the reader should write for it."""

import math
from collections.abc import Callable, Hashable, Sequence
from itertools import groupby
from typing import NamedTuple

from vima_core.errors import UserError, about
from vima_core.models.checkpoint import EXPERT
from vima_core.models.planner.schema import MAX_CLAUSES, MAX_RANK, RELATIVE, Instruction
from vima_core.prompt import Document
from vima_core.prompt.rules import OffsetOptions, Rule
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.goals.conditions import POSITION_TOLERANCE
from vima_core.teaching.shown_goals import with_shown_goal
from vima_core.world.scene import Body, Scene

Names = tuple[str, ...]

_SAME_NAME = (*RELATIVE, "next_to", "out_of", "between", "closer", "farther", "back")
_ACTIONS = {kind: kind for kind in _SAME_NAME} | {"inside": "into", "on": "into", "swapped": "swap"}
_FIGURES = {"unstacked": "unstack", "spelt": "spell", "corners": "corners"}
_TRAITS: dict[str, Callable[[Body], Hashable]] = {
    "colour": lambda body: body.texture,
    "shape": lambda body: body.shape.name,
}


class Clause(NamedTuple):
    instruction: Instruction
    subject: Names = ()
    first: Names = ()
    second: Names = ()
    ordered: bool = False
    """Whether the order of the subject's objects matters."""


class Lesson(NamedTuple):
    name: str
    prompt: Document
    clauses: list[Clause]


def lesson_of(name: str, prompt: Document) -> Lesson:
    with about(name):
        return Lesson(name, prompt := with_shown_goal(prompt), _clauses(prompt))


def _clauses(lesson: Document) -> list[Clause]:
    outcome = outcome_of(lesson, EXPERT, "simulator")
    if outcome.faults:
        raise UserError(f"goal: not even the scripted expert meets it. {outcome.faults[0]}")
    table, clauses, standing = lesson.table(), list[Clause](), list[Rule]()
    last_moves = {
        name: step
        for step, (before, after) in enumerate(zip(outcome.history, outcome.history[1:], strict=False))
        for name in table
        if math.dist(before[name].at, after[name].at) > POSITION_TOLERANCE
    }
    for stage in lesson.stages():
        rules = [rule for rule in stage if not (rule.either or rule.exactly) and (rule not in standing)]
        rules.sort(key=lambda rule: max((last_moves.get(name, math.inf) for name in rule.movers), default=0))
        pools = [rule.either for rule in stage if rule.either]
        clauses += _merged([_clause(lesson, table, rule) for rule in rules], pools)
        standing = stage
    clauses = [clause for clause, _ in groupby(clauses)]  # the frames of one demo
    if len(clauses) > MAX_CLAUSES or any(it.ordered and len(it.subject) > MAX_RANK for it in clauses):
        raise UserError(f"goal: a lesson can have {MAX_CLAUSES} different moves, and {MAX_RANK} in an order.")
    return clauses


def _merged(clauses: Sequence[Clause], pools: Sequence[Names]) -> list[Clause]:
    """Objects that are to be treated alike make one subject. Of a pool, any so many will do."""
    merged = []
    for clause, alike in groupby(clauses, key=lambda it: it._replace(subject=()) if _singly(it) else it):
        if _singly(clause):
            names = tuple(name for each in alike for name in each.subject)
            pool = next((it for it in pools if set(names) < set(it)), None)
            count = len(names) if pool else int(len(names) == 1)
            clause = clause._replace(
                instruction=clause.instruction._replace(count=count), subject=pool or names
            )
        merged.append(clause)
    return merged


def _singly(clause: Clause) -> bool:
    return clause.instruction.count == 1 and clause.instruction.action not in ("swap", "sweep")


def _clause(lesson: Document, table: Scene, rule: Rule) -> Clause:
    movers = tuple(rule.movers)[: 1 if rule.swapped else None]
    others = tuple(name for name in rule.objects if name not in movers)
    if rule.idle:
        return Clause(Instruction("chat"))
    if rule.like:
        return Clause(Instruction("demo" if len({*lesson.slots()} & {*lesson.frames}) > 1 else "picture"))
    if action := _ACTIONS.get(rule.kind):
        return Clause(Instruction(action, count=1), movers, others[:1], others[1:])
    if action := _FIGURES.get(rule.kind):
        return Clause(Instruction(action), movers, ordered=bool(rule.spelt))
    if rule.inside_any:
        return Clause(Instruction("into", count=1), movers, others)
    if rule.in_area:
        return Clause(Instruction("area", rule.in_area[1], count=1), movers)
    if rule.turned:
        return Clause(Instruction("turn", degrees=round(rule.turned[1]), count=1), movers)
    if rule.offset:
        return Clause(_offset(rule.offset), movers, others)
    if tower := rule.tower:
        return Clause(Instruction("tower", tower.area or ""), movers, others, ordered=tower.ordered)
    if line := rule.line:
        heading = "" if line.direction == "any" else line.direction
        return Clause(Instruction("line", heading=heading), movers, ordered=line.order != "any")
    if rule.circle:
        return Clause(Instruction("circle"), movers, others)
    if rule.grouped:
        return Clause(Instruction(f"sort {_trait(table, rule.grouped)}"), movers)
    if sweep := rule.swept:
        blocks = tuple(name for name, body in table.items() if body.look == table[sweep.blocks].look)
        return Clause(Instruction("sweep", count=sweep.count or 0), blocks, others[:1], others[1:])
    return _at(table, *rule.value)


def _offset(offset: OffsetOptions) -> Instruction:
    metres = sum(offset.by) / 2 if isinstance(offset.by, tuple) else offset.by
    length = min(max(round(100 * metres), 2), 50)
    return Instruction("gap" if offset.of else "shift", side=offset.direction, length=length, count=1)


def _trait(table: Scene, groups: Sequence[Names]) -> str:
    for trait, of in _TRAITS.items():
        kinds = [{of(table[name]) for name in group} for group in groups]
        if sum(map(len, kinds)) == len(set().union(*kinds)) == len(groups):
            return trait
    return "size"


def _at(table: Scene, name: str, at: tuple[float, float]) -> Clause:
    there = [other for other, body in table.items() if math.dist(body.at, at) <= POSITION_TOLERANCE]
    if name in there:
        return Clause(Instruction("back", count=1), (name,))
    if not there:
        raise UserError(
            f"goal: `at` puts {name} on a bare spot, which each fresh layout moves. "
            "Use `in_area`, `offset` or a relation such as `next_to`."
        )
    action = "in place of" if table[there[-1]].shape.movable else "into"
    return Clause(Instruction(action, count=1), (name,), (there[-1],))
