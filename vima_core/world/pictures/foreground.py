"""Tells a thing from its background: by transparency, or by a plain ground with its shading and shadows."""

import numpy as np
import scipy

from vima_core.errors import UserError
from vima_core.utils.arrays import Floats, Mask, Pixels

_ADVICE = (
    "Use a picture of one thing, on a plain or transparent background with some room around it, "
    "or mark the thing in the studio."
)
_MIN_CONTRAST = 22
_MIN_PIXELS = 40


def foreground(rgba: Pixels) -> Mask:
    alpha = rgba[..., 3]
    clear = (alpha < 0.5 * alpha.max()).mean() > 0.01 or not alpha.any()
    mask = alpha > 0.62 * alpha.max() if clear else _off_the_ground(rgba[..., :3].astype(np.float32))
    return large_parts(mask, _ADVICE)


def large_parts(mask: Mask, advice: str) -> Mask:
    """Without its specks. One that is all specks is refused, with the advice."""
    parts, _ = scipy.ndimage.label(mask, np.ones((3, 3)))
    areas = np.bincount(parts.ravel()) * mask.any()
    areas[0] = 0
    if areas.max() < _MIN_PIXELS:
        raise UserError(f"Nothing could be cut out: nothing stands out from the background. {advice}")
    kept: Mask = (areas > 0.015 * areas.max())[parts]
    return kept


def _off_the_ground(rgb: Floats) -> Mask:
    rim = np.ones(rgb.shape[:2], bool)
    width = max(min(rim.shape) // 40, 1)
    rim[width:-width, width:-width] = False
    ground = np.broadcast_to(np.median(rgb[rim], axis=0), rgb.shape)
    for reach, region in ((60, rim), (30, rim), (15, rim), (10, np.ones_like(rim))):
        ground = _smooth_fit(rgb, region & (np.abs(rgb - ground).max(-1) < reach), ground)
    distance = np.abs(rgb - ground).max(-1)
    if np.quantile(distance[rim], 0.6) > 14:
        raise UserError(f"Nothing could be cut out: the background is not plain. {_ADVICE}")
    plain = distance < max(_MIN_CONTRAST, 4 * np.median(distance[rim]))

    # A shadow is a darker ground, which can be reached from the rim without crossing an edge.
    shade = (rgb.sum(-1) + 3) / (ground.sum(-1) + 3)
    dimmed = (np.abs(rgb - shade[..., None] * ground).max(-1) < 14) & (shade > 0.45) & (shade < 1)
    soft = scipy.ndimage.gaussian_gradient_magnitude(rgb.mean(-1), 0.8) < 4.5
    outside = scipy.ndimage.binary_propagation(rim & plain, mask=(plain | dimmed) & soft)
    outside = scipy.ndimage.binary_dilation(outside, iterations=2, mask=dimmed | outside)
    mask: Mask = ~(plain | outside)
    return mask


def _smooth_fit(rgb: Floats, known: Mask, otherwise: Floats) -> Floats:
    """The quadratic surface that best fits the known pixels."""
    if known.sum() < 30:
        return otherwise
    y, x = np.indices(known.shape, np.float32) / max(known.shape)
    terms = np.stack([x**0, x, y, x * y, x**2, y**2], -1)
    fitted: Floats = terms @ np.linalg.lstsq(terms[known], rgb[known], rcond=1e-4)[0]
    return fitted
