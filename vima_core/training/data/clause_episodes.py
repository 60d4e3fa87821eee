"""The controller's examples: the expert plays clause after clause on one table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from vima_core.models.planner.schema import MAX_RANK, Instruction, Part
from vima_core.prompt import Document
from vima_core.prompt.document import THEN
from vima_core.tasks.expert import Move
from vima_core.tasks.goals import Goal, goal_of, progress
from vima_core.tasks.goals.conditions import Back, MovedBy
from vima_core.tasks.goals.figures import Circle, Line
from vima_core.tasks.goals.free_space import room_for
from vima_core.tasks.goals.offsets import GapTo
from vima_core.tasks.goals.role_assignment import unmet
from vima_core.tasks.goals.zones import Zone
from vima_core.tasks.language.meanings import idle_plan
from vima_core.tasks.language.plan import AREAS, NOBODY, SIDES, Clause, Plan, Ref
from vima_core.tasks.language.planning import Planner, set_plan
from vima_core.tasks.language.prompts import any_of, one_skill
from vima_core.tasks.language.scene_context import SceneContext, UnfitError, retry
from vima_core.tasks.language.sets import SETS
from vima_core.tasks.language.skill_goals import NoContainerError
from vima_core.tasks.language.skills import AMOUNTS, ARRANGEMENTS, SKILLS, Skill
from vima_core.tasks.language.sweeps import sweep_plan
from vima_core.tasks.language.templates import plan_of
from vima_core.tasks.language.themed_tables import any_table
from vima_core.tasks.language.to_goal import stages_of
from vima_core.training.data.figure_expert import figure_moves
from vima_core.training.data.mixes import ACTING
from vima_core.training.data.noisy_expert import ExpertStep, expert_options, play_expert
from vima_core.training.data.plan_labels import instruction_of
from vima_core.world.scene import Scene, support
from vima_core.world.workspace import SPOTS, Tool, clamp_to_table

_MAX_STEPS, _BORDERLINE = 14, 0.006
_LEAST_WIDE_GAP = 0.11
_BASIC = {"into": 12, "onto": 10, "out_of": 6, "next_to": 5, "between": 6, "swap": 6, "turn": 4, "middle": 2}
_BASIC |= dict.fromkeys(SIDES, 3) | {"picture": 7, "demo": 7}
_ONE_OFF = (
    "turn",
    "twist",
    "shift",
    "swap",
    "across",
    "aside",
    "closer",
    "farther",
    "demo",
    "sweep",
    "in place of",
)
"""The clauses whose goal depends on the table that they begin on."""
_OF_THE_START = ("picture", "upright", "out_of")
"""Those that cannot be put to a later table in the same words."""
_RECALLING = ("back", "undo", "in place of")
_HARDER = {"spell": 2, "line": 1.5, "line directed": 2, "line listed": 2, "circle": 3, "circle around": 3}
_HARDER |= {
    "match": 3,
    "mismatch": 2,
    "corners": 1.5,
    "unstack": 2,
    "sort colour": 2,
    "sort shape": 2,
    "sort size": 4,
}


class ClauseEpisode(NamedTuple):
    instruction: Instruction
    parts: dict[str, int]
    """What each object is to the clause; see `Part`."""
    steps: list[ExpertStep]
    stuck: bool
    """Whether it stops because there is no room, or no container."""
    earlier: Scene | None
    document: Document
    frames: Sequence[str]


class _Table:
    """A table with the scenes that its clauses began on."""

    def __init__(self, rng: Generator, context: SceneContext, tool: Tool = "suction", stage: int = 0) -> None:
        self._rng, self.context, self._tool, self.stage = rng, context, tool, stage
        self.scene: Scene = context.scene
        self.starts: list[tuple[SceneContext, Scene]] = []

    def advance(self, episode: ClauseEpisode) -> None:
        self.starts.append((self.context, self.scene))
        self._go_to(episode.steps[-1].scene)

    def _go_to(self, scene: Scene) -> None:
        old = self.context
        things = {
            name: old.objects[name].model_copy(update={"at": body.at, "yaw": body.pose.yaw})
            for name, body in sorted(scene.items(), key=lambda item: item[1].pose.z)
        }
        self.context, self.scene = SceneContext(things, old.random, wide=True), scene

    def nudged(self, clause: Clause) -> "_Table":
        """With one of the clause's objects a few centimetres off, and whatever lies on it."""
        moved = self.scene[
            self.context.choose(it for it in clause.movers if not support(self.scene[it], self.scene))
        ]
        shift = self._rng.normal(0, self._rng.choice([0.035, 0.06]), 2)
        pile = {
            name: replace(body, pose=replace(body.pose, at=clamp_to_table(*(body.at + shift))))
            for name, body in self.scene.items()
            if body is moved or (body.shape.movable and body.near(moved, -0.05))
        }
        if any(
            it.overlaps(other)
            for name, other in self.scene.items()
            if name not in pile
            for it in pile.values()
        ):
            raise UnfitError
        other = _Table(self._rng, self.context, self._tool, self.stage)
        other._go_to({**self.scene, **pile})
        return other

    def play(
        self, plan: Plan, clause: Clause, frames: Sequence[str] = (), steps: int = _MAX_STEPS
    ) -> ClauseEpisode:
        instruction = instruction_of(clause)
        (context, start), parts = (self.context, self.scene), self._parts(clause)
        if remembers := instruction.action in _RECALLING:
            context, start = context.choose([*self.starts[-2:], *self.starts[:1]] or [(context, start)])
        elif instruction.action == "into" and self._has_moved(clause.movers):
            remembers, start = True, self.starts[0][1]
        if instruction.action == "undo":
            context, start = self.starts[0] if plan.frames else (context, start)
            moved = [name for name in context.movers if Back(name, turned=True).fault(start, self.scene)]
            clause, parts = Clause("back", Ref(tuple(moved or context.movers[:1]), quantity="all")), {}
        elif (
            clause.action == "out_of"
            and clause.subject.link
            and clause.subject.plural
            and context.sometimes(0.6)
        ):
            instruction, parts = Instruction("empty"), dict.fromkeys(clause.others[0].names, int(Part.FIRST))
        document = Document(text="", objects=context.objects, frames=plan.frames, tool=self._tool)
        earlier = start if remembers else None
        episode = ClauseEpisode(
            instruction, parts, [ExpertStep(self.scene, None, [], 0)], True, earlier, document, frames
        )
        try:
            goal = self._goal(context, document, clause, instruction)
        except NoContainerError:
            return episode
        history = [start, self.scene] if remembers else [self.scene]
        if (
            STAGES[self.stage].makes_do
            and instruction.length == "lot"
            and _has_no_room(goal, start, self.scene)
        ):
            goal = (
                tuple(replace(it, least=_LEAST_WIDE_GAP) if isinstance(it, GapTo) else it for it in goal[0]),
            )
        if _has_no_room(goal, start, self.scene):
            return episode
        meddled = instruction.action not in _ONE_OFF and self._rng.random() < 0.12
        played = list(play_expert(self._rng, goal, history, self._tool, steps, _options, meddled))
        scenes = [*history[:-1], *(step.scene for step in played)]
        reached = progress(goal, scenes)
        unfinished = reached.stage + 1 < len(goal) or unmet(reached.conditions, start, scenes[-1])
        if steps > 1 if played[-1].options else unfinished:
            raise UnfitError
        return episode._replace(steps=played, stuck=False)

    def _has_moved(self, names: Sequence[str]) -> bool:
        return bool(self.starts) and all(self.starts[0][1][it].at != self.scene[it].at for it in names)

    def _parts(self, clause: Clause) -> dict[str, int]:
        context, parts = self.context, dict.fromkeys(self.scene, 0)
        subjects = [
            name for name in clause.subject.names if name in clause.movers and not clause.subject.frames
        ]
        for rank, name in enumerate(subjects, 1):
            parts[name] = Part.SUBJECT + Part.RANK * min(rank, MAX_RANK) * clause.ranked
        for other, part in zip(clause.others, (Part.FIRST, Part.SECOND), strict=False):
            for name in other.names:
                parts[name] |= part
        if (
            clause.action == "out_of" and clause.others and context.sometimes(0.25)
        ):  # the words may leave that unsaid
            parts[clause.others[0].names[0]] = 0
        into_container = clause.action == "into" and clause.others[0].names[0] in context.bases
        if into_container and context.sometimes(0.06):  # "the yellow thing" may fit a mover too
            parts[context.choose(context.movers)] |= Part.FIRST
        return parts

    def _goal(
        self, context: SceneContext, document: Document, clause: Clause, instruction: Instruction
    ) -> Goal:
        def compiled(clause: Clause) -> Goal:
            stages = stages_of(context, clause)
            rules = [item for stage in stages for item in (THEN, *stage)][1:]
            goal = goal_of(document.model_copy(update={"goal": rules}))
            if clause.subject.frames:
                return goal
            turned: dict[str, Any] = {"turned": True} if clause.action == "back" else {}
            return tuple(tuple(replace(each, twins=(), **turned) for each in stage) for stage in goal)

        subject = clause.subject
        if instruction.count == 1 and len(subject.names) > 1 and self._tool == "suction":
            # One of several: one for which it is still to be done.
            singly = {name: compiled(replace(clause, subject=Ref((name,)))) for name in subject.names}
            names = [name for name, goal in singly.items() if unmet(goal[0], self.scene, self.scene)]
            if len(names) < 2:
                return singly[(*names, *subject.names)[0]]
            clause = replace(clause, subject=Ref(tuple(names), quantity="some", count=1))
        return compiled(clause)


