"""Measures each pair of tokens, and learns whether two objects look the same. `relations` builds on this."""

from functools import cache, cached_property
from typing import NamedTuple

import torch
from torch import Tensor, nn

from vima_core.models.perception import features as f
from vima_core.models.perception.crops import HARMONICS
from vima_core.models.policy.tokens import Tokens
from vima_core.world.workspace import X_RANGE, Y_RANGE

TURN_BINS = 72
LEVEL = 0.03
"""The unit of differences in height, metres."""
MATCH_EVIDENCE = 13
"""How many numbers the matcher gets; see `Pairs.match`."""

_TINY = 1e-3


@cache
@torch.inference_mode(False)
def waves(device: torch.device) -> Tensor:
    """The cosine and the sine of each harmonic at each turn; float (wave, TURN_BINS)."""
    angles = torch.arange(TURN_BINS) * (2 * torch.pi / TURN_BINS)
    phases = torch.arange(1, HARMONICS + 1)[:, None] * angles
    return torch.stack([phases.cos(), phases.sin()], dim=1).flatten(0, 1).to(device)


def _spectra(first: Tensor, second: Tensor) -> Tensor:
    """Correlate two sets of signatures; float (batch, wave, first, second)."""
    a, b = (x.unflatten(-1, (HARMONICS, 2, -1)).transpose(1, 2) for x in (first, second))
    quarter_turned = torch.stack([a[..., 1, :], -a[..., 0, :]], dim=-2)
    spectra = torch.cat([a, quarter_turned], dim=2).flatten(-2) @ b.flatten(-2).mT
    return spectra.view(len(first), 2 * HARMONICS, first.shape[1], second.shape[1])


def turn_fits(first: Tensor, second: Tensor) -> Tensor:
    """How well each of some signatures, turned by each angle, fits each of others; float (..., TURN_BINS)."""
    return _spectra(first, second).permute(0, 2, 3, 1) @ waves(first.device)


def same_group(tokens: Tokens) -> Tensor:
    """1 where two tokens are of one picture or one step; float (batch, token, token)."""
    group = tokens.group * 2 + tokens.in_prompt
    return (group[..., None] == group[:, None]).float()


class Same(NamedTuple):
    """The probabilities that two objects have the same look, shape and texture."""

    look: Tensor
    shape: Tensor
    texture: Tensor


