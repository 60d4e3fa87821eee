"""A distribution over the bare table: where to park, to end a sweep, or to lie beside something."""

import torch
from torch import Tensor, nn

from vima_core.workspace import CENTRE, SPOTS

POINTERS = 4
"""Two choose landmarks, and two say which tokens are obstacles."""


class Field(nn.Module):
    """Each spot is scored by where it lies from two landmarks, and by what is near it or on the way to it."""

    spots: Tensor
    centred: Tensor

    def __init__(self, intent: int, listens: bool) -> None:
        super().__init__()
        self._listens, hidden = listens, 64 if listens else 32
        for name, points in (("spots", SPOTS), ("centred", SPOTS - CENTRE)):
            self.register_buffer(name, torch.from_numpy(points).float(), persistent=False)
        self.bias, self.mix = nn.Linear(intent, hidden), nn.Linear(intent, hidden)
        self.first = nn.Linear(32 if listens else 18, hidden, bias=False)
        self.second = nn.Sequential(nn.ReLU(), nn.Linear(hidden, hidden), nn.ReLU())

    def forward(self, intent: Tensor, own: Tensor, keys: Tensor, pointers: Tensor) -> Tensor:
        """Return log-probabilities, float (pick, spot).

        Args:
            own: float (pick, 3), the x, y and radius of the picked object.
            keys: float (pick, key, 3), the same of each token.
            pointers: float (pick, POINTERS, key), logits; very low for tokens without a place.
        """
        present = (pointers[:, 0] > -1e3).any(0)
        present[0] = True  # never none, even without a pick
        keys, pointers = keys[:, present], pointers[..., present]
        with torch.no_grad():
            path, offset = self.spots - own[:, None, :2], keys[..., :2] - own[:, None, :2]
            length = path.norm(dim=-1).clamp(min=1e-4)
            heading = (path / length[..., None]).mT
            along, aside = offset @ heading, _across(offset) @ heading
            beyond, radius = along - length[:, None], keys[..., 2:]
            gap = torch.hypot(beyond, aside) - radius - own[:, None, 2:]
            clearance = torch.maximum(torch.maximum(aside.abs(), -along - 0.01), beyond + 0.005) - radius
            near, in_path = (1 - gap / 0.06).clamp(0, 2), ((0.055 - clearance) / 0.03).clamp(0, 2)
            in_path *= offset.norm(dim=-1, keepdim=True) > 0.01
        obstacles = pointers[:, 2:].sigmoid()
        crowding = torch.cat([obstacles @ near, obstacles @ in_path], dim=1).mT
        landmarks, reaches = (pointers[:, :2].softmax(-1) @ keys).split(2, dim=-1)
        apart = (self.spots[:, None] - landmarks[:, None]).flatten(2) * 12
        side = (own[:, None, 1:2] - landmarks[:, :1, 1:]).sign()
        centred = self.centred.expand_as(path)
        measures = [
            crowding,
            apart,
            apart.abs(),
            apart[..., 1:2] * side,
            6 * path,
            6 * length[..., None],
            6 * centred.abs(),
        ]
        if self._listens:
            tightest = (obstacles[:, 0, :, None] * near).amax(1)[..., None]
            measures += [
                6 * centred,
                2 * tightest,
                *_about_landmarks(apart, 12 * (reaches.mT + own[:, None, 2:])),
            ]
        hidden = self.second(self.first(torch.cat(measures, -1)) + self.bias(intent)[:, None])
        logits: Tensor = 3 * (hidden @ self.mix(intent)[..., None])[..., 0]
        return logits.log_softmax(-1)


def _across(vectors: Tensor) -> Tensor:
    return torch.stack([vectors[..., 1], -vectors[..., 0]], dim=-1)


def _about_landmarks(apart: Tensor, contact: Tensor) -> list[Tensor]:
    """The distance and the gap to each landmark, the bearing from the first, and the way to their middle."""
    offsets = apart.unflatten(-1, (2, 2))
    distances = (offsets.square().sum(-1) + 1e-3).sqrt()
    first, middle = offsets[..., 0, :], (offsets.mean(-2).square().sum(-1, keepdim=True) + 1e-3).sqrt()
    gaps = distances - contact
    bearing = 2 * first / distances[..., :1]
    return [
        distances,
        gaps.clamp(max=2),
        bearing,
        bearing.abs(),
        middle,
        middle.clamp(max=1),
        (gaps[..., :1] - 0.3).abs(),
    ]
