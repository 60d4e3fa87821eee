"""Scripted demonstrations, as the policy will see them: rendered, detected and encoded.

Objects are moved without physics, with the noise of settling and now and then a slip, after which
the expert carries on. Half of the episodes go through the detector, and so carry its mistakes.
"""

import json
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator

from vima_core.arrays import Floats, Ints
from vima_core.expert import Move, moves
from vima_core.goals import goal_of
from vima_core.perception.sight import Perception, Sight
from vima_core.policy.tokens import chain, step_tokens
from vima_core.prompt import Document
from vima_core.prompt.text import Slot
from vima_core.render.views import object_views, table_views
from vima_core.scene import Body, Scene, lowered
from vima_core.tasks import TASKS
from vima_core.tasks.splits import LEVELS, wide_split
from vima_core.workspace import PARKING_SPOTS, Action, MaskSource, Views, clamp_to_table

_TASK_ODDS = {
    "simulator": {"visual_manipulation": 0.2, "rotate": 0.15, "rearrange": 0.37, "follow_order": 0.28},
    "detector": {"visual_manipulation": 0.14, "rotate": 0.08, "rearrange": 0.26, "follow_order": 0.52},
}
"""The detector errs most on piles, so it is shown the most of them."""
_SPLITS = [wide_split(invented=True)] * 17 + list(LEVELS.values())
_HOVER = 0.018
"""VIMA-Bench pictures its frames and first observation before objects have fallen this far."""

ANSWER = np.dtype(
    [
        ("step", np.int64),
        ("pick", np.int64),  # the index in the history
        ("anchor", np.float32, 2),
        ("place", np.float32, 2),
        ("turn", np.float32),
        ("spots", np.bool_, len(PARKING_SPOTS)),  # all False unless it parks
    ]
)


class Demonstration(NamedTuple):
    """Arrays, each with a leading axis of its own length, so that many pack into one file.

    A `look` numbers the true shape and texture of a token, and is -1 for anything else.
    """

    wording: np.ndarray
    """The bytes of a `Wording` in JSON."""
    pictures: Ints
    """(picture, 2): how many objects each has, and whether it is a lone object."""
    pictured: Floats
    pictured_look: Ints
    features: Floats
    kind: Ints
    group: Ints
    turn: Floats
    look: Ints
    stops: np.ndarray
    answers: np.ndarray


def demonstrate(rng: Generator, perception: Perception, source: MaskSource) -> Demonstration:
    odds = _TASK_ODDS[source]
    task = TASKS[rng.choice(list(odds), p=list(odds.values()))]
    document = task.sample(rng, _SPLITS[rng.integers(len(_SPLITS))])
    camera = _Camera(perception, source, _HOVER if rng.random() < 0.25 else 0.0)
    pictures = [camera.picture(document, name) for name in document.slots()]

    goal, history = goal_of(document), [document.table()]
    steps, looks, stops, answers = [], [], [], []
    last, length = None, 0
    for step in range(document.max_steps):
        sight, owners, look = camera.table(history[-1], hovering=step == 0)
        steps.append(step_tokens(step, sight.tokens, document.tool, last))
        looks.append([-1, *look, *[-1] * (2 if last else 0)])
        options = moves(goal, history)
        stops.append(not options)
        names = list(history[-1])
        for move in options:
            if (owner := names.index(move.name)) in owners:
                spots = False if move.spots is None else move.spots
                pick = length + 1 + owners.index(owner)
                answers.append(
                    (step, pick, move.anchor or (0, 0), move.action.pose1, move.action.turn, spots)
                )
        if not options:
            break
        last, scene = _carry_out(rng, options[rng.integers(len(options))], history[-1])
        history.append(scene)
        length += len(looks[-1])

    tokens = chain(steps)
    wording = json.dumps([None if isinstance(part, Slot) else part for part in document.parts()])
    return Demonstration(
        np.frombuffer(wording.encode(), np.uint8),
        np.array(
            [
                (len(sight.tokens), name in document.objects)
                for (sight, _), name in zip(pictures, document.slots(), strict=True)
            ]
        ),
        np.concatenate([sight.tokens for sight, _ in pictures], dtype=np.float16),
        np.array([each for _, look in pictures for each in look], np.int64),
        tokens.features.to(torch.float16).numpy(),
        tokens.kind.numpy(),
        tokens.group.numpy(),
        tokens.turn.numpy(),
        np.concatenate(looks),
        np.array(stops),
        np.array(answers, ANSWER),
    )


