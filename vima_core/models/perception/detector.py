"""A compact instance detector.

A U-Net marks the foreground. Each foreground pixel then votes for its object: a centre, and a
free code that separates objects which share a centre, such as a star inside a frame. Pixels
whose votes agree form one mask.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.conv import Conv
from vima_core.models.perception.grouping import group, mend
from vima_core.utils.arrays import Floats, Ints, Pixels

CODE = 6


@dataclass(frozen=True)
class DetectorConfig:
    widths: tuple[int, int, int, int] = (16, 48, 64, 96)
    """Channels at strides 2, 4, 8 and 16."""
    head: int = 96
    joins: bool = False
    """Whether perception joins the pieces that the two views show to be one object."""
    front_only: bool = False
    """Whether an object that only the front view shows gets a token, even if nothing lies on it."""


class Maps(NamedTuple):
    """Dense outputs, channels last: the image, and features at strides 2 and 4."""

    image: Tensor
    fine: Tensor
    coarse: Tensor
    foreground: Tensor
    """Logits, float (image, row, column)."""


class Votes(NamedTuple):
    """What each pixel says about its object; the last axis follows the pixels' axes."""

    centre: Tensor
    """(row, column) in pixels."""
    code: Tensor
    log_spread: Tensor
    """How far apart the object's votes for its centre may lie, in pixels."""
    seed: Tensor
    """The logit that this vote is a good one to grow a mask from."""


class Detections(NamedTuple):
    """The objects in one view: `masks` numbers them from 1, and `scores` follows that order."""

    masks: Ints
    scores: Floats


class Detector(nn.Module):
    def __init__(self, config: DetectorConfig) -> None:
        super().__init__()
        self.config = config
        w2, w4, w8, w16 = config.widths
        self.stem = Conv(3, w2, stride=2, kernel=4)
        self.down4 = nn.Sequential(Conv(w2, w4, 2), Conv(w4, w4))
        self.down8 = nn.Sequential(Conv(w4, w8, 2), Conv(w8, w8))
        self.down16 = nn.Sequential(Conv(w8, w16, 2), Conv(w16, w16), Conv(w16, w16, dilation=2))
        self.lift16, self.up8 = Conv(w16, w8, kernel=1), nn.Sequential(Conv(w8, w8), Conv(w8, w8))
        self.lift8, self.up4 = Conv(w8, w4, kernel=1), Conv(w4, w4)
        self.fine_foreground, self.coarse_foreground = nn.Linear(w2, 4), nn.Linear(w4, 16)
        self.within_cell = nn.Embedding(16, config.head)
        self.gather = nn.Linear(27 + w2 + w4, config.head)
        self.head = nn.Sequential(
            nn.ReLU(), nn.Linear(config.head, config.head), nn.ReLU(), nn.Linear(config.head, CODE + 4)
        )
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, rgb: Tensor) -> Maps:
        """Run the U-Net on uint8 (image, row, column, 3)."""
        image = (rgb.to(self.within_cell.weight.dtype) - 47) / 64
        s2 = self.stem(image.permute(0, 3, 1, 2))
        s4 = self.down4(s2)
        s8 = self.down8(s4)
        s8 = self.up8(s8 + F.interpolate(self.lift16(self.down16(s8)), scale_factor=2))
        s4 = self.up4(s4 + F.interpolate(self.lift8(s8), scale_factor=2))
        fine, coarse = s2.permute(0, 2, 3, 1), s4.permute(0, 2, 3, 1)
        foreground = _unfold(self.fine_foreground(fine), 2) + _unfold(self.coarse_foreground(coarse), 4)
        return Maps(image, fine, coarse, foreground)

    def vote(self, maps: Maps, image: Tensor, row: Tensor, column: Tensor) -> Votes:
        """Run the head at full resolution, on just these pixels. The indices share one shape."""

        def at(features: Tensor, row: Tensor, column: Tensor, around: Tensor | None = None) -> Tensor:
            index = (image * features.shape[1] + row) * features.shape[2] + column
            cells = index[..., None] if around is None else index[..., None] + around
            found = features.flatten(0, 2).index_select(0, cells.flatten())
            return found.view(*index.shape, cells.shape[-1] * features.shape[3])

        padded, three = F.pad(maps.image, (0, 0, 1, 1, 1, 1)), torch.arange(3, device=row.device)
        seen = [
            at(padded, row, column, (three[:, None] * padded.shape[2] + three).flatten()),
            at(maps.fine, row >> 1, column >> 1),
            at(maps.coarse, row >> 2, column >> 2),
        ]
        out = self.head(
            self.gather(torch.cat(seen, -1)) + self.within_cell((row & 3) * 4 + (column & 3))
        ).float()
        centre = torch.stack([row, column], -1) + 10 * out[..., :2]
        return Votes(centre, out[..., 4:], out[..., 2] + 1.2, out[..., 3])

    @torch.inference_mode()
    def detect(self, rgb: Pixels) -> list[Detections]:
        """Find the objects in each of uint8 (image, row, column, 3)."""
        device = self.within_cell.weight.device
        maps = self(torch.from_numpy(rgb).to(device))
        pixels = np.flatnonzero(maps.foreground.float().numpy(force=True) > 0)
        image, row, column = np.unravel_index(pixels, rgb.shape[:3])
        votes = self.vote(
            maps, *(torch.from_numpy(index.copy()).to(device) for index in (image, row, column))
        )
        columns = [votes.centre, votes.code, votes.log_spread.exp(), votes.seed.sigmoid()]
        found = []
        for index in range(len(rgb)):
            own = np.flatnonzero(image == index)
            labels, scores = group(*(values.numpy(force=True)[own] for values in columns))
            masks = np.zeros(rgb.shape[1:3], np.uint8)
            masks[row[own], column[own]] = labels
            found.append(Detections(*mend(masks, scores)))
        return found


def _unfold(cells: Tensor, side: int) -> Tensor:
    """Spread each cell's side x side channels over its pixels."""
    images, rows, columns, _ = cells.shape
    return cells.unflatten(-1, (side, side)).transpose(2, 3).reshape(images, rows * side, columns * side)
