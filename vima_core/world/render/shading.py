"""The inner loops of the pictures that people see: four samples a pixel, soft shadows and highlights.

They index flat arrays by unsigned numbers and keep to float32, which numba compiles to half the work.
"""

import numpy as np
from numpy import uint64 as u64

from vima_core.utils.arrays import Floats, Ints, Pixels
from vima_core.world.render.raster import area_of, f32, inlined, kernel
from vima_core.world.textures import SIZE

Triple = tuple[float, float, float]

_ZERO, _HALF, _ONE, _WHITE = f32(0), f32(0.5), f32(1), f32(255)
_FIELDS = 13
_PER_COLUMN, _PER_ROW, _COLUMN, _ROW = range(4)
"""A corner's weight in a pixel grows by the first two, from a point of the opposite edge."""
_AMBIENT, _FACING, _MIRRORING, _SIDEWAYS, _HEIGHT, _SHADOW_ROW, _SHADOW_COLUMN, _U, _V = range(4, _FIELDS)
_TAPS = tuple((f32(u), f32(v)) for u, v in ((-0.6, -0.2), (0.2, -0.6), (0.6, 0.2), (-0.2, 0.6)))
_STRIDE = 4
_TEXEL = 0.003
LEAN = _LEAN_X, _LEAN_Y = 0.22, -0.38
"""The way to the light, for each metre of height."""
_LENGTH = float(np.sqrt(_LEAN_X**2 + _LEAN_Y**2 + 1))
_FIRST_X, _FIRST_Y = -0.3, -0.62

SHADOW_SHAPE = (400, 448)
SHADOW_CAMERA = np.array(
    [
        [0, 1 / _TEXEL, -_LEAN_Y / _TEXEL, -_FIRST_Y / _TEXEL],
        [1 / _TEXEL, 0, -_LEAN_X / _TEXEL, -_FIRST_X / _TEXEL],
        [0, 0, 1, 0],
        [0, 0, 0, 1],
    ]
)
"""Looks along the light. Its nearness is height, so the shadow map holds the highest point on each ray."""


@kernel
def soften(heights: Floats, spans: Ints) -> Floats:
    """Return how deep the shadow is on the ground, 0..1. Flat things cast none. See `cover` for `spans`."""
    rows, columns = heights.shape
    soft = np.zeros_like(heights)
    for row in range(rows):
        first, last = max(spans[row, 0] - 3, 3), min(spans[row, 1] + 3, columns - 3)
        if first >= last:
            continue
        sharp = np.minimum(np.maximum(heights[row, first - 3 : last + 3] * np.float32(100), 0), 1)
        across = np.zeros(last - first, np.float32)
        for tap in range(7):
            _add(across, sharp[tap:], tap)
        for tap in range(max(6 - row, 0), min(rows - row, 7)):
            _add(soft[row + tap - 3, first:last], across, tap)
    return soft


@inlined
def _add(target: Floats, source: Floats, tap: int) -> None:
    weight = np.float32((4 - abs(tap - 3)) / 16)
    for index in range(len(target)):
        target[index] += weight * source[index]


@inlined
def _sunlit(heights: Floats, row: float, column: float, z: float) -> float:
    """The share of a square of two texels, about a point of the shadow map, that is not above `z`."""
    top, left = int(row + _HALF) - 1, int(column + _HALF) - 1
    if top < 0 or left < 0 or top + 3 > SHADOW_SHAPE[0] or left + 3 > SHADOW_SHAPE[1]:
        return _ONE
    down, across, lit = row - f32(top) - _HALF, column - f32(left) - _HALF, _ZERO
    at = u64(top * SHADOW_SHAPE[1] + left)
    for weight in (_ONE - down, _ONE, down):
        sides = (_ONE - across) * f32(heights[at] < z) + across * f32(heights[at + u64(2)] < z)
        lit += weight * (sides + f32(heights[at + u64(1)] < z))
        at += u64(SHADOW_SHAPE[1])
    return lit * f32(0.25)


