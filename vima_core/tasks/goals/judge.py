"""The strict judge. It reads the settled states of a run: the start, and one after each action."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import scipy

from vima_core.tasks.goals.compiler import Goal, Stage
from vima_core.tasks.goals.conditions import (
    POSITION_TOLERANCE,
    TURN_TOLERANCE,
    At,
    Condition,
    Idle,
    Placing,
    yaw_error,
)
from vima_core.tasks.goals.sweeping import Swept
from vima_core.tasks.goals.zones import Zone
from vima_core.world.scene import Body, Scene

CLEARANCE = 0.012
"""An object this close to where another must go is in the way."""
_NUDGE = 2 * TURN_TOLERANCE


class Progress(NamedTuple):
    stage: int
    """The stage being worked on. The last one stays open, as it must hold at the end."""
    conditions: Stage
    """That stage's conditions, shared out among identical objects as best fits the present state."""
    early: tuple[str, ...]
    """Objects that were brought to a later stage's goal too soon."""


def progress(goal: Goal, history: Sequence[Scene]) -> Progress:
    start, stage, early = history[0], 0, list[str]()
    played: dict[str, str] = {}

    def cast(index: int, now: Scene) -> Stage:
        """An object that has played one role cannot also stand in for its twin in a later stage."""
        roles = {condition.subject for condition in goal[index]}
        return _cast(
            goal[index], start, now, {player for role, player in played.items() if role not in roles}
        )

    if len(goal) == 1:
        return Progress(0, cast(0, history[-1]), ())
    for before, now in zip([start, *history], history, strict=False):
        waiting = cast(stage, now)
        in_place = {c.subject for c in waiting} - {c.subject for c in unmet(waiting, start, now)}
        shifted = {
            name for name in now if now[name] is not before[name] and _shifted(before[name], now[name])
        }
        early += [
            condition.subject
            for later in range(stage + 1, len(goal))
            for condition in cast(later, now)
            if condition.subject not in in_place
            and condition.subject in shifted
            and condition.fault(start, before)
            and not condition.fault(start, now)
        ]
        while stage + 1 < len(goal) and not unmet(done := cast(stage, now), start, now):
            played |= {role.subject: player.subject for role, player in zip(goal[stage], done, strict=True)}
            stage += 1
    return Progress(stage, cast(stage, history[-1]), tuple(dict.fromkeys(early)))


def _shifted(before: Body, now: Body) -> bool:
    return math.dist(before.at, now.at) > POSITION_TOLERANCE or abs(yaw_error(now, before.pose.yaw)) > _NUDGE


def unmet(conditions: Iterable[Condition], start: Scene, now: Scene) -> list[Condition]:
    return [condition for condition in conditions if condition.fault(start, now)]


def faults(goal: Goal, history: Sequence[Scene], trail: Sequence[Scene] = ()) -> list[str]:
    """Return every reason why the run fails; none if it succeeds. `trail` holds the states in between."""
    start, now = history[0], history[-1]
    stage, conditions, early = progress(goal, history)
    if any(isinstance(condition, Idle) for condition in conditions) and len(goal) == 1 < len(history):
        return ["It acted, but should have done nothing."]
    prefix = f"Stage {stage + 1} of {len(goal)}: " if len(goal) > 1 else ""
    return [
        *(f"{prefix}{c.subject} {c.fault(start, now)}." for c in unmet(conditions, start, now)),
        *(f"{name} went to a later stage's goal too soon." for name in early),
        *(
            f"{name} was {_furthest(name, history)}, but should have been left alone."
            for name in _disturbed(goal, history)
        ),
        *(each for part in goal for c in part if isinstance(c, Swept) for each in c.breaches(history, trail)),
    ]


def _furthest(name: str, history: Sequence[Scene]) -> str:
    start = history[0][name]
    if (distance := max(math.dist(start.at, now[name].at) for now in history)) > POSITION_TOLERANCE:
        return f"moved {100 * distance:.0f} cm"
    return f"turned {max(abs(yaw_error(now[name], start.pose.yaw)) for now in history):.0f}°"


def in_the_way(condition: Placing, start: Scene, now: Scene, generous: bool = False) -> list[str]:
    """Name the movers that lie on the subject, or where it has to go.

    The `generous` judge counts whatever could be in the way at some yaw; the expert, what is.
    """
    subject = now[condition.subject]
    if isinstance(condition, Zone):
        target = condition.target(start, now, snug=not generous)
    else:
        target = condition.target(start, now)
    arrived = subject.posed(target.at, target.yaw)
    collides = arrived.near if generous else arrived.overlaps
    base = now[target.onto] if target.onto else None

    def blocks(body: Body) -> bool:
        if not isinstance(condition, At | Zone) or body is base or (base and base.covers(body)):
            return False  # containers take piles, and what carries the base belongs there
        return collides(body, CLEARANCE if target.spots is None else 0.0)

    return [
        name
        for name, body in now.items()
        if body.shape.movable and body is not subject and (body.covers(subject) or blocks(body))
    ]


def interchangeable(conditions: Iterable[Condition], scene: Scene) -> list[list[str]]:
    """Group the objects that look alike, or that the conditions make peers."""
    peers: dict[str, tuple[str, ...]] = {}
    for condition in conditions:
        peers |= dict.fromkeys(condition.peers, condition.peers) | {name: (name,) for name in condition.exact}
    groups = defaultdict(list)
    for name, body in scene.items():
        groups[peers.get(name, body.look)].append(name)
    return list(groups.values())


def _cast(stage: Stage, start: Scene, now: Scene, busy: set[str]) -> Stage:
    """Let identical objects take one another's roles, wherever that meets more conditions."""
    players: dict[str, str] = {}
    for alike in interchangeable(stage, now):
        roles = [name for name in alike if any(condition.subject == name for condition in stage)]
        group = [name for name in alike if name not in busy]
        if len(alike) > 1 and 0 < len(roles) <= len(group):
            costs = [
                [
                    len(unmet((replace(c, subject=player) for c in stage if c.subject == role), start, now))
                    + 0.01 * (player != role)
                    for player in group
                ]
                for role in roles
            ]
            players |= {
                roles[row]: group[column]
                for row, column in zip(*scipy.optimize.linear_sum_assignment(costs), strict=True)
            }
    return tuple(replace(c, subject=players[c.subject]) if c.subject in players else c for c in stage)


def _disturbed(goal: Goal, history: Sequence[Scene]) -> list[str]:
    """Return the bystanders that moved or turned: all but what the goal moves and what stood in its way."""
    start = history[0]
    moved = {name for name in start if any(_shifted(start[name], now[name]) for now in history)}
    free: set[str] = set()
    conditions = list(dict.fromkeys(condition for stage in goal for condition in stage))
    for condition in unmet(conditions, start, start):
        if isinstance(condition, Placing):
            free |= {condition.subject, *in_the_way(condition, start, start, generous=True)}
        else:  # a sweep may jostle other blocks
            free |= {name for name, body in start.items() if body.shape.name.endswith("block")}
            free |= {name for name, body in start.items() if body.look == start[condition.subject].look}
    for condition in (each for stage in goal[1:] for each in stage if isinstance(each, Placing)):
        unmoved = (now for now in history if not _shifted(start[condition.subject], now[condition.subject]))
        if any(condition.fault(start, now) for now in unmoved):  # an earlier stage undid it
            free.add(condition.subject)
    return [
        name
        for group in interchangeable(conditions, start)
        if len(moved.intersection(group)) > len(free.intersection(group))
        for name in group
        if name in moved - free
    ]
