"""Follows objects from one sight to the next, by their looks and places and the last action."""

from typing import NamedTuple

import numpy as np
import scipy

from vima_core.models.perception import features as f
from vima_core.utils.arrays import Floats, Ints
from vima_core.world.workspace import Action

_SAME_PLACE, _FAR = 0.03, 0.25
_NEW = 2.6
"""A token that would cost more than this to match is a new object."""


class Tracked(NamedTuple):
    tokens: Floats
    ids: Ints
    """For each token, its object's number, from 1."""

    def places(self) -> dict[int, Floats]:
        return dict(zip(self.ids.tolist(), self.tokens[:, f.AT], strict=True))


class Tracker(NamedTuple):
    """An object that is out of sight keeps its last token."""

    known: Floats = np.zeros((0, f.WIDTH), np.float32)
    """float (object, features.WIDTH), in the order of their numbers."""

    def updated(self, tokens: Floats, last: Action | None, carried: int) -> tuple["Tracker", Tracked]:
        """`carried` is the number of the object that the last action aimed at, or 0."""
        costs = _unlikeness(tokens, self.known) + self._displacement(tokens, last, carried)
        unmoved = np.linalg.norm(tokens[:, None, f.AT] - self.known[:, f.AT], axis=-1) < _SAME_PLACE
        costs[unmoved] = costs[unmoved].clip(max=0.95 * _NEW)  # however little of it still shows
        spare = np.where(np.eye(len(tokens)), _NEW, np.inf)
        ids = scipy.optimize.linear_sum_assignment(np.hstack([costs, spare]))[1]
        new = ids >= len(self.known)
        ids[new] = len(self.known) + np.arange(new.sum())
        known = np.concatenate([self.known, tokens[new]])
        seen = ~new & ((tokens[:, f.HIDDEN.start] == 0) | (known[ids, f.HIDDEN.start] > 0))
        known[ids[seen]] = tokens[seen]  # a look from above is kept over one from the front
        for field in (f.AT, f.TOP):
            known[ids, field] = tokens[:, field]
        return Tracker(known), Tracked(tokens, ids + 1)

    def _displacement(self, tokens: Floats, last: Action | None, carried: int) -> Floats:
        distance = np.linalg.norm(tokens[:, None, f.AT] - self.known[:, f.AT], axis=-1)
        costs = np.minimum(distance / _SAME_PLACE, 1) + 0.3 * np.minimum(distance / _FAR, 1)
        costs += 0.3 * np.minimum(np.abs(tokens[:, None, f.TOP.start] - self.known[:, f.TOP.start]) / 0.05, 1)
        if last and carried:
            arrival = np.linalg.norm(tokens[:, f.AT] - last.pose1, axis=-1)
            higher = 0.2 * (1 - np.minimum(tokens[:, f.TOP.start] / 0.5, 1))  # it lands on top of a pile
            costs[:, carried - 1] = np.minimum(
                costs[:, carried - 1] + 0.2, 0.6 * np.minimum(arrival / 0.06, 1) + higher
            )
        return costs


def _unlikeness(tokens: Floats, known: Floats) -> Floats:
    """Near 0 for one look. What another object covers in part has its texture still, but not its shape."""
    shape, texture = (1 - tokens[:, part] @ known[:, part].T for part in (f.SHAPE, f.TEXTURE))
    colour = np.linalg.norm(tokens[:, None, f.COLOUR] - known[:, f.COLOUR], axis=-1)
    size = np.abs(np.log((tokens[:, None, f.RADIUS.start] + 1e-3) / (known[:, f.RADIUS.start] + 1e-3)))
    hidden = np.maximum(tokens[:, None, f.HIDDEN.start], known[:, f.HIDDEN.start])
    unlike: Floats = 1.3 * texture.clip(0, 1) + np.minimum(2 * colour, 0.7)
    return unlike + (1 - 0.6 * hidden) * (0.9 * shape.clip(0, 1) + np.minimum(size, 0.6))
