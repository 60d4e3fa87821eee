"""Names the cause of a failure, from the first decision that was neither the expert's nor a step forward."""

import math
from collections.abc import Sequence

import numpy as np

from vima_core.models.interface import Wrap
from vima_core.prompt import Document
from vima_core.runs.episode import Outcome
from vima_core.runs.policies import PolicyLike, is_learned
from vima_core.runs.record import Blame
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.expert import Move, moves, moves_towards
from vima_core.tasks.goals import Goal, goal_of, progress
from vima_core.tasks.goals.compiler import Stage
from vima_core.tasks.goals.conditions import (
    POSITION_TOLERANCE,
    TURN_TOLERANCE,
    Condition,
    Placing,
    Turned,
    group_of,
)
from vima_core.tasks.goals.sweeping import Swept
from vima_core.tasks.goals.zones import Zone
from vima_core.world.scene import Scene, lowered, uppermost_at
from vima_core.world.workspace import SPOTS, Action, MaskSource, wrap_degrees

_NEAR_SPOT = 0.05


def explain(
    document: Document, policy: PolicyLike, masks: MaskSource, outcome: Outcome, around: Wrap | None = None
) -> Blame | None:
    """Say why a run failed. Detection is to blame if it succeeds with the simulator's masks."""
    if outcome.verdict != "failure" or outcome.ended == "error":
        return None
    prompt, turn = next((number, it) for number, it in enumerate(outcome.turns) if it.faults)
    blame = diagnose(document, turn.history, turn.actions, turn.goal)
    step = blame.step + sum(len(it.actions) for it in outcome.turns[:prompt])
    detected = is_learned(policy) and masks != "simulator"
    if detected and not outcome_of(document, policy, "simulator", around).faults:
        return Blame(cause="detection", step=step, prompt=prompt)
    return Blame(cause=blame.cause, step=step, prompt=prompt)


def diagnose(
    document: Document, history: Sequence[Scene], actions: Sequence[Action], goal: Goal = ()
) -> Blame:
    """Reading: it did what the prompt asks for at no stage, or nothing at all.

    Choice: it did something that is asked for, but in the wrong order, too often or too seldom, or
    picked a bad spot. Execution: every decision was right, and the world did not follow.
    """
    goal, start = goal or goal_of(document), history[0]
    for step, (action, now) in enumerate(zip(actions, history, strict=False)):
        due = progress(goal, history[: step + 1]).conditions
        options = moves_towards(due, goal, start, now)
        name, meant = _intended(action, now)
        if any(_agrees(action, move) for move in options):
            continue
        if name and document.tool == "suction" and _advances(name, due, start, now, meant):
            continue
        parks = any(move.parks and _picks(action, move) for move in options)
        conditions = (each for stage in goal for each in stage)
        asked = parks or (name and any(_asks_for(each, name, action, start, meant) for each in conditions))
        return Blame(cause="choice" if asked else "reading", step=step)
    if not actions:
        return Blame(cause="reading", step=0)
    if len(actions) < document.max_steps and moves(goal, history):
        return Blame(cause="choice", step=len(actions))
    return Blame(cause="execution", step=len(actions) - 1)


def _intended(action: Action, now: Scene) -> tuple[str | None, Scene]:
    """The object that an action takes, and the table as it would be if all went as planned."""
    name = uppermost_at(action.pose0, now)
    if name is None or not now[name].shape.movable:
        return None, now
    body = now[name]
    x, y = np.add(body.at, np.subtract(action.pose1, action.pose0)).tolist()
    others = (other for other in now.values() if other is not body)
    return name, {**now, name: lowered(body.posed((x, y), body.pose.yaw + action.turn), others)}


def _advances(name: str, due: Stage, start: Scene, now: Scene, meant: Scene) -> bool:
    """Whether less of the present stage is left to do, though the expert would have gone another way."""

    def left(scene: Scene) -> int:
        return sum(each.steps_left(start, scene) for each in due)

    return any(name in each.movers for each in due) and left(meant) < left(now)


def _picks(action: Action, move: Move) -> bool:
    return math.dist(action.pose0, move.action.pose0) <= POSITION_TOLERANCE


def _agrees(action: Action, move: Move) -> bool:
    if move.spots is not None:
        near = np.linalg.norm(SPOTS - action.pose1, axis=1) < _NEAR_SPOT
        return _picks(action, move) and bool((move.spots[near] > 0.1).any())
    return (
        _picks(action, move)
        and math.dist(action.pose1, move.action.pose1) <= POSITION_TOLERANCE
        and (
            math.dist(move.action.pose0, move.action.pose1) > POSITION_TOLERANCE
            or abs(wrap_degrees(action.turn - move.action.turn)) <= TURN_TOLERANCE
        )
    )


def _asks_for(condition: Condition, name: str, action: Action, start: Scene, meant: Scene) -> bool:
    """Whether the move is this condition's, or a near miss of it."""
    if isinstance(condition, Swept):
        return name in condition.blocks(meant)
    alike = {*group_of(condition.subject, condition.peers), *group_of(condition.subject, condition.twins)}
    if name in alike and name not in condition.movers:
        condition = condition.reassigned({condition.subject: name})
    if name not in condition.movers:
        return False
    if isinstance(condition, Turned):
        return abs(wrap_degrees(action.turn - condition.degrees)) <= condition.tolerance
    if not isinstance(condition, Placing) or not condition.fault(start, meant):
        return True
    return math.dist(action.pose1, condition.target(start, meant).at) < _NEAR_SPOT or (
        isinstance(condition, Zone) and condition.since(start).slack(meant) > -_NEAR_SPOT
    )
