"""Plans for the meanings under which whole sentences are listed, and plans that ask for nothing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from vima_core.tasks.language.descriptions import ANY_FORM, PATTERNS
from vima_core.tasks.language.plan import AREAS, SIDES, Clause, Plan, Ref, Way
from vima_core.tasks.language.planning import Planner, any_plan
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.tasks.language.to_goal import document_of, has_work
from vima_core.world.shapes.similarity import shows_turns

Slots = dict[str, Ref]
Sampler = Callable[[Planner], Slots]
"""Adds the clauses, and returns what fills the sentence's slots."""


def _slots(*clauses: Clause) -> Slots:
    refs = [ref for clause in clauses for ref in (clause.subject, *clause.others) if not ref.frames]
    return dict(zip("abcdefg", refs, strict=False))


def _move(action: str, planner: Planner) -> Slots:
    if action == "corner":
        action = planner.context.choose(area for area in AREAS if len(area.split()) == 3)
    if action == "out_of":  # of a container, and not off a pile
        clause = planner.add(action)
        planner.context.choose(set(clause.others[0].names) & set(planner.context.bases))
        return _slots(clause)
    return _slots(planner.add(action))


def _turn(sign: int, planner: Planner) -> Slots:
    subject = _asymmetric(planner)
    return _slots(planner.add("turn", subject, degrees=sign * planner.context.choose(range(15, 360, 15))))


def _asymmetric(planner: Planner) -> Ref:
    scene = planner.context.scene
    return planner.mover({name for name, body in scene.items() if not shows_turns(body.shape)})


def _is_colour(way: Way) -> bool:
    return len(way.surface) == 1 and not way.surface.intersection(PATTERNS) and not way.extreme


_REFERRING: dict[str, Callable[[Way], object]] = {
    "by_colour_and_shape": lambda way: _is_colour(way) and way.form != ANY_FORM,
    "by_shape": lambda way: way.form != ANY_FORM and not (way.surface or way.extreme),
    "by_colour": lambda way: _is_colour(way) and way.form == ANY_FORM,
    "by_stripes": lambda way: way == Way(surface=frozenset({"stripe"})),
    "by_dots": lambda way: way == Way(surface=frozenset({"dot"})),
    "by_picture": lambda way: way.picture and not way.extreme,
    "by_picture_and_shape": lambda way: way.picture and not way.extreme,
    **{
        meaning: partial(
            lambda end, most, way: (
                way.extreme == end and way.form != ANY_FORM and not way.surface and len(way.rivals) <= most
            ),
            end,
            most,
        )
        for meaning, end, most in (
            ("larger", "large", 2),
            ("smaller", "small", 2),
            ("leftmost", "left", 12),
            ("rightmost", "right", 12),
        )
    },
}


def _refer(meaning: str, planner: Planner) -> Slots:
    context, keep = planner.context, _REFERRING[meaning]
    refs = (context.ref(name, moves=True) for name in context.movers)
    subject = context.narrowed(context.choose(ref for ref in refs if any(map(keep, ref.ways))), keep)
    return _slots(planner.add("into", subject))


def _gather(kind: str, planner: Planner) -> Slots:
    clause = planner.add_set(kind, "into", plain=True)
    extra = clause.subject.link[1] if clause.subject.link else next(iter(clause.spared), None)
    return _slots(clause) | ({"c": extra} if extra else {})


def _negate(action: str, container: bool, planner: Planner) -> Slots:
    slots, context = _slots(planner.add(action)), planner.context
    return slots | {"c": planner.bystander(context.bases if container else context.movers)}


def _steps(count: int, planner: Planner) -> Slots:
    """No step touches what another one moves or refers to."""
    for action in ("into", "onto", "left_of")[:count]:
        subject = planner.mover()
        pool = planner.context.bases if action == "into" else planner.context.movers
        planner.add(action, subject, (planner.bystander([n for n in pool if n not in subject.names]),))
    if count == 4:
        planner.add("turn", _asymmetric(planner), degrees=-90)
    return _slots(*planner.clauses)


def _undo(count: int, planner: Planner) -> Slots:
    slots = _steps(count, planner)
    planner.add_back(everything=count > 1)
    return slots


def _show(actions: tuple[str, ...], planner: Planner) -> Slots:
    clauses = [planner.add(action) for action in actions]
    shown = next(clause for clause in clauses if clause.subject.frames)
    return _slots(*clauses) | {"frame" if shown.action == "picture" else "frames": shown.subject}


