"""The data mixes: how often each task and kind of prompt is drawn. Episodes come in groups on one table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from vima_core.prompt import Document
from vima_core.tasks.benchmark import LEVELS, TASKS
from vima_core.tasks.benchmark.splits import TRAINING, widened
from vima_core.tasks.goals import goal_of
from vima_core.tasks.goals.free_space import room_among
from vima_core.tasks.goals.zones import Zone
from vima_core.tasks.language.meanings import KINDS, idle_plan, plan_for
from vima_core.tasks.language.mirror import ACROSS, ALONG, mirrored
from vima_core.tasks.language.patterns import colourless, set_aside
from vima_core.tasks.language.plan import SIDES, Plan
from vima_core.tasks.language.planning import any_plan, set_plan, sibling
from vima_core.tasks.language.scene_context import SceneContext, UnfitError, retry
from vima_core.tasks.language.sets import SETS
from vima_core.tasks.language.speaker import sample_utterance
from vima_core.tasks.language.sweeps import idle_sweep, sweep_plan
from vima_core.tasks.language.tables import lay_table
from vima_core.tasks.language.to_goal import document_of, has_work
from vima_core.tasks.language.utterance import Utterance
from vima_core.world.workspace import SPOTS, MaskSource

_SEEN_TASKS = {
    "visual_manipulation": 6,
    "scene_understanding": 10,
    "rotate": 4,
    "rearrange": 9,
    "rearrange_then_restore": 8,
    "novel_adj": 11,
    "novel_noun": 4,
    "twist": 9,
    "follow_order": 8,
    "sweep_without_exceeding": 9,
    "same_shape": 5,
    "manipulate_old_neighbor": 9,
    "pick_in_order_then_restore": 6,
}
_ALL_TASKS = (
    _SEEN_TASKS
    | {"visual_manipulation": 4, "rearrange": 12, "follow_order": 10, "same_shape": 10}
    | {"novel_adj_and_noun": 5, "follow_motion": 5, "sweep_without_touching": 14, "same_texture": 8}
)
_HARD_TO_DETECT = {"follow_order": 2.5, "sweep_without_exceeding": 1.3, "pick_in_order_then_restore": 1.3}
_PLANS = {"1": 24, "2": 14, "3": 7, "4": 5, "set": 13, "tight": 8}
_PLANS |= {"referring": 10, "moving": 9, "sets": 8, "negation": 7, "order": 8, "frames": 6}
_REASONS = {"holds": 6, "absent": 5, "forbidden": 4, "hands_off": 1, "nonsense": 3}
_PLANS_PER_TABLE = 3
_TIGHT = 0.02
WORDINGS = 12
"""For each episode of free wording."""


class EpisodeSpec(NamedTuple):
    """With `wordings`, the document's own text is not used, and `ranks` has each stage's clause."""

    document: Document
    wordings: Sequence[tuple[Plan, Utterance]] = ()
    ranks: Sequence[int] = ()


@dataclass(frozen=True)
class DataMix:
    number: int
    tasks: dict[str, int]
    """Each task's weight."""
    held_out: bool
    """Whether it may use what VIMA-Bench holds out, and free wording."""

    def group(self, rng: Generator, source: MaskSource, words: Sequence[str]) -> list[EpisodeSpec]:
        if not self.held_out or (luck := rng.random()) < 0.48:
            return [EpisodeSpec(self.document(rng, source))]
        return _sweep_group(rng, words) if luck < 0.54 else free_wording_group(rng, words)

    def document(self, rng: Generator, source: MaskSource) -> Document:
        odds = [
            w * (_HARD_TO_DETECT.get(name, 1) if source == "detector" else 1)
            for name, w in self.tasks.items()
        ]
        task = TASKS[rng.choice(list(self.tasks), p=[each / sum(odds) for each in odds])]
        if rng.random() < 0.8:
            document = task.sample(rng, widened(self.held_out))
            if not (self.held_out and colourless(document.text) in set_aside()):
                return document
        return task.sample(rng, LEVELS[rng.choice(task.levels)] if self.held_out else TRAINING)


