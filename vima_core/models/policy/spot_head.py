"""A distribution over the bare table: where to park, to end a sweep, or to lie beside something.

Each spot is scored from hand-designed features, which `PolicyConfig.spot_features` chooses by name.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import accumulate
from typing import NamedTuple

import torch
from torch import Tensor, nn

from vima_core.models.policy.pairs import bell, from_edges, on_lines
from vima_core.world.workspace import CENTRE, SPOT_GRID, SPOTS

POINTERS = 4
"""Two choose landmarks, and two say which tokens are obstacles."""

# Per metre. They bring the lengths that matter to about 1.
_TABLE_SCALE, _LANDMARK_SCALE = 6, 12
# In metres.
_NEAR, _PATH_WIDTH, _PATH_SOFTNESS = 0.06, 0.055, 0.03


class Spots:
    """The spots as each picked object has them. Values are float (pick, spot, ...) unless they say otherwise.

    Args:
        grid: float (spot, 2), all of them.
        among: int (pick or 1, spot), those to describe.
        own: float (pick, 3), the x, y and radius of the picked object.
        keys: float (pick, key, 3), the same of each token.
        pointers: float (pick, POINTERS, key), logits; very low for tokens without a place.
    """

    def __init__(self, grid: Tensor, among: Tensor, own: Tensor, keys: Tensor, pointers: Tensor) -> None:
        spots = grid[among]
        self._grid, self._among, self._own, self._keys = grid, among, own, keys
        with torch.no_grad():
            self.path, offset = spots - own[:, None, :2], keys[..., :2] - own[:, None, :2]
            self.length = self.path.norm(dim=-1).clamp(min=1e-4)
            heading = (self.path / self.length[..., None]).mT
            along, aside = offset @ heading, torch.stack([offset[..., 1], -offset[..., 0]], dim=-1) @ heading
            beyond, radius = along - self.length[:, None], keys[..., 2:]
            clearance = torch.maximum(torch.maximum(aside.abs(), -along - 0.01), beyond + 0.005) - radius
            self.near = self._nearness(torch.hypot(beyond, aside))
            """float (pick, key, spot): the object would be near that token there. Likewise `in_path`."""
            self.in_path = ((_PATH_WIDTH - clearance) / _PATH_SOFTNESS).clamp(0, 2)
            self.in_path *= offset.norm(dim=-1, keepdim=True) > 0.01
        self.obstacles = pointers[:, 2:].sigmoid()
        """float (pick, 2, key)."""
        landmarks, reaches = (pointers[:, :2].softmax(-1) @ keys).split(2, dim=-1)
        self.offsets = (spots[:, :, None] - landmarks[:, None]) * _LANDMARK_SCALE
        """From each of the two landmarks; float (pick, spot, 2, 2)."""
        self.contact = _LANDMARK_SCALE * (reaches.mT + own[:, None, 2:])
        """The distance at which the object touches each landmark."""
        self.own_side = (own[:, None, 1:2] - landmarks[:, :1, 1:]).sign()
        self.centred = (spots - spots.new_tensor(CENTRE)).expand_as(self.path)

    def _nearness(self, distances: Tensor) -> Tensor:
        contact = self._keys[..., 2:] + self._own[:, None, 2:]
        return torch.add(1 + contact / _NEAR, distances, alpha=-1 / _NEAR).clamp_(0, 2)

    @cached_property
    def crowding(self) -> Tensor:
        """float (pick, 2, spot)."""
        return self.obstacles @ self.near

    @torch.no_grad()
    def free_rays(self) -> Tensor:
        """How far the table is free from each spot in eight directions, for both kinds of obstacle."""
        crowding = self.obstacles @ self._nearness(torch.cdist(self._keys[..., :2], self._grid))
        clear = nn.functional.pad((1 - crowding / 1.2).clamp(min=0), (0, 1))
        rays = _rays(clear.device)[:, self._among].flatten(2)[:, :, None].expand(-1, len(clear), 2, -1)
        free = [*accumulate((clear.gather(2, step) for step in rays), torch.minimum)]
        return 3 * torch.stack(free).mean(0).unflatten(-1, (-1, 8)).transpose(1, 2).flatten(2)

    def lined_up(self) -> Tensor:
        """How many of each kind of obstacle lie on each line through the spot, and how many right by it."""
        with torch.no_grad():
            dx, dy = ((self.path + self._own[:, None, :2])[:, None] - self._keys[:, :, None, :2]).unbind(-1)
            others = (self._keys[..., :2] - self._own[:, None, :2]).norm(dim=-1, keepdim=True) > 0.01
            gaps = torch.hypot(dx, dy) - self._keys[..., 2:] - self._own[:, None, 2:]
            lines = torch.stack(on_lines(dx, dy), -1) * others[..., None]
            both = torch.cat([lines, lines * bell(gaps - 0.02, 0.03)[..., None]], -1)
        return (self.obstacles @ both.flatten(2)).unflatten(-1, both.shape[2:]).transpose(1, 2).flatten(2)

    @cached_property
    def distances(self) -> Tensor:
        return _length(self.offsets)

    @cached_property
    def bearing(self) -> Tensor:
        return 2 * self.offsets[..., 0, :] / self.distances[..., :1]

    @cached_property
    def from_midpoint(self) -> Tensor:
        return _length(self.offsets.mean(-2))[..., None]


@cache
@torch.inference_mode(False)
def _rays(device: torch.device) -> Tensor:
    """The spots along each ray, or one past the last where it has left the table; int (step, spot, 8)."""
    ways = torch.cartesian_prod(*[torch.arange(-1, 2)] * 2)
    ways = ways[ways.any(1)].float()
    steps = (ways / ways.norm(dim=1, keepdim=True))[:, None] * torch.arange(4, 20, 2)[:, None]
    cells = torch.ones(SPOT_GRID).nonzero()[:, None, None] + steps.round().long()
    within = ((cells >= 0) & (cells < torch.tensor(SPOT_GRID))).all(-1)
    rays = torch.where(within, cells[..., 0] * SPOT_GRID[1] + cells[..., 1], len(SPOTS))
    return rays.permute(2, 0, 1).contiguous().to(device)


def _length(vectors: Tensor) -> Tensor:
    """It has a slope at zero too."""
    return (vectors.square().sum(-1) + 1e-3).sqrt()


class Feature(NamedTuple):
    width: int
    formula: Callable[[Spots], Tensor]
    """It gives float (pick, spot, width)."""


SPOT_FEATURES = {
    "crowding": Feature(2, lambda s: s.crowding.mT),
    "free_rays": Feature(16, Spots.free_rays),
    "path_blocked": Feature(2, lambda s: (s.obstacles @ s.in_path).mT),
    "tightest_gap": Feature(1, lambda s: 2 * (s.obstacles[:, 0, :, None] * s.near).amax(1)[..., None]),
    "path": Feature(2, lambda s: _TABLE_SCALE * s.path),
    "path_length": Feature(1, lambda s: _TABLE_SCALE * s.length[..., None]),
    "from_centre": Feature(2, lambda s: _TABLE_SCALE * s.centred),
    "from_centre_unsigned": Feature(2, lambda s: _TABLE_SCALE * s.centred.abs()),
    "from_landmarks": Feature(4, lambda s: s.offsets.flatten(2)),
    "from_landmarks_unsigned": Feature(4, lambda s: s.offsets.flatten(2).abs()),
    "landmark_distances": Feature(2, lambda s: s.distances),
    "landmark_gaps": Feature(2, lambda s: (s.distances - s.contact).clamp(max=2)),
    "from_midpoint": Feature(1, lambda s: s.from_midpoint),
    "from_midpoint_nearby": Feature(1, lambda s: s.from_midpoint.clamp(max=1)),
    # These are of the first landmark. To be adjacent to it is to leave a gap of 2.5 cm.
    "on_own_side": Feature(1, lambda s: s.offsets[..., 0, 1:] * s.own_side),
    "bearing": Feature(2, lambda s: s.bearing),
    "bearing_unsigned": Feature(2, lambda s: s.bearing.abs()),
    "off_adjacent": Feature(1, lambda s: ((s.distances - s.contact)[..., :1] - 0.3).abs()),
    "by_edges": Feature(
        4, lambda s: (2 - from_edges(s.centred + s.centred.new_tensor(CENTRE)) / 0.1).clamp(min=0)
    ),
    "lined_up": Feature(16, Spots.lined_up),
}


class SpotHead(nn.Module):
    spots: Tensor

    def __init__(self, intent: int, features: Sequence[str], width: int) -> None:
        super().__init__()
        self._features = [SPOT_FEATURES[name] for name in features]
        self.register_buffer("spots", torch.from_numpy(SPOTS).float(), persistent=False)
        self.bias, self.mix = nn.Linear(intent, width), nn.Linear(intent, width)
        self.first = nn.Linear(sum(each.width for each in self._features), width, bias=False)
        self.second = nn.Sequential(nn.ReLU(inplace=True), nn.Linear(width, width), nn.ReLU())

    def forward(
        self, intent: Tensor, own: Tensor, keys: Tensor, pointers: Tensor, among: Tensor | None
    ) -> Tensor:
        """Return log-probabilities, float (pick, spot). `Spots` describes the arguments."""
        present = (pointers[:, 0] > -1e3).any(0)
        present[0] = True  # never none, even without a pick
        among = torch.arange(len(SPOTS), device=own.device)[None] if among is None else among
        spots = Spots(self.spots, among, own, keys[:, present], pointers[..., present])
        features = torch.cat([each.formula(spots) for each in self._features], -1)
        hidden = self.second(self.first(features) + self.bias(intent)[:, None])
        logits: Tensor = 3 * (hidden @ self.mix(intent)[..., None])[..., 0]
        return logits.log_softmax(-1)