KINDS: dict[str, dict[str, Sampler]] = {
    "referring": {meaning: partial(_refer, meaning) for meaning in _REFERRING},
    "moving": {
        **{
            action: partial(_move, action)
            for action in ("into", "onto", "out_of", *SIDES, "next_to", "between", "corner", "middle", "swap")
        },
        "clockwise": partial(_turn, -1),
        "anticlockwise": partial(_turn, 1),
    },
    "sets": {
        kind: partial(_gather, kind)
        for kind in ("all", "both", "number", "same_colour", "same_shape", "except")
    },
    "negation": {
        **dict.fromkeys(("not_this", "instead_this", "leave_alone"), partial(_negate, "into", False)),
        **dict.fromkeys(("not_there", "instead_there"), partial(_negate, "into", True)),
        "without_moving": partial(_negate, "next_to", False),
    },
    "order": {
        **dict.fromkeys(("then", "before", "after"), partial(_steps, 2)),
        "three": partial(_steps, 3),
        "four": partial(_steps, 4),
        "put_back": partial(_undo, 1),
        "all_back": partial(_undo, 2),
    },
    "frames": {
        "goal_picture": partial(_show, ("picture",)),
        "demo": partial(_show, ("demo",)),
        "picture_then_move": partial(_show, ("picture", "into")),
        "move_then_demo": partial(_show, ("into", "demo")),
    },
}
MEANINGS = {meaning: sampler for kind in KINDS.values() for meaning, sampler in kind.items()}
IDLE = ("holds", "forbidden", "hands_off", "nonsense", "absent")
"""The reasons to do nothing."""


def plan_for(context: SceneContext, meaning: str) -> Plan:
    planner = Planner(context)
    slots = MEANINGS[meaning](planner)
    return planner.plan(meaning, **slots)


def idle_plan(context: SceneContext, reason: str, plain: bool) -> Plan:
    """A `plain` one has a meaning that whole sentences are listed under."""
    if reason == "nonsense":
        return Plan((), idle=True, meaning="nonsense" if plain else None)
    if reason == "holds":
        return replace(_holding(context, plain), idle=True)
    if plain:
        meaning = context.choose(["into", "onto", "next_to", "left_of"]) if reason == "absent" else "into"
        (clause,) = plan_for(context, meaning).clauses
    else:
        (clause,), meaning = any_plan(context, 1).clauses, None
    if clause.subject.frames or clause.spared or (reason == "absent" and not clause.subject.ways):
        raise UnfitError
    if reason != "absent":
        if not has_work(context, document_of(context, Plan((clause,))).document):
            raise UnfitError  # "it must not be in the bowl" would then ask for a move
        clause = replace(clause, forbidden=True)
        meaning = meaning and reason
    elif clause.others and clause.action != "out_of" and context.sometimes(0.4):
        missing = context.absent(movable=clause.others[0].names[0] in context.movers)
        clause = replace(clause, others=(missing, *clause.others[1:]))
    else:
        missing = replace(
            context.absent(movable=True), quantity=clause.subject.quantity, count=clause.subject.count
        )
        clause = replace(clause, subject=missing)
    return Plan((clause,), idle=True, meaning=meaning, slots=_slots(clause))


def _holding(context: SceneContext, plain: bool) -> Plan:
    """A plan whose goal the table already meets."""
    scene, planner = context.scene, Planner(context)
    action = context.choose(
        ["into", "into", "onto", "next_to", *SIDES, "middle", "out_of"] + ["any", "picture"] * (not plain)
    )
    if action == "picture":
        planner.add(action)
        shown = {name: still for name, it in planner.frames["frame 1"].items() if (still := type(it)())}
        return replace(planner.plan(), frames={"frame 1": shown})
    if action == "any":
        plan = any_plan(context, 1, sets=0.3)
    else:
        subject = planner.mover()
        own = scene[subject.names[0]]
        pool = {"into": context.bases, "onto": context.movers}.get(action, context.visible)
        near = [
            n for n in pool if scene[n] is not own and own.near(scene[n], 0.1 * (pool is context.visible))
        ]
        if action == "out_of":
            near = [name for name in context.bases if not own.overlaps(scene[name])]
        planner.add(action, subject, () if action == "middle" else (planner.bystander(near),))
        plan = planner.plan(action, **_slots(*planner.clauses))
    if has_work(context, document_of(context, plan).document):
        raise UnfitError
    return plan
