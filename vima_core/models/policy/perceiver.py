"""Pools the tokens of each picture to a fixed few, as a Perceiver resampler does."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from vima_core.models.policy.blocks import Attention, FeedForward
from vima_core.models.policy.tokens import Tokens


class Pooled(NamedTuple):
    """The latents stand in the places of a picture's first tokens, and its other tokens become padding."""

    tokens: Tokens
    states: Tensor
    shares: Tensor
    """float (batch, token, token): how much each holds of those that it was given."""


class Perceiver(nn.Module):
    def __init__(self, width: int, heads: int, latents: int) -> None:
        super().__init__()
        self.latents = nn.Embedding(latents, width)
        self.norm, self.attention, self.feed = (
            nn.LayerNorm(width),
            Attention(width, heads, 0),
            FeedForward(width),
        )

    def forward(self, tokens: Tokens, states: Tensor) -> Pooled:
        seen, count = tokens.has_look, self.latents.num_embeddings
        together = seen[:, None] & (tokens.group[..., None] == tokens.group[:, None])
        rank = together.tril(-1).sum(-1)
        queries = self.latents(rank.clamp(max=count - 1))
        pooled, weights = self.attention(
            queries, self.norm(states), states.new_zeros(*together.shape, 0), ~together
        )
        own = torch.eye(seen.shape[1], device=seen.device)
        return Pooled(
            tokens._replace(kind=tokens.kind * ~(seen & (rank >= count))),
            torch.where(seen[..., None], self.feed(pooled), states),
            torch.where(seen[..., None], weights.detach().mean(1), own),
        )