def _has_no_room(goal: Goal, start: Scene, now: Scene) -> bool:
    """Raises UnfitError where nobody could tell whether there is room, or work to do."""
    if not goal:
        raise UnfitError
    for condition in goal[0]:
        if isinstance(condition, Zone):
            zone = condition.since(start)
            if abs(zone.slack(now)) < _BORDERLINE and len(goal[0]) == 1:
                raise UnfitError
            if zone.fault(start, now):
                fixed = [
                    body for name, body in now.items() if not body.shape.movable or name in zone.landmarks
                ]
                if (
                    np.minimum(zone.margin(SPOTS, now), room_for(now[zone.subject], fixed)).max()
                    < -_BORDERLINE
                ):
                    return True
        elif isinstance(condition, MovedBy):
            at = condition.place(start).at
            if np.abs(np.subtract(clamp_to_table(*at), at)).max() > 0:
                return True
        elif isinstance(condition, Line | Circle) and condition.fault(start, now):
            return figure_moves(condition, start, now) is None
    return False


def _options(goal: Goal, history: Sequence[Scene]) -> tuple[int, list[Move]]:
    start, now = history[0], history[-1]
    if isinstance(figure := goal[0][0], Line | Circle):
        begun = len(history) > 1 or figure.fault(start, now)
        return 0, (figure_moves(figure, start, now) or []) if begun else []
    stage, options = expert_options(goal, history)
    if isinstance(figure, MovedBy):  # no token lies at its place, so that is measured from its start
        options = [it if it.spots is not None else replace(it, anchor=start[it.name].at) for it in options]
    return stage, options