@kernel
def light_corners(screen: Floats, corners: Floats, normals: Floats, uv: Floats, halfway: Floats) -> Floats:
    """Return all that is linear across each front-facing triangle, float (triangle, _FIELDS, corner).

    `halfway` lies between the ways to the light and to the eye.
    """
    table = np.empty((len(screen), _FIELDS, 3), np.float32)
    for t in range(len(screen)):
        if area_of(screen, t) <= 0:
            continue
        for c in range(3):
            a, b, scale = (c + 1) % 3, (c + 2) % 3, screen[t, c, 3]
            table[t, _PER_COLUMN, c] = (screen[t, b, 1] - screen[t, a, 1]) * scale
            table[t, _PER_ROW, c] = (screen[t, a, 0] - screen[t, b, 0]) * scale
            table[t, _COLUMN, c], table[t, _ROW, c] = screen[t, a, 0], screen[t, a, 1]
            nx, ny, nz = normals[t, c, 0], normals[t, c, 1], normals[t, c, 2]
            x, y, z = corners[t, c, 0] + 0.005 * nx, corners[t, c, 1] + 0.005 * ny, corners[t, c, 2]
            table[t, _AMBIENT, c] = 0.56 + 0.08 * nz + 0.13 * nx
            table[t, _FACING, c] = (nx * _LEAN_X + ny * _LEAN_Y + nz) / _LENGTH
            table[t, _MIRRORING, c] = nx * halfway[0] + ny * halfway[1] + nz * halfway[2]
            table[t, _SIDEWAYS, c], table[t, _HEIGHT, c] = 1 - nz, z
            z += 0.002 * nz
            table[t, _SHADOW_ROW, c] = (x - _LEAN_X * z - _FIRST_X) / _TEXEL
            table[t, _SHADOW_COLUMN, c] = (y - _LEAN_Y * z - _FIRST_Y) / _TEXEL
            table[t, _U, c], table[t, _V, c] = (uv[t, c, 0] + 16) * SIZE, (uv[t, c, 1] + 16) * SIZE
    return table.ravel()


@inlined
def _weight(table: Floats, corner: u64, column: float, row: float) -> float:
    across = table[corner + u64(3 * _PER_COLUMN)] * (column - table[corner + u64(3 * _COLUMN)])
    return max(across + table[corner + u64(3 * _PER_ROW)] * (row - table[corner + u64(3 * _ROW)]), f32(1e-9))


@inlined
def _blend(table: Floats, start: u64, field: int, share: Triple) -> float:
    at = start + u64(3 * field)
    return table[at] * share[0] + table[at + u64(1)] * share[1] + table[at + u64(2)] * share[2]


@inlined
def _colour(
    table: Floats,
    t: int,
    column: float,
    row: float,
    paint: Floats,
    texture: int,
    texels: Pixels,
    heights: Floats,
) -> Triple:
    start = u64(t) * u64(3 * _FIELDS)
    a, b = _weight(table, start, column, row), _weight(table, start + u64(1), column, row)
    c = _weight(table, start + u64(2), column, row)
    scale = _ONE / (a + b + c)
    share = a * scale, b * scale, c * scale
    z, sideways = _blend(table, start, _HEIGHT, share), _blend(table, start, _SIDEWAYS, share)
    light = _blend(table, start, _AMBIENT, share) * (_ONE - sideways * max(f32(0.22) - f32(12) * z, _ZERO))
    facing, glint = _blend(table, start, _FACING, share), _ZERO
    if facing > 0:
        on_map = _blend(table, start, _SHADOW_ROW, share), _blend(table, start, _SHADOW_COLUMN, share)
        sun = _sunlit(heights, *on_map, z + f32(0.005) - f32(0.002) * sideways)
        light += f32(0.4) * facing * sun
        glint = max(_blend(table, start, _MIRRORING, share), f32(0.2))
        glint *= glint * glint
        glint *= glint
        glint *= glint
        glint *= glint * f32(42) * sun
    own = u64(texture) * u64(3)
    red, green, blue = paint[own], paint[own + u64(1)], paint[own + u64(2)]
    if red < 0:  # four texels, a pixel's width apart, smooth the texture's own edges
        u, v, red, green, blue = (
            _blend(table, start, _U, share),
            _blend(table, start, _V, share),
            _ZERO,
            _ZERO,
            _ZERO,
        )
        for du, dv in _TAPS:
            at = u64(3 * ((texture * SIZE + (int(v + dv) & (SIZE - 1))) * SIZE + (int(u + du) & (SIZE - 1))))
            red, green, blue = (
                red + f32(texels[at]),
                green + f32(texels[at + u64(1)]),
                blue + f32(texels[at + u64(2)]),
            )
        light *= f32(0.25)
    return red * light + glint, green * light + glint, blue * light + glint


