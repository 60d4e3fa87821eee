"""Runs one of our own checkpoints."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from vima_core.arrays import Floats, Point
from vima_core.checkpoint import Checkpoint
from vima_core.compute import device
from vima_core.perception import features as f
from vima_core.perception.sight import Perception, Sight
from vima_core.policy.adapter import Adapter, AdapterConfig
from vima_core.policy.heads import Placement
from vima_core.policy.interface import Controller, Decision, Mixture, Models, Seen
from vima_core.policy.network import Policy, PolicyConfig, Recall
from vima_core.policy.relations import TURN_BINS
from vima_core.policy.tokens import Kind, Tokens, prompt_tokens, step_tokens
from vima_core.policy.words import Words
from vima_core.workspace import (
    SPOTS,
    Action,
    Tool,
    clamp_to_table,
    likeliest_spot,
    stroke,
    wrap_degrees,
)

_SAME_PLACE = 0.03


class OwnModels(Models):
    def __init__(self, path: Path) -> None:
        checkpoint = Checkpoint(path)
        self.policy = checkpoint.network("policy", Policy, PolicyConfig).to(device())
        super().__init__(checkpoint.sha256(), Perception.load(checkpoint))
        adapter = (
            checkpoint.network("adapter", Adapter, AdapterConfig) if self.policy.config.listens else None
        )
        self.words = Words(self.policy.config.t5, adapter).ready()

    def control(self, prompt: Sequence[str | Seen]) -> "OwnController":
        return OwnController(self, prompt)


class OwnController(Controller):
    @torch.inference_mode()
    def __init__(self, models: OwnModels, prompt: Sequence[str | Seen]) -> None:
        self._models = models
        reading = models.words.read(tuple(part if isinstance(part, str) else None for part in prompt))
        pictures = [part for part in prompt if isinstance(part, Seen)]
        self.pieces, self.pictures = reading.pieces, [picture.sight for picture in pictures]
        tokens = prompt_tokens(self.pieces, [(picture.sight.tokens, picture.alone) for picture in pictures])
        self._memory = models.policy.read_prompt(_alone(tokens), reading.vectors[None])
        self._step = 0
        self._last: Action | None = None

    def follow(self, action: Action) -> None:
        self._last = action

    @torch.inference_mode()
    def decide(self, sight: Sight, tool: Tool, pick: int | None = None) -> Decision:
        policy, first = self._models.policy, torch.zeros(1, dtype=torch.long, device=device())
        recall = policy.read_steps(
            _alone(step_tokens(self._step, sight.tokens, tool, self._last)), self._memory
        )
        self._memory, self._step = recall.memory, self._step + 1
        stop, picks = policy.heads.choose(recall.decoded, first, first)
        stopping = float(stop.sigmoid()) if len(sight.tokens) else 1.0
        chances = picks[0, recall.decoded.tokens.kind[0] == Kind.SEEN].exp().numpy(force=True)
        if stopping > 0.5 and pick is None:
            self._last = None
            return Decision(None, stopping, stopping, sight, *_attention(recall, [0]), chances)

        picked = picks.argmax(-1) if pick is None else first + 1 + pick
        placement = policy.heads.place(recall.decoded, first, first, picked, first)
        target, sureness, mixture = _likeliest_place(placement)
        pose0 = clamp_to_table(*recall.decoded.tokens.features[0, int(picked), f.AT].tolist())
        turns = placement.turn[0].exp().numpy(force=True)
        turn = wrap_degrees(int(turns.argmax()) * 360 / TURN_BINS)
        self._last = stroke(pose0, target) if tool == "spatula" else Action(pose0, target, turn)
        confidence = (1 - stopping) * float(chances.max()) * sureness
        attention = _attention(recall, [0, int(picked)])
        return Decision(self._last, confidence, stopping, sight, *attention, chances, mixture, target, turns)


def _alone(tokens: Tokens) -> Tokens:
    """As a batch of one."""
    return Tokens(*(part[None].to(device()) for part in tokens))


def _attention(recall: Recall, queries: list[int]) -> tuple[Floats, Floats, Floats]:
    on_prompt, on_history = (
        torch.cat(side)[:, :, queries].numpy(force=True) for side in zip(*recall.attention, strict=True)
    )
    kinds = recall.decoded.tokens.kind[0].numpy(force=True)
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
