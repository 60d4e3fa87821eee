"""The paper's heads: from one token, a separate choice of a bin for each number of the action."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from vima_core.models.policy.pairs import TURN_BINS
from vima_core.world.workspace import X_RANGE, Y_RANGE

_BINS = (50, 100, 50, 100, TURN_BINS)
_RANGES = (X_RANGE, Y_RANGE, X_RANGE, Y_RANGE)
BIN_VALUES = (
    *(
        low + (torch.arange(n) + 0.5) * (high - low) / n
        for n, (low, high) in zip(_BINS, _RANGES, strict=False)
    ),
    torch.arange(TURN_BINS) * 360 / TURN_BINS,
)
"""What each bin stands for: x and y of the pick and of the place, in metres, and the turn in degrees."""


class FlatChoice(NamedTuple):
    stop: Tensor
    """A logit. The paper's policy never stops; here all do, so that one judge serves."""
    numbers: list[Tensor]
    """Log-probabilities, float (decision, bin), in the order of `BIN_VALUES`."""


class FlatHeads(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(width, 2 * width), nn.SiLU(), nn.Linear(2 * width, 1 + sum(_BINS))
        )

    def forward(self, states: Tensor) -> FlatChoice:
        stop, *numbers = self.layers(states).split([1, *_BINS], -1)
        return FlatChoice(stop[:, 0], [each.log_softmax(-1) for each in numbers])
