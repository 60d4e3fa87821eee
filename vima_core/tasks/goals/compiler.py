"""Compiles a document's goal into stages of conditions."""

import math
from collections.abc import Callable
from dataclasses import replace

from vima_core.prompt.document import Document, Rule
from vima_core.tasks.goals.conditions import (
    POSITION_TOLERANCE,
    TURN_TOLERANCE,
    At,
    Condition,
    Idle,
    Inside,
    Turned,
    yaw_error,
)
from vima_core.tasks.goals.sweeping import Swept
from vima_core.tasks.goals.zones import DIRECTIONS, Beside, Between, InArea, NextTo, OutOf
from vima_core.world.scene import Scene, support

Stage = tuple[Condition, ...]
Goal = tuple[Stage, ...]
"""Stages, to be reached in order. Without any, a run is unscored."""

_PLAIN: dict[str, Callable[..., Condition]] = {
    "inside": Inside,
    "on": Inside,
    "out_of": OutOf,
    "next_to": NextTo,
    "between": Between,
    "in_area": InArea,
    "at": At,
    "turned": Turned,
}
"""The rules whose values are just their condition's."""


def goal_of(document: Document) -> Goal:
    compiler = _Compiler(document)
    stages = (compiler.stage(rules) for rules in document.stages())
    return tuple(stage for stage in stages if stage)


class _Compiler:
    """What a rule means can depend on those before it."""

    def __init__(self, document: Document) -> None:
        self._document, self._table = document, document.table()
        self._pictured = dict(self._table)
        """Each object as it was last shown."""
        self._carried: set[str] = set()
        self._turned: set[str] = set()
        rules = [rule for stage in document.stages() for rule in stage]
        self._exact = tuple(rule.exactly for rule in rules if rule.exactly)
        self._peers = {name: rule.either for rule in rules if rule.either for name in rule.either}

    def stage(self, rules: list[Rule]) -> Stage:
        conditions = [condition for rule in rules for condition in self._conditions(rule)]
        self._carried |= {c.subject for c in conditions if not isinstance(c, Turned)}
        self._turned |= {
            c.subject for c in conditions if isinstance(c, Turned) or (isinstance(c, At) and c.turned)
        }
        return tuple(self._completed(condition) for condition in conditions)

    def _completed(self, condition: Condition) -> Condition:
        if isinstance(condition, Turned):
            condition = replace(condition, anywhere=condition.subject in self._carried)
        return replace(condition, peers=self._peers.get(condition.subject, ()), exact=self._exact)

    def _conditions(self, rule: Rule) -> list[Condition]:
        if rule.like:
            shown = self._document.frame(rule.like)
            frame = {name: body for name, body in shown.items() if name in self._table}
            conditions = [_as_pictured(name, frame, self._pictured) for name in frame]
            self._pictured.update(frame)
            return conditions
        if rule.swept:
            return [Swept(rule.swept.blocks, rule.swept.into, rule.swept.count, rule.swept.avoiding)]
        if rule.swapped:
            return [self._in_place_of(*pair) for pair in (rule.swapped, rule.swapped[::-1])]
        if rule.back:
            home, turned = self._in_place_of(rule.back, rule.back), rule.back in self._turned
            return [replace(home, yaw=self._table[rule.back].pose.yaw, turned=turned)]
        if rule.idle:
            return [Idle("")]
        if rule.either or rule.exactly:
            return []
        if rule.kind in DIRECTIONS:
            subject, other = rule.objects
            return [Beside(subject, other, rule.kind)]
        return [_PLAIN[rule.kind](*getattr(rule, rule.kind))]

    def _in_place_of(self, subject: str, other: str) -> At:
        base = support(self._table[other], self._table)
        return At(subject, self._table[other].at, None if base == subject else base)


def _as_pictured(name: str, frame: Scene, before: Scene) -> Condition:
    """A frame asks for a turn only where it shows an object turned on the spot."""
    body = frame[name]
    stays = math.dist(body.at, before[name].at) <= POSITION_TOLERANCE
    turned = stays and abs(yaw_error(before[name], body.pose.yaw)) > TURN_TOLERANCE
    return At(name, body.at, support(body, frame), body.pose.yaw, turned)
