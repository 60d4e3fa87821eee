"""Compiles a document's goal into stages of conditions."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace

from vima_core.prompt.document import Document
from vima_core.prompt.rules import OffsetOptions, Rule
from vima_core.tasks.goals.conditions import (
    POSITION_TOLERANCE,
    TURN_TOLERANCE,
    AsPictured,
    At,
    Back,
    Condition,
    Idle,
    Inside,
    InsideAny,
    MovedBy,
    Turned,
    yaw_error,
)
from vima_core.tasks.goals.figures import Circle, Corners, Line, Word
from vima_core.tasks.goals.offsets import Closer, Farther, GapTo, MovedAbout
from vima_core.tasks.goals.sweeping import Swept
from vima_core.tasks.goals.towers import Grouped, Tower
from vima_core.tasks.goals.twins import twins_of
from vima_core.tasks.goals.zones import DIRECTIONS, Beside, Between, InArea, NextTo, OutOf, Unstacked
from vima_core.world.scene import Scene, support
from vima_core.world.workspace import SIDES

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
    "closer": Closer,
    "farther": Farther,
    "at": At,
    "turned": Turned,
}
"""The rules whose values are just their condition's."""


def goal_of(
    document: Document, table: Scene | None = None, earlier: Mapping[str, Scene] | None = None
) -> Goal:
    """A turn has its own `table`, and `earlier` has the one before the last turn that moved each object."""
    compiler = _Compiler(document, document.table() if table is None else table, earlier or {})
    stages = [
        compiler.stage(
            [rule for rule in rules if not (document.events and set(rule.objects) - {*compiler.table})]
        )
        for rules in document.stages()
    ]
    rules = [each for stage in stages for each in stage]
    twins = twins_of(document, compiler.table, rules)
    exact = {rule.exactly for rule, _ in rules}
    peers = tuple(
        tuple(name for name in rule.either if name not in exact) for rule, _ in rules if rule.either
    )
    compiled = (
        tuple(replace(each, peers=peers, twins=twins) for _, own in stage for each in own) for stage in stages
    )
    return tuple(filter(None, compiled))


class _Compiler:
    """What a rule means can depend on those before it."""

    def __init__(self, document: Document, table: Scene, earlier: Mapping[str, Scene]) -> None:
        self._document, self.table, self._earlier = document, table, earlier
        self._pictured = dict(self.table)
        """Each object as it was last shown."""
        self._carried: set[str] = set()
        self._turned: set[str] = set()

    def stage(self, rules: list[Rule]) -> list[tuple[Rule, list[Condition]]]:
        compiled = [(rule, self._conditions(rule)) for rule in rules]
        for condition in (each for _, conditions in compiled for each in conditions):
            if not isinstance(condition, Turned):
                self._carried.update(condition.movers)
            if isinstance(condition, Turned | Word) or (
                isinstance(condition, At | Back) and condition.turned
            ):
                self._turned.update(condition.movers)
        return [
            (
                rule,
                [
                    replace(c, anywhere=c.subject in self._carried) if isinstance(c, Turned) else c
                    for c in own
                ],
            )
            for rule, own in compiled
        ]

    def _conditions(self, rule: Rule) -> list[Condition]:
        if rule.like:
            shown = self._document.frame(rule.like)
            frame = {name: body for name, body in shown.items() if name in self.table}
            conditions = [_as_pictured(name, frame, self._pictured) for name in frame]
            self._pictured.update(frame)
            return conditions
        if rule.swapped:
            return [self._in_place_of(*pair) for pair in (rule.swapped, rule.swapped[::-1])]
        if rule.back and rule.back in self._earlier.keys() - self._carried - self._turned:
            return [self._undone(rule.back)]
        if rule.back:
            return [Back(rule.back, rule.back in self._turned)]
        if rule.unstacked:
            return [Unstacked(name) for name in rule.unstacked]
        return [] if rule.either or rule.exactly else [_condition_of(rule)]

    def _undone(self, name: str) -> At:
        """As before an earlier turn: on what it then lay on, if that is there or is to go back too."""
        then = self._earlier[name]
        body, base = then[name], support(then[name], then)
        if base and not (
            base in self.table
            and (
                math.dist(self.table[base].at, then[base].at) <= POSITION_TOLERANCE
                or Rule(back=base) in self._document.goal
            )
        ):
            base = None
        turned = abs(yaw_error(self.table[name], body.pose.yaw)) > 2 * TURN_TOLERANCE
        return At(name, body.at, base, body.pose.yaw, turned)

    def _in_place_of(self, subject: str, other: str) -> At:
        base = support(self.table[other], self.table)
        return At(subject, self.table[other].at, None if base == subject else base)


def _condition_of(rule: Rule) -> Condition:
    """For the rules that mean one condition, whatever came before."""
    if rule.idle:
        return Idle("")
    first, members = rule.objects[0], tuple(rule.movers)
    if sweep := rule.swept:
        return Swept(first, sweep.into, sweep.count, sweep.avoiding)
    if tower := rule.tower:
        return Tower(first, members, tower.ordered, tower.on, tower.area)
    if line := rule.line:
        return Line(first, members, line.direction, line.order)
    if rule.spelt:
        return Word(first, members)
    if rule.circle:
        return Circle(first, members, rule.circle.around)
    if rule.corners:
        return Corners(first, members)
    if rule.grouped:
        return Grouped(first, members, tuple(map(len, rule.grouped)))
    if rule.inside_any:
        return InsideAny(first, rule.inside_any[1:])
    if rule.offset:
        return _offset(rule.offset)
    if rule.kind in DIRECTIONS:
        return Beside(first, rule.objects[1], rule.kind)
    return _PLAIN[rule.kind](*rule.value)


def _offset(offset: OffsetOptions) -> Condition:
    name, side, by = offset.object, offset.direction, offset.by
    if offset.of:
        least, most = by if isinstance(by, tuple) else (by - POSITION_TOLERANCE, by + POSITION_TOLERANCE)
        return GapTo(name, offset.of, side, least, most)
    if isinstance(by, tuple):
        return MovedAbout(name, side, *by)
    x, y = SIDES[side]
    return MovedBy(name, (by * x, by * y))


def _as_pictured(name: str, frame: Scene, before: Scene) -> Condition:
    """A frame asks for a turn only where it shows an object turned on the spot."""
    body = frame[name]
    stays = math.dist(body.at, before[name].at) <= POSITION_TOLERANCE
    turned = stays and abs(yaw_error(before[name], body.pose.yaw)) > TURN_TOLERANCE
    return AsPictured(name, body.at, support(body, frame), body.pose.yaw, turned)
