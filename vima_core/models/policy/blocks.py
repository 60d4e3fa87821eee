"""Transformer blocks whose attention also sees how tokens relate."""

from collections.abc import Callable, Iterable
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from vima_core.models.device import has_bfloat16


def in_bfloat16(layer: Callable[[Tensor], Tensor], inputs: Tensor) -> Tensor:
    """On a CPU each new size costs a compilation, so the rows are padded."""
    rows = inputs.flatten(0, -2).bfloat16()
    outputs = layer(F.pad(rows, (0, 0, 0, -len(rows) % 64)))[: len(rows)] if rows.is_cpu else layer(rows)
    return outputs.float().unflatten(0, inputs.shape[:-1])


class Dense(nn.Linear):
    """Trains in bfloat16 on a CPU where that is faster."""

    def forward(self, inputs: Tensor) -> Tensor:
        if not (self.training and inputs.is_cpu and has_bfloat16()):
            return super().forward(inputs)
        bias = None if self.bias is None else self.bias.bfloat16()
        return in_bfloat16(partial(F.linear, weight=self.weight.bfloat16(), bias=bias), inputs)


class Attention(nn.Module):
    def __init__(self, width: int, heads: int, relations: int) -> None:
        super().__init__()
        self.heads = heads
        self.norm = nn.LayerNorm(width)
        self.query = Dense(width, width + heads * relations)
        self.key_value = Dense(width, 2 * width, bias=False)
        self.out = Dense(width + heads * relations, width)

    def forward(
        self, tokens: Tensor, source: Tensor, relations: Tensor, barred: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Attend from `tokens` to `source`.

        Args:
            tokens: float (batch, query, width).
            source: float (batch, key, width), already normalised.
            relations: float (batch, query, key, relation).
            barred: bool (batch, query or 1, key), True where a query may not look.

        Returns:
            The updated tokens, and the weights, float (batch, head, query, key).
        """
        return self.attend(tokens, self.key_value(source), relations, barred)

    def attend(
        self, tokens: Tensor, key_value: Tensor, relations: Tensor, barred: Tensor
    ) -> tuple[Tensor, Tensor]:
        (batch, count, width), keys = tokens.shape, key_value.shape[1]
        size = width // self.heads
        key, value = key_value.view(batch, keys, 2, self.heads, size).permute(2, 0, 3, 1, 4).unbind()
        if keys == 1 and not self.training:  # as for most clauses, which have no frames
            weights = tokens.new_ones(batch, self.heads, count, 1)
        else:
            query = self.query(self.norm(tokens)).view(batch, count, self.heads, size + relations.shape[-1])
            by_relation = (query[..., size:] @ relations.mT).transpose(1, 2)
            logits = (query[..., :size].transpose(1, 2) @ key.mT).mul_(size**-0.5).add_(by_relation, alpha=2)
            weights = logits.masked_fill_(barred[:, None], -1e4).softmax(-1)
        gathered = torch.cat([(weights @ value).transpose(1, 2), weights.transpose(1, 2) @ relations], dim=-1)
        return tokens + self.out(gathered.flatten(2)), weights


class FeedForward(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.LayerNorm(width), Dense(width, 3 * width), nn.SiLU(), Dense(3 * width, width)
        )

    def forward(self, tokens: Tensor) -> Tensor:
        update: Tensor = self.layers(tokens)
        return tokens + update


class _OneAttention(nn.Module):
    def __init__(self, width: int, heads: int, relations: int) -> None:
        super().__init__()
        self.norm, self.attention, self.feed = (
            nn.LayerNorm(width),
            Attention(width, heads, relations),
            FeedForward(width),
        )


class PromptBlock(_OneAttention):
    def forward(self, tokens: Tensor, relations: Tensor, barred: Tensor) -> Tensor:
        updated: Tensor = self.feed(self.attention(tokens, self.norm(tokens), relations, barred)[0])
        return updated

    def in_parts(self, tokens: Tensor, parts: Iterable[Tensor], barred: Tensor) -> Tensor:
        """`forward`, given the relations of a few tokens after another."""
        key_value, updated, end = self.attention.key_value(self.norm(tokens)), [], 0
        for relations in parts:
            own = tokens[:, end : (end := end + relations.shape[1])]
            updated.append(self.attention.attend(own, key_value, relations, barred)[0])
        fed: Tensor = self.feed(torch.cat(updated, 1))
        return fed


class HistoryBlock(nn.Module):
    """Cross-attention to the prompt, then causal self-attention."""

    def __init__(self, width: int, heads: int, relations: int) -> None:
        super().__init__()
        self.to_prompt, self.to_history = (
            Attention(width, heads, relations),
            Attention(width, heads, relations),
        )
        self.norm, self.feed = nn.LayerNorm(width), FeedForward(width)

    def forward(
        self,
        tokens: Tensor,
        prompt: Tensor,
        past: Tensor,
        relations: tuple[Tensor, Tensor],
        barred: tuple[Tensor, Tensor],
    ) -> tuple[Tensor, Tensor, tuple[Tensor, Tensor]]:
        """Return the updated tokens, the `past` for the next step, and both attentions' weights."""
        tokens, on_prompt = self.to_prompt(tokens, prompt, relations[0], barred[0])
        history = torch.cat([past, self.norm(tokens)], dim=1)
        tokens, on_history = self.to_history(tokens, history, relations[1], barred[1])
        return self.feed(tokens), history, (on_prompt, on_history)


class CausalBlock(_OneAttention):
    """One self-attention, over a `past` that begins with the prompt."""

    def forward(
        self,
        tokens: Tensor,
        prompt: Tensor,
        past: Tensor,
        relations: tuple[Tensor, Tensor],
        barred: tuple[Tensor, Tensor],
    ) -> tuple[Tensor, Tensor, tuple[Tensor, Tensor]]:
        """As `HistoryBlock`."""
        sequence = torch.cat([past, self.norm(tokens)], dim=1)
        both = torch.cat([each.expand(-1, tokens.shape[1], -1) for each in barred], -1)
        tokens, weights = self.attention(tokens, sequence, torch.cat(relations, 2), both)
        return self.feed(tokens), sequence, weights.tensor_split([prompt.shape[1]], -1)
