"""A frame differs from the last in a quarter of its area, so only that part is sent."""

from typing import NamedTuple

import numpy as np

from vima_core.utils.arrays import Ints, Pixels
from vima_core.world.render.raster import as_words, kernel

_BLOCK = 16
"""JPEG's, so a patch is encoded as it would be within the whole frame."""


class Patch(NamedTuple):
    left: int
    top: int
    pixels: Pixels


class Changes:
    """It keeps each RGBA frame until the next, so a frame may not be drawn over."""

    def __init__(self) -> None:
        self._last: Pixels | None = None

    def patch(self, frame: Pixels) -> Patch:
        """The whole of the first frame, and at least one block of any other."""
        last, self._last = self._last, frame
        if last is None:
            return Patch(0, 0, frame)
        top, left, bottom, right = _bounds(as_words(last), as_words(frame))
        top, left = top - top % _BLOCK, left - left % _BLOCK
        bottom, right = bottom + -bottom % _BLOCK, right + -right % _BLOCK
        return Patch(left, top, np.ascontiguousarray(frame[top:bottom, left:right]))


@kernel
def _bounds(last: Ints, frame: Ints) -> tuple[int, int, int, int]:
    """The first row and column that differ, and those after the last."""
    rows, columns = frame.shape
    in_rows, in_columns = np.zeros(rows, np.uint32), np.zeros(columns, np.uint32)
    for row in range(rows):
        old, new, in_row = last[row], frame[row], np.uint32(0)
        for column in range(columns):
            in_columns[column] |= old[column] ^ new[column]
            in_row |= old[column] ^ new[column]
        in_rows[row] = in_row
    down, across = np.flatnonzero(in_rows), np.flatnonzero(in_columns)
    return (down[0], across[0], down[-1] + 1, across[-1] + 1) if len(down) else (0, 0, 1, 1)
