"""Outlines of the flat movers, drawn with x to the right and y up, at any size."""

from collections.abc import Callable, Sequence

import numpy as np
import shapely
from shapely import Geometry, LineString, Point, Polygon, box

from vima_core.utils.arrays import Floats


def fit(outline: Geometry, depth: float, width: float) -> Geometry:
    """Stretch an outline to these extents and centre it."""
    low, high = np.reshape(outline.bounds, (2, 2))
    factors = (depth, width) / (high - low)
    return shapely.transform(outline, lambda points: (points - (low + high) / 2) * factors).simplify(0.0002)


def radial(radii: Sequence[float] | Floats, start: float = 0.0) -> Geometry:
    """Join points at equal angles, the first at `start` degrees."""
    angles = np.radians(start) + np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
    return Polygon(np.stack([np.cos(angles), np.sin(angles)], axis=1) * np.asarray(radii)[:, None])


def lobes(count: int, size: float) -> Geometry:
    centres = shapely.get_coordinates(radial([1.0] * count))[:-1]
    return shapely.union_all([Point(0, 0).buffer(1), *(Point(c).buffer(size, quad_segs=6) for c in centres)])


def _mirrored(right_half: list[tuple[float, float]]) -> Geometry:
    return Polygon(right_half + [(-x, y) for x, y in reversed(right_half) if x])


def _letter_a() -> Geometry:
    body = _mirrored([(0, 24), (16, 24), (23, 0), (45, 0), (12, 103)])
    return body.difference(Polygon([(-10.5, 42), (10.5, 42), (0, 78)]))


def _letter_g() -> Geometry:
    bow = fit(Point(0, 0).buffer(1), 90, 103).difference(fit(Point(0, 0).buffer(1), 48, 67))
    opened = bow.difference(box(5, -12, 50, 24)).difference(box(37, -60, 50, 60))
    return shapely.union_all([opened, box(0, -10, 37, 8), box(17, -42, 37, 0)])


def _letter_r() -> Geometry:
    bow = LineString([(0, 72), (36, 72)]).buffer(31, quad_segs=6).intersection(box(0, 0, 80, 103))
    eye = LineString([(22, 71), (33, 71)]).buffer(13, quad_segs=4).intersection(box(21, 0, 80, 103))
    leg = Polygon([(26, 46), (50, 0), (73, 0), (48, 50)])
    return shapely.union_all([bow, box(0, 0, 21, 103), leg]).difference(eye)


def _heart() -> Geometry:
    cheeks = [Point(x, 20).buffer(27, quad_segs=7) for x in (-24.5, 24.5)]
    return shapely.union_all([*cheeks, _mirrored([(0, -48), (20, -31), (38, -11), (48.5, 7), (0, 30)])])


OUTLINES: dict[str, Callable[[], Geometry]] = {
    "letter A": _letter_a,
    "letter E": lambda: box(0, 0, 58, 103) - box(21, 18, 58, 44) - box(21, 62, 58, 85) - box(54, 40, 58, 65),
    "letter G": _letter_g,
    "letter M": lambda: _mirrored([(0, 0), (9, 0), (24, 56), (24, 0), (46, 0), (46, 97), (15, 97), (0, 42)]),
    "letter R": _letter_r,
    "letter T": lambda: box(22, -54, 54, 54) | box(-54, -16, 54, 16),
    "letter V": lambda: _mirrored([(11, 0), (42.5, 103), (21, 103), (0, 27)]),
    "L-shaped block": lambda: box(0, 0, 96, 29) | box(0, 0, 29, 96),
    "heart": _heart,
    "triangle": lambda: Polygon([(0, -1), (1, 1), (-1, 1)]),
    "cross": lambda: box(-2, -1, 2, 1) | box(-1, -2, 1, 2),
    "diamond": lambda: radial([1] * 4),
    "flower": lambda: lobes(4, 0.95),
    "pentagon": lambda: radial([1] * 5, -90),
    "hexagon": lambda: radial([1] * 6, 90),
    "star": lambda: radial([1, 0.5] * 5),
    "ring": lambda: radial([96] * 32) - radial([41] * 20),
    "round": lambda: radial([1] * 32),
}
