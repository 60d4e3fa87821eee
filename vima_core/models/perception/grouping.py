"""Clusters the detector's pixels into objects by mean shift. The thresholds of detection are here."""

import numpy as np
from numba import njit

from vima_core.utils.arrays import Floats, Ints

MAX_OBJECTS = 32
RADIUS = 2.0
"""A vote within this distance of an object's mean belongs to it. Training aims at this boundary."""
_MIN_PIXELS = 10
_SCORE_THRESHOLD = 0.35
_INTERLEAVED, _SCATTERED = 0.5, 1.0
"""The border at which two pieces are one: in relation to their mean area, and to the smaller one's."""


@njit(cache=True, fastmath=True)
def _distances(centre: Floats, code: Floats, spread: Floats, members: Ints) -> Floats:
    """Return each vote's squared distance from the mean of the members'. The pixel is the last axis."""
    out = np.zeros(len(spread), np.float32)
    for values, unit in ((centre, np.float32(spread[members].mean())), (code, np.float32(1))):
        for axis in range(len(values)):
            own = values[axis]
            mean, scale = np.float32(own[members].mean()), np.float32(1) / unit
            for pixel in range(len(out)):
                out[pixel] += ((own[pixel] - mean) * scale) ** 2
    return out


@njit(cache=True, fastmath=True)
def group(centre: Floats, code: Floats, spread: Floats, seed: Floats) -> tuple[Ints, Floats]:
    """Return each pixel's object (from 1; 0 for none) and each object's score."""
    centre, code = np.ascontiguousarray(centre.T), np.ascontiguousarray(code.T)
    labels = np.zeros(len(seed), np.uint8)
    nearest = np.full(len(seed), (1.6 * RADIUS) ** 2, np.float32)
    claimed, tried = np.zeros(len(seed), np.bool_), np.zeros(len(seed), np.bool_)
    scores = np.zeros(MAX_OBJECTS, np.float32)
    count = 0
    for start in np.argsort(-seed):
        if seed[start] < _SCORE_THRESHOLD or count == MAX_OBJECTS:
            break
        if tried[start]:
            continue
        distance = _distances(centre, code, spread, np.array([start]))
        tried |= distance < RADIUS**2 / 2
        for _ in range(2):
            distance = _distances(
                centre, code, spread, np.flatnonzero(distance <= max(RADIUS**2 / 2, distance.min()))
            )
        within = distance < RADIUS**2
        fresh = within & ~claimed
        # Stragglers of a known object drift back into it, and so bring few fresh pixels.
        if fresh.sum() < max(_MIN_PIXELS, 0.6 * within.sum()):
            continue
        scores[count] = seed[fresh].mean()
        count += 1
        claimed |= within
        tried |= within
        labels[distance < nearest] = count
        nearest = np.minimum(nearest, distance)
    return labels, scores[:count]


def mend(masks: Ints, scores: Floats) -> tuple[Ints, Floats]:
    """Join the pieces of an object that its votes split by colour, and number the objects anew.

    Such pieces interleave, as stripes do, and so share a far longer border than two objects can.
    """
    borders, areas = _borders(masks, len(scores) + 1)
    if areas[1:].all() and np.count_nonzero(borders[1:, 1:]) == np.count_nonzero(borders.diagonal()[1:]):
        return masks, scores  # none touches another
    owners = np.arange(len(areas))
    while True:
        sizes = np.where(areas > 0, areas, np.inf)
        needed = np.minimum(
            _INTERLEAVED * np.sqrt(np.outer(sizes, sizes)), _SCATTERED * np.minimum.outer(sizes, sizes)
        )
        strengths = np.triu(borders / needed * np.outer(areas > 0, areas > 0), 1)
        kept, joined = np.unravel_index(strengths.argmax(), strengths.shape)
        if strengths[kept, joined] < 1:
            return np.cumsum(areas > 0, dtype=np.uint8)[owners].take(masks), scores[areas[1:] > 0]
        borders[kept] += borders[joined]
        borders[:, kept] += borders[:, joined]
        areas[kept], areas[joined] = areas[kept] + areas[joined], 0
        owners[owners == joined] = kept


@njit(cache=True)
def _borders(masks: Ints, count: int) -> tuple[Floats, Floats]:
    """Return how many pixel edges each pair of objects shares, and their areas; the background's is 0."""
    borders, areas = np.zeros((count, count)), np.zeros(count)
    rows, columns = masks.shape
    for row in range(rows):
        for column in range(columns):
            own = masks[row, column]
            if own:
                areas[own] += 1
                borders[own, masks[min(row + 1, rows - 1), column]] += 1
                borders[own, masks[row, min(column + 1, columns - 1)]] += 1
    return borders + borders.T, areas
