"""The expert with the suction cup."""

from collections.abc import Sequence

import numpy as np

from vima_core.tasks.expert.move import Move
from vima_core.tasks.goals.conditions import Placing, Turned
from vima_core.tasks.goals.free_space import room_among
from vima_core.tasks.goals.judge import in_the_way
from vima_core.world.scene import Body, Scene
from vima_core.world.workspace import SPOTS, Action, clamp_to_table, likeliest_spot, wrap_degrees

_AMPLE_ROOM = 0.055


def placings(conditions: Sequence[Placing], ever: Sequence[Placing], start: Scene, now: Scene) -> list[Move]:
    """Work towards `conditions`, and park nothing where any stage (`ever`) needs room."""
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
        # Nothing is put on what has yet to leave, nor beside what has yet to move.
        base = condition.target(start, now).onto
        leaving = pending - {condition.subject}
        blocking += [name for name in now if name in leaving and base and now[name].rests_on(now[base])]
        blockers += blocking
        waits = any(c.subject in condition.landmarks and not pending.intersection(c.landmarks) for c in todo)
        if not blocking and not waits and base not in pending:
            direct.append(_carry(condition, start, now))
    liftable = [
        name for name in dict.fromkeys(blockers) if not any(b.covers(now[name]) for b in now.values())
    ]
    # Something with a place of its own is parked only to break a deadlock.
    parked = [name for name in liftable if name not in pending or not direct]
    parked = [name for name in parked if name not in pending] or parked
    reserved = [now[c.subject].posed(c.target(start, now).at) for c in ever] if parked else []
    return direct + [park(name, now, reserved) for name in parked]


def _wanted(condition: Placing, start: Scene, now: Scene) -> bool:
    """The judge forgives a turn that symmetry hides, but whoever asked for it expects to see it."""
    if isinstance(condition, Turned):
        turned = now[condition.subject].pose.yaw - start[condition.subject].pose.yaw
        if abs(wrap_degrees(condition.degrees - turned)) > condition.tolerance:
            return True
    return condition.fault(start, now) is not None


def _carry(condition: Placing, start: Scene, now: Scene) -> Move:
    body, target = now[condition.subject], condition.target(start, now)
    turn = 0.0 if target.yaw is None else wrap_degrees(target.yaw - body.pose.yaw)
    x, y = body.middle[:2]
    action = Action(clamp_to_table(x, y), clamp_to_table(*target.at), turn)
    return Move(condition.subject, action, target.anchor, target.spots)


def park(name: str, now: Scene, reserved: list[Body]) -> Move:
    body = now[name]
    room = np.minimum(room_among([*now.values(), *reserved]) - body.shape.radius, _AMPLE_ROOM)
    merit = room / 0.008 - np.linalg.norm(SPOTS - body.at, axis=1) / 0.1
    spots = np.exp(merit - merit.max())
    return Move(name, Action(clamp_to_table(*body.at), likeliest_spot(spots)), spots=spots, parks=True)
