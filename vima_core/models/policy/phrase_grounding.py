"""Learns which objects a phrase describes, by surface, by form and by being the most of something."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from vima_core.models.perception import features as f
from vima_core.models.perception.encoder import EMBEDDING
from vima_core.models.policy.blocks import Dense
from vima_core.models.policy.tokens import Kind, Tokens
from vima_core.models.policy_config import PHRASE_RELATIONS

EXTREMES = 8
"""The two ends of x, y, volume and height."""
_CODE = 40


class Phrases(NamedTuple):
    """What each word's phrase asks of an object."""

    codes: Tensor
    """float (..., 2, 2, code): for the surface and the form, a loose and an exact fit."""
    describes: Tensor
    """The logit that the word is part of a description at all."""
    extreme: Tensor
    """Logits, float (..., EXTREMES + 1); the last is for none."""

    @classmethod
    def unpacked(cls, packed: Tensor) -> "Phrases":
        codes = packed[..., : 4 * _CODE].unflatten(-1, (2, 2, _CODE))
        return cls(codes, packed[..., 4 * _CODE], packed[..., 4 * _CODE + 1 :])

    def fits(self, objects: Tensor) -> Tensor:
        """Compare with `PhraseGrounding.of_objects`; logits, float (2, 2, ..., object, word)."""
        return torch.einsum("...oac,...wabc->ab...ow", objects, self.codes)


def _mlp(inputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(inputs, 128), nn.SiLU(), nn.Linear(128, 128), nn.SiLU(), nn.Linear(128, _CODE)
    )


def _height(features: Tensor) -> Tensor:
    return (features[..., f.TOP] - features[..., f.BOTTOM]).clamp(0.01, 0.1)


class PhraseGrounding(nn.Module):
    RELATIONS = ("best_described", "described", *PHRASE_RELATIONS)

    def __init__(self, t5_width: int) -> None:
        super().__init__()
        self.phrase = nn.Sequential(
            nn.LayerNorm(t5_width), Dense(t5_width, 320), nn.SiLU(), Dense(320, 4 * _CODE + EXTREMES + 2)
        )
        self.surface, self.form = _mlp(EMBEDDING + 3), _mlp(EMBEDDING + 4)

    def of_words(self, words: Tensor) -> Tensor:
        """Return packed `Phrases`."""
        packed: Tensor = self.phrase(words)
        return packed

    def of_objects(self, x: Tensor) -> Tensor:
        """Return float (..., 2, code)."""
        surface = torch.cat([4 * x[..., f.TEXTURE], 4 * x[..., f.COLOUR] - 2], -1)
        sizes = 30 * torch.cat([x[..., f.RADIUS], x[..., f.EXTENT], _height(x)], -1) - 1.5
        form = torch.cat([4 * x[..., f.SHAPE], sizes, x[..., f.HIDDEN]], -1)
        return torch.stack([self.surface(surface), self.form(form)], -2)

    def relations(
        self, queries: Tokens, prompt: Tokens, packed: Tensor, same: Tensor, group: Tensor
    ) -> dict[str, Tensor]:
        """How each query relates to each token of the prompt; each is float (batch, query, key).

        Args:
            same: float (batch, query, key), the probability that the two show one look.
            group: float (batch, query, query), 1 where two queries are in one picture or step.
        """
        phrases = Phrases.unpacked(packed)
        describes = phrases.describes.sigmoid() * (prompt.kind == Kind.WORD)
        named = queries.has_look[..., None] * describes[:, None]
        surface, form = phrases.fits(self.of_objects(queries.features)).sigmoid()
        loose, exact = surface * form * named
        grade = loose * (0.03 + exact)
        fit = loose + same * (prompt.kind == Kind.PICTURED)[:, None]
        rivals = (_beats(queries.features) * group[:, None]) @ fit[:, None]
        outdone = (rivals * phrases.extreme.softmax(-1)[..., :-1].mT[:, :, None]).sum(1)
        count = group @ fit
        return {
            "best_described": grade / (group @ grade + 0.002),
            "described": exact,
            "loosely_described": loose,
            "surface_described": surface[0] * named,
            "form_described": form[0] * named,
            "outdone": outdone.clamp(max=1) * fit,  # another that fits is more extreme, as the phrase asks
            "extreme": fit * torch.exp(-3 * outdone),
            "any_described": count.clamp(max=1),
            "count_described": count.clamp(max=8) / 4,
        }


def _beats(x: Tensor) -> Tensor:
    """Whether the second of two objects is clearly nearer to each extreme; float (batch, EXTREMES, n, n)."""
    volume = (_height(x) * (x[..., f.EXTENT] + 1e-3) ** 2).log()
    measures = torch.cat([x[..., f.AT] / 0.007, volume / 0.06, _height(x) / 0.0025], -1).mT
    lead = measures[:, :, None] - measures[..., None]
    return torch.sigmoid(torch.stack([-lead, lead], 2).flatten(1, 2) - 4)
