"""Draws the clauses of a plan, one after another."""

from dataclasses import replace

from vima_core.prompt.document import Appearance
from vima_core.tasks.language.demo_frames import demonstrate
from vima_core.tasks.language.plan import AREAS, MAX_IN_A_SET, SIDES, Clause, Plan, Ref, Role, Way
from vima_core.tasks.language.referents import ReferentPicker
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.tasks.language.sets import SETS, any_set
from vima_core.tasks.language.skills import SKILLS

_ODDS: dict[str, float] = {
    "into": 24,
    "onto": 10,
    "out_of": 7,
    "next_to": 6,
    "between": 6,
    "swap": 5,
    "turn": 9,
    **dict.fromkeys(SIDES, 4.0),
    **dict.fromkeys(map(str, AREAS), 0.8),
    "middle": 3,
    "picture": 3,
    "demo": 4,
}
_FOR_SETS = {"into": 30, "onto": 3, "turn": 5, "out_of": 4, "next_to": 2, "left edge": 1, "right edge": 1}
_FOR_SETS |= dict.fromkeys(SIDES, 1)
_MAX_IN_A_SET = 6


class Planner(ReferentPicker):
    def __init__(self, context: SceneContext) -> None:
        super().__init__(context)
        self.frames: dict[str, dict[str, Appearance]] = {}

    def plan(self, meaning: str | None = None, **slots: Ref) -> Plan:
        return Plan(tuple(self.clauses), self.frames, meaning=meaning, slots=slots)

    def add_skill(self, name: str) -> Clause:
        clause = SKILLS[name][1](self)
        self._layout.apply(clause)
        return self._append(clause)

    def add_any(self, sets: float = 0.12) -> Clause:
        """Later clauses often go on with the last one's subject or place, or undo it."""
        context, last = self.context, self.clauses[-1] if self.clauses else None
        if last and last.action != "back" and context.sometimes(0.16):
            return self.add_back(everything=context.sometimes(0.5))
        if last and last.subject.quantity == "one" and last.subject.ways and context.sometimes(0.22):
            action = context.draw(_ODDS | {"swap": 0, "picture": 0, "demo": 0, "out_of": 2})
            return self.add(action, last.subject)
        if last and last.action in ("into", "onto") and context.sometimes(0.25):
            if last.action == "into" and context.sometimes(0.7):
                return self.add("into", others=last.others)
            if last.subject.quantity == "one":
                return self.add("onto", others=(last.subject,))
        if context.wide and last and last.action == "out_of" and context.sometimes(0.5):
            return self.add(
                "into" if last.others[0].names[0] in context.bases else "onto", others=last.others
            )
        if last and last.action == "into" and context.sometimes(0.3 if context.wide else 0.1):
            return self._add_rest()
        if not last and context.sometimes(0.12):
            return self._add_held()
        if context.wide and context.sometimes(0.2 if last else 0.08):
            return self.add_skill(context.draw({name: odds for name, (odds, _) in SKILLS.items()}))
        if context.sometimes(sets):
            return self.add_set(context.choose(SETS))
        return self.add(context.draw(_ODDS))

    def _add_rest(self) -> Clause:
        context, moved = self.context, {name for clause in self.clauses for name in clause.movers}
        names = tuple(
            name for name, body in context.scene.items() if body.shape.movable and name not in moved
        )
        if not 0 < len(names) < _MAX_IN_A_SET or not set(names) <= set(context.movers) - self._busy:
            raise UnfitError
        return self.add("into", Ref(names, (Way(),), "all", rest=True), (self.bystander(context.bases),))

    def _add_held(self) -> Clause:
        """Tell the subject by where it is: "the star in the bowl"."""
        context = self.context
        name = context.choose(name for name in context.movers if self._layout.holders[name])
        holder = self.bystander([each for each in context.visible if each == self._layout.holders[name]])
        subject = context.ref_within(name, holder.names[0])
        if context.sometimes(0.4):
            return self.add("out_of", subject, (holder,))
        action = context.draw(_ODDS | {"picture": 0, "demo": 0, "out_of": 0, "swap": 0, "into": 40})
        others = self._others(action, subject)
        if any(other.names == holder.names for other in others):
            raise UnfitError
        return self.add(action, replace(subject, link=(Role.HOLDER, holder)), others)

    def add(
        self,
        action: str,
        subject: Ref | None = None,
        others: tuple[Ref, ...] | None = None,
        degrees: int | None = None,
        spared: tuple[Ref, ...] = (),
    ) -> Clause:
        if action in ("picture", "demo"):
            frames, moved = demonstrate(self._layout, action, self._busy, len(self.frames))
            self.frames |= frames
            return self._append(Clause(action, Ref(tuple(moved), quantity="all", frames=tuple(frames))))
        taken = {name for other in others or () for name in other.names}
        subject = subject or self.mover(taken, held=action == "out_of")
        if others is None:
            others = self._others(action, subject)
        if action == "turn" and degrees is None:
            degrees = self._angle()
        clause = Clause(action, subject, others, degrees or 0, spared)
        self._layout.apply(clause)
        return self._append(clause)

    def _append(self, clause: Clause) -> Clause:
        self.clauses.append(clause)
        self._busy |= {name for ref, _ in clause.leaves() for name in ref.names}
        if self.context.wide and len(set(self.context.movers) - self._busy) < 1:
            self._busy = set()  # a long prompt comes back to its objects
        return clause

    def add_back(self, everything: bool) -> Clause:
        undone = max((i + 1 for i, clause in enumerate(self.clauses) if clause.action == "back"), default=0)
        clauses = self.clauses[undone:] if everything else [self.context.choose(self.clauses[undone:])]
        refs = [ref for c in clauses for ref in (c.subject, *(c.others if c.action == "swap" else ()))]
        if any(clause.spared or clause.subject.quantity == "some" for clause in clauses):
            raise UnfitError
        refs = list(dict.fromkeys(refs))
        if len(refs) == 1 and not everything and refs[0].ways and not refs[0].rest:
            return self.add("back", refs[0], ())
        if len(clauses) < len(self.clauses[undone:]):
            raise UnfitError
        names = tuple(dict.fromkeys(name for ref in refs for name in ref.names))
        return self.add("back", Ref(names, quantity="all", members=tuple(refs)), ())

    def _others(self, action: str, subject: Ref) -> tuple[Ref, ...]:
        context = self.context

        def one(names: list[str], *but: str) -> Ref:
            names = [name for name in names if name not in subject.names and name not in but]
            earlier = [c.subject for c in self.clauses if c.subject.quantity == "one" and c.subject.ways]
            ref = self.referable(names, moves=False)
            return next((each for each in earlier if each.names == ref.names), ref)

        if action == "into":
            return (one(context.bases),)
        if action == "onto":
            return (one([name for name in context.movers if context.objects[name].shape != "small block"]),)
        if action == "out_of":
            holders = {self._layout.holders.get(name) for name in subject.names}
            return (one([name for name in context.visible if {name} == holders]),)
        if action == "swap":
            return (self.mover(set(subject.names)),)
        if action == "between":
            first = one(context.visible)
            return first, one(context.visible, *first.names)
        return (one(context.visible),) if action in (*SIDES, "next_to") else ()

    def _angle(self) -> int:
        sizes = [*range(15, 360, 15), *range(15, 195, 15), 45, 45, 90, 90, 90, 90, 180, 180]
        size = self.context.choose(range(20, 180, 10) if self.context.sometimes(0.08) else sizes)
        return size * self.context.choose((-1, 1))

    def add_set(self, kind: str, action: str | None = None, plain: bool = False) -> Clause:
        context, (subject, spared) = self.context, any_set(self, kind, plain)
        clause = Clause("into", subject, spared=spared)
        if self._busy.intersection(subject.names) or not 0 < (subject.count or len(clause.movers)) <= (
            MAX_IN_A_SET if context.wide else _MAX_IN_A_SET
        ):
            raise UnfitError
        action = action or context.draw(_FOR_SETS | ({"out_of": 30} if kind == "contents" else {}))
        if action == "turn" and subject.count:
            raise UnfitError
        natural = action == ("out_of" if kind == "contents" else "into") and not plain
        if natural and subject.link and subject.link[1].names[0] in context.bases:
            return self.add(action, subject, (subject.link[1],))
        return self.add(action, subject, spared=spared)


def any_plan(context: SceneContext, clauses: int, sets: float = 0.12) -> Plan:
    planner = Planner(context)
    for _ in range(12 * clauses):
        try:
            planner.add_any(sets)
        except UnfitError:
            continue
        if len(planner.clauses) == clauses:
            return planner.plan()
    raise UnfitError


def set_plan(context: SceneContext, kind: str) -> Plan:
    planner = Planner(context)
    planner.add_set(kind)
    return planner.plan()
