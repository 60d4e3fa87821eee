"""The models of the paper's comparison, and the variants of them that the studies train.

Each is a configuration of the parts in `policy`. It does not import torch.
"""

from dataclasses import replace
from typing import NamedTuple

from vima_core.models.policy_config import PolicyConfig


class Variant(NamedTuple):
    config: PolicyConfig
    data: float = 1.0
    """The share of the demonstrations that it learns from."""
    rate_of: str | None = None
    """The model whose learning rate it takes."""

    @property
    def steps(self) -> float:
        """Its share of the steps. Little data is soon learned by heart."""
        return float(self.data**0.25)


_STRICT = PolicyConfig(width=96)
_PLAIN = PolicyConfig(width=104, relations=(), actions="flat")
"""It is wider, to make up for the weights of the relations and the pointers."""
_CAUSAL = replace(_PLAIN, prompting="causal", history_blocks=5)
"""A block without cross-attention is smaller, so it has one more."""

MODELS = {
    "strict": Variant(_STRICT),
    "vima-plain": Variant(_PLAIN),
    "decoder-only": Variant(_CAUSAL),
    "object-perceiver": Variant(replace(_PLAIN, latents=4)),
    "vima-gato": Variant(replace(_CAUSAL, sight="patches")),
    "vima-flamingo": Variant(replace(_PLAIN, sight="patches", latents=4)),
    "vima-gpt": Variant(replace(_CAUSAL, sight="patches", latents=1)),
}
SHARES = {"hundredth": 0.01, "tenth": 0.1}
SCALED = ("strict", "vima-plain", "vima-gato")
VARIANTS = {
    **MODELS,
    **{
        f"{name}-{word}": Variant(MODELS[name].config, share, name)
        for name in SCALED
        for word, share in SHARES.items()
    },
    "vima-plain-small": Variant(replace(_PLAIN, width=52), rate_of="vima-plain"),
    "vima-plain-large": Variant(replace(_PLAIN, width=208), rate_of="vima-plain"),
    "strict-no-relations": Variant(replace(_STRICT, relations=()), rate_of="strict"),
    "strict-no-pointers": Variant(replace(_STRICT, actions="flat"), rate_of="strict"),
}
