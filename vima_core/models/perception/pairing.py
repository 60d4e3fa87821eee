"""Pairs the objects of the two views, which is what gives them a height."""

import numpy as np
import scipy
from numba import njit
from scipy.optimize import linear_sum_assignment

from vima_core.utils.arrays import Floats, Ints, Pixels
from vima_core.world.workspace import FRONT_CAMERA, FRONT_SCALE, TOP_CAMERA

_SQUASH = float(FRONT_CAMERA[1, 0] / TOP_CAMERA[1, 0])
_SHIFT = float(FRONT_CAMERA[1, 3] - _SQUASH * TOP_CAMERA[1, 3])
_HIGHEST_ROWS = 48
_MIN_AGREEMENT, _LEVEL = 0.2, 0.85


def height_between(top_row: float, front_row: float) -> float:
    """The height of a point that the two views show in these rows."""
    return (top_row * _SQUASH + _SHIFT - front_row) / FRONT_SCALE


@njit(cache=True)
def _agreement(rgb: Pixels, masks: Ints, tops: int, fronts: int) -> Floats:
    """For each pair, the most pixels of the top face that the front mask holds, at any one height."""
    votes = np.zeros((tops + 1, fronts + 1, _HIGHEST_ROWS), np.float32)
    for row in range(masks.shape[1]):
        ground = int(row * _SQUASH + _SHIFT + 0.5)
        for column in range(row % 2, masks.shape[2], 2):
            if masks[0, row, column] == 0:
                continue
            for rise in range(min(_HIGHEST_ROWS, ground + 1)):
                front = masks[1, ground - rise, column]
                if front:
                    difference = 0
                    for channel in range(3):
                        difference += abs(
                            np.int64(rgb[0, row, column, channel]) - rgb[1, ground - rise, column, channel]
                        )
                    votes[masks[0, row, column], front, rise] += 2.0 if difference < 60 else 0.6
    return votes[1:, 1:]


def pair(rgb: Pixels, masks: Ints, top_areas: Ints, fronts: int) -> tuple[dict[int, int], dict[int, int]]:
    """Map indices of top-view objects to those of the same objects in the front view.

    Also map each stray piece of the top view to its object: from the front, the two are one and level.
    """
    votes = _agreement(rgb, masks, len(top_areas), fronts) / np.maximum(top_areas, 1)[:, None, None]
    shares = votes.max(axis=2)
    assigned = zip(*linear_sum_assignment(shares, maximize=True), strict=True)
    pairs = {int(top): int(front) for top, front in assigned if shares[top, front] > _MIN_AGREEMENT}
    strays = {
        piece: top
        for piece in range(len(top_areas))
        if piece not in pairs
        for top, front in pairs.items()
        if (votes[[piece, top], front] > _LEVEL * np.array([[1], [shares[top, front]]])).all(0).any()
        and _touch(masks[0], piece + 1, top + 1)
    }
    return pairs, strays


def _touch(masks: Ints, first: int, second: int) -> bool:
    return bool((scipy.ndimage.binary_dilation(masks == first) & (masks == second)).sum() > 4)
