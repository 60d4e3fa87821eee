"""The strict judge. It reads the settled states of a run: the start, and one after each action."""

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from vima_core.tasks.goals.arrangement import Arrangement
from vima_core.tasks.goals.compiler import Goal, Stage
from vima_core.tasks.goals.conditions import (
    POSITION_TOLERANCE,
    TURN_TOLERANCE,
    At,
    Back,
    Condition,
    FromStart,
    Idle,
    Placing,
    yaw_error,
)
from vima_core.tasks.goals.role_assignment import assign_roles, interchangeable, unmet
from vima_core.tasks.goals.sweeping import Swept
from vima_core.tasks.goals.zones import Zone
from vima_core.world.scene import Body, Scene

CLEARANCE = 0.012
"""An object this close to where another must go is in the way."""
_NUDGE = 2 * TURN_TOLERANCE


class Span(NamedTuple):
    """A stretch of a run in which only the arm acts."""

    history: list[Scene]
    trail: list[Scene]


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

    if len(goal) == 1:
        return Progress(0, assign_roles(goal[0], start, history[-1], played), ())
    for before, now in zip([start, *history], history, strict=False):
        waiting = assign_roles(goal[stage], start, now, played)
        in_place = _movers(waiting) - _movers(unmet(waiting, start, now))
        in_place |= _movers(c for c in unmet(waiting, start, before) if not c.fault(start, now))
        moved = {name for name in now if now[name] is not before[name] and shifted(before[name], now[name])}
        early += [
            name
            for later in range(stage + 1, len(goal) if moved - in_place else 0)
            for condition in assign_roles(goal[later], start, now, played)
            for name in condition.movers
            if name not in in_place
            and name in moved
            and condition.fault(start, before)
            and not condition.fault(start, now)
        ]
        while stage + 1 < len(goal) and not unmet(
            done := assign_roles(goal[stage], start, now, played), start, now
        ):
            for roles, players in zip(goal[stage], done, strict=True):
                played.update(zip(roles.movers, players.movers, strict=True))
            stage += 1
    return Progress(stage, assign_roles(goal[stage], start, history[-1], played), tuple(dict.fromkeys(early)))


def _movers(conditions: Iterable[Condition]) -> set[str]:
    return {name for condition in conditions for name in condition.movers}


def shifted(before: Body, now: Body) -> bool:
    return math.dist(before.at, now.at) > POSITION_TOLERANCE or abs(yaw_error(now, before.pose.yaw)) > _NUDGE


def faults(goal: Goal, history: Sequence[Scene], trail: Sequence[Scene] = ()) -> list[str]:
    """Return every reason why the run fails; none if it succeeds. `trail` holds the states in between."""
    return faults_in(goal, [Span([*history], [*trail])])


def faults_in(goal: Goal, spans: Sequence[Span], spared: Collection[str] = ()) -> list[str]:
    """What changes between two spans is a person's doing, and no fault. The `spared` may be moved."""
    history = [scene for span in spans for scene in span.history]
    start, now = history[0], history[-1]
    stage, conditions, early = progress(goal, history)
    handled = {
        name for a, b in pairwise(spans) for name in now if shifted(a.history[-1][name], b.history[0][name])
    }
    disturbed = {
        name: span for span in spans for name in _disturbed(goal, span.history) if name not in spared
    }
    sweeps = [condition for part in goal for condition in part if isinstance(condition, Swept)]
    acted = len(history) > len(spans)
    if any(isinstance(condition, Idle) for condition in conditions) and len(goal) == 1 and acted:
        return ["It acted, but should have done nothing."]
    prefix = f"Stage {stage + 1} of {len(goal)}: " if len(goal) > 1 else ""
    return [
        *(prefix + c.sentence(start, now) for c in unmet(conditions, start, now)),
        *(f"{name} went to a later stage's goal too soon." for name in early if name not in handled),
        *(
            f"{name} was {_furthest(name, span.history)}, but should have been left alone."
            for name, span in disturbed.items()
        ),
        *(each for sweep in sweeps for span in spans for each in sweep.breaches(*span)),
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
        if not isinstance(condition, At | FromStart | Zone) or body is base or (base and base.covers(body)):
            return False  # containers take piles, and what carries the base belongs there
        return collides(body, CLEARANCE if target.spots is None else 0.0)

    return [
        name
        for name, body in now.items()
        if body.shape.movable and body is not subject and (body.covers(subject) or blocks(body))
    ]


def _cleared_for(arrangement: Arrangement, history: Sequence[Scene]) -> set[str]:
    """What lay on its members, or was at some time in the way of every plan to go on."""
    start, found = history[0], set[str]()
    for now in history:
        if arrangement.fault(start, now) and (plans := arrangement.plans(start, now)):
            blocking = set.intersection(
                *(
                    {name for c in plan if c.fault(start, now) for name in in_the_way(c, start, now)}
                    for plan in plans
                )
            )
            found |= {name for name in blocking if not shifted(start[name], now[name])}
    return found | {
        name for name, body in start.items() if any(body.covers(start[it]) for it in arrangement.members)
    }


def _disturbed(goal: Goal, history: Sequence[Scene]) -> list[str]:
    """Return the bystanders that moved or turned: all but what the goal moves and what stood in its way."""
    start = history[0]
    moved = {name for name in start if any(shifted(start[name], now[name]) for now in history)}
    conditions = list(dict.fromkeys(condition for stage in goal for condition in stage))
    free = {condition.subject for condition in conditions if isinstance(condition, Back)}
    for condition in unmet(conditions, start, start):
        if isinstance(condition, Placing):
            free |= {condition.subject, *in_the_way(condition, start, start, generous=True)}
        elif isinstance(condition, Arrangement):
            free |= {*condition.members, *_cleared_for(condition, history)}
        else:  # a sweep may jostle other blocks
            free |= {name for name, body in start.items() if body.shape.name.endswith("block")}
            free |= {name for name, body in start.items() if body.look == start[condition.subject].look}
    for condition in (each for stage in goal[1:] for each in stage if not isinstance(each, Swept | Idle)):
        unmoved = (now for now in history if not any(shifted(start[it], now[it]) for it in condition.movers))
        if any(condition.fault(start, now) for now in unmoved):  # an earlier stage undid it
            free.update(condition.movers)
    return [
        name
        for group in interchangeable(conditions, start)
        if len(moved.intersection(group)) > len(free.intersection(group))
        for name in group
        if name in moved - free
    ]
