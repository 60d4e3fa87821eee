"""Sweeps in free wording, on the tables of the two sweeping tasks."""

from dataclasses import replace
from random import Random

from numpy.random import Generator

from vima_core.tasks.benchmark import TASKS
from vima_core.tasks.language.plan import Clause, Plan, Ref
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.tasks.language.tables import catalogue


def sweep_plan(rng: Generator, plain: bool) -> tuple[SceneContext, Plan]:
    """A `plain` sweep takes all the blocks of one colour into a zone that has no line."""
    detour = not plain and rng.random() < 0.25
    document = TASKS["sweep_without_touching" if detour else "sweep_without_exceeding"].sample(
        rng, catalogue()
    )
    sweep = next(document.stages())[0].swept
    assert sweep is not None
    lined = detour or (not plain and rng.random() < 0.4)
    objects = {name: thing for name, thing in document.objects.items() if lined or name != sweep.avoiding}
    context = SceneContext(objects, Random(int(rng.integers(2**62))))
    names = tuple(context.twins(sweep.blocks))
    blocks = Ref(names, context.groups.get(names, ()), "all")
    blocks = context.narrowed(blocks, lambda way: way.surface or (way.picture and not plain))
    if not plain and sweep.count and sweep.count < len(names):
        blocks = replace(blocks, quantity="some", count=sweep.count)
    others = [context.ref(name) for name in (sweep.into, sweep.avoiding) if name in objects and name]
    if not all(other.ways for other in others):
        raise UnfitError
    clause = Clause("sweep", blocks, tuple(others))
    return context, Plan((clause,), meaning="sweep" if plain else None, slots={"a": blocks, "b": others[0]})


def idle_sweep(context: SceneContext, plan: Plan) -> Plan:
    """The same sweep forbidden, or of blocks that are not there; or nonsense."""
    clause, luck = replace(plan.clauses[0], others=plan.clauses[0].others[:1]), context.random.random()
    if luck < 0.4:
        return Plan((replace(clause, forbidden=True),), idle=True)
    if luck < 0.8:
        missing = replace(context.absent(movable=True), quantity="all")
        return Plan((replace(clause, subject=missing),), idle=True)
    return Plan((), idle=True)
