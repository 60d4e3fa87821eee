"""Uses the plain backdrop, whose brightness is known: to even out the light, and to find a lone object."""

import numpy as np
import scipy

from vima_core.utils.arrays import Mask, Pixels
from vima_core.world.workspace import BARE_TABLE

_BACKDROP_ROWS = 16
"""So many of the front view's first rows show mostly the backdrop."""
_EVEN, _DARKEST = 0.015, 0.3
"""Light that is right to within the first share is left alone, and so is any that is below the second."""
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)
_FAINT, _RINGING, _SPECK = 14, 0.25, 10
"""In levels below white; as a share of the darkest neighbour's; and in pixels."""


def evenly_lit(rgb: Pixels, alone: bool) -> Pixels:
    """Take uint8 (view, row, column, 3): of a table or, if `alone`, of one object on white."""
    usual = 255 if alone else int(BARE_TABLE[1, 0, 0, 0])
    light = np.median(rgb[1, :_BACKDROP_ROWS, ::8], axis=(0, 1)) / usual
    if np.abs(light - 1).max() <= _EVEN or light.min() < _DARKEST:
        return rgb
    return (rgb / light.astype(np.float32)).round().clip(0, 255).astype(np.uint8)


def off_white(rgb: Pixels) -> Mask:
    """The object in a picture of one alone, uint8 (row, column, 3).

    JPEG surrounds it with faint pixels and specks, which are left out if there are many.
    """
    exact = (rgb[..., 0] & rgb[..., 1] & rgb[..., 2]) < 255
    if (255 - rgb[exact] @ _LUMA > _FAINT).sum() >= 0.8 * exact.sum():
        return exact
    darkness = 255 - rgb @ _LUMA
    solid = darkness > _FAINT
    gaps = scipy.ndimage.label(~solid)[0].ravel()  # white paint is a little darker than the ground
    solid |= (np.bincount(gaps, darkness.ravel()) > _FAINT / 2 * np.bincount(gaps))[gaps].reshape(solid.shape)
    ringing = darkness < _RINGING * scipy.ndimage.maximum_filter(darkness, 3)
    solid &= scipy.ndimage.binary_erosion(solid) | ~ringing
    pieces = scipy.ndimage.label(solid, np.ones((3, 3)))[0]
    return solid & (np.bincount(pieces.ravel())[pieces] >= _SPECK)
