"""Turns two camera pictures into object tokens. Training and rollouts both go through here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
import torch

from vima_core.models.checkpoint import Checkpoint
from vima_core.models.conv import fold_norms
from vima_core.models.device import device, has_bfloat16
from vima_core.models.inference import optimised
from vima_core.models.perception import crops
from vima_core.models.perception import features as f
from vima_core.models.perception.backdrop import evenly_lit, off_white
from vima_core.models.perception.detector import Detections, Detector, DetectorConfig
from vima_core.models.perception.encoder import CropEncoder, EncoderConfig, Encoding
from vima_core.models.perception.false_patches import with_false_patches
from vima_core.models.perception.front_only import USUAL_HEIGHT, front_only
from vima_core.models.perception.mask_sources import weights_of
from vima_core.models.perception.pairing import height_between, pair
from vima_core.utils.arrays import Floats, Ints, Pixels
from vima_core.world.workspace import TOP_SCALE, MaskSource, Views, top_view_to_table

if TYPE_CHECKING:
    from vima_core.models.perception.maskrcnn import MaskRcnn

_MIN_AREA = (8, 30)
"""Pixels that an object needs for a token: seen from above, and seen only from the front."""
_FALSE_SCORE = 0.6


@dataclass(frozen=True)
class Sight:
    """What was seen in one pair of views.

    Attributes:
        tokens: float (object, features.WIDTH).
        labels: int (object, view): each token's number in that view's masks, or 0.
        crops: what the encoder got for each token; see `crops.cut`.
        numbered: the highest number in the simulator's masks, if those were used.
        patches: whether the detections are only the cells of a grid.
    """

    rgb: Pixels
    detections: list[Detections]
    tokens: Floats
    labels: Ints
    crops: Floats
    numbered: int = 0
    patches: bool = False

    def without(self, hidden: Sequence[int]) -> Self:
        """As if the objects of these tokens had not been detected."""
        kept, gone = np.delete(np.arange(len(self.tokens)), [*hidden]), self.labels[[*hidden]].T
        found = [
            it._replace(masks=it.masks * ~np.isin(it.masks, own))
            for it, own in zip(self.detections, gone, strict=True)
        ]
        return replace(
            self, detections=found, tokens=self.tokens[kept], labels=self.labels[kept], crops=self.crops[kept]
        )


class Perception:
    def __init__(self, detector: Detector, encoder: CropEncoder) -> None:
        for network in (detector, encoder):
            fold_norms(network)
            optimised(
                network.to(torch.bfloat16 if device().type == "cpu" and has_bfloat16() else torch.float32)
            )
        self._detector, self._encoder = detector, encoder

    @classmethod
    def load(cls, checkpoint: Checkpoint) -> Self:
        return cls(
            checkpoint.network("detector", Detector, DetectorConfig),
            checkpoint.network("encoder", CropEncoder, EncoderConfig),
        )

    def see(self, views: Views, source: MaskSource, alone: bool = False) -> Sight:
        """Describe a table or, if `alone`, the one object pictured on white."""
        rgb = np.ascontiguousarray(evenly_lit(views.rgb, alone))
        if source == "simulator":
            assert views.masks is not None
            return replace(self._sight(rgb, [*map(_known, views.masks)]), numbered=int(views.masks.max()))
        if alone:
            return self._sight(rgb, [_known(off_white(each)) for each in rgb])
        joins = self._detector.config.joins
        weights = weights_of(source)
        detector = _maskrcnn(weights, weights.stat().st_mtime_ns) if weights else self._detector
        sight = self._sight(rgb, detector.detect(rgb), joins)
        top, front = sight.detections
        layers = joins and _layers(front, sight.tokens, sight.labels)
        return self._sight(rgb, [top, _joined(front, layers)]) if layers else sight

    def with_false_detections(self, sight: Sight, count: int, rng: np.random.Generator) -> Sight:
        """As if the detector had also taken patches of bare table for objects, as far as there is room."""
        top, front = sight.detections
        masks = with_false_patches(top.masks, count, len(top.scores) + 1, rng)
        scores = np.append(top.scores, [_FALSE_SCORE] * max(int(masks.max()) - len(top.scores), 0))
        found = self._sight(sight.rgb, [Detections(masks, scores), front])
        return replace(found, numbered=sight.numbered)

    def _sight(self, rgb: Pixels, detections: list[Detections], joins: bool = False) -> Sight:
        masks = np.stack([found.masks for found in detections])
        boxes, areas = zip(
            *(crops.measure(found.masks, len(found.scores)) for found in detections), strict=True
        )
        tops = np.flatnonzero(areas[0] >= _MIN_AREA[0]).tolist()
        fronts, strays = pair(rgb, masks, areas[0] * (areas[0] >= _MIN_AREA[0]), len(areas[1]))
        if joins and strays:
            return self._sight(rgb, [_joined(detections[0], strays), detections[1]])
        fronts = {top: front for top, front in fronts.items() if top in tops}
        unpaired = [
            it for it in np.flatnonzero(areas[1] >= _MIN_AREA[1]).tolist() if it not in fronts.values()
        ]
        hidden = front_only(unpaired, fronts, tops, boxes, anywhere=self._detector.config.front_only)
        members = [(0, top) for top in tops] + [(1, front) for front in hidden]
        tokens, labels = np.zeros((len(members), f.WIDTH), np.float32), np.zeros((len(members), 2), np.int64)
        if not members:
            return Sight(
                rgb, detections, tokens, labels, np.zeros((0, crops.CROP, crops.CROP, 4), np.float32)
            )

        centres, halves = crops.windows(np.array([boxes[view][index] for view, index in members]))
        cuts = [
            crops.cut(rgb[view], masks[view], np.array([index + 1]), centres[row, None], halves[row, None])
            for row, (view, index) in enumerate(members)
        ]
        with torch.inference_mode():
            encoding = Encoding(
                *(each.cpu() for each in self._encoder(torch.from_numpy(np.concatenate(cuts)).to(device())))
            )
        tokens[:, f.SHAPE], tokens[:, f.TEXTURE] = encoding.shape, encoding.texture
        centres = centres + encoding.offset.numpy() * halves[:, None]

        for token, label, centre, (view, index) in zip(tokens, labels, centres, members, strict=True):
            box, label[view] = boxes[view][index], index + 1
            token[f.COLOUR], reach = crops.describe(rgb[view], masks[view], index + 1, box, centre)
            token[f.RADIUS], token[f.EXTENT] = reach / TOP_SCALE, np.sqrt(areas[view][index]) / TOP_SCALE
            token[f.SCORE], token[f.TOP] = detections[view].scores[index], USUAL_HEIGHT
            if view == 1:
                spot = hidden[index]
                token[f.HIDDEN], token[f.BOTTOM], token[f.TOP] = 1, spot.bottom, spot.top
                token[f.AT] = spot.at or tokens[np.searchsorted(tops, spot.stacked_with), f.AT]
                continue
            token[f.AT] = top_view_to_table(*centre)
            token[f.SIGNATURE] = crops.signature(rgb[0], masks[0], index + 1, centre, reach)
            if index in fronts:
                label[1], front = fronts[index] + 1, boxes[1][fronts[index]]
                token[f.TOP], token[f.BOTTOM] = (
                    height_between(box[0], front[0]),
                    height_between(box[2], front[2]),
                )
        return Sight(rgb, detections, tokens, labels, np.concatenate(cuts))


@lru_cache(maxsize=2)
def _maskrcnn(path: Path, modified: int) -> "MaskRcnn":
    from vima_core.models.perception.maskrcnn import MaskRcnn

    return MaskRcnn.load(path).to(device())


def _known(masks: np.ndarray) -> Detections:
    """Renumber given masks from 1. Nothing later depends on their order."""
    present = np.bincount(masks.ravel().astype(np.uint8), minlength=2) > 0
    present[0] = False
    return Detections(
        (present.cumsum() * present).astype(np.uint8)[masks.astype(np.uint8)], np.ones(present.sum())
    )


def _joined(found: Detections, owners: dict[int, int]) -> Detections:
    """`owners` maps the indices of some detections to those that they are a part of."""
    numbers = np.array([0, *(1 + owners.get(index, index) for index in range(len(found.scores)))])
    kept, numbers = np.unique(numbers, return_inverse=True)
    return Detections(numbers.astype(np.uint8)[found.masks], found.scores[kept[1:] - 1])


def _layers(front: Detections, tokens: Floats, labels: Ints) -> dict[int, int]:
    """From the front a tall object can pass for a pile, but its parts agree in texture and in width."""
    hidden = tokens[:, f.HIDDEN.start] > 0
    if not hidden.any():
        return {}
    own = labels[:, 1] - 1
    sides = crops.measure(front.masks, len(front.scores))[0][own, 1::2]
    one = hidden[:, None] & ~hidden & (tokens[:, None, f.AT] == tokens[:, f.AT]).all(-1)
    one &= tokens[:, f.TEXTURE] @ tokens[:, f.TEXTURE].T > 0.5
    return dict(own[np.argwhere(one & (np.abs(sides[:, None] - sides).sum(-1) <= 3))].tolist())
