"""Patterns as fields over a square image, and the ways to colour them."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from PIL import Image

from vima_core.utils.arrays import Floats, Mask

SIZE = 256
Colour = Sequence[float] | Floats

_V, _U = (np.mgrid[:SIZE, :SIZE].astype(np.float32) + 0.5) / SIZE


def paint(where: Mask | Floats, ink: Colour | Floats, ground: Colour | Floats) -> Floats:
    """Lay `ink` on `ground`, in the share that `where` gives for each pixel."""
    share = np.clip(where, 0, 1, dtype=np.float32)[..., None]
    return share * np.asarray(ink, np.float32) + (1 - share) * np.asarray(ground, np.float32)


def ramp(field: Floats, colours: Sequence[Colour] | Floats) -> Floats:
    """Map 0..1 onto evenly spaced colours."""
    stops = np.linspace(0, 1, len(colours))
    return np.stack([np.interp(field, stops, channel) for channel in np.array(colours).T], axis=-1)


def noise(rng: Generator, across: int, down: int | None = None) -> Floats:
    """Smooth noise of about unit variance, with that many features along each axis."""
    coarse = Image.fromarray(rng.standard_normal((down or across, across), np.float32))
    return np.asarray(coarse.resize((SIZE, SIZE), Image.Resampling.BICUBIC))


def gradient(repeats: int = 1) -> Floats:
    return _V * repeats % 1


def stripes(periods: int = 10, share: float = 0.5, warp: Floats | float = 0.0) -> Mask:
    return (_U * periods + warp) % 1 < share


def staggered(rows: int, columns: float) -> tuple[Floats, Floats, Floats]:
    """Return each pixel's offset (u, v) from the centre of its cell in a brick bond, and the cell."""
    row, down = np.divmod(_V * rows, 1)
    column, across = np.divmod(_U * columns + row % 2 / 2, 1)
    return (across - 0.5) / columns, (down - 0.5) / rows, row * (np.ceil(columns) + 1) + column


def dots(rows: int = 11, columns: float = 6.5, cover: float = 0.19) -> Mask:
    across, down, _ = staggered(rows, columns)
    return across**2 + down**2 < cover / (np.pi * rows * columns)


def swirl(arms: int = 14, twist: float = 9.0) -> Mask:
    angle, radius = np.arctan2(_V - 0.5, _U - 0.5), np.hypot(_U - 0.5, _V - 0.5)
    return np.sin(arms * (angle + twist * np.sqrt(radius) / 3)) > 0


def motifs(rng: Generator, cover: float = 0.37, fineness: int = 28) -> Mask:
    """Fine curls: the contour lines of smooth noise, broken up."""
    field = np.sin(4 * noise(rng, fineness)) + 0.7 * noise(rng, fineness * 3)
    return field > np.quantile(field[::4, ::4], 1 - cover)


def checks(count: int = 6) -> Mask:
    return (np.floor(_U * count) + np.floor(_V * count)) % 2 == 0


def joints(rows: int, columns: int, width: float) -> Mask:
    across, down, _ = staggered(rows, columns)
    return (np.abs(across) > 0.5 / columns - width / 2) | (np.abs(down) > 0.5 / rows - width / 2)


def discs(rng: Generator, rows: int, colours: Sequence[Colour] | Floats, ground: Colour) -> Floats:
    """Close-packed discs, each in one of the colours."""
    across, down, cell = staggered(rows, rows * 0.93)
    inks = np.asarray(colours)[rng.integers(len(colours), size=int(cell.max()) + 1)]
    return paint(np.hypot(across, down) < 0.5 / rows, inks[cell.astype(int)], ground)


def darken(image: Floats) -> Floats:
    """Lower the HSV value by 0.3, except where the image is white."""
    value = image.max(axis=-1, keepdims=True)
    dark = image * np.maximum(value - 0.3 * 255, 0) / np.maximum(value, 1)
    return np.where(image.min(axis=-1, keepdims=True) > 250, image, dark)