def _carry_out(rng: Generator, move: Move, scene: Scene) -> tuple[Action, Scene]:
    """Return the action as a policy would give it, and the table after it."""
    body, action = scene[move.name], move.action
    place = action.pose1 if move.spots is None else rng.choice(PARKING_SPOTS[move.spots])
    pose0, pose1 = (clamp_to_table(*rng.normal(point, 0.002)) for point in (action.pose0, place))
    on_the_spot = np.allclose(action.pose0, action.pose1, atol=0.02)
    action = Action(pose0, pose1, 5.0 * round(action.turn / 5))
    at, yaw, luck = rng.normal(pose1, 0.002), body.pose.yaw + action.turn, rng.random()
    if not on_the_spot:  # a turn that symmetry hides could not be checked by sight
        if luck < 0.03:
            return action, scene
        if luck < 0.07:
            direction = rng.uniform(0, 2 * np.pi)
            at = at + rng.uniform(0.045, 0.12) * np.array([np.cos(direction), np.sin(direction)])
        if luck > 0.93 and action.turn:
            yaw = rng.uniform(0, 360)
    others = [other for other in scene.values() if other is not body]
    return action, {**scene, move.name: lowered(body.posed(clamp_to_table(*at), rng.normal(yaw, 1)), others)}


class _Camera:
    """Sees as the policy does, and also tells which object each token really shows."""

    def __init__(self, perception: Perception, source: MaskSource, hover: float) -> None:
        self._perception, self._source, self._hover = perception, source, hover
        self._looks: dict[tuple[str, str], int] = {}

    def picture(self, document: Document, name: str) -> tuple[Sight, list[int]]:
        if name in document.frames:
            sight, _, look = self.table(document.frame(name), hovering=True)
            return sight, look
        body = document.objects[name].body()
        sight = self._perception.see(object_views(body), self._source, alone=True)
        return sight, [self._look(body)] * len(sight.tokens)

    def table(self, scene: Scene, hovering: bool) -> tuple[Sight, list[int], list[int]]:
        lift = self._hover * hovering
        bodies = [
            replace(b, pose=replace(b.pose, z=b.pose.z + lift * b.shape.movable)) for b in scene.values()
        ]
        views = table_views(bodies)
        sight = self._perception.see(views, self._source)
        owners = _owners(sight, views, len(bodies))
        return sight, owners, [-1 if owner < 0 else self._look(bodies[owner]) for owner in owners]

    def _look(self, body: Body) -> int:
        return self._looks.setdefault(body.look, len(self._looks))


def _owners(sight: Sight, truth: Views, count: int) -> list[int]:
    """Give each body to the token that overlaps it most, if that is well enough. Others get -1."""
    assert truth.masks is not None
    overlap = np.zeros((len(sight.tokens), count + 1))
    for row, labels in zip(overlap, sight.labels, strict=True):
        view = int(labels[0] == 0)
        pixels = truth.masks[view][sight.detections[view].masks == labels[view]]
        shared = np.bincount(pixels, minlength=count + 1)
        areas = np.bincount(truth.masks[view].ravel(), minlength=count + 1)
        row[1:] = (shared / (len(pixels) + areas - shared))[1:] * (1 - view / 2)
    best = overlap.argmax(axis=1)
    return [
        int(body) - 1 if overlap[token, body] > 0.2 and overlap[:, body].argmax() == token else -1
        for token, body in enumerate(best)
    ]
