"""Compiles a document's goal into stages of conditions."""

import math

from vima_core.goals.conditions import (
    POSITION_TOLERANCE,
    TURN_TOLERANCE,
    At,
    Beside,
    Condition,
    Inside,
    Turned,
    yaw_error,
)
from vima_core.goals.sweeping import Swept
from vima_core.prompt.document import Document, Rule
from vima_core.scene import Body, Scene, support

Stage = tuple[Condition, ...]
Goal = tuple[Stage, ...]
"""Stages, to be reached in order. Without any, a run is unscored."""


def goal_of(document: Document) -> Goal:
    pictured = dict(document.table())
    return tuple(
        tuple(condition for rule in stage for condition in _conditions(rule, document, pictured))
        for stage in document.stages()
    )


def _conditions(rule: Rule, document: Document, pictured: dict[str, Body]) -> list[Condition]:
    """`pictured` holds each object as it was last shown, and is brought up to date."""
    if rule.like:
        frame = {name: body for name, body in document.frame(rule.like).items() if name in pictured}
        conditions = [_as_pictured(name, frame, pictured) for name in frame]
        pictured.update(frame)
        return conditions
    if rule.swept:
        return [Swept(rule.swept.blocks, rule.swept.into, rule.swept.count, rule.swept.avoiding)]
    if rule.at:
        return [At(*rule.at)]
    if rule.turned:
        return [Turned(*rule.turned)]
    subject, other = rule.objects
    return [Inside(subject, other) if rule.inside or rule.on else Beside(subject, rule.kind, other)]


def _as_pictured(name: str, frame: Scene, before: Scene) -> Condition:
    """A frame asks for a turn only where it shows an object turned on the spot."""
    body = frame[name]
    stays = math.dist(body.at, before[name].at) <= POSITION_TOLERANCE
    turned = stays and abs(yaw_error(before[name], body.pose.yaw)) > TURN_TOLERANCE
    return At(name, body.at, support(body, frame), body.pose.yaw, turned)