@kernel
def shade_ground(shadow: Floats, texels: Ints, out: Pixels) -> None:
    """Dim RGBA `out` by the texel of `shadow` under each pixel. A soft shadow is wider than `_STRIDE`."""
    flat_shadow, under, pixels = shadow.ravel(), texels.ravel(), out.ravel()
    before = False
    for end in range(_STRIDE, len(under), _STRIDE):
        dark = flat_shadow[np.uint32(under[u64(end)])] > 0
        if before or dark:
            for pixel in range(end - _STRIDE, end):
                dim = _ONE - f32(0.3) * flat_shadow[np.uint32(under[u64(pixel)])]
                for channel in range(3):
                    pixels[u64(4 * pixel + channel)] = np.int32(f32(pixels[u64(4 * pixel + channel)]) * dim)
        before = dark


@kernel
def shade_smooth(
    table: Floats,
    seen: Ints,
    spans: Ints,
    owners: Ints,
    rounded: int,
    paint: Floats,
    textures: Pixels,
    shadow_map: Floats,
    out: Pixels,
) -> None:
    """Paint over RGBA `out` from `seen`, which has twice its rows and columns.

    Each triangle in a pixel is shaded once, or each part if it is among the first `rounded`.
    `table` is from `light_corners`, and `paint` is `MeshBatch`'s.
    """
    pixels, texels, heights, columns = out.ravel(), textures.ravel(), shadow_map.ravel(), out.shape[1]
    samples, below = seen.ravel(), u64(2 * columns)
    for row in range(out.shape[0]):
        first = min(spans[2 * row, 0], spans[2 * row + 1, 0]) // 2
        for column in range(first, (max(spans[2 * row, 1], spans[2 * row + 1, 1]) + 1) // 2):
            at = u64(4 * row * columns + 2 * column)
            a, b, c, d = samples[at], samples[at + u64(1)], samples[at + below], samples[at + below + u64(1)]
            if (a & b & c & d) < 0:
                continue
            if (a | b | c | d) >= 0 and owners[u64(a)] < rounded:
                part = owners[u64(a)]
                b = a if owners[u64(b)] == part else b
                c = a if owners[u64(c)] == part else c
                d = a if owners[u64(d)] == part else d
            at = u64(4 * (row * columns + column))
            alpha = f32((a < 0) + (b < 0) + (c < 0) + (d < 0)) * f32(pixels[at + u64(3)]) * f32(1 / 255)
            red, green, blue = (
                f32(pixels[at]) * alpha,
                f32(pixels[at + u64(1)]) * alpha,
                f32(pixels[at + u64(2)]) * alpha,
            )
            t = max(max(a, b), max(c, d))
            while t >= 0:
                count = f32((a == t) + (b == t) + (c == t) + (d == t))
                x, y = f32(2 * column) + _HALF, f32(2 * row) + _HALF
                r, g, bl = _colour(table, t, x, y, paint, owners[u64(t)], texels, heights)
                red, green, blue, alpha = red + count * r, green + count * g, blue + count * bl, alpha + count
                t = max(
                    max(a if a < t else -1, b if b < t else -1), max(c if c < t else -1, d if d < t else -1)
                )
            scale = _ONE / alpha
            pixels[at] = np.int32(min(red * scale, _WHITE))
            pixels[at + u64(1)] = np.int32(min(green * scale, _WHITE))
            pixels[at + u64(2)] = np.int32(min(blue * scale, _WHITE))
            pixels[at + u64(3)] = np.int32(alpha * f32(63.75))


def halfway_to(eye: Floats) -> Floats:
    """The normal that mirrors the light into an eye in this unit direction."""
    between = eye + np.array([_LEAN_X, _LEAN_Y, 1]) / _LENGTH
    return between / np.linalg.norm(between)
