"""Our policy at run time: it feeds the network step by step, and turns its heads into an action."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from vima_core.models.checkpoint import Checkpoint
from vima_core.models.device import device
from vima_core.models.learned import LearnedDecision, LearnedPolicy, Mixture, Seen
from vima_core.models.perception import features as f
from vima_core.models.perception.pipeline import Perception, Sight
from vima_core.models.policy.heads import Placement
from vima_core.models.policy.lora import Lora, LoraConfig
from vima_core.models.policy.network import PolicyNetwork, StepOutput
from vima_core.models.policy.pairs import TURN_BINS
from vima_core.models.policy.text_encoder import TextEncoder
from vima_core.models.policy.tokens import Kind, Tokens, prompt_tokens, step_tokens
from vima_core.models.policy_config import PolicyConfig
from vima_core.utils.arrays import Floats, Point
from vima_core.world.workspace import (
    SPOTS,
    Action,
    Tool,
    clamp_to_table,
    likeliest_spot,
    stroke,
    wrap_degrees,
)

_STOP_THRESHOLD = 0.5
_SAME_PLACE = 0.03


class StudioPolicy(LearnedPolicy):
    def __init__(self, path: Path) -> None:
        checkpoint = Checkpoint(path)
        self.network = checkpoint.network("policy", PolicyNetwork, PolicyConfig).to(device())
        super().__init__(checkpoint.sha256(), Perception.load(checkpoint))
        config = self.network.config
        lora = checkpoint.network("adapter", Lora, LoraConfig) if config.lora_rank else None
        self.text_encoder = TextEncoder(config.t5, lora).for_inference()

    @torch.inference_mode()
    def read(self, prompt: Sequence[str | Seen]) -> None:
        reading = self.text_encoder.read(tuple(part if isinstance(part, str) else None for part in prompt))
        pictures = [part for part in prompt if isinstance(part, Seen)]
        self.pieces, self.pictures = reading.pieces, [picture.sight for picture in pictures]
        tokens = prompt_tokens(self.pieces, [(picture.sight.tokens, picture.alone) for picture in pictures])
        self._cache = self.network.read_prompt(_alone(tokens), reading.vectors[None])
        self._step = 0
        self._last: Action | None = None

    def follow(self, action: Action) -> None:
        self._last = action

    @torch.inference_mode()
    def decide(self, sight: Sight, tool: Tool, pick: int | None = None) -> LearnedDecision:
        network, first = self.network, torch.zeros(1, dtype=torch.long, device=device())
        output = network.read_steps(
            _alone(step_tokens(self._step, sight.tokens, tool, self._last)), self._cache
        )
        self._cache, self._step = output.cache, self._step + 1
        stop, picks = network.heads.choose(output.decoded, first, first)
        stopping = float(stop.sigmoid()) if len(sight.tokens) else 1.0
        chances = picks[0, output.decoded.tokens.kind[0] == Kind.SEEN].exp().numpy(force=True)
        if stopping > _STOP_THRESHOLD and pick is None:
            self._last = None
            return LearnedDecision(None, stopping, stopping, sight, *_attention(output, [0]), chances)

        picked = picks.argmax(-1) if pick is None else first + 1 + pick
        placement = network.heads.place(output.decoded, first, first, picked, first)
        target, sureness, mixture = _likeliest_place(placement)
        pose0 = clamp_to_table(*output.decoded.tokens.features[0, int(picked), f.AT].tolist())
        turns = placement.turn[0].exp().numpy(force=True)
        turn = wrap_degrees(int(turns.argmax()) * 360 / TURN_BINS)
        self._last = stroke(pose0, target) if tool == "spatula" else Action(pose0, target, turn)
        confidence = (1 - stopping) * float(chances.max()) * sureness
        attention = _attention(output, [0, int(picked)])
        return LearnedDecision(
            self._last, confidence, stopping, sight, *attention, chances, mixture, target, turns
        )


def _alone(tokens: Tokens) -> Tokens:
    """As a batch of one."""
    return Tokens(*(part[None].to(device()) for part in tokens))


def _attention(output: StepOutput, queries: list[int]) -> tuple[Floats, Floats, Floats]:
    on_prompt, on_history = (
        torch.cat(side)[:, :, queries].numpy(force=True) for side in zip(*output.attention, strict=True)
    )
    kinds = output.decoded.tokens.kind[0].numpy(force=True)
    return on_prompt, on_history, on_history[..., -len(kinds) :][..., kinds == Kind.SEEN]


def _likeliest_place(placement: Placement) -> tuple[Point, float, Mixture]:
    """Anchors that mean the same place pool their weight, and so do all spots on the bare table."""
    weights, points = placement.anchor[0].exp().numpy(force=True), placement.places[0].numpy(force=True)
    weights, table, spots = weights[:-1], float(weights[-1]), placement.spot[0].exp().numpy(force=True)
    mixture = Mixture(np.concatenate([points, SPOTS]), np.concatenate([weights, table * spots]))
    pooled = (np.linalg.norm(points[:, None] - points, axis=-1) < _SAME_PLACE) * weights
    best = pooled[(pooled.sum(axis=1) + 0.01 * weights).argmax()]
    if table >= best.sum():
        return likeliest_spot(spots), table, mixture
    return clamp_to_table(*(best @ points / best.sum())), float(best.sum()), mixture
