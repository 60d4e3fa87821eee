"""How each pair of tokens relates: in look, name, place, turn and order.

Attention weighs these numbers, so that matching holds for objects that training never showed.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.perception import features as f
from vima_core.perception.crops import HARMONICS
from vima_core.policy.tokens import Kind, Tokens

RELATIONS = {False: 38, True: 54}
"""How many there are, by whether the policy listens to free wording."""
SAME = 0
"""The index of the probability that two tokens show the same look."""
TURN_BINS = 72


@cache
@torch.inference_mode(False)
def _waves(device: torch.device) -> Tensor:
    """The cosine and the sine of each harmonic at each turn; float (wave, TURN_BINS)."""
    angles = torch.arange(TURN_BINS) * (2 * torch.pi / TURN_BINS)
    phases = torch.arange(1, HARMONICS + 1)[:, None] * angles
    return torch.stack([phases.cos(), phases.sin()], dim=1).flatten(0, 1).to(device)


class Related(NamedTuple):
    relations: Tensor
    """float (batch, query, key, relation)."""
    pairs: Tensor
    """int (3, pair): the batch, query and key of each pair of objects."""
    match: Tensor
    """float (pair, 3), the logits of one look, shape and texture. The matcher learns from these alone."""


def _spectra(first: Tensor, second: Tensor) -> Tensor:
    """Correlate two sets of signatures; float (batch, wave, first, second)."""
    a, b = (x.unflatten(-1, (HARMONICS, 2, -1)).transpose(1, 2) for x in (first, second))
    quarter_turned = torch.stack([a[..., 1, :], -a[..., 0, :]], dim=-2)
    spectra = torch.cat([a, quarter_turned], dim=2).flatten(-2) @ b.flatten(-2).mT
    return spectra.view(len(first), 2 * HARMONICS, first.shape[1], second.shape[1])


def turn_fits(first: Tensor, second: Tensor) -> Tensor:
    """How well each of some signatures, turned by each angle, fits each of others; float (..., TURN_BINS)."""
    return _spectra(first, second).permute(0, 2, 3, 1) @ _waves(first.device)


class Relations(nn.Module):
    def __init__(self, listens: bool) -> None:
        super().__init__()
        self._listens = listens
        self.matcher = nn.Sequential(nn.Linear(13, 48), nn.SiLU(), nn.Linear(48, 3))

    def forward(self, queries: Tokens, keys: Tokens, named: Callable[[Tensor, Tensor], Tensor]) -> Related:
        """`queries` must hold whole groups. `named` gives the relations to the prompt's words."""
        pairs = (queries.has_look[..., None] & keys.has_look[:, None]).nonzero().T
        row, query, key = pairs
        a, b = queries.features, keys.features
        own, other = (x[..., f.COLOUR.start : f.SIGNATURE.start] for x in (a, b))
        own, other = own[row, query].T, other[row, key].T
        size = torch.Size((*a.shape[:2], b.shape[1]))
        cells = (row * a.shape[1] + query) * b.shape[1] + key

        def both(field: slice) -> tuple[Tensor, Tensor]:
            return own[field.start - f.COLOUR.start], other[field.start - f.COLOUR.start]

        def change(field: slice) -> Tensor:
            return -torch.sub(*both(field))

        def spread(values: Tensor) -> Tensor:
            """From (..., pair) to (..., batch, query, key), with zero for tokens that are not objects."""
            dense = values.new_zeros(*values.shape[:-1], size.numel()).index_copy_(-1, cells, values)
            return dense.unflatten(-1, size)

        fits = _spectra(a[..., f.SIGNATURE], b[..., f.SIGNATURE])[row, :, query, key] @ _waves(a.device)
        fit, best_turn = fits.max(-1)
        shape, texture = ((a[..., part] @ b[..., part].mT).take(cells) for part in (f.SHAPE, f.TEXTURE))
        tint = other[:3] - own[:3]
        colour = tint.square().sum(0).sqrt()
        wider, larger = (((y + 1e-3) / (x + 1e-3)).log() for x, y in map(both, (f.RADIUS, f.EXTENT)))
        taller = (change(f.TOP) - change(f.BOTTOM)) / 0.03
        evidence = [shape, texture, fit, (-20 * colour).exp(), (-80 * colour).exp(), colour]
        evidence += [wider.abs(), larger.abs(), taller.abs()]
        evidence += [torch.maximum(*both(f.HIDDEN)), torch.minimum(*both(f.SCORE))]
        evidence += [10 * torch.maximum(*both(f.RADIUS)), 10 * torch.minimum(*both(f.EXTENT))]
        match = 4 * self.matcher(torch.stack(evidence, -1))

        with torch.no_grad():
            order = _by_order(queries, keys)
            dx, dy = (b[:, None, :, axis] - a[:, :, None, axis] for axis in range(f.AT.start, f.AT.stop))
            distance, places = torch.hypot(dx, dy), queries.has_place[..., None] & keys.has_place[:, None]
            on, near, around = (_bell(distance, width) * places for width in (0.025, 0.07, 0.3))
            touching = torch.sigmoid((a[..., f.RADIUS] + b[..., f.RADIUS].mT - distance) / 0.01) * places
            by_place = [
                on,
                near,
                touching,
                around * dx * 6,
                around * dy * 6,
                *_by_side(dx, dy, around - near),
            ]

            same, same_shape, same_texture = match.sigmoid().T
            still, following, higher = same * on.take(cells), order[1].take(cells), change(f.TOP)
            more = same_shape * torch.stack([taller, 8 * tint.mean(0), wider]).tanh()
            turn = still * following * _waves(a.device)[:2, best_turn]
            by_look = [
                same,
                same_shape,
                same_texture,
                match[:, 0].clamp(-10, 10) / 10,
                shape.clamp(min=0) ** 4,
            ]
            by_look += [*more, *(following * more[:2]), *turn]
            by_look += [
                near.take(cells) * (higher / 0.02).tanh(),
                still,
                still * _bell(higher, 0.03),
                still * (3 * (fit - fits[:, 0])).clamp(max=1),
                same * places.take(cells) - still,
            ]

            # Where no match is sure, the best one in a picture or a step still stands out.
            odds = spread(match[:, :2].T.clamp(-12, 12).exp())
            own_group, their_group = _same_group(queries), _same_group(keys)
            best = [odds[0] / (odds[0] @ their_group + 0.1), *(odds / (own_group @ odds + 0.1))]
            looks = spread(torch.stack(by_look))
            words = named(looks[SAME], own_group)
            words = F.pad(words, (0, size[2] - words.shape[-1]))
            rest = [*best, *words[:2], *by_place, *order, *words[2:]]
            if self._listens:
                rest += [each * places for each in _by_zone(dx, dy, a[..., f.RADIUS], b[..., f.RADIUS].mT)]
            relations = torch.cat([looks, torch.stack(rest)])
        return Related(relations.permute(1, 2, 3, 0), pairs, match)