MIXES = {"bench": DataMix(0, _SEEN_TASKS, held_out=False), "studio": DataMix(1, _ALL_TASKS, held_out=True)}


def _sweep_group(rng: Generator, words: Sequence[str]) -> list[EpisodeSpec]:
    episodes = []
    with suppress(UnfitError):
        context, plan = sweep_plan(rng, plain=rng.random() < 0.35)
        episodes.append(_episode(context, plan, words))
        if context.sometimes(0.3):
            plans = [retry(partial(idle_sweep, context, plan), 5) for _ in range(WORDINGS)]
            said = [(each, sample_utterance(context, each, context.random, words=words)) for each in plans]
            episodes.append(EpisodeSpec(document_of(context, replace(plan, idle=True)).document, said))
    return episodes


def free_wording_group(rng: Generator, words: Sequence[str]) -> list[EpisodeSpec]:
    """Several plans share one table, and so do many prompts that ask for nothing: only the words tell."""
    random = Random(int(rng.integers(2**62)))
    context, episodes = SceneContext(lay_table(rng), random), list[EpisodeSpec]()
    for kind in random.choices(list(_PLANS), list(_PLANS.values()), k=_PLANS_PER_TABLE):
        with suppress(UnfitError):
            episodes.append(retry(partial(_drawn, context, _sampler(context, kind), words), 5))
            if context.sometimes(0.3):
                episodes.append(_episode(context, sibling(context, episodes[-1].wordings[0][0]), words))
    idle = []
    for reason in random.choices(list(_REASONS), list(_REASONS.values()), k=WORDINGS):
        with suppress(UnfitError):
            plan = retry(partial(idle_plan, context, reason, context.sometimes(0.3)), 6)
            plan = mirrored(plan, random.randrange(4))
            idle.append((plan, sample_utterance(context, plan, random, words=words)))
    if idle:
        frames = next((plan.frames for plan, _ in idle if plan.frames), {})
        idle = [(plan, said) for plan, said in idle if not plan.frames or plan.frames is frames]
        episodes.append(EpisodeSpec(document_of(context, Plan((), frames, idle=True)).document, idle))
    return episodes


def _sampler(context: SceneContext, kind: str) -> Callable[[], Plan]:
    if kind in KINDS:
        return partial(plan_for, context, context.choose(KINDS[kind]))
    if kind == "tight":
        return partial(_tight_plan, context)
    if kind == "set":
        return partial(set_plan, context, context.choose((*SETS, "number", "except")))
    return partial(any_plan, context, int(kind), sets=0.1 * (kind != "1"))


def _tight_plan(context: SceneContext) -> Plan:
    """One move to a place that has little room, or none until something is parked."""
    scene = context.scene
    for _ in range(6):
        plan = plan_for(
            context, context.choose((*SIDES, "next_to", "between", "between", "corner", "middle"))
        )
        zone = goal_of(document_of(context, plan).document)[0][0]
        assert isinstance(zone, Zone)
        body = scene[zone.subject]
        room = room_among(other for other in scene.values() if other is not body) - body.shape.radius
        if np.minimum(room, zone.margin(SPOTS, scene)).max() < _TIGHT:
            return plan
    raise UnfitError


def _drawn(context: SceneContext, sampler: Callable[[], Plan], words: Sequence[str]) -> EpisodeSpec:
    return _episode(context, sampler(), words)


def _episode(context: SceneContext, plan: Plan, words: Sequence[str]) -> EpisodeSpec:
    document, ranks = document_of(context, plan)
    if not has_work(context, document):
        raise UnfitError
    mirrors = (0, ACROSS) if document.tool == "spatula" else (0, ACROSS, ALONG, ACROSS | ALONG)
    plans = [mirrored(plan, mirror) for mirror in mirrors] * (WORDINGS // len(mirrors))
    return EpisodeSpec(
        document,
        [(each, sample_utterance(context, each, context.random, words=words)) for each in plans],
        ranks,
    )
