"""Sees a picture as a grid of patches, for the paper's pixel baselines. No detector or mask takes part."""

import numpy as np
import torch

from vima_core.models.device import device
from vima_core.models.perception import crops
from vima_core.models.perception import features as f
from vima_core.models.perception.backdrop import evenly_lit, off_white
from vima_core.models.perception.detector import Detections
from vima_core.models.perception.pipeline import Perception, Sight
from vima_core.utils.arrays import Floats, Mask, Pixels
from vima_core.world.workspace import BARE_TABLE, COLUMNS, ROWS, MaskSource, Views, top_view_to_table

_SIDE, _MARGIN = 32, 4
_GRID = ROWS // _SIDE, COLUMNS // _SIDE
_CENTRES = (np.argwhere(np.ones(_GRID)) + 0.5) * _SIDE - 0.5
_UNLIKE_TABLE, _LEAST_PIXELS = 14, 12
_THUMBNAIL = 8


class Patches(Perception):
    """A token has the frozen crop encoder's view of its patch, the patch's pixels in small, and its place.

    Patches of bare table get no token, which saves time and hides nothing.
    """

    def see(self, views: Views, source: MaskSource, alone: bool = False) -> Sight:
        rgb = np.ascontiguousarray(evenly_lit(views.rgb, alone))
        shown = np.stack([*map(off_white, rgb)]) if alone else _off_table(rgb)
        filled = shown.reshape(2, _GRID[0], _SIDE, _GRID[1], _SIDE).sum((2, 4)) >= _LEAST_PIXELS
        numbers = (filled.reshape(2, -1).cumsum(1).reshape(filled.shape) * filled).astype(np.uint8)
        found = [Detections(it.repeat(_SIDE, 0).repeat(_SIDE, 1), np.ones(it.max())) for it in numbers]
        view, cell = filled.reshape(2, -1).nonzero()
        cuts = np.concatenate([_cut(rgb[each], shown[each], _CENTRES[cell[view == each]]) for each in (0, 1)])
        tokens, labels = np.zeros((len(cell), f.WIDTH), np.float32), np.zeros((len(cell), 2), np.int64)
        labels[np.arange(len(cell)), view] = numbers[filled]
        if len(cell):
            with torch.inference_mode():
                shape, texture, _ = self._encoder(torch.from_numpy(cuts).to(device()))
            tokens[:, f.SHAPE], tokens[:, f.TEXTURE] = shape.cpu(), texture.cpu()
            small = cuts.reshape(len(cell), *[_THUMBNAIL, crops.CROP // _THUMBNAIL] * 2, 4).mean((2, 4))
            tokens[:, f.SIGNATURE][:, : small[0].size] = small.reshape(len(cell), -1) / (2 * _THUMBNAIL)
            tokens[:, f.AT] = [top_view_to_table(*centre) for centre in _CENTRES[cell]]
            tokens[:, f.HIDDEN] = view[:, None]
        return Sight(rgb, found, tokens, labels, cuts, patches=True)

    def with_false_detections(self, sight: Sight, count: int, rng: np.random.Generator) -> Sight:
        """It detects nothing, so it has none."""
        return sight


SIGHTS = {"objects": Perception, "patches": Patches}


def _off_table(rgb: Pixels) -> Mask:
    return np.abs(rgb.astype(np.int16) - BARE_TABLE).max(-1) > _UNLIKE_TABLE


def _cut(rgb: Pixels, shown: Mask, centres: Floats) -> Floats:
    halves = np.full(len(centres), _SIDE / 2 + _MARGIN)
    return crops.cut(rgb, shown.astype(np.uint8), np.ones(len(centres), np.int64), centres, halves)
