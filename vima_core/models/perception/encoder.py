"""The crop encoder: what an object's form and surface are, and where its centre lies."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.conv import Conv
from vima_core.models.perception.crops import CROP

EMBEDDING = 32


@dataclass(frozen=True)
class EncoderConfig:
    widths: tuple[int, int, int] = (32, 64, 96)
    hidden: int = 192


class Encoding(NamedTuple):
    shape: Tensor
    """Unit float (crop, EMBEDDING); likewise `texture`."""
    texture: Tensor
    offset: Tensor
    """From the crop's centre to the object's, even when partly hidden: (row, column) in half sides."""


class CropEncoder(nn.Module):
    precision: Tensor

    def __init__(self, config: EncoderConfig) -> None:
        super().__init__()
        self.config = config
        w16, w8, w4 = config.widths
        self.trunk = nn.Sequential(
            Conv(4, w16, 2, kernel=4),
            Conv(w16, w16),
            Conv(w16, w8, 2),
            Conv(w8, w8),
            Conv(w8, w4, 2),
            Conv(w4, w4),
        )
        self.form = nn.Sequential(
            nn.Linear(w4 * (CROP // 8) ** 2, config.hidden),
            nn.GELU(),
            nn.Linear(config.hidden, EMBEDDING + 2),
        )
        self.surface = nn.Sequential(
            nn.Linear(w4, config.hidden), nn.GELU(), nn.Linear(config.hidden, EMBEDDING)
        )
        self.register_buffer("precision", torch.zeros(0), persistent=False)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, crops: Tensor) -> Encoding:
        """Encode float (crop, CROP, CROP, 4), as `crops.cut` makes them."""
        crops = crops.to(self.precision.dtype)
        features = self.trunk(crops.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        form, surface = self.form(features.flatten(1)).float(), self.surface(features.mean((1, 2))).float()
        return Encoding(F.normalize(form[:, 2:]), F.normalize(surface), form[:, :2] / 4)
