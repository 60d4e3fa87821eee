"""Draws what training prompts mean: orders, conditions, follow-ups, and what is to be declined."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from vima_core.tasks.language.descriptions import ANY_FORM, STRANGE_COLOUR, Fit, surface_fit, surface_of
from vima_core.tasks.language.meanings import KINDS, idle_plan, plan_for
from vima_core.tasks.language.plan import MAX_CLAUSES, NOBODY, Clause, Memory, Plan, Ref, Way
from vima_core.tasks.language.planning import Planner, any_plan, set_plan
from vima_core.tasks.language.relational import (
    STATEMENTS,
    draw_way,
    related,
    related_any,
    related_nothing,
    related_set,
    related_to_subject,
    selected,
)
from vima_core.tasks.language.scene_context import SceneContext, UnfitError, retry
from vima_core.tasks.language.sets import SETS
from vima_core.tasks.language.skills import AMOUNTS, ARRANGEMENTS, Skill, misspell, spell
from vima_core.world.textures.catalogue import COLOURS
from vima_core.world.workspace import SIDES

_REFUSALS = {"question": 14, "chat": 14, "impossible": 18, "vague": 10, "unfinished": 6, "foreign": 16}
_REFUSALS |= {"forbid general": 2}
_PLACES = {"into": 10, "onto": 6, "next_to": 2, "left_of": 1, "behind": 1, "middle": 1, "turn": 2}


def one_skill(planner: Planner, skills: dict[str, tuple[float, Skill]]) -> Plan:
    name = planner.context.draw({name: odds for name, (odds, _) in skills.items()})
    retry(partial(planner.add_skill, name), 2)
    return planner.plan()


def _any_clause(context: SceneContext) -> Clause:
    """One that names its objects, and shows no frames."""
    (clause,) = (
        one_skill(Planner(context), AMOUNTS) if context.sometimes(0.2) else any_plan(context, 1)
    ).clauses
    if clause.subject.frames or clause.spared or not clause.subject.ways or clause.subject.link:
        raise UnfitError
    return clause


def _with_subject(context: SceneContext, subject: Ref) -> Clause:
    if context.sometimes(0.25):
        clause = one_skill(Planner(context), AMOUNTS).clauses[0]
        if clause.action == "upright" or any(set(it.names) & set(subject.names) for it in clause.others):
            raise UnfitError
        return replace(clause, subject=subject)
    return Planner(context).add(context.draw(_PLACES), subject)


def _fitting(context: SceneContext, action: str, other: Ref) -> str:
    return action if action not in ("into", "onto") else "into" if other.names[0] in context.bases else "onto"


def _located(context: SceneContext) -> Plan:
    """The subject is told by where it is, and often goes to a place that is told likewise."""
    subject = related_set(context) if context.sometimes(0.15) else related_any(context)
    if subject.names[0] not in context.movers or (context.sometimes(0.15) and not subject.plural):
        mover, action = (
            Planner(context).mover(set(subject.names)),
            context.draw(_PLACES | {"middle": 0, "turn": 0}),
        )
        if subject.names[0] in context.movers:  # a landmark's words must rule out the containers too
            subject = related(context, subject.names[0], moves=False)
        return Plan((Clause(_fitting(context, action, subject), mover, (subject,)),))
    anchor = next(iter(subject.ways[0].anchors), NOBODY)
    if set(anchor.names) & set(context.bases) and subject.ways[0].relation != "on" and context.sometimes(0.3):
        return Plan((Clause("into", subject, (anchor,)),))
    if context.sometimes(0.3):
        return Plan((replace(AMOUNTS["area"][1](Planner(context)), subject=subject),))
    return Plan((_with_subject(context, subject),))


def _by_the_subject(context: SceneContext) -> Plan:
    subject = Planner(context).mover()
    pool = context.bases if context.sometimes(0.5) else context.visible
    other = related_to_subject(
        context, subject, context.choose(name for name in pool if name not in subject.names)
    )
    return Plan(
        (Clause(_fitting(context, context.choose(("into", "into", "next_to")), other), subject, (other,)),)
    )


def _ambiguous(context: SceneContext, moves: bool) -> Ref:
    """Words in the singular that fit several objects, of which any will do."""
    way = context.choose(context.descriptions(context.choose(context.movers if moves else context.bases)))
    fits = context.fitting(way, moves)
    names = tuple(name for name, fit in fits.items() if fit == max(fits.values()))
    if len(names) < 2 or Fit.UNKNOWN in fits.values() or (way.form == ANY_FORM and not way.surface):
        raise UnfitError
    return Ref(names, (way,))


def any_of(context: SceneContext) -> Plan:
    if context.sometimes(0.5):
        return Plan((Clause("into", Planner(context).mover(), (_ambiguous(context, False),)),))
    return Plan((_with_subject(context, _ambiguous(context, True)),))


def _strange(context: SceneContext, movable: bool) -> Ref:
    """Something that no table has, or a colour that none has."""
    own = context.choose(context.descriptions(context.choose(context.visible)))
    if context.sometimes(0.1):
        return Ref((), (own._replace(surface=STRANGE_COLOUR),))
    way = Way(form="strange noun" if movable or context.sometimes(0.3) else "strange place")
    return Ref((), (way._replace(surface=own.surface) if context.sometimes(0.25) else way,))


def _missing(context: SceneContext, movable: bool) -> Ref:
    luck = context.random.random()
    if luck < 0.15:
        return related_nothing(context, movable)
    return _strange(context, movable) if luck < 0.55 else context.absent(movable)


def _absent(context: SceneContext) -> Plan:
    if context.sometimes(0.07):
        return Plan((misspell(Planner(context)),))
    if context.sometimes(0.08):
        clause = one_skill(Planner(context), ARRANGEMENTS).clauses[0]
        if clause.subject.members or clause.order:
            raise UnfitError
        return Plan((replace(clause, subject=replace(context.absent(True), quantity="all")),))
    clause = _any_clause(context)
    if clause.others and context.sometimes(0.5):
        other = _missing(context, movable=any(it in context.movers for it in clause.others[0].names[:1]))
        clause = replace(clause, others=(other, *clause.others[1:]))
    else:
        clause = replace(clause, subject=_missing(context, movable=True))
    return Plan((_any_clause(context), clause)[context.sometimes(0.9) :])


def _fixed(context: SceneContext) -> Plan:
    """It asks for a container to move."""
    name = context.choose(context.bases)
    if context.sometimes(0.15):
        way = Way(form=context.scene[name].shape.name)
        if way.form not in {it.form for it in context.descriptions(name)} or context.fitting(way, True):
            raise UnfitError
        subject = Ref(tuple(context.fitting(way, False)), (way,), "all")
        return Plan((Clause(context.choose(("tower", "line")), subject),))
    subject = context.narrowed(context.ref(name), lambda way: way.picture or not context.fitting(way, True))
    clause = _any_clause(context)
    if any(name in other.names for other in clause.others):
        raise UnfitError
    return Plan((replace(clause, subject=subject),))


def _refusal(context: SceneContext, topic: str = "") -> Plan:
    topic = topic or context.draw(_REFUSALS)
    action = "forbidden" if topic == "forbid general" else topic
    return Plan((Clause(action, NOBODY),), topic=topic, decoy=retry(partial(_any_clause, context), 3))


def _no_place(context: SceneContext) -> Plan:
    subject = _missing(context, True) if context.sometimes(0.25) else Planner(context).mover()
    return Plan((Clause("no place", subject),), topic="no place")


def _forbidden_skill(context: SceneContext) -> Plan:
    clause = one_skill(Planner(context), ARRANGEMENTS | AMOUNTS).clauses[0]
    return Plan((Clause("forbidden", NOBODY),), topic="forbid", decoy=clause)


def _if_it_is(context: SceneContext) -> Plan:
    """As in "put the star in the bowl unless it is red"."""
    planner = Planner(context)
    subject = context.narrowed(planner.mover(), lambda way: not way.surface)
    texture = context.scene[subject.names[0]].texture
    surface = surface_of(
        texture if texture in COLOURS and context.sometimes(0.5) else context.choose(COLOURS)
    )
    if (fit := surface_fit(surface, texture)) not in (Fit.NO, Fit.EXACT):
        raise UnfitError
    rivals = tuple(context.fitting(Way(surface=surface), False))
    way = Way(surface=surface, relation="itself", anchors=(subject,), rivals=rivals)
    guard, clause = (
        Ref(subject.names * (fit == Fit.EXACT), (way,)),
        planner.add(context.draw(_PLACES), subject),
    )
    return Plan((replace(clause, guard=guard, unless=context.sometimes(0.5)),))


def _conditional(context: SceneContext) -> Plan:
    relation = context.draw(STATEMENTS)
    if not relation and context.sometimes(0.5):
        guard = context.narrowed(context.absent(context.sometimes(0.8)), lambda way: not way.picture)
    else:
        name = context.choose(context.bases if relation == "empty" else context.movers)
        way = draw_way(context, name, False, relation, 1, truthful=context.sometimes(0.6))
        if way.picture:
            raise UnfitError
        guard = Ref(selected(context, way, plural=True), (way,))
    unless, planner = context.sometimes(0.4), Planner(context)
    about_it = not unless and len(guard.names) < 2 and not set(guard.names) & set(context.bases)
    clause = planner.add(context.draw(_PLACES), guard if about_it and context.sometimes(0.3) else None)
    clauses = [replace(clause, guard=guard, unless=unless)]
    if context.sometimes(0.4):
        same = clause.subject is not guard and context.sometimes(0.6)
        other = Planner(context).add(context.draw(_PLACES), clause.subject if same else None)
        clauses.append(replace(other, guard=guard, unless=not unless))
    return Plan(tuple(clauses))


def pronoun(context: SceneContext, word: str) -> Ref:
    """What "it", "them" or "there" means after the last turn, or without one."""
    memory, movers = context.memory, tuple(context.movers)
    names = {
        "it": memory.moved or movers * (len(movers) == 1),
        "them": memory.moved if len(memory.moved) > 1 else movers,
        "there": memory.place,
    }[word]
    return Ref(names, (Way(relation=word),), "all" if word == "them" else "one")


def _with_pronoun(context: SceneContext) -> Plan:
    luck = context.random.random()
    if luck < 0.3:
        clause = one_skill(Planner(context), ARRANGEMENTS).clauses[0]
        if clause.subject.members or clause.order or clause.others:
            raise UnfitError
        return Plan((replace(clause, subject=pronoun(context, "them")),))
    if luck < 0.38:
        return Plan((Clause("back", pronoun(context, "it") if luck < 0.35 else Planner(context).mover()),))
    if luck < 0.85:
        return Plan((_with_subject(context, pronoun(context, "it" if luck < 0.77 else "them")),))
    subject = Planner(context).mover(set(context.memory.moved))
    if luck < 0.92:
        return Plan((Clause("into", subject, (pronoun(context, "there"),), topic="same place"),))
    return Plan((Clause(context.choose(("onto", "next_to", "left_of")), subject, (pronoun(context, "it"),)),))


def other_one(context: SceneContext, place: bool) -> Ref:
    """Another that the last words fitted; else another of that shape; else the only other."""
    memory, scene = context.memory, context.scene
    last, pool = (memory.place, context.bases) if place else (memory.moved, context.movers)
    if len(last) != 1 or last[0] not in pool:
        if last:
            raise UnfitError
        return Ref((), (Way(form="bowl" if place else ANY_FORM, relation="other"),))
    form = context.choose(
        [it.form for it in context.descriptions(last[0]) if it.form != ANY_FORM] or [ANY_FORM]
    )
    way = Way(form=form if place or context.sometimes(0.3) else ANY_FORM, relation="other")
    others = [name for name in context.fitting(way, not place) if name in pool and name not in last]
    rivals = [name for name in others if name in memory.rivals]
    alike = [name for name in others if scene[name].shape.name == scene[last[0]].shape.name]
    return Ref(tuple(rivals or alike or others), (way._replace(rivals=(*others, *last)),))


def _follow_up(context: SceneContext) -> Plan:
    odds = {
        "undo": 4,
        "reset": 2,
        "again": 2,
        "reverse": 1,
        "other": 5,
        "other place": 3,
        "instead": 3,
        "too": 5,
    }
    kind, undo = context.draw(odds | {"instead place": 3}), Clause("undo", NOBODY)
    if kind in ("other", "instead", "too"):
        mover = partial(Planner(context).mover, set(context.memory.moved))
        subject = other_one(context, place=False) if kind == "other" else mover()
        clauses = (undo, Clause("again", subject))[kind == "too" :]
    elif kind == "other place":
        clauses = (Clause("again", NOBODY, (other_one(context, place=True),)),)
    elif kind == "instead place":
        clauses = (replace(Planner(context).add(context.draw(_PLACES | {"turn": 0})), subject=NOBODY),)
    else:
        clauses = (undo, Clause(kind, NOBODY))[kind != "reverse" :] if kind != "undo" else (undo,)
    return Plan(clauses, topic=f"follow {kind}")


def draw_memory(context: SceneContext) -> Memory:
    """What an earlier turn might have left."""
    movers = context.movers
    held = [name for name in movers if context.supports[name]]
    name = context.choose(held if held and context.sometimes(0.7) else movers)
    moved = context.random.sample(movers, min(len(movers), 3)) if context.sometimes(0.15) else [name]
    place = context.supports[name] or context.choose([None, *(it for it in context.bases)])
    rivals = context.fitting(context.choose(context.descriptions(name) or [Way()]), True)
    return Memory(
        tuple(moved), (place,) if place else (), tuple(rivals) if context.sometimes(0.5) else (name,)
    )


def _moves(context: SceneContext, count: int) -> Plan:
    planner = Planner(context)
    for _ in range(count):
        planner.add(context.draw(_PLACES | {"into": 16, "turn": 2 * (count - 1)}))
    return planner.plan()


def _same_place(context: SceneContext) -> Plan:
    planner = Planner(context)
    planner.add("into", others=planner.add("into").others)
    return planner.plan()


def _plainly_absent(context: SceneContext) -> Plan:
    (clause,) = _moves(context, 1).clauses
    if clause.others and context.sometimes(0.5):
        return Plan((replace(clause, others=(_missing(context, clause.action == "onto"),)),))
    return Plan((replace(clause, subject=_missing(context, movable=True)),))


def _angle(context: SceneContext) -> Plan:
    size = context.choose((*range(10, 185, 5), *range(15, 195, 15), *(30, 45, 60, 90, 120, 150, 180) * 4))
    return Plan((Clause("turn", Planner(context).mover(), degrees=size * context.choose((-1, 1))),))


def _distance(context: SceneContext) -> Plan:
    length = context.choose((*range(2, 31), *(5, 10, 15, 20) * 6, *(3, 8, 25, 30) * 2))
    return Plan((Clause("shift", Planner(context).mover(), side=context.choose(SIDES), length=length),))


def _taking_out(context: SceneContext) -> Plan:
    planner = Planner(context)
    if context.sometimes(0.35):
        planner.add_set("contents")
    else:
        planner.add("out_of")
    if context.sometimes(0.2):
        planner.add("into", others=(context.sometimes(0.5) and planner.clauses[0].others) or None)
    return planner.plan()


def _misspelt(context: SceneContext) -> Plan:
    """On a table that does have letters."""
    spell(Planner(context))
    return Plan((misspell(Planner(context)),))


def _listed(kind: str) -> Callable[[SceneContext], Plan]:
    return lambda context: plan_for(context, context.choose(KINDS[kind]))


def _idle(reason: str) -> Callable[[SceneContext], Plan]:
    return lambda context: idle_plan(context, reason, plain=context.sometimes(0.3))


_Kinds = dict[str, tuple[float, Callable[[SceneContext], Plan]]]
PROMPTS: _Kinds = {
    **{f"{n} clauses": (odds, partial(any_plan, clauses=n)) for n, odds in ((1, 13), (2, 8), (3, 3), (4, 2))},
    "many clauses": (2, lambda c: any_plan(c, c.choose(range(5, MAX_CLAUSES + 1)), sets=0.04)),
    "set": (5, lambda c: set_plan(c, c.choose((*SETS, "number", "except")))),
    **{kind: (odds, _listed(kind)) for kind, odds in zip(KINDS, (3, 5, 3, 4, 5, 1.5), strict=True)},
    "arrangement": (27, lambda c: one_skill(Planner(c), ARRANGEMENTS)),
    "amount": (14, lambda c: one_skill(Planner(c), AMOUNTS)),
    "located": (22, _located),
    "by the subject": (4, _by_the_subject),
    "any of": (3, any_of),
    "conditional": (6, _conditional),
    "if it is": (1, _if_it_is),
    "pronoun": (5, _with_pronoun),
    "follow-up": (7, _follow_up),
    "absent": (9, _absent),
    "fixed": (2.5, _fixed),
    "refusal": (15, _refusal),
    "no place": (1.5, _no_place),
    "forbidden skill": (1.5, _forbidden_skill),
    **{
        reason: (odds, _idle(reason))
        for reason, odds in (("forbidden", 3), ("hands_off", 0.6), ("nonsense", 1))
    },
}
"""Each kind with its odds."""
_EVERYDAY: _Kinds = {
    **PROMPTS,
    "plain": (16, partial(_moves, count=1)),
    "plain pair": (6, partial(_moves, count=2)),
    "plain absent": (6, _plainly_absent),
    "angle": (13, _angle),
    "distance": (9, _distance),
    "number": (5, lambda c: set_plan(c, "number")),
    "taking out": (14, _taking_out),
}
"""An amount has many values, and few tables allow a taking out."""
_TERSE: _Kinds = {
    **_EVERYDAY,
    "plain": (24, partial(_moves, count=1)),
    "plain pair": (9, partial(_moves, count=2)),
    "same place": (5, _same_place),
    "plain absent": (9, _plainly_absent),
    "angle": (10, _angle),
    "distance": (7, _distance),
    "follow-up": (10, _follow_up),
    **{
        kind: (odds, _listed(kind))
        for kind, odds in (("order", 24), ("sets", 8), ("negation", 7), ("moving", 8))
    },
    "forbid general": (1.5, partial(_refusal, topic="forbid general")),
}
_BESIDE_ANNOTATED: _Kinds = {
    **PROMPTS,
    **{kind: _TERSE[kind] for kind in ("order", "angle", "distance", "sets")},
}
"""Annotated prompts then show the plain orders."""
_SPELLING: _Kinds = {
    **_BESIDE_ANNOTATED,
    "spell": (40, lambda c: one_skill(Planner(c), {"spell": ARRANGEMENTS["spell"]})),
    "misspell": (20, _misspelt),
}
_LIKES: _Kinds = {**_SPELLING, "likes": (220, lambda c: set_plan(c, c.choose(("same_colour", "same_shape"))))}
"""In the tasks, the picture that others are like is always their place too. Here it need not be."""
_STEPS: _Kinds = {
    **_SPELLING,
    **{kind: (odds, _SPELLING[kind][1]) for kind, odds in (("order", 40), ("sets", 14), ("spell", 22))},
    **{f"{n} clauses": (odds, partial(any_plan, clauses=n)) for n, odds in ((2, 14), (3, 8), (4, 6))},
    "misspell": (10, _misspelt),
    "likes": (20, _LIKES["likes"][1]),
}
_ODDS = {
    "all": PROMPTS,
    "everyday": _EVERYDAY,
    "terse": _TERSE,
    "beside annotated": _BESIDE_ANNOTATED,
    "with spelling": _SPELLING,
    "with likes": _LIKES,
    "with steps": _STEPS,
}


def draw_plan(context: SceneContext) -> Plan:
    """It also settles whether there was an earlier turn."""
    kinds = _ODDS[context.stage.kinds]
    kind = context.draw({kind: odds for kind, (odds, _) in kinds.items()})
    later = context.sometimes(0.8 if kind in ("pronoun", "follow-up") else 0.1)
    context.memory = draw_memory(context) if later else Memory()
    return retry(partial(kinds[kind][1], context), 3)
