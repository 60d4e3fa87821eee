"""The scripted expert. It reads the goal and the true state, which the learned policy never does."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from vima_core.arrays import Floats, Mask, Point
from vima_core.goals import Goal, progress
from vima_core.goals.conditions import TURN_TOLERANCE, Condition, Turned
from vima_core.goals.judge import CLEARANCE, in_the_way
from vima_core.scene import Body, Scene
from vima_core.workspace import PARKING_SPOTS, X_RANGE, Y_RANGE, Action, clamp_to_table, wrap_degrees


@dataclass(frozen=True)
class Move:
    """One right thing to do next.

    The place is meant in relation to `anchor` or, for a blocker, is any of the free `spots`
    (bool, one for each of PARKING_SPOTS).
    """

    name: str
    action: Action
    anchor: Point | None = None
    spots: Mask | None = None


def moves(goal: Goal, history: Sequence[Scene]) -> list[Move]:
    """Return every right next move, the expert's own first; none when it should stop."""
    start, now = history[0], history[-1]
    conditions = progress(goal, history).conditions
    todo = [c for c in conditions if now[c.subject].shape.movable and _wanted(c, start, now)]
    pending = {condition.subject for condition in todo}
    settled = {condition.subject for condition in conditions} - pending
    direct, blockers = [], []
    for condition in todo:
        # What already lies as pictured stays, however close, unless it pins the subject down.
        blocking = [
            name
            for name in in_the_way(condition, start, now)
            if name not in settled or now[name].covers(now[condition.subject])
        ]
        blockers += blocking
        if not blocking and condition.target(start, now).onto not in pending:
            direct.append(_carry(condition, start, now))
    liftable = [
        name for name in dict.fromkeys(blockers) if not any(b.covers(now[name]) for b in now.values())
    ]
    # Something with a place of its own is parked only to break a deadlock.
    parked = [name for name in liftable if name not in pending or not direct]
    parked = [name for name in parked if name not in pending] or parked
    reserved = [now[c.subject].posed(c.target(start, now).at) for stage in goal for c in stage]
    return direct + [_park(name, now, reserved) for name in parked]


def _wanted(condition: Condition, start: Scene, now: Scene) -> bool:
    """The judge forgives a turn that symmetry hides, but whoever asked for it expects to see it."""
    if isinstance(condition, Turned):
        turned = now[condition.subject].pose.yaw - start[condition.subject].pose.yaw
        if abs(wrap_degrees(condition.degrees - turned)) > min(TURN_TOLERANCE, abs(condition.degrees) * 0.7):
            return True
    return condition.fault(start, now) is not None


def _carry(condition: Condition, start: Scene, now: Scene) -> Move:
    body, target = now[condition.subject], condition.target(start, now)
    turn = 0.0 if target.yaw is None else wrap_degrees(target.yaw - body.pose.yaw)
    x, y = body.middle[:2]
    return Move(
        condition.subject, Action(clamp_to_table(x, y), clamp_to_table(*target.at), turn), target.anchor
    )


def _park(name: str, now: Scene, reserved: list[Body]) -> Move:
    body = now[name]
    room = _room([*now.values(), *reserved]) - body.shape.radius
    free = room >= min(2.5 * CLEARANCE, room.max())
    nearest = min(PARKING_SPOTS[free], key=lambda spot: math.dist(spot, body.at))
    return Move(name, Action(clamp_to_table(*body.at), clamp_to_table(*nearest)), spots=free)


def _room(bodies: list[Body]) -> Floats:
    """The distance from each parking spot to the nearest body. An object may overhang the edge a little."""
    spots = shapely.points(PARKING_SPOTS)
    edge = shapely.box(X_RANGE[0], Y_RANGE[0], X_RANGE[1], Y_RANGE[1]).buffer(0.035).exterior
    return np.min(
        [shapely.distance(spots, outline) for outline in (edge, *(b.silhouette for b in bodies))], axis=0
    )
