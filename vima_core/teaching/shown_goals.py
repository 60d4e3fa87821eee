"""Says in rules what a demonstration shows, so that it means the same on any layout."""

import math
from collections.abc import Iterator
from typing import Literal

from vima_core.errors import UserError
from vima_core.models.planner.schema import RELATIVE
from vima_core.prompt import Document
from vima_core.prompt.document import THEN
from vima_core.prompt.rules import Rule
from vima_core.tasks.goals import goal_of
from vima_core.tasks.goals.conditions import POSITION_TOLERANCE, TURN_TOLERANCE, yaw_error
from vima_core.tasks.language.plan import AREAS
from vima_core.world.scene import Scene, support

_EDGES = tuple(area for area in AREAS if area.endswith("edge"))
_SPOTS = tuple(area for area in AREAS if area not in (*_EDGES, "any corner"))


def with_shown_goal(lesson: Document) -> Document:
    """Replace each `like` of a frame that the prompt does not show to the policy."""
    goal, before = list[Rule | Literal["then"]](), lesson.table()
    for stage in lesson.stages():
        rules = []
        for rule in stage:
            frame = lesson.frame(rule.like) if rule.like else {}
            after = {**before} | {name: body for name, body in frame.items() if name in before}
            unseen = rule.like and rule.like not in lesson.slots()
            rules += _changes(lesson, before, after) if unseen else [rule]
            before = after
        goal += [THEN] * bool(goal and rules) + rules
    frames = {name: frame for name, frame in lesson.frames.items() if name in lesson.slots()}
    return lesson.model_copy(update={"goal": goal or [Rule(idle=True)], "frames": frames})


def _changes(lesson: Document, before: Scene, after: Scene) -> list[Rule]:
    rules = []
    for name, body in after.items():
        if math.dist(body.at, before[name].at) > POSITION_TOLERANCE:
            held = (rule for rule in _placings(name, before, after) if _holds(lesson, rule, after))
            if not (rule := next(held, None)):
                raise UserError(
                    f"goal: the demonstration sets {name} down by nothing, and in no corner, edge or middle, "
                    "so it could mean many things on another table. Show a plainer place, or write a goal."
                )
            rules.append(rule)
        elif abs(turn := yaw_error(before[name], body.pose.yaw)) > TURN_TOLERANCE:
            rules.append(Rule(turned=(name, 5 * round(turn / 5))))
    return rules


def _placings(name: str, before: Scene, after: Scene) -> Iterator[Rule]:
    """The rules that might say where it went, the most telling first."""
    yield Rule(back=name)
    if base := support(after[name], after):
        yield Rule(on=(name, base))
    others = sorted(after.keys() - {name}, key=lambda it: (math.dist(after[it].at, after[name].at), it))
    yield from (Rule(at=(name, before[other].at)) for other in others)
    yield from (Rule(in_area=(name, area)) for area in _SPOTS)
    for kind in (*RELATIVE, "next_to"):
        yield from (Rule.model_validate({kind: (name, other)}) for other in others[:1])
    yield from (Rule(in_area=(name, area)) for area in _EDGES)


def _holds(lesson: Document, rule: Rule, scene: Scene) -> bool:
    ((condition,),) = goal_of(lesson.model_copy(update={"goal": [rule]}))
    return not condition.fault(lesson.table(), scene)