class Looks:
    """Compares each pair of objects, which few pairs of tokens are. Every value is float (pair,).

    Differences are the key's value less the query's.
    """

    def __init__(self, queries: Tokens, keys: Tokens, matcher: nn.Module) -> None:
        self.indices = (queries.has_look[..., None] & keys.has_look[:, None]).nonzero().T
        """int (3, pair): the batch, query and key of each."""
        row, query, key = self.indices
        a, b = queries.features, keys.features
        self._size = torch.Size((*a.shape[:2], b.shape[1]))
        self._cells = (row * a.shape[1] + query) * b.shape[1] + key
        own, other = (x[..., f.COLOUR.start : f.SIGNATURE.start] for x in (a, b))
        self._own, self._other = own[row, query].T, other[row, key].T

        fits = _spectra(a[..., f.SIGNATURE], b[..., f.SIGNATURE])[row, :, query, key] @ waves(a.device)
        self.fit, self.best_turn = fits.max(-1)
        """How well the outlines fit at the best turn, and that turn's bin."""
        self.fit_unturned = fits[:, 0]
        self.shape_cosine, self.texture_cosine = (
            self.gather(a[..., part] @ b[..., part].mT) for part in (f.SHAPE, f.TEXTURE)
        )
        self.tint = self._other[:3] - self._own[:3]
        """float (3, pair): the difference in red, green and blue."""
        self.wider, self.larger = (
            ((y + _TINY) / (x + _TINY)).log() for x, y in map(self._both, (f.RADIUS, f.EXTENT))
        )
        self.higher = self._difference(f.TOP)
        self.taller = (self.higher - self._difference(f.BOTTOM)) / LEVEL
        self.match: Tensor = 4 * matcher(torch.stack(self._evidence(), -1))
        """float (pair, 3), the logits of `same`. The matcher learns from a loss on these alone."""
        self.same = Same(*self.match.detach().sigmoid().T)

    def _evidence(self) -> list[Tensor]:
        colour = self.tint.square().sum(0).sqrt()
        return [
            self.shape_cosine,
            self.texture_cosine,
            self.fit,
            *((-20 * colour).exp(), (-80 * colour).exp(), colour),
            *(self.wider.abs(), self.larger.abs(), self.taller.abs()),
            # How far the measures above can be trusted.
            torch.maximum(*self._both(f.HIDDEN)),
            torch.minimum(*self._both(f.SCORE)),
            10 * torch.maximum(*self._both(f.RADIUS)),
            10 * torch.minimum(*self._both(f.EXTENT)),
        ]

    def _both(self, field: slice) -> tuple[Tensor, Tensor]:
        return self._own[field.start - f.COLOUR.start], self._other[field.start - f.COLOUR.start]

    def _difference(self, field: slice) -> Tensor:
        own, other = self._both(field)
        return other - own

    def gather(self, values: Tensor) -> Tensor:
        """From (batch, query, key) to (pair,)."""
        return values.take(self._cells)

    def scatter(self, values: Tensor) -> Tensor:
        """From (..., pair) to (..., batch, query, key), with zero where a token is no object."""
        dense = values.new_zeros(*values.shape[:-1], self._size.numel()).index_copy_(-1, self._cells, values)
        return dense.unflatten(-1, self._size)


class Pairs:
    """Every query beside every key. Values broadcast to float (batch, query, key), and lengths are metres.

    `queries` must hold whole groups.
    """

    def __init__(self, queries: Tokens, keys: Tokens, matcher: nn.Module) -> None:
        self.queries, self.keys, self.looks = queries, keys, Looks(queries, keys, matcher)
        a, b = queries.features, keys.features
        self.dx, self.dy = (
            b[:, None, :, axis] - a[:, :, None, axis] for axis in range(f.AT.start, f.AT.stop)
        )
        """From the query to the key: to the front, and to the right."""
        self.distance = torch.hypot(self.dx, self.dy)
        self.placed = queries.has_place[..., None] & keys.has_place[:, None]
        """Whether both have a place on the table."""
        self.query_radius, self.key_radius = a[..., f.RADIUS], b[..., f.RADIUS].mT
        self.same_side = queries.in_prompt[..., None] == keys.in_prompt[:, None]
        """Whether both are in the prompt, or both in the history."""
        self.groups_later = keys.group[:, None] - queries.group[..., None]
        self._within: dict[float, Tensor] = {}

    def within(self, reach: float) -> Tensor:
        """1 where the two share a place, falling to 0.37 at `reach`."""
        if reach not in self._within:
            self._within[reach] = bell(self.distance, reach) * self.placed
        return self._within[reach]

    @cached_property
    def same_look(self) -> Tensor:
        return self.looks.scatter(self.looks.same.look)

    @cached_property
    def query_groups(self) -> Tensor:
        return same_group(self.queries)


def bell(values: Tensor, width: float) -> Tensor:
    return torch.exp(-((values / width) ** 2).clamp(max=30))


def on_lines(dx: Tensor, dy: Tensor) -> list[Tensor]:
    """Near 1 where an offset keeps to a row, to a column, and to each diagonal."""
    return [bell(aside, 0.025) for aside in (dx, dy, (dx - dy) / 2**0.5, (dx + dy) / 2**0.5)]


def from_edges(at: Tensor) -> Tensor:
    """From (..., 2) to (..., 4): the distances from the table's back, left, front and right."""
    low, high = at.new_tensor([X_RANGE, Y_RANGE]).T
    return torch.cat([at - low, high - at], -1)
