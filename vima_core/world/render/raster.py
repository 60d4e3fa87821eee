"""The rasteriser's inner loops. Every picture is made by `cover` and then one of two shaders."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit

from vima_core.utils.arrays import Floats, Ints, Pixels

kernel = njit(cache=True, fastmath=True, nogil=True, error_model="numpy")
f32 = cast("Callable[[Any], float]", np.float32)
"""A float32, which the kernels pass about as their `float`."""

_Function = TypeVar("_Function", bound=Callable[..., object])

FAR = np.float32(-1e9)
"""The nearness of a pixel that nothing covers."""


def inlined(function: _Function) -> _Function:
    """For what a kernel calls at each pixel: a true call would count references to its arrays."""
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "forceinline": True, "_nrt": False}
    return cast("_Function", njit(**options)(function))


def as_words(rgba: Pixels) -> Ints:
    """A uint32 for each pixel, with red in its lowest byte."""
    return rgba.view(np.uint32).reshape(rgba.shape[:2])


def canvas(rows: int, columns: int) -> tuple[Floats, Ints, Ints]:
    """The buffers that `cover` draws into, with nothing covered."""
    return (
        np.full((rows, columns), FAR),
        np.full((rows, columns), -1, np.int32),
        np.zeros((rows, 2), np.int64),
    )


@kernel
def place(vectors: Floats, owners: Ints, matrices: Floats, w: float) -> Floats:
    """Move points (`w` 1) or directions (`w` 0), (triangle, 3, 3), by their owners' 3 x 4 matrices."""
    out = np.empty_like(vectors)
    for t in range(len(vectors)):
        m = matrices[owners[t]]
        for c in range(3):
            x, y, z = vectors[t, c, 0], vectors[t, c, 1], vectors[t, c, 2]
            for i in range(3):
                out[t, c, i] = m[i, 0] * x + m[i, 1] * y + m[i, 2] * z + m[i, 3] * w
    return out


@kernel
def project(corners: Floats, camera: Floats) -> Floats:
    """Return (column, row, nearness, 1 / w) for each corner, through a 4 x 4 camera."""
    out = np.empty((len(corners), 3, 4), np.float32)
    for t in range(len(corners)):
        for c in range(3):
            x, y, z = corners[t, c, 0], corners[t, c, 1], corners[t, c, 2]
            scale = 1 / (camera[3, 0] * x + camera[3, 1] * y + camera[3, 2] * z + camera[3, 3])
            for i in range(3):
                out[t, c, i] = (camera[i, 0] * x + camera[i, 1] * y + camera[i, 2] * z + camera[i, 3]) * scale
            out[t, c, 3] = scale
    return out


@inlined
def area_of(screen: Floats, t: int) -> float:
    """Twice a triangle's, which is negative if it faces away."""
    x0, y0 = screen[t, 0, 0], screen[t, 0, 1]
    return (screen[t, 2, 0] - x0) * (screen[t, 1, 1] - y0) - (screen[t, 1, 0] - x0) * (screen[t, 2, 1] - y0)


