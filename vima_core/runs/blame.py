"""Names the cause of a failure, from the first decision that the expert would not have made."""

import math
from collections.abc import Sequence

import numpy as np

from vima_core.models.checkpoint import EXPERT
from vima_core.prompt import Document
from vima_core.runs.episode import Outcome
from vima_core.runs.record import Blame
from vima_core.runs.rollout import outcome_of
from vima_core.tasks.expert import Move, moves
from vima_core.tasks.goals import Goal, goal_of
from vima_core.tasks.goals.conditions import POSITION_TOLERANCE, TURN_TOLERANCE, Idle, Placing, Turned
from vima_core.tasks.goals.sweeping import Swept
from vima_core.world.scene import Scene
from vima_core.world.workspace import SPOTS, Action, MaskSource, wrap_degrees

_NEAR_SPOT = 0.05


def explain(document: Document, policy: str, masks: MaskSource, outcome: Outcome) -> Blame | None:
    """Say why a run failed. Detection is to blame if it succeeds with the simulator's masks."""
    if outcome.verdict != "failure":
        return None
    blame = diagnose(document, outcome.history, outcome.actions)
    detected = policy != EXPERT and masks != "simulator"
    if detected and not outcome_of(document, policy, "simulator").faults:
        return Blame(cause="detection", step=blame.step)
    return blame


def diagnose(document: Document, history: Sequence[Scene], actions: Sequence[Action]) -> Blame:
    """Reading: it did what the prompt asks for at no stage, or nothing at all.

    Choice: it did something that is asked for, but in the wrong order, too often or too seldom, or
    picked a bad spot. Execution: every decision was right, and the world did not follow.
    """
    goal = goal_of(document)
    for step, action in enumerate(actions):
        options = moves(goal, history[: step + 1])
        if not any(_agrees(action, move) for move in options):
            parks = any(move.spots is not None and _picks(action, move) for move in options)
            asked = parks or _asked_for(action, goal, history[0], history[step])
            return Blame(cause="choice" if asked else "reading", step=step)
    if not actions:
        return Blame(cause="reading", step=0)
    if len(actions) < document.max_steps and moves(goal, history):
        return Blame(cause="choice", step=len(actions))
    return Blame(cause="execution", step=len(actions) - 1)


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


def _asked_for(action: Action, goal: Goal, start: Scene, now: Scene) -> bool:
    for condition in (each for stage in goal for each in stage):
        if isinstance(condition, Idle):
            return False
        names = condition.blocks(now) if isinstance(condition, Swept) else [condition.subject]
        if all(math.dist(action.pose0, now[name].at) > POSITION_TOLERANCE for name in names):
            continue
        if isinstance(condition, Turned):
            return abs(wrap_degrees(action.turn - condition.degrees)) <= TURN_TOLERANCE
        if (
            not isinstance(condition, Placing)
            or math.dist(action.pose1, condition.target(start, now).at) < _NEAR_SPOT
        ):
            return True
    return False