def _bell(values: Tensor, width: float) -> Tensor:
    return torch.exp(-((values / width) ** 2).clamp(max=30))


def _same_group(tokens: Tokens) -> Tensor:
    group = tokens.group * 2 + tokens.in_prompt
    return (group[..., None] == group[:, None]).float()


def _by_side(dx: Tensor, dy: Tensor, reach: Tensor) -> list[Tensor]:
    """The key lies in line with the query: behind it, in front, to its left or to its right."""
    column, row = _bell(dy, 0.06) * reach, _bell(dx, 0.06) * reach
    return [column * (dx < 0), column * (dx > 0), row * (dy < 0), row * (dy > 0)]


def _by_zone(dx: Tensor, dy: Tensor, own: Tensor, other: Tensor) -> list[Tensor]:
    """The key lies close by in a wedge on each side; the two are close; either lies within the other."""
    distance = torch.hypot(dx, dy)
    close = torch.sigmoid((distance - 0.08) / 0.005) * torch.sigmoid((0.22 - distance) / 0.008)
    sides = ((-dx, dy), (dx, dy), (-dy, dx), (dy, dx))
    wedges = [close * torch.sigmoid((0.5 * along - 0.87 * aside.abs()) / 0.006) for along, aside in sides]
    reaches = (own + other + 0.05, other, own)
    return [*wedges, *(torch.sigmoid((reach - distance) / 0.012) for reach in reaches), 3 * dx, 3 * dy]


def _by_order(queries: Tokens, keys: Tokens) -> list[Tensor]:
    same_side = queries.in_prompt[..., None] == keys.in_prompt[:, None]
    later = (keys.group[:, None] - queries.group[..., None]).float()
    words = (keys.word[:, None] - queries.word[..., None]) * (same_side & (keys.kind == Kind.WORD)[:, None])
    order = [later == 0, later == 1, later == -1, later > 0, later < 0]
    closeness = torch.exp(-words.abs() / 3)
    return [*((each & same_side).float() for each in order), closeness * (words > 0), closeness * (words < 0)]
