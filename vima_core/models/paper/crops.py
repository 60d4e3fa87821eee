"""Cuts objects out of a view as the paper's policy was trained to see them."""

from typing import NamedTuple

import numpy as np

from vima_core.models.paper.resize import area_resize
from vima_core.models.perception.crops import measure
from vima_core.models.perception.detector import Detections
from vima_core.utils.arrays import Ints, Pixels

CROP = 32


class Objects(NamedTuple):
    """Those of one view.

    Attributes:
        numbers: each one's number in the view's masks.
        crops: uint8 (object, CROP, CROP, 3): all that its box holds, made square with black.
        boxes: int (object, 4): the centre's column and row, the height and the width.
    """

    numbers: list[int]
    crops: Pixels
    boxes: Ints

    def padded(self) -> "Objects":
        """With one more, which is black and has no box."""
        crops, boxes = (np.pad(each, [(0, 1), *[(0, 0)] * (each.ndim - 1)]) for each in self[1:])
        return self._replace(crops=crops.astype(np.uint8), boxes=boxes)


def objects_in(rgb: Pixels, found: Detections) -> Objects:
    corners, areas = measure(found.masks, len(found.scores))
    visible = np.flatnonzero(areas >= 2)
    crops, boxes = np.zeros((len(visible), CROP, CROP, 3), np.uint8), np.zeros((len(visible), 4), np.int64)
    for index, (top, left, bottom, right) in enumerate(corners[visible].tolist()):
        boxes[index] = (left + right) // 2, (top + bottom) // 2, bottom - top, right - left
        cut = rgb[top : bottom + 1, left : right + 1]
        square = np.zeros((side := max(cut.shape[:2]), side, 3), np.uint8)
        row, column = (side - cut.shape[0]) // 2, (side - cut.shape[1]) // 2
        square[row : row + cut.shape[0], column : column + cut.shape[1]] = cut
        crops[index] = area_resize(square, CROP)
    return Objects((visible + 1).tolist(), crops, boxes)