def _basic(context: SceneContext, odds: Mapping[str, int] = _BASIC) -> Plan:
    planner = Planner(context)
    planner.add(context.draw(odds))
    return planner.plan()


def _recall(context: SceneContext, last: Clause) -> Plan:
    """A clause that needs an earlier sight."""
    luck, moved = context.random.random(), context.choose(last.movers)
    if context.sometimes(0.25):  # the same object goes on to another place
        base = context.choose(name for name in (*context.bases, *context.visible) if name != moved)
        return Plan((Clause("into", Ref((moved,)), (Ref((base,)),)),))
    if luck < 0.35:
        return Plan((Clause("undo", NOBODY),))
    if luck < 0.75:
        names = tuple(last.movers) if context.sometimes(0.3) else (moved,)
        return Plan((Clause("back", Ref(names, quantity="all" if len(names) > 1 else "one")),))
    subject = Ref((context.choose(name for name in context.movers if name != moved),))
    return Plan((Clause("in place of", subject, (Ref((moved,)),)),))


_ARRANGEMENTS = {name: (odds * _HARDER.get(name, 1), skill) for name, (odds, skill) in ARRANGEMENTS.items()}
_Plans = dict[str, tuple[float, Callable[[SceneContext], Plan]]]
_PLANS: _Plans = {
    "basic": (30, _basic),
    "set": (7, lambda context: set_plan(context, context.choose((*SETS, "number", "contents", "contents")))),
    "any of": (3, any_of),
    "arrangement": (42, lambda context: one_skill(Planner(context), _ARRANGEMENTS)),
    "amount": (20, lambda context: one_skill(Planner(context), AMOUNTS)),
    "holds": (3, lambda context: idle_plan(context, "holds", plain=True)),
}
_WEAKER = {"line directed": 2.5, "corners": 2, "tower at": 1.5, "gather at": 2, "mismatch": 1.5, "spell": 0.6}
_WEAKER |= {"gap": 3, "area": 2, "nearest corner": 1.5, "farthest corner": 1.5}


