"""How each pair of tokens relates: in look, place, turn and order.

Attention weighs these numbers, so that matching holds for objects that training never showed.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from vima_core.perception import features as f
from vima_core.perception.crops import HARMONICS
from vima_core.policy.tokens import Kind, Tokens

RELATIONS = 28
SAME = 0
"""The index of the probability that two tokens show the same look."""
TURN_BINS = 72

_ANGLES = torch.arange(TURN_BINS) * (2 * torch.pi / TURN_BINS)
_PHASES = torch.arange(1, HARMONICS + 1)[:, None] * _ANGLES
_WAVES = torch.stack([_PHASES.cos(), _PHASES.sin()], dim=1).flatten(0, 1)


class Related(NamedTuple):
    relations: Tensor
    """float (batch, query, key, RELATIONS)."""
    match: Tensor
    """The logits of SAME. The matcher learns from a loss on these alone."""
    fits: Tensor
    """float (batch, query, key, TURN_BINS): how well the query, turned by each angle, fits the key."""


def _turn_fits(first: Tensor, second: Tensor) -> Tensor:
    """Correlate the signatures of two sets of features under rotation."""
    a, b = (x[..., f.SIGNATURE].unflatten(-1, (HARMONICS, 2, -1)).transpose(1, 2) for x in (first, second))
    quarter_turned = torch.stack([a[..., 1, :], -a[..., 0, :]], dim=-2)
    spectrum = torch.cat([a, quarter_turned], dim=2).flatten(-2) @ b.flatten(-2).mT
    by_wave = spectrum.view(len(first), 2 * HARMONICS, -1)
    return (by_wave.mT.contiguous() @ _WAVES).unflatten(1, (first.shape[1], second.shape[1]))


class Relations(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.matcher = nn.Sequential(nn.Linear(12, 32), nn.GELU(), nn.Linear(32, 1))

    def forward(self, queries: Tokens, keys: Tokens) -> Related:
        """`queries` must hold whole groups."""
        a, b = queries.features, keys.features
        with torch.no_grad():
            fits = _turn_fits(a, b)

        def both(field: slice) -> tuple[Tensor, Tensor]:
            return a[..., field], b[..., field].mT

        def change(field: slice) -> Tensor:
            return b[..., field].mT - a[..., field]

        looks = queries.has_look[..., None] & keys.has_look[:, None]
        places = queries.has_place[..., None] & keys.has_place[:, None]
        fit, best_turn = torch.zeros(looks.shape), torch.zeros(looks.shape, dtype=torch.long)
        fit[looks], best_turn[looks] = fits[looks].max(-1)
        shape, texture = (torch.matmul(*both(field)) for field in (f.SHAPE, f.TEXTURE))
        colour = torch.cdist(a[..., f.COLOUR], b[..., f.COLOUR])
        wider, larger = (
            ((second + 1e-3) / (first + 1e-3)).log() for first, second in map(both, (f.RADIUS, f.EXTENT))
        )
        taller = (change(f.TOP) - change(f.BOTTOM)) / 0.03
        evidence = [
            shape,
            texture,
            fit,
            (-20 * colour).exp(),
            colour,
            wider.abs(),
            larger.abs(),
            taller.abs(),
        ]
        evidence += [torch.maximum(*both(f.HIDDEN)), torch.minimum(*both(f.SCORE))]
        evidence += [10 * torch.maximum(*both(f.RADIUS)), 10 * torch.minimum(*both(f.EXTENT))]
        logits = 4 * self.matcher(torch.stack(evidence).flatten(1)[:, looks.flatten()].T)
        match = torch.zeros_like(shape).masked_scatter(looks, logits)

        with torch.no_grad():
            same = match.sigmoid() * looks
            odds = match.clamp(-12, 12).exp() * looks
            shape, texture = shape.clamp(min=0) ** 4, texture.clamp(min=0) ** 4
            by_look = [
                same,
                odds / (odds @ _same_group(keys) + 0.1),  # the key is the query's match in its group
                odds / (_same_group(queries) @ odds + 0.1),  # and the other way round
                match.clamp(-10, 10) / 10 * looks,
                shape,
                texture,
                shape * wider.tanh(),
                shape * taller.tanh(),
                shape * 3 * (b[..., f.COLOUR].mean(-1)[:, None] - a[..., f.COLOUR].mean(-1)[..., None]),
                same * _ANGLES.cos()[best_turn],
                same * _ANGLES.sin()[best_turn],
            ]
            dx, dy = (b[:, None, :, f.AT] - a[:, :, None, f.AT]).unbind(-1)
            distance = torch.hypot(dx, dy)
            on, near, around = (_bell(distance, width) * places for width in (0.025, 0.07, 0.3))
            higher = change(f.TOP) * looks
            by_place = [
                on,
                near,
                torch.sigmoid((torch.add(*both(f.RADIUS)) - distance) / 0.01) * places,
                around * dx * 6,
                around * dy * 6,
                near * (higher / 0.02).tanh(),
                same * on,
                same * on * _bell(higher, 0.03),
                same * on * (3 * (fit - fits[..., 0])).clamp(max=1),
                same * (places.float() - on),
            ]
            relations = torch.stack([*by_look, *by_place, *_by_order(queries, keys)])
        return Related(relations.permute(1, 2, 3, 0), match, fits)


def _bell(values: Tensor, width: float) -> Tensor:
    return torch.exp(-((values / width) ** 2).clamp(max=30))


def _same_group(tokens: Tokens) -> Tensor:
    group = tokens.group * 2 + tokens.in_prompt
    return (group[..., None] == group[:, None]).float()


def _by_order(queries: Tokens, keys: Tokens) -> list[Tensor]:
    same_side = queries.in_prompt[..., None] == keys.in_prompt[:, None]
    later = keys.group[:, None] - queries.group[..., None]
    words = (keys.word[:, None] - queries.word[..., None]) * (same_side & (keys.kind == Kind.WORD)[:, None])
    order = [later == 0, later == 1, later == -1, later > 0, later < 0]
    closeness = torch.exp(-words.abs() / 3)
    return [*((each & same_side).float() for each in order), closeness * (words > 0), closeness * (words < 0)]
