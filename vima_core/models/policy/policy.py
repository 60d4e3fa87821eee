"""A policy of one network, such as `bench`, at run time."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch

from vima_core.errors import UserError
from vima_core.models.checkpoint import Checkpoint, locate
from vima_core.models.device import device
from vima_core.models.learned import LearnedDecision, LearnedPolicy, Seen
from vima_core.models.perception.patches import SIGHTS
from vima_core.models.perception.pipeline import Sight
from vima_core.models.policy.choosing import alone, choose
from vima_core.models.policy.lora import Lora, LoraConfig
from vima_core.models.policy.network import PolicyNetwork
from vima_core.models.policy.text_encoder import TextEncoder
from vima_core.models.policy.tokens import prompt_tokens, step_tokens
from vima_core.models.policy_config import PolicyConfig
from vima_core.world.workspace import (
    Action,
    Tool,
)


@cache
def _as_published(t5: str) -> TextEncoder:
    """All policies without a LoRA share it, as each copy would take 190 MB."""
    return TextEncoder(t5).for_inference()


class EndToEndPolicy(LearnedPolicy):
    def __init__(self, path: Path) -> None:
        checkpoint = Checkpoint(path)
        self.network = checkpoint.network("policy", PolicyNetwork, PolicyConfig).to(device())
        config = self.network.config
        eyes = Checkpoint(locate("bench")) if config.perception else checkpoint
        if config.perception and config.perception != eyes.sha256():
            raise UserError(f"{path} was trained with the perception of another `bench` than this release's.")
        super().__init__(checkpoint.sha256(), SIGHTS[config.sight].load(eyes))
        lora = checkpoint.network("adapter", Lora, LoraConfig) if config.lora_rank else None
        self.text_encoder = TextEncoder(config.t5, lora).for_inference() if lora else _as_published(config.t5)

    @torch.inference_mode()
    def read(self, prompt: Sequence[str | Seen]) -> None:
        reading = self.text_encoder.read(tuple(part if isinstance(part, str) else None for part in prompt))
        pictures = [part for part in prompt if isinstance(part, Seen)]
        self.pieces, self.pictures = reading.pieces, [picture.sight for picture in pictures]
        tokens = prompt_tokens(self.pieces, [(picture.sight.tokens, picture.alone) for picture in pictures])
        self._cache = self.network.read_prompt(alone(tokens), reading.vectors[None])
        self._step = 0
        self._last: Action | None = None

    def follow(self, action: Action) -> None:
        self._last = action

    @torch.inference_mode()
    def decide(self, sight: Sight, tool: Tool, pick: int | None = None) -> LearnedDecision:
        network = self.network
        output = network.read_steps(
            alone(step_tokens(self._step, sight.tokens, tool, self._last)), self._cache
        )
        self._cache, self._step = output.cache, self._step + 1
        decision = choose(network.heads, output, sight, tool, pick)
        self._last = decision.action
        return decision
