"""The layout of an object token: one float vector, read through these slices."""

from itertools import accumulate, pairwise

from vima_core.models.perception.crops import HARMONICS, RINGS
from vima_core.models.perception.encoder import EMBEDDING

_EDGES = [0, *accumulate([EMBEDDING, EMBEDDING, 3, 2, 1, 1, 1, 1, 1, 1, HARMONICS * 2 * RINGS * 4])]
(
    SHAPE,  # unit vector
    TEXTURE,  # unit vector
    COLOUR,  # mean red, green and blue, 0..1
    AT,  # the centre on the table, metres
    RADIUS,  # the reach from the centre, metres
    EXTENT,  # the root of the visible area, metres
    BOTTOM,  # the height of the underside, metres
    TOP,  # the height of the top, metres
    SCORE,  # the detector's confidence
    HIDDEN,  # 1 if only the front view shows it
    SIGNATURE,  # see `crops.signature`
) = (slice(start, stop) for start, stop in pairwise(_EDGES))
WIDTH = _EDGES[-1]
