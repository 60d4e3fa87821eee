"""Plays the expert's moves as a learned policy would: a little off, and now and then with a slip.

Picks and places need no physics. Sweeps go through PyBullet.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from vima_core.tasks.expert import Move, moves_towards
from vima_core.tasks.goals import Goal, progress
from vima_core.tasks.goals.free_space import room_among
from vima_core.utils.arrays import Point
from vima_core.world.scene import Scene, lowered
from vima_core.world.sim import World
from vima_core.world.workspace import SPOTS, Action, Tool, clamp_to_table, stroke


class ExpertStep(NamedTuple):
    """A state, the action that led to it, and the right moves in it; none when it is time to stop."""

    scene: Scene
    last: Action | None
    options: list[Move]
    stage: int


Options = Callable[[Goal, Sequence[Scene]], tuple[int, list[Move]]]
"""Gives the stage in hand, and the right moves."""


def expert_options(goal: Goal, history: Sequence[Scene]) -> tuple[int, list[Move]]:
    stage, conditions, _ = progress(goal, history)
    return stage, moves_towards(conditions, goal, history[0], history[-1])


def play_expert(
    rng: Generator,
    goal: Goal,
    scenes: Sequence[Scene],
    tool: Tool,
    steps: int,
    expert: Options = expert_options,
    meddled: bool = False,
) -> Iterator[ExpertStep]:
    """Go on from the last of `scenes`. If `meddled`, someone moves an object now and then."""
    history, last = list(scenes), None
    with ExitStack() as stack:
        world = stack.enter_context(closing(World(history[-1], tool))) if tool == "spatula" else None
        for step in range(steps):
            stage, options = expert(goal, history)
            yield ExpertStep(history[-1], last, options, stage)
            if not options or step + 1 == steps:
                return
            move = options[rng.integers(len(options))]
            last, scene = _sweep(rng, move, world) if world else _carry(rng, move, history[-1])
            history.append(_meddled(rng, scene) if meddled and rng.random() < 0.35 else scene)


def _meddled(rng: Generator, scene: Scene) -> Scene:
    name = list(scene)[rng.integers(len(scene))]
    body = scene[name]
    free = SPOTS[room_among(scene.values()) > body.shape.radius + 0.005]
    if not len(free) or any(other.covers(body) for other in scene.values()):
        return scene
    return {**scene, name: body.posed(clamp_to_table(*rng.normal(rng.choice(free), 0.002)))}


def _destination(rng: Generator, move: Move) -> Point:
    if move.spots is None:
        return clamp_to_table(*rng.normal(move.action.pose1, 0.002))
    return clamp_to_table(*rng.normal(rng.choice(SPOTS, p=move.spots / move.spots.sum()), 0.005))


def _sweep(rng: Generator, move: Move, world: World) -> tuple[Action, Scene]:
    at, to = rng.normal(world.scene[move.name].at, 0.002), _destination(rng, move)
    reached = clamp_to_table(*(at + (to - at) * rng.uniform(0.1, 0.7))) if rng.random() < 0.08 else to
    for _ in world.act(stroke(clamp_to_table(*at), reached)):
        pass
    return stroke(clamp_to_table(*at), to), world.scene


def _carry(rng: Generator, move: Move, scene: Scene) -> tuple[Action, Scene]:
    """Return the action as a policy would give it, and the table after it."""
    body, pose0 = scene[move.name], clamp_to_table(*rng.normal(move.action.pose0, 0.002))
    action = Action(pose0, _destination(rng, move), 5.0 * round(move.action.turn / 5))
    at, yaw, luck = rng.normal(action.pose1, 0.002), body.pose.yaw + action.turn, rng.random()
    # A turn on the spot never slips, as one that symmetry hides could not be checked by sight.
    if not np.allclose(move.action.pose0, move.action.pose1, atol=0.02):
        if luck < 0.03:
            return action, scene
        if luck < 0.05:  # dropped on the way
            at = pose0 + (at - pose0) * rng.uniform(0.15, 0.85) + rng.normal(0, 0.02, 2)
        elif luck < 0.08:
            direction = rng.uniform(0, 2 * np.pi)
            at = at + rng.uniform(0.045, 0.12) * np.array([np.cos(direction), np.sin(direction)])
        if luck > 0.93 and action.turn:
            yaw = rng.uniform(0, 360)
    others = [other for other in scene.values() if other is not body]
    return action, {**scene, move.name: lowered(body.posed(clamp_to_table(*at), rng.normal(yaw, 1)), others)}
