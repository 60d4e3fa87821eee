"""Gives any document a new layout."""

from collections.abc import Mapping
from typing import TypeVar

import numpy as np
import scipy
import shapely
from numpy.random import Generator

from vima_core.errors import UserError
from vima_core.prompt.document import Appearance, Document, Thing
from vima_core.prompt.rules import Rule
from vima_core.utils.arrays import Floats, Point
from vima_core.world.scene import Body
from vima_core.world.workspace import X_RANGE, Y_RANGE

Placed = TypeVar("Placed", Thing, Appearance)

_GAP = 0.015
_INSET = 0.04
_LAYOUTS, _PLACES = 30, 60


def shuffled(document: Document, rng: Generator) -> Document:
    """Move everything, on the table and in the frames.

    Whatever shares a spot, at the start, in any frame or in the goal, moves as one. So piles stay piles,
    containers keep their contents, and the frames ask for the same moves as before.
    """
    if document.photos:
        raise UserError("An uploaded frame shows this very layout, and cannot be shuffled with the table.")
    table, rules = document.table(), [rule for rule in document.goal if isinstance(rule, Rule)]
    wanted = [{"": table[rule.at[0]].posed(rule.at[1])} for rule in rules if rule.at]
    scenes = [table, *map(document.frame, document.frames), *wanted]
    bodies = list(
        {(body.at, body.shape.name, body.pose.yaw): body for s in scenes for body in s.values()}.values()
    )
    if not bodies:
        return document
    outlines = np.array([body.silhouette for body in bodies])
    count, labels = scipy.sparse.csgraph.connected_components(shapely.intersects(outlines[:, None], outlines))
    groups = [[body for body, label in zip(bodies, labels, strict=True) if label == n] for n in range(count)]
    for _ in range(_LAYOUTS):
        if places := _scatter(groups, rng):
            frames = {name: _moved(frame, places) for name, frame in document.frames.items()}
            goal = [
                Rule(at=(rule.at[0], places[rule.at[1]])) if isinstance(rule, Rule) and rule.at else rule
                for rule in document.goal
            ]
            objects = _moved(document.objects, places)
            return document.model_copy(update={"objects": objects, "frames": frames, "goal": goal})
    raise UserError("The table is too full for a new layout. Remove an object.")


def _scatter(groups: list[list[Body]], rng: Generator) -> dict[Point, Point] | None:
    """Map each old place to a new one, largest group first, or return None if room runs out."""
    places: dict[Point, Point] = {}
    taken = shapely.Polygon()
    low, high = np.transpose([X_RANGE, Y_RANGE])
    outlines = [shapely.union_all([body.silhouette for body in group]) for group in groups]
    for outline, group in sorted(zip(outlines, groups, strict=True), key=lambda pair: -pair[0].area):
        old = np.array([body.at for body in group])
        inset = max(_INSET, *(min(body.shape.radius, 0.1) for body in group))
        # Staying put is always allowed, even for a group that is wider than the inset leaves room for.
        least, most = np.minimum(low + inset - old.min(0), 0), np.maximum(high - inset - old.max(0), 0)
        shifts = np.trunc(1000 * rng.uniform(least, most, (_PLACES, 2))) / 1000
        shift = next((each for each in shifts if not taken.dwithin(_shifted(outline, each), _GAP)), None)
        if shift is None:
            return None
        taken |= _shifted(outline, shift)
        places |= {
            body.at: (x, y) for body, (x, y) in zip(group, (old + shift).round(4).tolist(), strict=True)
        }
    return places


def _shifted(outline: shapely.Geometry, shift: Floats) -> shapely.Geometry:
    return shapely.transform(outline, lambda points: points + shift)


def _moved(things: Mapping[str, Placed], places: Mapping[Point, Point]) -> dict[str, Placed]:
    return {
        name: each.model_copy(update={"at": each.at and places[each.at]}) for name, each in things.items()
    }
