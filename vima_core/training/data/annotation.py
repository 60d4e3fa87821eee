"""Sees as the policy does, and also tells which object each token really shows."""

import zlib
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from vima_core.models.perception.pipeline import Perception, Sight
from vima_core.prompt import Document
from vima_core.runs.episode import pictured
from vima_core.utils.arrays import Ints
from vima_core.world import shapes, textures
from vima_core.world.render.policy_views import table_views
from vima_core.world.scene import Body, Scene
from vima_core.world.workspace import MaskSource, Views

Truth = tuple[int, int, int, int, int]
"""Numbers for a look, a shape and a texture; then the last two's places in their lists, or -1."""
UNKNOWN: Truth = (-1, -1, -1, -1, -1)
SHAPE_INDEX = {name: index for index, name in enumerate(shapes.CATALOGUE)}
TEXTURE_INDEX = {name: index for index, name in enumerate(textures.NAMED)}

_HOVERS = (0, 0, 0, 0, 0, 0, 0.018, 0.018, 0.018, 0.035)
"""VIMA-Bench pictures its frames and first observation before objects have fallen this far."""
_FALSE_DETECTIONS = 0.05


class AnnotatedSight(NamedTuple):
    sight: Sight
    owners: list[int]
    """For each token, the index of its body in the scene, or -1."""
    truths: list[Truth]


def _number(name: object) -> int:
    return zlib.crc32(str(name).encode()) >> 1


class Annotator:
    def __init__(self, rng: Generator, perception: Perception, source: MaskSource) -> None:
        self._rng, self._perception, self.source = rng, perception, source
        self._hover = 0.0

    def begin(self, benchmark: bool) -> None:
        """Start on a new table, which may be one of VIMA-Bench's kind."""
        self._hover = float(self._rng.choice(_HOVERS)) * benchmark

    def picture(self, document: Document, name: str) -> AnnotatedSight:
        if name in document.frames:
            return self.table(document.frame(name), hovering=True)
        sight = self._perception.see(pictured(document, name), self.source, alone=True)
        return AnnotatedSight(sight, [], [_truth(document.objects[name].body())] * len(sight.tokens))

    def table(self, scene: Scene, hovering: bool) -> AnnotatedSight:
        lift = self._hover * hovering
        bodies = [
            replace(b, pose=replace(b.pose, z=b.pose.z + lift * b.shape.movable)) for b in scene.values()
        ]
        views = given = table_views(bodies)
        if views.masks is not None and self._rng.random() < _FALSE_DETECTIONS:
            given = views._replace(masks=_with_false_detection(self._rng, views.masks))
        sight = self._perception.see(given, self.source)
        owners = _owners(sight, views, len(bodies))
        return AnnotatedSight(
            sight, owners, [UNKNOWN if owner < 0 else _truth(bodies[owner]) for owner in owners]
        )


def _truth(body: Body) -> Truth:
    listed = SHAPE_INDEX.get(body.shape.name, -1), TEXTURE_INDEX.get(body.texture, -1)
    return _number(body.look), _number(body.shape.name), _number(body.texture), *listed


def _with_false_detection(rng: Generator, masks: Ints) -> Ints:
    """Give a small patch of the top view, mostly a piece of some object, a number of its own."""
    masks, pixels = masks.copy(), np.argwhere(masks[0])
    row, column = rng.choice(pixels) if len(pixels) and rng.random() < 0.8 else rng.integers(masks.shape[1:])
    patch = masks[0, row : row + rng.integers(3, 8), column : column + rng.integers(3, 8)]
    if patch.size < 0.3 * (masks[0] == patch[0, 0]).sum():
        patch[patch == patch[0, 0]] = masks.max() + 1
    return masks


def _owners(sight: Sight, truth: Views, count: int) -> list[int]:
    """Give each body to the token that overlaps it most, if that is well enough. Others get -1."""
    assert truth.masks is not None
    overlap = np.zeros((len(sight.tokens), count + 1))
    for row, labels in zip(overlap, sight.labels, strict=True):
        view = int(labels[0] == 0)
        pixels = truth.masks[view][sight.detections[view].masks == labels[view]]
        shared = np.bincount(pixels, minlength=count + 1)
        areas = np.bincount(truth.masks[view].ravel(), minlength=count + 1)
        row[1:] = (shared / (len(pixels) + areas - shared))[1:] * (1 - view / 2)
    best = overlap.argmax(axis=1)
    return [
        int(body) - 1 if overlap[token, body] > 0.2 and overlap[:, body].argmax() == token else -1
        for token, body in enumerate(best)
    ]