def _favouring_the_weaker(skills: dict[str, tuple[float, Skill]]) -> Callable[[SceneContext], Plan]:
    weighed = {name: (odds * _WEAKER.get(name, 1), skill) for name, (odds, skill) in skills.items()}
    return lambda context: one_skill(Planner(context), weighed)


def _take_off(context: SceneContext) -> Plan:
    name = context.choose(it for it in context.movers if context.supports[it] in context.movers)
    return Plan((Clause("unstack", Ref((name,))),))


def _all_out(context: SceneContext) -> Plan:
    """As in "take everything out", where some of it may be in no container."""
    return Plan((Clause("out_of", Ref(context.choose(context.groups), quantity="all")),))


_LATER_PLANS = _PLANS | {
    "arrangement": (42, _favouring_the_weaker(_ARRANGEMENTS)),
    "amount": (28, _favouring_the_weaker(AMOUNTS)),
    "holds": (7, _PLANS["holds"][1]),
    "take off": (4, _take_off),
    "all out": (5, _all_out),
}


def _onto_its_like(context: SceneContext) -> Plan:
    """Perception often takes the two for one, and the controller must then let it be."""
    scene, name = context.scene, context.choose(context.movers)
    pool = (it for it in context.visible if it != name and scene[it].shape.name != "small block")
    base = context.choose(it for it in pool if scene[it].texture == scene[name].texture)
    return Plan((Clause("into" if base in context.bases else "onto", Ref((name,)), (Ref((base,)),)),))


def _only(*names: str) -> Callable[[SceneContext], Plan]:
    return lambda context: one_skill(Planner(context), {name: (1, SKILLS[name][1]) for name in names})


class Stage(NamedTuple):
    plans: _Plans
    stuck_dropped: float
    """The share of the clauses without room that is left out, as they are too easy to come by."""
    done: float
    """How often a finished clause is asked again; likewise `nudged`, with an object a little off."""
    nudged: float = 0
    makes_do: bool = False
    """Whether a wide gap may be as wide as the table allows."""
    as_seen: bool = False
    """Whether most tables go through the detector, and objects through the tracker, with their mistakes."""
    crowded: float = 0.0
    """See `any_table`."""
    empty_already: float = 0.0
    """How often it is asked to empty a container that holds nothing."""


_NUDGED = Stage(
    _LATER_PLANS
    | {"basic": (38, _basic), "its like": (22, _onto_its_like)}
    | {"by place": (20, _only("line directed", "line directed", "corners", "tower at", "gap"))},
    0.75,
    0.4,
    nudged=0.6,
    makes_do=True,
    as_seen=True,
)
_WITH_FRAMES: _Plans = _NUDGED.plans | {
    "basic": (48, _basic),
    "frames": (36, partial(_basic, odds={"picture": 3, "demo": 2})),
    "its like": (12, _onto_its_like),
    "holds": (12, _PLANS["holds"][1]),
}
STAGES = (
    Stage(_PLANS, 0.6, 0.25),
    Stage(_LATER_PLANS, 0.75, 0.45),
    _NUDGED,
    _NUDGED._replace(plans=_WITH_FRAMES, crowded=0.25, empty_already=0.12),
)


