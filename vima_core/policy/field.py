"""A distribution over the spots of the bare table: where to park a blocker, or where a sweep should end."""

import torch
from torch import Tensor, nn

from vima_core.workspace import CENTRE, SPOTS

POINTERS = 4
"""Two choose landmarks, and two say which tokens are obstacles."""

_SPOTS = torch.from_numpy(SPOTS).float()
_HIDDEN = 32


class Field(nn.Module):
    """Each spot is scored by where it lies from two landmarks, and by what is near it or on the way to it."""

    def __init__(self, intent: int) -> None:
        super().__init__()
        self.bias, self.mix = nn.Linear(intent, _HIDDEN), nn.Linear(intent, _HIDDEN)
        self.first = nn.Linear(18, _HIDDEN, bias=False)
        self.second = nn.Sequential(nn.ReLU(), nn.Linear(_HIDDEN, _HIDDEN), nn.ReLU())

    def forward(self, intent: Tensor, own: Tensor, keys: Tensor, pointers: Tensor) -> Tensor:
        """Return log-probabilities, float (pick, spot).

        Args:
            own: float (pick, 3), the x, y and radius of the picked object.
            keys: float (pick, key, 3), the same of each token.
            pointers: float (pick, POINTERS, key), logits; very low for tokens without a place.
        """
        present = (pointers[:, 0] > -1e3).any(0)
        keys, pointers = keys[:, present], pointers[..., present]
        with torch.no_grad():
            path, offset = _SPOTS - own[:, None, :2], keys[..., :2] - own[:, None, :2]
            length = path.norm(dim=-1).clamp(min=1e-4)
            heading = (path / length[..., None]).mT
            along, aside = offset @ heading, (offset.flip(-1) * torch.tensor([1, -1])) @ heading
            beyond, radius = along - length[:, None], keys[..., 2:]
            gap = torch.hypot(beyond, aside) - radius - own[:, None, 2:]
            clearance = torch.maximum(torch.maximum(aside.abs(), -along - 0.01), beyond + 0.005) - radius
            near, in_path = (1 - gap / 0.06).clamp(0, 2), ((0.055 - clearance) / 0.03).clamp(0, 2)
            in_path *= offset.norm(dim=-1, keepdim=True) > 0.01
        obstacles = pointers[:, 2:].sigmoid()
        crowding = torch.cat([obstacles @ near, obstacles @ in_path], dim=1).mT
        landmarks = pointers[:, :2].softmax(-1) @ keys[..., :2]
        apart = (_SPOTS[:, None] - landmarks[:, None]).flatten(2) * 12
        side = (own[:, None, 1:2] - landmarks[:, :1, 1:]).sign()
        centred = (_SPOTS - torch.tensor(CENTRE)).abs().expand_as(path)
        measures = [
            crowding,
            apart,
            apart.abs(),
            apart[..., 1:2] * side,
            6 * path,
            6 * length[..., None],
            6 * centred,
        ]
        hidden = self.second(self.first(torch.cat(measures, -1)) + self.bias(intent)[:, None])
        logits: Tensor = 3 * (hidden @ self.mix(intent)[..., None])[..., 0]
        return logits.log_softmax(-1)
