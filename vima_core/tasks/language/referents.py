"""Picks the objects that a clause refers to, clear of those that earlier clauses use."""

from contextlib import suppress

from vima_core.tasks.language.demo_frames import Layout
from vima_core.tasks.language.plan import Clause, Ref
from vima_core.tasks.language.relational import related
from vima_core.tasks.language.scene_context import SceneContext, UnfitError


class ReferentPicker:
    def __init__(self, context: SceneContext) -> None:
        self.context = context
        self.clauses: list[Clause] = []
        self._layout = Layout(context)
        self._busy: set[str] = set()
        """What earlier clauses move or refer to."""

    def mover(self, but: set[str] | frozenset[str] = frozenset(), held: bool = False) -> Ref:
        context = self.context
        names = [name for name in context.movers if name not in self._busy and name not in but]
        if held:
            names = [name for name in names if self._layout.holders.get(name)]
        if context.sometimes(0.5):
            names = [name for name in names if name not in context.covered]
        return self.referable(names, moves=True)

    def bystander(self, names: list[str]) -> Ref:
        return self.referable([name for name in names if name not in self._busy], moves=False)

    def referable(self, names: list[str], moves: bool) -> Ref:
        context = self.context
        ref = context.ref(name := context.choose(names), moves)
        if context.wide and (not ref.ways or context.sometimes(0.04 if self.clauses else 0.14)):
            with suppress(UnfitError):
                ref = related(context, name, moves)
        if self.clauses:  # "the leftmost" is in doubt once its rivals have moved
            moved = {name for clause in self.clauses for name in clause.movers}
            if all(moved.intersection(way.rivals) for way in ref.ways):
                raise UnfitError
        if not ref.ways:
            raise UnfitError
        return ref
