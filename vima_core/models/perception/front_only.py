"""Finds where the objects are that only the front view shows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vima_core.models.perception.pairing import height_between
from vima_core.utils.arrays import Ints, Point
from vima_core.world.workspace import FRONT_CAMERA, FRONT_SCALE, TOP_SCALE, clamp_to_table, top_view_to_table

USUAL_HEIGHT = 0.03
_SAME_OBJECT = 0.05
"""An unpaired object of the top view is taken to be this one, if it is nearer than so many metres."""


class Spot(NamedTuple):
    """It is `at` a place, or at that of the top-view object it is `stacked_with`. Heights are metres."""

    bottom: float
    top: float
    at: Point | None = None
    stacked_with: int = -1


def front_only(
    unpaired: Sequence[int],
    fronts: dict[int, int],
    tops: Sequence[int],
    boxes: Sequence[Ints],
    anywhere: bool,
) -> dict[int, Spot]:
    """Place those that lie under another and, if `anywhere`, those that the top view misses for any reason.

    Args:
        unpaired: objects of the front view.
        fronts: for objects of the top view, the same ones in the front view.
        boxes: each view's; see `crops.measure`.
    """
    found = {}
    lone = [
        top_view_to_table(*(boxes[0][top, :2] + boxes[0][top, 2:]) / 2) for top in tops if top not in fronts
    ]
    for front in unpaired:
        box = boxes[1][front]
        if (cover := _cover(front, fronts, boxes[1])) is not None:
            bottom = height_between(boxes[0][cover, 2], box[2])
            found[front] = Spot(bottom, bottom + USUAL_HEIGHT, stacked_with=cover)
        elif anywhere and (holder := _holder(box, fronts, boxes[1])) is not None:
            middle = (boxes[0][holder, 0] + boxes[0][holder, 2]) / 2
            top = height_between(middle - (box[3] - box[1]) / 2, box[0])
            found[front] = Spot(0, max(top, USUAL_HEIGHT), stacked_with=holder)
        elif anywhere:
            at, height = _on_the_table(box)
            if all(np.linalg.norm(np.subtract(at, place)) > _SAME_OBJECT for place in lone):
                found[front] = Spot(0, height, at)
    return found


def _cover(front: int, fronts: dict[int, int], boxes: Ints) -> int | None:
    """Find the top-view object that hides this front-view one: the nearest that is straight above it."""
    first_row, left, last_row, right = boxes[front]
    above = {
        top: last_row - boxes[own, 2]
        for top, own in fronts.items()
        if abs(boxes[own, 1] + boxes[own, 3] - left - right) <= 16
        and 2 < last_row - boxes[own, 2] < 30
        and first_row - boxes[own, 2] < 20
    }
    return min(above, key=lambda top: above[top], default=None)


def _holder(box: Ints, fronts: dict[int, int], boxes: Ints) -> int | None:
    """Find the top-view object that this one lies in: the smallest that is around it."""
    around = {
        top: boxes[own, 3] - boxes[own, 1]
        for top, own in fronts.items()
        if boxes[own, 1] < box[1] and box[3] < boxes[own, 3] and boxes[own, 0] < box[2] < boxes[own, 2]
    }
    return min(around, key=lambda top: around[top], default=None)


def _on_the_table(box: Ints) -> tuple[Point, float]:
    """Its place and its height. It is taken to be as deep as it is wide."""
    first_row, left, last_row, right = box.tolist()
    width, rise = (right - left + 1) / TOP_SCALE, (last_row - first_row + 1) / FRONT_SCALE
    depth = min(width, rise - USUAL_HEIGHT / 2)
    x = (last_row - FRONT_CAMERA[1, 3]) / FRONT_SCALE - depth / 2
    return clamp_to_table(x, top_view_to_table(0, (left + right) / 2)[1]), rise - depth
