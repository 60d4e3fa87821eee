"""The inner loops of the pictures that people see: four samples a pixel, soft shadows and highlights."""

import numpy as np

from vima_core.utils.arrays import Floats, Ints, Mask, Pixels
from vima_core.world.render.raster import blend, kernel, weights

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


@kernel
def _add(target: Floats, source: Floats, tap: int) -> None:
    weight = np.float32((4 - abs(tap - 3)) / 16)
    for index in range(len(target)):
        target[index] += weight * source[index]


@kernel
def _sunlit(heights: Floats, x: float, y: float, z: float) -> float:
    row, column = (x - _LEAN_X * z - _FIRST_X) / _TEXEL, (y - _LEAN_Y * z - _FIRST_Y) / _TEXEL
    top, left = int(row + 0.5) - 1, int(column + 0.5) - 1
    if top < 0 or left < 0 or top + 3 > heights.shape[0] or left + 3 > heights.shape[1]:
        return 1.0
    lit = 0.0
    for r in range(top, top + 3):
        down = min(1.5 - abs(row - r), 1.0)
        for c in range(left, left + 3):
            lit += down * min(1.5 - abs(column - c), 1.0) * (heights[r, c] < z + 0.003)
    return lit / 4


@kernel
def shade_smooth(
    screen: Floats,
    seen: Ints,
    spans: Ints,
    corners: Floats,
    normals: Floats,
    uv: Floats,
    owners: Ints,
    textures: Pixels,
    plain: Mask,
    halfway: Floats,
    heights: Floats,
    shadow: Floats,
    ground: Pixels,
    ground_texels: Ints,
    out: Pixels,
) -> None:
    """Paint over `out`, a copy of the RGBA `ground`, from `seen`, which has twice its rows and columns.

    Each triangle in a pixel is shaded once. `halfway` lies between the ways to the light and to the
    eye. Where no triangle is, the `ground` shows, under the texel of `shadow` that is given for it.
    """
    size, flat_shadow = textures.shape[1], shadow.ravel()
    busy = np.empty(out.shape[1], np.bool_)
    for row in range(out.shape[0]):
        upper, lower, texels = seen[2 * row], seen[2 * row + 1], ground_texels[row]
        for column in range(len(busy)):  # most pixels are sunlit ground, which `out` holds already
            busy[column] = flat_shadow[np.uint32(texels[column])] > 0
        first = min(spans[2 * row, 0], spans[2 * row + 1, 0]) // 2
        for column in range(first, (max(spans[2 * row, 1], spans[2 * row + 1, 1]) + 1) // 2):
            left, right = upper[2 * column] & lower[2 * column], upper[2 * column + 1] & lower[2 * column + 1]
            busy[column] |= (left & right) >= 0
        for column in range(out.shape[1]):
            if not busy[column]:
                continue
            r2, c2 = 2 * row, 2 * column
            samples = (seen[r2, c2], seen[r2, c2 + 1], seen[r2 + 1, c2], seen[r2 + 1, c2 + 1])
            bare = (samples[0] < 0) + (samples[1] < 0) + (samples[2] < 0) + (samples[3] < 0)
            dim = 1 - 0.3 * flat_shadow[ground_texels[row, column]]
            if bare == 4:
                for channel in range(3):
                    out[row, column, channel] = ground[row, column, channel] * dim
                continue
            alpha = bare * ground[row, column, 3] / 255
            red, green = ground[row, column, 0] * dim * alpha, ground[row, column, 1] * dim * alpha
            blue = ground[row, column, 2] * dim * alpha
            for index in range(4):
                t, before, count = samples[index], 0, 0
                for other in range(4):
                    count += samples[other] == t
                    before += samples[other] == t and other < index
                if t < 0 or before:
                    continue
                share = weights(screen, t, c2 + 0.5, r2 + 0.5)
                nx, ny, nz = (
                    blend(normals, t, 0, share),
                    blend(normals, t, 1, share),
                    blend(normals, t, 2, share),
                )
                x, y, z = (
                    blend(corners, t, 0, share),
                    blend(corners, t, 1, share),
                    blend(corners, t, 2, share),
                )
                facing = max((nx * _LEAN_X + ny * _LEAN_Y + nz) / _LENGTH, 0.0)
                sun = _sunlit(heights, x + 0.005 * nx, y + 0.005 * ny, z + 0.002 * nz) if facing > 0 else 0.0
                contact = 1 - (1 - nz) * max(0.22 - 12 * z, 0.0)
                light = count * ((0.56 + 0.08 * nz + 0.13 * nx) * contact + 0.4 * facing * sun) / 4
                glint = count * 42 * sun * max(nx * halfway[0] + ny * halfway[1] + nz * halfway[2], 0.0) ** 24
                owner = owners[t]
                if plain[owner]:
                    red += textures[owner, 0, 0, 0] * 4 * light
                    green += textures[owner, 0, 0, 1] * 4 * light
                    blue += textures[owner, 0, 0, 2] * 4 * light
                else:  # four texels, a pixel's width apart, smooth the texture's own edges
                    u, v = (blend(uv, t, 0, share) + 16) * size, (blend(uv, t, 1, share) + 16) * size
                    for du, dv in ((-0.6, -0.2), (0.2, -0.6), (0.6, 0.2), (-0.2, 0.6)):
                        i, j = int(v + dv) & (size - 1), int(u + du) & (size - 1)
                        red += textures[owner, i, j, 0] * light
                        green += textures[owner, i, j, 1] * light
                        blue += textures[owner, i, j, 2] * light
                red, green, blue, alpha = red + glint, green + glint, blue + glint, alpha + count
            out[row, column, 0] = min(red / alpha, 255)
            out[row, column, 1] = min(green / alpha, 255)
            out[row, column, 2] = min(blue / alpha, 255)
            out[row, column, 3] = alpha * 63.75


def halfway_to(eye: Floats) -> Floats:
    """The normal that mirrors the light into an eye in this unit direction."""
    between = eye + np.array([_LEAN_X, _LEAN_Y, 1]) / _LENGTH
    return between / np.linalg.norm(between)
