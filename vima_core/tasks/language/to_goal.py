"""Turns a plan into a prompt document, less its text."""

from typing import Literal, NamedTuple

from vima_core.prompt.document import DEFAULT_STEPS, THEN, Document
from vima_core.prompt.rules import Rule, Sweep
from vima_core.tasks.expert import moves
from vima_core.tasks.goals import goal_of
from vima_core.tasks.goals.free_space import room_among
from vima_core.tasks.goals.zones import Zone
from vima_core.tasks.language import skill_goals
from vima_core.tasks.language.plan import AREAS, Clause, Plan, Role
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.world.workspace import SPOTS

_PLAINLY = 0.012
"""A start within this of a zone's border is left out: nobody could tell whether there is work to do."""
_RULES = {"into": "inside", "onto": "on", "swap": "swapped"}


class PlannedDocument(NamedTuple):
    document: Document
    ranks: list[int]
    """For each stage of the goal, the index of its clause."""


def document_of(context: SceneContext, plan: Plan) -> PlannedDocument:
    """What a clause has brought about must hold to the end, unless a later one moves a part of it."""
    if not plan.idle and _spares_what_pins(context, plan):
        raise UnfitError
    goal: list[Rule | Literal["then"]] = []
    ranks: list[int] = []
    standing: list[Rule] = []
    for rank, clause in enumerate(() if plan.idle else plan.clauses):
        if clause.action != "turn":
            moved = set(clause.movers)
            standing = [
                rule
                for rule in standing
                if not moved.intersection(rule.objects) or (rule.turned and clause.action != "back")
            ]
        stages = stages_of(context, clause)
        for rules in stages:
            goal += [THEN] * bool(goal) + rules + standing
            ranks.append(rank)
        standing += [rule for rule in stages[-1] if not (rule.like or rule.either)]
    goal += _singled_out(context, plan) * bool(goal)
    sweeps = any(clause.action == "sweep" for clause in plan.clauses)
    document = Document(
        text="",
        tool="spatula" if sweeps else "suction",
        objects=context.objects,
        frames=plan.frames,
        goal=goal or [Rule(idle=True)],
        max_steps=16 if sweeps else DEFAULT_STEPS,
    )
    return PlannedDocument(document, ranks)


def _singled_out(context: SceneContext, plan: Plan) -> list[Rule]:
    """Words such as "the leftmost" tell an object from its twins, and so must the judge."""
    refs = [ref for clause in plan.clauses for ref, _ in clause.leaves() if ref.quantity == "one"]
    names = dict.fromkeys(name for ref in refs for name in ref.names)
    return [Rule(exactly=name) for name in names if len(context.twins(name)) > 1]


def _spares_what_pins(context: SceneContext, plan: Plan) -> bool:
    used = [(ref, role) for clause in plan.clauses for ref, role in clause.leaves()]
    spared = [ref for ref, role in used if role == Role.SPARED]
    spared += [ref for ref in plan.slots.values() if ref not in dict(used) and not ref.members]
    movers = [name for clause in plan.clauses for name in clause.movers]
    return any(context.pins(name, movers) for ref in spared for name in ref.names)


def stages_of(context: SceneContext, clause: Clause) -> list[list[Rule]]:
    if stages := skill_goals.stages_of(context, clause):
        return [[*map(Rule.model_validate, rules)] for rules in stages]
    if clause.action == "into" and len(bases := clause.others[0].names) > 1:
        return [[Rule(inside_any=(name, *bases)) for name in clause.movers]]
    subject, others = clause.subject, [other.names[0] for other in clause.others]
    if subject.frames and clause.action != "back":
        return [[Rule(like=name)] for name in subject.frames if name != "start"]
    if clause.action == "sweep":
        line = others[1] if len(others) > 1 else None
        return [
            [
                Rule(
                    swept=Sweep(
                        blocks=subject.names[0], into=others[0], count=subject.count or None, avoiding=line
                    )
                )
            ]
        ]
    if clause.action == "swap":
        return [[Rule(swapped=(subject.names[0], others[0]))]]

    def rule(name: str) -> Rule:
        if clause.action in AREAS:
            return Rule.model_validate({"in_area": (name, clause.action)})
        if clause.action in ("back", "turn", "twist"):
            return Rule(turned=(name, clause.degrees)) if clause.degrees else Rule(back=name)
        return Rule.model_validate({_RULES.get(clause.action, clause.action): (name, *others)})

    rules = [rule(name) for name in clause.movers[: subject.count or None]]
    return [[*rules, Rule(either=subject.names)] if subject.count else rules]


def has_work(context: SceneContext, document: Document) -> bool:
    """Whether the goal asks for a step. Raises UnfitError if that is in doubt, or a zone has no room."""
    goal, scene = goal_of(document), context.scene
    for zone in (condition.since(scene) for condition in goal[0] if isinstance(condition, Zone)):
        if abs(zone.slack(scene)) < _PLAINLY:
            raise UnfitError
        fixed = [body for name, body in scene.items() if not body.shape.movable or name in zone.landmarks]
        room = room_among(fixed) - scene[zone.subject].shape.radius
        if not ((zone.margin(SPOTS, scene) > _PLAINLY) & (room > _PLAINLY)).any():
            raise UnfitError
    return bool(moves(goal, [scene]))
