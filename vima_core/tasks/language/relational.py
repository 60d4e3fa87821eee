"""Refers to objects by where they are: "the block on the cube in the corner"."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from vima_core.tasks.goals.zones import DIRECTIONS, Between, InArea
from vima_core.tasks.language.descriptions import ANY_FORM, Fit, form_fit, share_a_colour, surface_fit
from vima_core.tasks.language.plan import AREAS, SIDES, Ref, Way
from vima_core.tasks.language.scene_context import SceneContext, UnfitError, retry
from vima_core.world.workspace import SIDES as HEADINGS

Test = Callable[[SceneContext, str, Way], bool | None]
"""Whether an object stands in a relation, or None if people would disagree."""

_MAX_ORDINAL = 6
_CLEARLY = 0.04
"""By so much a rank or a distance leads, in metres."""


def _between(value: float, no: float, yes: float) -> bool | None:
    return True if value >= yes else False if value <= no else None


def _anchor(way: Way, index: int = 0) -> str:
    return way.anchors[index].names[0]


def _on(context: SceneContext, upper: str, lower: str) -> bool | None:
    if not context.scene[upper].rests_on(context.scene[lower]):
        return False
    return context.supports[upper] == lower or lower in context.bases or None


def _beside(context: SceneContext, name: str, way: Way) -> bool | None:
    along, aside = _along_and_aside(context, name, way)
    return True if along > max(_CLEARLY, 0.9 * aside) else False if along < max(0.005, 0.2 * aside) else None


def _along_and_aside(context: SceneContext, name: str, way: Way) -> tuple[float, float]:
    (x, y), (dx, dy) = (
        DIRECTIONS[way.relation],
        np.subtract(context.scene[name].at, context.scene[_anchor(way)].at),
    )
    return dx * x + dy * y, abs(dx * y - dy * x)


def _next_to(context: SceneContext, name: str, way: Way) -> bool | None:
    own, other = context.scene[name], context.scene[_anchor(way)]
    gap = math.dist(own.at, other.at) - own.shape.radius - other.shape.radius
    return None if own.rests_on(other) or other.rests_on(own) else _between(-gap, -0.12, -0.06)


def _in_area(context: SceneContext, name: str, way: Way) -> bool | None:
    slack = InArea(name, way.area).slack(context.scene)
    if way.area in ("left edge", "right edge"):  # "on the left side" takes in most of that half
        return _between(slack, -0.36, -0.26)
    return _between(slack, -0.08, -0.03)


def _on_a_mover(context: SceneContext, name: str) -> bool:
    return context.supports[name] in context.movers


def _coloured_like(context: SceneContext, name: str, way: Way) -> bool | None:
    own, other = (context.scene[each].texture for each in (name, _anchor(way)))
    return True if own == other else None if share_a_colour(own, other) else False


def _lacks(fit: Fit) -> bool | None:
    return {Fit.NO: True, Fit.EXACT: False}.get(fit)


_TESTS: dict[str, Test] = {
    "on": lambda c, name, way: _on(c, name, _anchor(way)),
    "under": lambda c, name, way: _on(c, _anchor(way), name),
    "next_to": _next_to,
    **dict.fromkeys(SIDES, _beside),
    "between": lambda c, name, way: _between(
        Between(name, _anchor(way), _anchor(way, 1)).slack(c.scene), -0.07, -0.015
    ),
    "top": lambda c, name, _: _on_a_mover(c, name) and name not in c.covered,
    "bottom": lambda c, name, _: name in c.covered and name in c.movers and not _on_a_mover(c, name),
    "alone": lambda c, name, _: False if c.supports[name] else name not in c.covered or None,
    "empty": lambda c, name, _: name not in c.supports.values() if name in c.bases else None,
    "full": lambda c, name, _: name in c.supports.values() if name in c.bases else None,
    "area": _in_area,
    "same colour": _coloured_like,
    "other colour": lambda c, name, way: None if (same := _coloured_like(c, name, way)) is None else not same,
    "not colour": lambda c, name, way: _lacks(surface_fit(way.surface, c.scene[name].texture)),
    "not shape": lambda c, name, way: _lacks(form_fit(way.form, c.scene[name].shape.name)),
    "other": lambda c, name, way: not c.scene[_anchor(way)].rests_on(c.scene[name]),
}
ANCHORS = {"between": 2} | dict.fromkeys(
    ("nearest", "farthest", "on", "under", "next_to", *SIDES, "same colour", "other colour"), 1
)
_ODDS = {
    "nearest": 10,
    "farthest": 9,
    "nth": 12,
    "middle": 5,
    "odd": 6,
    "area": 9,
    "next_to": 7,
    "between": 6,
}
_ODDS |= {"on": 22, "under": 14, "top": 9, "bottom": 6, "alone": 2, "empty": 5, "full": 3}
_ODDS |= dict.fromkeys(SIDES, 5) | {"same colour": 5, "other colour": 1}
_FOR_SETS = {"on": 6, "area": 6, "alone": 1, "next_to": 2, "not colour": 6, "not shape": 4}
_FOR_SETS |= dict.fromkeys(SIDES, 1)
STATEMENTS = {"": 8, "on": 9, "next_to": 2, "area": 2, "empty": 4} | dict.fromkeys(SIDES, 1)
"""The relations that a condition can state, with their odds."""


def _ranked(measures: dict[str, float], rank: int) -> tuple[str]:
    order = sorted(measures, key=measures.__getitem__)
    if rank >= len(order) or sum(abs(it - measures[order[rank]]) < _CLEARLY for it in measures.values()) > 1:
        raise UnfitError
    return (order[rank],)


def _odd_one(context: SceneContext, names: Sequence[str]) -> tuple[str]:
    bodies = [context.scene[name] for name in names]
    found = {
        name
        for traits in ([it.texture for it in bodies], [it.shape.name for it in bodies])
        for name, trait in zip(names, traits, strict=True)
        if len(names) > 2 and len(set(traits)) == 2 and traits.count(trait) == 1
    }
    if len(found) != 1:
        raise UnfitError
    return (found.pop(),)


def selected(context: SceneContext, way: Way, plural: bool = False) -> tuple[str, ...]:
    """Which of its `rivals` a way means. Raises UnfitError if that is in doubt."""
    scene, relation = context.scene, way.relation
    names = [name for name in way.rivals if all(name not in anchor.names for anchor in way.anchors)]
    if not all(anchor.names for anchor in way.anchors):
        return ()
    if relation in ("nearest", "farthest"):
        sign = 1 if relation == "nearest" else -1
        return _ranked({name: sign * math.dist(scene[name].at, scene[_anchor(way)].at) for name in names}, 0)
    if relation == "nth":
        heading = HEADINGS[way.area]
        return _ranked({name: -float(np.dot(scene[name].at, heading)) for name in names}, way.number - 1)
    if relation == "middle":
        if len(names) != 3:
            raise UnfitError
        points = np.array([scene[name].at for name in names])
        return _ranked(dict(zip(names, points[:, np.ptp(points, axis=0).argmax()], strict=True)), 1)
    if relation == "odd":
        return _odd_one(context, names)
    verdicts = {name: _TESTS[relation](context, name, way) if relation else True for name in names}
    found = [name for name, verdict in verdicts.items() if verdict]
    if relation in SIDES and not plural:  # of several on that side, the neighbour in line
        measures = {name: _along_and_aside(context, name, way) for name in names}
        in_line = {name: measures[name][0] for name in found if measures[name][1] < 0.05}
        if in_line and all(sum(measures[it]) > min(in_line.values()) for it in found if it not in in_line):
            return _ranked(in_line, 0)
    if None in verdicts.values():
        raise UnfitError
    return tuple(found)


def _described(context: SceneContext, name: str, moves: bool, relation: str) -> Way:
    """A description of an object that, more often than not, fits others too."""
    ways = context.descriptions(name)
    if relation.startswith("not "):
        ways = [way for way in ways if (bool(way.surface) if relation == "not colour" else not way.surface)]
        way = context.choose(way for way in ways if way != Way())
        kind = Way(form=way.form if relation == "not colour" else ANY_FORM)
        return way._replace(rivals=tuple(context.fitting(kind, moves)))
    if relation.endswith("colour"):
        ways = [way for way in ways if not way.surface]
    if context.sometimes(0.08) and len(twins := context.twins(name)) > 1:
        return Way(name, rivals=tuple(twins))
    for _ in range(3):
        way = context.choose(way for way in ways if moves or way != Way())
        if len(fits := context.fitting(way, moves)) > 1:
            break
    surfaces = {surface_fit(way.surface, context.scene[each].texture) for each in fits}
    if Fit.UNKNOWN in fits.values() or len(surfaces) > 1:
        raise UnfitError
    return way._replace(rivals=tuple(fits))


def _landmarks(context: SceneContext, name: str, relation: str, truthful: bool) -> list[str]:
    others = [other for other in context.scene if other != name]
    if relation in _TESTS and ANCHORS.get(relation) == 1 and truthful:
        ways = ((other, Way(relation=relation, anchors=(Ref((other,)),))) for other in others)
        others = [other for other, way in ways if _TESTS[relation](context, name, way)]
    elif relation in ("on", "under"):
        others = [other for other in others if relation == "on" or other in context.movers]
    if len(others) < ANCHORS.get(relation, 0):
        raise UnfitError
    return context.random.sample(others, ANCHORS.get(relation, 0))


def _landmark(context: SceneContext, name: str, depth: int) -> Ref:
    plain = context.ref(name)
    if depth > 1 and (not plain.ways or context.sometimes(0.25)):
        return retry(lambda: related(context, name, moves=False, depth=depth - 1), 2)
    if not plain.ways:
        raise UnfitError
    return Ref(plain.names, plain.ways)


def draw_way(context: SceneContext, name: str, moves: bool, relation: str, depth: int, truthful: bool) -> Way:
    """If `truthful`, it is likely to hold of that object."""
    landmarks = _landmarks(context, name, relation, truthful)
    way = _described(context, name, moves, relation)._replace(relation=relation)
    if relation == "area":
        areas = [area for area in AREAS if not truthful or _in_area(context, name, way._replace(area=area))]
        way = way._replace(area=context.choose(areas))
    elif relation == "nth":
        side = context.choose([*HEADINGS, "left", "right"])
        ahead = [
            np.dot(np.subtract(context.scene[it].at, context.scene[name].at), HEADINGS[side])
            for it in way.rivals
        ]
        way = way._replace(area=side, number=1 + sum(each > 0 for each in ahead))
        if way.number > _MAX_ORDINAL or len(way.rivals) < 2:
            raise UnfitError
    elif relation in ("nearest", "farthest") and len(set(way.rivals) - set(landmarks)) < 2:
        raise UnfitError
    # A trial with bare landmarks spares the cost of finding words for them.
    if truthful and name not in selected(
        context, way._replace(anchors=tuple(Ref((it,)) for it in landmarks))
    ):
        raise UnfitError
    return way._replace(anchors=tuple(_landmark(context, each, depth) for each in landmarks))


def _related_by(context: SceneContext, name: str, moves: bool, relation: str, depth: int) -> Ref:
    way = draw_way(context, name, moves, relation, depth, truthful=True)
    if selected(context, way) != (name,) or way.area.endswith("edge"):
        raise UnfitError
    return Ref((name,), (way,))


def related(context: SceneContext, name: str, moves: bool, depth: int = 2) -> Ref:
    return retry(lambda: _related_by(context, name, moves, context.draw(_ODDS), depth), 8)


def related_any(context: SceneContext) -> Ref:
    """It draws the relation first, so that those which few objects stand in come up too."""
    relation = context.draw(_ODDS)
    for name in context.random.sample(list(context.scene), len(context.scene)):
        with suppress(UnfitError):
            return _related_by(context, name, name in context.movers, relation, 2)
    raise UnfitError


def related_set(context: SceneContext) -> Ref:
    relation = context.draw(_FOR_SETS)
    way = draw_way(
        context, context.choose(context.movers), True, relation, 1, not relation.startswith("not ")
    )
    if not (names := selected(context, way, plural=True)):
        raise UnfitError
    return Ref(names, (way,), "all")


def related_nothing(context: SceneContext, moves: bool) -> Ref:
    """Such things are on the table, but none of them lies there; or the landmark is missing."""
    name = context.choose(context.movers if moves else context.visible)
    relation = context.choose(
        ["on", "on", "on", "under", "top", "empty", "area", "next_to", "nth", *SIDES[:2]]
    )
    way = draw_way(context, name, moves, relation, 1, truthful=False)
    if relation == "nth":
        if len(way.rivals) >= _MAX_ORDINAL:
            raise UnfitError
        return Ref((), (way._replace(number=len(way.rivals) + 1),))
    if way.anchors and context.sometimes(0.4):
        relation = context.choose([relation, "nearest", "farthest"])
        way = way._replace(relation=relation, anchors=(context.absent(context.sometimes(0.5)),))
    if selected(context, way) or way.area.endswith("edge"):
        raise UnfitError
    return Ref((), (way,))


def related_to_subject(context: SceneContext, subject: Ref, name: str) -> Ref:
    """As in "move the cube to the other bowl", or "put it on the nearest block"."""
    relation = context.draw({"other": 4, "nearest": 3, "farthest": 1, "same colour": 5, "other colour": 1})
    way = _described(context, name, False, relation)._replace(
        relation=relation, anchors=(subject,), implied=True
    )
    if (
        (relation == "other" and len(way.rivals) != 2)
        or way.picture
        or len(names := selected(context, way)) != 1
    ):
        raise UnfitError
    return Ref(names, (way,))
