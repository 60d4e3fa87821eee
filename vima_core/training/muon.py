"""The Muon optimiser. Unlike torch's own, it treats matrices of one shape together, in fewer calls."""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor

from vima_core.models.device import has_bfloat16

_MOMENTUM, _DECAY = 0.95, 0.03
_QUINTIC = (3.4445, -4.775, 2.0315)


class Muon(torch.optim.Optimizer):
    """Steps are scaled to be as large as AdamW's at the same rate."""

    def __init__(self, weights: Sequence[Tensor]) -> None:
        alike = defaultdict(list)
        for weight in weights:
            alike[weight.shape].append(weight)
        super().__init__([{"params": group} for group in alike.values()], {"lr": 0.0})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            weights, rate = group["params"], group["lr"]
            slopes = torch.stack(
                [torch.zeros_like(each) if each.grad is None else each.grad for each in weights]
            )
            state = self.state[weights[0]]
            if not state:
                state["momentum"] = torch.zeros_like(slopes)
            ahead = slopes.lerp_(state["momentum"].lerp_(slopes, 1 - _MOMENTUM), _MOMENTUM).flatten(2)
            steps = _orthogonal(ahead).float().reshape(slopes.shape)
            steps *= -rate * 0.2 * max(ahead.shape[1:]) ** 0.5
            for weight, step in zip(weights, steps, strict=True):
                torch.add(step, weight, alpha=1 - rate * _DECAY, out=weight)


def _orthogonal(matrices: Tensor) -> Tensor:
    """Bring every singular value near to 1, by Newton and Schulz's iteration."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonal(matrices.mT).mT
    x = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    x = x.bfloat16() if x.is_cuda or has_bfloat16() else x
    a, b, c = _QUINTIC
    for _ in range(5):
        gram = x @ x.mT
        x = x.baddbmm(gram.baddbmm(gram, gram, beta=b, alpha=c), x, beta=a)
    return x
