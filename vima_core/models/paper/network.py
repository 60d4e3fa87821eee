"""The paper's networks, for inference alone: no dropout, no batch, and a memory of earlier steps."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import T5Config, T5EncoderModel

from vima_core.models.paper.crops import CROP
from vima_core.world.workspace import COLUMNS, ROWS

POSES = {
    "pose0_position": (50, 100),
    "pose0_rotation": (50,) * 4,
    "pose1_position": (50, 100),
    "pose1_rotation": (50,) * 4,
}
"""The bins of each coordinate of an action. Every coordinate has a head of its own."""
_MEAN, _SPREAD = (0.3471, 0.3429, 0.3383), (0.3011, 0.2961, 0.2956)
_PATCH, _VIT_HEAD = 16, 32


@dataclass(frozen=True)
class PaperConfig:
    width: int
    blocks: int
    heads: int
    cross_heads: int
    positions: int
    prompt_positions: int
    vit_width: int
    vit_blocks: int
    head_width: int
    action_width: int
    words: int
    t5: T5Config


class Pair(NamedTuple):
    """Keys and values, float (head, token, channel)."""

    keys: Tensor
    values: Tensor


def _mlp(*widths: int) -> nn.Sequential:
    layers = [each for pair in pairwise(widths) for each in (nn.Linear(*pair), nn.ReLU())]
    return nn.Sequential(*layers[:-1])


def _by_head(tokens: Tensor, heads: int) -> Tensor:
    return tokens.unflatten(-1, (heads, -1)).transpose(-3, -2)


def _attend(queries: Tensor, pair: Pair, allowed: Tensor | None = None) -> tuple[Tensor, Tensor]:
    """Return what the queries gather, and their weights by head, query and key."""
    queries = _by_head(queries, pair.keys.shape[-3])
    logits = queries @ pair.keys.mT * queries.shape[-1] ** -0.5
    weights = (logits if allowed is None else logits.masked_fill(~allowed, -1e30)).softmax(-1)
    return (weights @ pair.values).transpose(-3, -2).flatten(-2), weights


class VitBlock(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm1, self.norm2 = nn.LayerNorm(width), nn.LayerNorm(width)
        self.qkv, self.out = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.up, self.down = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)

    def forward(self, tokens: Tensor, wanted: int) -> Tensor:
        """Return the first `wanted` tokens of each crop."""
        queries, *pair = self.qkv(self.norm1(tokens)).chunk(3, -1)
        seen = Pair(*(_by_head(each, tokens.shape[-1] // _VIT_HEAD) for each in pair))
        tokens = tokens[:, :wanted] + self.out(_attend(queries[:, :wanted], seen)[0])
        hidden = self.up(self.norm2(tokens))
        return tokens + self.down(hidden * torch.sigmoid(1.702 * hidden))


class Vit(nn.Module):
    def __init__(self, width: int, blocks: int) -> None:
        super().__init__()
        self.patches, self.projection = nn.Linear(3 * _PATCH**2, width, False), nn.Linear(width, width, False)
        self.summary = nn.Parameter(torch.zeros(width))
        self.places = nn.Parameter(torch.zeros((CROP // _PATCH) ** 2 + 1, width))
        self.first_norm, self.last_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.blocks = nn.ModuleList(VitBlock(width) for _ in range(blocks))

    def forward(self, crops: Tensor) -> Tensor:
        """Read uint8 (crop, row, column, 3)."""
        pixels = (crops / 255 - self.summary.new_tensor(_MEAN)) / self.summary.new_tensor(_SPREAD)
        patches = self.patches(
            pixels.unfold(1, _PATCH, _PATCH).unfold(2, _PATCH, _PATCH).flatten(3).flatten(1, 2)
        )
        tokens = self.first_norm(
            torch.cat([self.summary.expand(len(crops), 1, -1), patches], 1) + self.places
        )
        for block in self.blocks:
            tokens = block(tokens, 1 if block is self.blocks[-1] else len(self.places))
        return self.projection(self.last_norm(tokens[:, 0]))


class Gated(nn.Module):
    def __init__(self, width: int, bias: bool) -> None:
        super().__init__()
        self.up, self.gate = nn.Linear(width, 4 * width, bias), nn.Linear(width, 4 * width, False)
        self.down = nn.Linear(4 * width, width, bias)

    def forward(self, tokens: Tensor, gating: Tensor) -> Tensor:
        return self.down(F.gelu(self.up(tokens)) * self.gate(gating))


class Block(nn.Module):
    """Attention to the prompt, with norms before it, and then to the history, with norms after it."""

    def __init__(self, config: PaperConfig) -> None:
        super().__init__()
        width, self._heads, self._cross_heads = config.width, config.heads, config.cross_heads
        self.cross_norm1, self.cross_norm2, self.norm1, self.norm2 = (nn.LayerNorm(width) for _ in range(4))
        self.cross_q, self.cross_out = nn.Linear(width, width, False), nn.Linear(width, width, False)
        self.cross_kv, self.cross_mlp = nn.Linear(width, 2 * width, False), Gated(width, bias=False)
        self.qkv, self.out, self.mlp = (
            nn.Linear(width, 3 * width),
            nn.Linear(width, width),
            Gated(width, bias=True),
        )

    def remember(self, prompt: Tensor) -> Pair:
        return Pair(
            *(_by_head(each, self._cross_heads).contiguous() for each in self.cross_kv(prompt).chunk(2, -1))
        )

    def forward(
        self, tokens: Tensor, prompt: Pair, past: Pair | None, real: int, wanted: int
    ) -> tuple[Tensor, Pair, tuple[Tensor, Tensor]]:
        """Only the first `real` tokens can be attended to, and only the last `wanted` come back.

        It also returns the longer past, and the last token's attention to the prompt and to that past.
        """
        gathered, on_prompt = _attend(self.cross_q(self.cross_norm1(tokens)), prompt)
        tokens = tokens + self.cross_out(gathered)
        tokens = tokens + self.cross_mlp(self.cross_norm2(tokens), tokens)
        queries, *own = self.qkv(tokens).chunk(3, -1)
        seen = Pair(*(_by_head(each[:real], self._heads) for each in own))
        seen = Pair(*(torch.cat(both, 1) for both in zip(past, seen, strict=True))) if past else seen
        earlier = seen.keys.shape[1] - real
        allowed = torch.ones(len(tokens), earlier + real, dtype=torch.bool, device=tokens.device).tril(
            earlier
        )
        gathered, on_history = _attend(queries[-wanted:], seen, allowed[-wanted:])
        tokens = self.norm1(tokens[-wanted:] + self.out(gathered))
        return self.norm2(tokens + self.mlp(tokens, tokens)), seen, (on_prompt[:, -1], on_history[:, -1])


class PaperNetwork(nn.Module):
    def __init__(self, config: PaperConfig) -> None:
        super().__init__()
        self.config, width, seen, read = config, config.width, config.vit_width, config.t5.d_model
        self.vit = Vit(seen, config.vit_blocks)
        self.boxes = nn.ModuleDict({view: _mlp(4, seen, seen, seen) for view in ("front", "top")})
        self.joins = nn.ModuleDict({view: nn.Linear(2 * seen, width) for view in self.boxes})
        self.tools, self.with_tool = nn.Embedding(2, 2), nn.Linear(width + 2, width)

        self.words, self.as_word = nn.Embedding(config.words, read), _mlp(width, read, read, read)
        self.t5 = T5EncoderModel(config.t5)
        self.t5.set_input_embeddings(nn.Identity())  # it is given vectors, of words and of objects
        self.after_t5 = nn.Identity() if read == width else nn.Linear(read, width, False)

        self.places = nn.Embedding(config.positions, width)
        self.prompt_places = nn.Embedding(config.prompt_positions, width)
        self.blocks = nn.ModuleList(Block(config) for _ in range(config.blocks))

        acted, hidden = config.action_width, config.head_width
        self.poses = nn.ModuleDict({name: _mlp(len(bins), acted, acted) for name, bins in POSES.items()})
        self.after_poses = nn.Identity() if 4 * acted == width else nn.Linear(4 * acted, width)
        self.heads = nn.ModuleDict(
            {
                name: nn.ModuleList(_mlp(width, hidden, hidden, n) for n in bins)
                for name, bins in POSES.items()
            }
        )

    def object_tokens(self, view: str, looks: Tensor, boxes: Tensor) -> Tensor:
        """`looks` are the ViT's, and `boxes` are in pixels; see `objects.Objects`."""
        places = self.boxes[view](boxes / looks.new_tensor([COLUMNS, ROWS, ROWS, COLUMNS]))
        return self.joins[view](torch.cat([looks, places], -1))

    def read_prompt(self, tokens: Tensor, real: Tensor) -> list[Pair]:
        """Padding is never attended to, but T5 counts it in the distances between tokens."""
        states = self.t5(inputs_embeds=tokens[None], attention_mask=real[None]).last_hidden_state[0, real]
        prompt = self.after_t5(states) + self.prompt_places.weight[: len(states)]
        return [block.remember(prompt) for block in self.blocks if isinstance(block, Block)]

    def action_token(self, shares: dict[str, Tensor]) -> Tensor:
        """Each coordinate is given as its bin over its number of bins."""
        return self.after_poses(torch.cat([self.poses[name](shares[name]) for name in POSES]))

    def decode(
        self, tokens: Tensor, real: int, prompt: list[Pair], past: list[Pair]
    ) -> tuple[dict[str, list[Tensor]], list[Pair], list[tuple[Tensor, Tensor]]]:
        """Take the tokens that are new, of which the last decides. Return logits, the past, and attention."""
        earlier = past[0].keys.shape[1] if past else 0
        places = (earlier + torch.arange(len(tokens), device=tokens.device)).clamp(
            max=max(earlier + real - 1, 0)
        )
        tokens, longer, attention = tokens + self.places(places), [], []
        for index, block in enumerate(self.blocks):
            wanted = 1 if block is self.blocks[-1] else len(tokens)
            tokens, seen, weights = block(tokens, prompt[index], past[index] if past else None, real, wanted)
            longer.append(seen)
            attention.append(weights)
        return (
            {name: [head(tokens[0]) for head in self.heads[name].children()] for name in POSES},
            longer,
            attention,
        )
