"""Learns which words name which surfaces: all that the prompts of VIMA-Bench say of an object."""

import torch
from torch import Tensor, nn

from vima_core.models.perception import features as f
from vima_core.models.perception.encoder import EMBEDDING
from vima_core.models.policy.blocks import Dense
from vima_core.models.policy.tokens import Kind, Tokens

_CODE = 32


class TextureGrounding(nn.Module):
    """The product of a word's code and an object's is the logit that the word's phrase names its texture."""

    RELATIONS = ("best_described", "described")

    def __init__(self, t5_width: int) -> None:
        super().__init__()
        self.narrow = nn.Sequential(nn.LayerNorm(t5_width), Dense(t5_width, 32))
        self.phrase = nn.Sequential(Dense(13 * 32, 96), nn.SiLU(), nn.Linear(96, _CODE))
        self.surface = nn.Sequential(nn.Linear(EMBEDDING + 3, 96), nn.SiLU(), nn.Linear(96, _CODE))

    def of_words(self, words: Tensor) -> Tensor:
        """Read each of float (batch, word, t5_width) with the six words on either side. Padding is zero."""
        narrowed = self.narrow(words) * (words[..., :1] != 0)
        windows = nn.functional.pad(narrowed, (0, 0, 6, 6)).unfold(1, 13, 1)
        codes: Tensor = self.phrase(windows.flatten(2)).float()
        return codes

    def of_objects(self, features: Tensor) -> Tensor:
        seen = torch.cat([4 * features[..., f.TEXTURE], 4 * features[..., f.COLOUR] - 2], -1)
        codes: Tensor = self.surface(seen).float()
        return codes

    def relations(
        self, queries: Tokens, prompt: Tokens, codes: Tensor, same: Tensor, group: Tensor
    ) -> dict[str, Tensor]:
        """As `PhraseGrounding.relations`."""
        logits = self.of_objects(queries.features) @ codes.mT
        named = queries.has_look[..., None] & (prompt.kind == Kind.WORD)[:, None]
        odds = logits.clamp(-12, 12).exp() * named
        return {"best_described": odds / (group @ odds + 0.02), "described": logits.sigmoid() * named}
