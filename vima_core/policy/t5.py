"""T5's encoder, over vectors, with the weights that Google published. Both policies read through it.

Importing it from `transformers` takes longer than all the rest of a worker's start. A test holds the
two to the same outputs.
"""

import json
import math
import re
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors import safe_open
from torch import Tensor, nn
from torch.nn import functional as F

_BUCKETS, _FARTHEST, _DROPOUT = 32, 128, 0.1
_NAMES = (
    (r"encoder\.block\.0\.layer\.0\.SelfAttention\.relative_attention_bias", "distances"),
    (r"encoder\.block\.(\d+)\.layer\.(\d)\.layer_norm", r"blocks.\1.norms.\2"),
    (r"encoder\.block\.(\d+)\.layer\.\d\.\w+\.wi(_0)?\b", r"blocks.\1.up"),
    (r"encoder\.block\.(\d+)\.layer\.\d\.\w+\.wi_1", r"blocks.\1.gate"),
    (r"encoder\.block\.(\d+)\.layer\.\d\.\w+\.wo", r"blocks.\1.down"),
    (r"encoder\.block\.(\d+)\.layer\.\d\.\w+\.", r"blocks.\1."),
    (r"encoder\.final_layer_norm", "norm"),
)


@dataclass(frozen=True)
class T5Config:
    width: int
    blocks: int
    heads: int
    head_width: int
    hidden: int
    gated: bool = False
    """As in T5 1.1 and FLAN-T5."""


def our_name(published: str) -> str:
    for pattern, replacement in _NAMES:
        published = re.sub(pattern, replacement, published)
    return published


class _Block(nn.Module):
    """A checkpoint's `Adapter` depends on the order of these matrices."""

    def __init__(self, config: T5Config) -> None:
        super().__init__()
        width, inner, self._heads = config.width, config.heads * config.head_width, config.heads
        self.q, self.k, self.v = (nn.Linear(width, inner, False) for _ in range(3))
        self.o, self.up = nn.Linear(inner, width, False), nn.Linear(width, config.hidden, False)
        self.gate = nn.Linear(width, config.hidden, False) if config.gated else None
        self.down = nn.Linear(config.hidden, width, False)
        self.norms = nn.ModuleList(nn.RMSNorm(width, 1e-6) for _ in range(2))
        self.drop = nn.Dropout(_DROPOUT)

    def forward(self, tokens: Tensor, bias: Tensor) -> Tensor:
        normed = self.norms[0](tokens)
        q, k, v = (
            each(normed).unflatten(-1, (self._heads, -1)).transpose(1, 2) for each in (self.q, self.k, self.v)
        )
        gathered = self.drop((q @ k.mT + bias).softmax(-1)) @ v
        tokens = tokens + self.drop(self.o(gathered.transpose(1, 2).flatten(2)))
        hidden = self.up(normed := self.norms[1](tokens))
        hidden = F.gelu(hidden, approximate="tanh") * self.gate(normed) if self.gate else hidden.relu()
        return tokens + self.drop(self.down(self.drop(hidden)))


class T5(nn.Module):
    def __init__(self, config: T5Config) -> None:
        super().__init__()
        self.distances = nn.Embedding.from_pretrained(torch.empty(_BUCKETS, config.heads))
        self.blocks = nn.ModuleList(_Block(config) for _ in range(config.blocks))
        self.norm, self.drop = nn.RMSNorm(config.width, 1e-6), nn.Dropout(_DROPOUT)

    def forward(self, tokens: Tensor, real: Tensor) -> Tensor:
        """Read float (batch, token, width). Only the tokens that are `real` are attended to."""
        places = torch.arange(tokens.shape[1], device=tokens.device)
        bias = self.distances(_buckets(places - places[:, None])).permute(2, 0, 1)
        bias = bias.masked_fill(~real[:, None, None], torch.finfo(bias.dtype).min)
        tokens = self.drop(tokens)
        for block in self.blocks:
            tokens = block(tokens, bias)
        return self.drop(self.norm(tokens))


def _buckets(offsets: Tensor) -> Tensor:
    """Half are for each side. Of those, half are exact, and the rest grow with the logarithm."""
    side, exact, distances = _BUCKETS // 2, _BUCKETS // 4, offsets.abs()
    far = (
        exact
        + (torch.log(distances.clamp(min=1) / exact) / math.log(_FARTHEST / exact) * (side - exact)).long()
    )
    return side * (offsets > 0) + torch.where(distances < exact, distances, far.clamp(max=side - 1))


def load_t5(folder: Path) -> tuple[T5, Tensor]:
    """Return the encoder, and its vector for each word. Those stay on disk until they are needed."""
    given = json.loads((folder / "config.json").read_bytes())
    sizes = (given[key] for key in ("d_model", "num_layers", "num_heads", "d_kv", "d_ff"))
    with torch.device("meta"):
        t5 = T5(T5Config(*sizes, gated="gated" in given.get("feed_forward_proj", "")))  # type: ignore[misc]
    with safe_open(folder / "model.safetensors", "pt") as file:
        names = {our_name(name): name for name in file.keys()}  # noqa: SIM118
        tensors = {name: file.get_tensor(names[name]).float() for name in t5.state_dict()}
    # The matrices are about to be rewritten. The rest is copied, so as not to keep the file in memory.
    t5.load_state_dict(
        {name: it.clone() if it.numel() < 4096 else it for name, it in tensors.items()}, assign=True
    )
    with safe_open(folder / "model.safetensors", "pt") as file:
        return t5.eval().requires_grad_(False), file.get_tensor("shared.weight")
