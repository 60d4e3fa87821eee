"""Cuts masked objects out of a view: square crops for the encoder, and rings for rotation."""

import numpy as np
from numba import njit

from vima_core.utils.arrays import Floats, Ints, Pixels

CROP = 32
RINGS, HARMONICS = 4, 12
_ANGLES = 48
_WAVES = np.fft.rfft(np.eye(_ANGLES), axis=0)[1 : HARMONICS + 1]
_SPECTRUM = np.stack([_WAVES.real, _WAVES.imag], axis=1).reshape(-1, _ANGLES).astype(np.float32)


@njit(cache=True)
def measure(masks: Ints, count: int) -> tuple[Ints, Ints]:
    """Return the box (first row, first column, last row, last column) and area of objects 1..count."""
    boxes, areas = np.empty((count, 4), np.int64), np.zeros(count, np.int64)
    boxes[:, :2], boxes[:, 2:] = max(masks.shape), -1
    for row in range(masks.shape[0]):
        for column in range(masks.shape[1]):
            if masks[row, column]:
                index = masks[row, column] - 1
                box = boxes[index]
                box[0], box[1], box[2], box[3] = (
                    min(box[0], row),
                    min(box[1], column),
                    row,
                    max(box[3], column),
                )
                areas[index] += 1
    return boxes, areas


def windows(boxes: Ints) -> tuple[Floats, Floats]:
    """Return the centre (row, column) and the half side of each box's square crop, in pixels."""
    return (boxes[:, :2] + boxes[:, 2:]) / 2, (boxes[:, 2:] - boxes[:, :2]).max(axis=1) / 2 + 1.5


@njit(cache=True, fastmath=True, inline="always")
def _add_sample(rgb: Pixels, masks: Ints, label: int, row: float, column: float, total: Floats) -> None:
    """Add a bilinear sample of one object's (red, green, blue, presence) to `total`."""
    top, left = int(np.floor(row)), int(np.floor(column))
    for r in range(max(top, 0), min(top + 2, masks.shape[0])):
        for c in range(max(left, 0), min(left + 2, masks.shape[1])):
            if masks[r, c] == label:
                weight = (1 - abs(row - r)) * (1 - abs(column - c))
                for channel in range(3):
                    total[channel] += weight * rgb[r, c, channel] * (1 / 255)
                total[3] += weight


@njit(cache=True, fastmath=True)
def cut(rgb: Pixels, masks: Ints, labels: Ints, centres: Floats, halves: Floats) -> Floats:
    """Return float (object, CROP, CROP, 4): colour about mid-grey, also on thin bars, and presence."""
    crops = np.zeros((len(labels), CROP, CROP, 4), np.float32)
    for index, label in enumerate(labels):
        step = 2 * halves[index] / CROP
        for i in range(CROP):
            for j in range(CROP):
                pixel = crops[index, i, j]
                row = centres[index, 0] + (i + 0.5 - CROP / 2) * step
                _add_sample(rgb, masks, label, row, centres[index, 1] + (j + 0.5 - CROP / 2) * step, pixel)
                for channel in range(3):
                    pixel[channel] = (4 * pixel[channel] - 2 * pixel[3]) / max(pixel[3], 0.3)
    return crops


@njit(cache=True, fastmath=True)
def describe(rgb: Pixels, masks: Ints, label: int, box: Ints, centre: Floats) -> tuple[Floats, float]:
    """Return an object's mean colour, in 0..1, and its reach from `centre` in pixels."""
    colour, reach, area = np.zeros(3), 0.0, 0
    for row in range(box[0], box[2] + 1):
        for column in range(box[1], box[3] + 1):
            if masks[row, column] == label:
                for channel in range(3):
                    colour[channel] += rgb[row, column, channel]
                # A high moment, as the farthest pixel would follow every stray one.
                reach += ((row - centre[0]) ** 2 + (column - centre[1]) ** 2) ** 4
                area += 1
    return colour / (255 * area), 1.25 * (reach / area) ** (1 / 8) + 0.5


@njit(cache=True, fastmath=True)
def _rings(rgb: Pixels, masks: Ints, label: int, centre: Floats, reach: float) -> Floats:
    samples = np.zeros((_ANGLES, RINGS, 4), np.float32)
    for step in range(_ANGLES):
        cos, sin = np.cos(2 * np.pi * step / _ANGLES), np.sin(2 * np.pi * step / _ANGLES)
        for band in range(3 * RINGS):
            radius = reach * (0.15 + 0.95 * (band + 0.5) / (3 * RINGS))
            _add_sample(
                rgb,
                masks,
                label,
                centre[0] + radius * cos,
                centre[1] + radius * sin,
                samples[step, band // 3],
            )
    return samples


def signature(rgb: Pixels, masks: Ints, label: int, centre: Floats, reach: float) -> Floats:
    """Return the angular spectrum of an object, unit float (HARMONICS, 2, RINGS * 4), flattened.

    Turning the object only shifts the phases, so two signatures give the turn between them.
    """
    flat = (_SPECTRUM @ _rings(rgb, masks, label, centre, reach).reshape(_ANGLES, -1)).ravel()
    return flat / (float(flat @ flat) ** 0.5 + 1e-6)
