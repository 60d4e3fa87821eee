"""Marks patches of bare table as objects, as a poor detector would. It does not import torch."""

import numpy as np
import scipy

from vima_core.utils.arrays import Ints

_REACH = 8
"""Half the side of a patch, in pixels."""


def with_false_patches(masks: Ints, count: int, first: int, rng: np.random.Generator) -> Ints:
    """Add to one view's masks as many as there is room for, numbered from `first`."""
    masks = masks.copy()
    for number in range(first, first + count):
        taken = scipy.ndimage.maximum_filter(masks > 0, 3 * _REACH, mode="constant", cval=True)
        if not taken.all():
            row, column = rng.choice(np.argwhere(~taken))
            masks[row - _REACH : row + _REACH, column - _REACH : column + _REACH] = number
    return masks
