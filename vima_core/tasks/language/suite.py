"""The questions that measure how well a policy listens, by kind."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from numpy.random import Generator

from vima_core.prompt import Document
from vima_core.tasks.goals.conditions import TURN_TOLERANCE, yaw_error
from vima_core.tasks.language.meanings import IDLE, KINDS, idle_plan, plan_for
from vima_core.tasks.language.patterns import Wordings, halves, sentences
from vima_core.tasks.language.plan import Plan
from vima_core.tasks.language.planning import any_plan, set_plan
from vima_core.tasks.language.scene_context import SceneContext, UnfitError, retry
from vima_core.tasks.language.sets import SETS
from vima_core.tasks.language.speaker import fill, sample_utterance
from vima_core.tasks.language.sweeps import sweep_plan
from vima_core.tasks.language.tables import lay_table
from vima_core.tasks.language.to_goal import document_of, has_work
from vima_core.tasks.language.utterance import Utterance

_CARRYING = [meaning for meaning in KINDS["moving"] if "clockwise" not in meaning]
_SINGLE = [*KINDS["moving"], *KINDS["referring"]]
_MEANINGS: dict[str, list[str]] = {
    **{kind: list(meanings) for kind, meanings in KINDS.items()},
    "moving": [*KINDS["moving"], "sweep"],
    "nothing": list(IDLE),
    "recovery": _CARRYING,
    "tables": _SINGLE,
}
_PAIRS = {"pair_roles": "onto", "pair_not": "into", "pair_side": "left_of", "pair_order": "then"}
_CROWDS = {"objects_4": 4, "objects_12": 12}
PARTS = (*_MEANINGS, *_PAIRS, *_CROWDS)
"""The nine kinds; minimal pairs, which count only if both halves are right; and two sizes of table."""
NINE_KINDS = PARTS[:9]


class Question(NamedTuple):
    document: Document
    plan: Plan
    utterance: Utterance


def questions(rng: Generator, part: str, index: int, wordings: Wordings) -> list[Question]:
    """Draw one question, or the halves of a pair. Indices go round the meanings, and then their sentences."""
    random = Random(int(rng.integers(2**62)))
    meanings = _MEANINGS.get(part, _SINGLE)
    meaning, lap = meanings[index % len(meanings)], index // len(meanings)
    free = wordings == "trained" and lap % 2 == 1
    while True:
        try:
            if meaning == "sweep":
                context, plan = sweep_plan(rng, plain=not free)
                return [_worded(context, part, lap, wordings, plan)]
            crowded = part == "tables"
            count = int(rng.integers(8, 13)) if crowded else _CROWDS.get(part)
            context = SceneContext(lay_table(rng, count, 0.5 if crowded else None), random)
            if part in _PAIRS:
                return _pair(context, part, index, wordings)
            plan = retry(partial(_plan, context, part, meaning, free), 3)
            return [_worded(context, part, lap, wordings, plan)]
        except UnfitError:
            continue


def _plan(context: SceneContext, part: str, meaning: str, free: bool) -> Plan:
    """A `free` plan is any that the grammar has for this kind, and not just one of the listed meanings."""
    if part == "nothing":
        return idle_plan(context, meaning, plain=not free)
    if not free or part in ("referring", "recovery"):
        return plan_for(context, meaning)
    if part == "sets":
        return set_plan(context, context.choose(SETS))
    plan = any_plan(context, context.choose({"order": [2, 3, 4], "frames": [1, 2, 3]}.get(part, [1])), sets=0)
    if bool(plan.frames) != (part == "frames"):
        raise UnfitError
    return plan


def _worded(context: SceneContext, part: str, lap: int, wordings: Wordings, plan: Plan) -> Question:
    if wordings == "trained":
        return _question(
            context, plan, sample_utterance(context, plan, context.random, 1.0 if part == "negation" else 0.2)
        )
    listed = sentences(wordings)[plan.meaning or ""]
    return _question(context, plan, fill(context, plan, listed[lap % len(listed)], wordings, context.random))


def _question(context: SceneContext, plan: Plan, utterance: Utterance) -> Question:
    document = document_of(context, plan).document
    if not plan.idle and (not has_work(context, document) or _hides_a_turn(context, plan)):
        raise UnfitError
    shown = {*document.table(), *(piece.picture for piece in utterance.pieces)}
    objects = {name: thing for name, thing in document.objects.items() if name in shown}
    return Question(document.model_copy(update={"text": utterance.text, "objects": objects}), plan, utterance)


def _hides_a_turn(context: SceneContext, plan: Plan) -> bool:
    """The judge would pass a policy that left out such a turn."""
    turned = ((context.scene[name], c.degrees) for c in plan.clauses if c.degrees for name in c.movers)
    return any(
        abs(yaw_error(body, body.pose.yaw + degrees)) <= TURN_TOLERANCE + 2 for body, degrees in turned
    )


def _pair(context: SceneContext, part: str, index: int, wordings: Wordings) -> list[Question]:
    """Two prompts on one table, whose words are drawn alike."""
    meaning, listed = _PAIRS[part], sentences(wordings).get(part)
    if listed is None:
        meaning = ("onto", "left_of", "behind")[index % 3]
        listed = sentences(wordings)[meaning]
        texts = (listed[index // 3 % len(listed)],) * 2
    else:
        texts = halves(listed[index % len(listed)])
    first = plan_for(context, meaning)
    clause = first.clauses[0]
    if part == "pair_roles":
        subject, other = (context.ref(ref.names[0]) for ref in (clause.subject, *clause.others))
        if not (subject.ways and other.names[0] in context.movers):
            raise UnfitError
        first, second = (
            replace(first, clauses=(replace(clause, subject=a, others=(b,)),), slots={"a": a, "b": b})
            for a, b in ((subject, other), (other, subject))
        )
    elif part == "pair_not":
        second = replace(first, clauses=(replace(clause, forbidden=True),), idle=True)
    elif part == "pair_side":
        second = replace(first, clauses=(replace(clause, action="right_of"),))
    else:
        second = replace(first, clauses=first.clauses[::-1])
    plans = _pinned(context, first, second)
    seed = context.random.getrandbits(32)
    said = (
        fill(context, plan, text, wordings, Random(seed)) for plan, text in zip(plans, texts, strict=True)
    )
    return [_question(context, plan, utterance) for plan, utterance in zip(plans, said, strict=True)]


def _pinned(context: SceneContext, *plans: Plan) -> list[Plan]:
    """Leave each object one way to be referred to."""
    pins = {
        ref: replace(ref, ways=(context.choose(way for way in ref.ways if not way.extreme),))
        for ref in plans[0].slots.values()
    }
    return [
        replace(
            plan,
            clauses=tuple(
                replace(c, subject=pins[c.subject], others=tuple(map(pins.__getitem__, c.others)))
                for c in plan.clauses
            ),
            slots={slot: pins[ref] for slot, ref in plan.slots.items()},
        )
        for plan in plans
    ]