@kernel
def cover(screen: Floats, nearness: Floats, seen: Ints, spans: Ints) -> None:
    """Fill `seen` with the nearest front-facing triangle at each pixel centre, or -1.

    `spans` has each row's first covered column and the one after its last. Only those are wiped beforehand.
    """
    (rows, columns), flat_nearness, flat_seen = seen.shape, nearness.ravel(), seen.ravel()
    for row in range(rows):
        nearness[row, spans[row, 0] : spans[row, 1]] = FAR
        seen[row, spans[row, 0] : spans[row, 1]] = -1
        spans[row, 0], spans[row, 1] = columns, 0
    for t in range(len(screen)):
        area = area_of(screen, t)
        if area < 1e-6:
            continue
        a = 1 if screen[t, 1, 1] < screen[t, 0, 1] else 0
        a = 2 if screen[t, 2, 1] < screen[t, a, 1] else a  # the uppermost corner
        b, c = (a + 1) % 3, (a + 2) % 3
        x0, y0, x1, y1 = screen[t, a, 0], screen[t, a, 1], screen[t, b, 0], screen[t, b, 1]
        x2, y2, z0 = screen[t, c, 0], screen[t, c, 1], screen[t, a, 2]
        dz1, dz2 = screen[t, b, 2] - z0, screen[t, c, 2] - z0
        per_column = (dz2 * (y1 - y0) - dz1 * (y2 - y0)) / area
        per_row = (dz1 * (x2 - x0) - dz2 * (x1 - x0)) / area
        left, right, top = _edge(x0, y0, x1, y1), _edge(x0, y0, x2, y2), y0
        for bottom in (min(y1, y2), max(y1, y2)):  # above the middle corner, and below it
            (xl, yl, left_slope), (xr, yr, right_slope) = left, right
            for row in range(max(int(np.ceil(top)), 0), min(int(np.ceil(bottom)), rows)):
                y, r = np.float32(row), np.uint64(row)
                first = max(int(np.ceil(xl + (y - yl) * left_slope)), 0)
                last = min(int(np.ceil(xr + (y - yr) * right_slope)), columns)
                if first >= last:
                    continue
                spans[r, 0], spans[r, 1] = min(spans[r, 0], first), max(spans[r, 1], last)
                z = z0 + (y - y0) * per_row + (np.float32(first) - x0) * per_column
                start = r * np.uint64(columns) + np.uint64(first)
                for index in range(last - first):
                    at, own = start + np.uint64(index), z + np.float32(index) * per_column
                    nearer = own > flat_nearness[at]
                    flat_nearness[at] = own if nearer else flat_nearness[at]
                    flat_seen[at] = np.int32(t) if nearer else flat_seen[at]
            top = bottom
            if y1 < y2:
                left = _edge(x1, y1, x2, y2)
            else:
                right = _edge(x2, y2, x1, y1)


@inlined
def _edge(xa: float, ya: float, xb: float, yb: float) -> tuple[float, float, float]:
    """Its upper end, and its columns per row. So neighbours agree on an edge that they share."""
    return xa, ya, (xb - xa) / max(yb - ya, f32(1e-9))


@inlined
def weights(screen: Floats, t: int, column: float, row: float) -> tuple[float, float, float]:
    """Return the perspective-correct share of each corner of triangle `t` in a pixel."""
    x0, y0 = screen[t, 0, 0] - column, screen[t, 0, 1] - row
    x1, y1 = screen[t, 1, 0] - column, screen[t, 1, 1] - row
    x2, y2 = screen[t, 2, 0] - column, screen[t, 2, 1] - row
    a = max(x2 * y1 - x1 * y2, 1e-9) * screen[t, 0, 3]
    b = max(x0 * y2 - x2 * y0, 1e-9) * screen[t, 1, 3]
    c = max(x1 * y0 - x0 * y1, 1e-9) * screen[t, 2, 3]
    scale = 1 / (a + b + c)
    return a * scale, b * scale, c * scale


@inlined
def blend(values: Floats, t: int, axis: int, share: tuple[float, float, float]) -> float:
    return values[t, 0, axis] * share[0] + values[t, 1, axis] * share[1] + values[t, 2, axis] * share[2]


@kernel
def shade_flat(
    screen: Floats,
    seen: Ints,
    normals: Floats,
    uv: Floats,
    owners: Ints,
    textures: Pixels,
    rgb: Pixels,
    masks: Ints,
) -> None:
    """Paint as VIMA-Bench's cameras see: one sample a pixel, one light and no shadows."""
    size = textures.shape[1]
    for row in range(seen.shape[0]):
        for column in range(seen.shape[1]):
            t = seen[row, column]
            if t < 0:
                continue
            share = weights(screen, t, column, row)
            nx, ny, nz = blend(normals, t, 0, share), blend(normals, t, 1, share), blend(normals, t, 2, share)
            light = min(0.6 + 0.39 * max(0.259 * ny - 0.432 * nx + 0.864 * nz, 0.0), 1.0)
            u = int(np.floor(blend(uv, t, 0, share) * size)) & (size - 1)
            v = int(np.floor(blend(uv, t, 1, share) * size)) & (size - 1)
            for channel in range(3):
                rgb[row, column, channel] = textures[owners[t], v, u, channel] * light + 0.3
            masks[row, column] = owners[t] + 1