def _drawn(table: _Table, steps: int, last: Clause | None = None) -> tuple[Clause, ClauseEpisode]:
    context = table.context
    if last and context.sometimes(0.22):
        plan = _recall(context, last)
    else:
        plans = STAGES[table.stage].plans
        kind = context.draw({kind: odds for kind, (odds, _) in plans.items()})
        plan = retry(partial(plans[kind][1], context), 3)
    (clause,) = plan.clauses
    if (clause.subject.frames and steps == 1) or (
        clause.subject.quantity == "some" and clause.action in AREAS
    ):
        raise UnfitError
    episode = table.play(plan, clause, clause.subject.frames, steps)
    if episode.stuck and context.sometimes(STAGES[table.stage].stuck_dropped):
        raise UnfitError
    return clause, episode


def _free(rng: Generator, random: Random, stage: int) -> Iterator[ClauseEpisode]:
    """Beside each clause that is played out stand the first moves of others, which need no new sight."""
    context = SceneContext(any_table(rng, STAGES[stage].crowded), random, wide=True)
    table, last = _Table(rng, context, stage=stage), None
    if (share := STAGES[stage].empty_already) and context.sometimes(share):
        with suppress(UnfitError):
            yield _empty_already(context)
    for _ in range(3):
        for _ in range(2):
            with suppress(UnfitError):
                yield _drawn(table, 1)[1]
        with suppress(UnfitError):
            clause, episode = retry(partial(_drawn, table, _MAX_STEPS, last), 2)
            yield episode
            if len(episode.steps) > 1:
                table.advance(episode)
                last = clause
                settled = episode.instruction.action not in (*_ONE_OFF, *_RECALLING)
                if settled and (clause.subject.plural or len(clause.movers) < 2):
                    yield from _asked_again(table, clause, episode)


def _empty_already(context: SceneContext) -> ClauseEpisode:
    scene, movers = context.scene, context.movers
    base = context.choose(it for it in context.bases if not any(scene[it].overlaps(scene[m]) for m in movers))
    steps, document = [ExpertStep(scene, None, [], 0)], Document(text="", objects=context.objects)
    return ClauseEpisode(Instruction("empty"), {base: int(Part.FIRST)}, steps, False, None, document, ())


def _asked_again(table: _Table, clause: Clause, episode: ClauseEpisode) -> Iterator[ClauseEpisode]:
    stage, context = STAGES[table.stage], table.context
    if context.sometimes(stage.done):
        yield episode._replace(steps=[episode.steps[-1]._replace(last=None)])
    if stage.nudged and context.sometimes(stage.nudged) and clause.action not in _OF_THE_START:
        for last in (False, False, True):  # most nudges leave it met
            with suppress(UnfitError):
                again = table.nudged(clause).play(Plan((clause,)), clause, steps=1)
                if last or again.steps[0].options:
                    yield again
                    return


def _task(rng: Generator, random: Random) -> Iterator[ClauseEpisode]:
    task, document = ACTING.task(rng)
    plan = plan_of(task, document)[0]
    table = _Table(rng, SceneContext(document.objects, random, wide=True), document.tool)
    frames = [name for name in document.slots() if name in document.frames]
    for clause in plan.clauses:
        if clause.action == "back":
            table.starts = table.starts[:1]
        played = clause
        if clause.action == "undo" and random.random() < 0.6:  # as when something was parked
            played = Clause(
                "back",
                Ref(
                    tuple(it for it in document.frames["start"] if it in table.context.movers), quantity="all"
                ),
            )
        episode = table.play(
            plan, played, frames if clause.subject.frames or clause.degrees else (), document.max_steps + 2
        )
        yield episode
        table.advance(episode)


def _sweep(rng: Generator) -> Iterator[ClauseEpisode]:
    context, plan = sweep_plan(rng, plain=rng.random() < 0.35)
    yield _Table(rng, context, "spatula").play(plan, plan.clauses[0])


def draw_table(rng: Generator, stage: int = 0) -> tuple[bool, list[ClauseEpisode]]:
    """Whether the table is of VIMA-Bench's kind, and its episodes."""
    luck, random, episodes = rng.random(), Random(int(rng.integers(2**62))), list[ClauseEpisode]()
    with suppress(UnfitError):
        episodes.extend(
            _free(rng, random, stage) if luck < 0.6 else _sweep(rng) if luck < 0.63 else _task(rng, random)
        )
    return luck >= 0.6, episodes
