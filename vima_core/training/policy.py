"""Trains the policy on demonstrations."""

from contextlib import nullcontext
from pathlib import Path

import torch
from torch import nn

from vima_core.models.device import mixed_precision
from vima_core.models.policy.network import PolicyNetwork
from vima_core.models.policy.text_encoder import TextEncoder
from vima_core.models.policy_config import STUDIO, PolicyConfig
from vima_core.training.auxiliary_losses import AuxiliaryLosses
from vima_core.training.data.dataset import Batch, Dataset
from vima_core.training.loop import Losses, fit
from vima_core.training.losses import imitation
from vima_core.training.warm_start import warm_started
from vima_core.utils.arrays import Ints
from vima_core.utils.seeds import Stream

_CPU_TOKENS = 900
"""Larger batches would be mostly padding, so a step on a CPU takes several."""
_TOKENS_PER_DECISION = 27


class TrainingModel(nn.Module):
    """All that learns: the policy, the heads of the auxiliary losses, and T5's LoRA if it has one."""

    def __init__(self, policy: PolicyNetwork, device: torch.device) -> None:
        super().__init__()
        self._text_encoder = TextEncoder(policy.config.t5)
        self._text_encoder.t5.to(device)
        self.lora = self._text_encoder.add_lora(rank) if (rank := policy.config.lora_rank) else None
        self.policy, self.auxiliary = policy.requires_grad_(), AuxiliaryLosses(policy.config.width)
        self.to(device)

    def networks(self) -> dict[str, nn.Module]:
        return {"policy": self.policy} | ({"adapter": self.lora} if self.lora else {})

    def read(self, ids: torch.Tensor, pictures: torch.Tensor) -> torch.Tensor:
        self._text_encoder.t5.train(self.training and self.lora is not None)
        with nullcontext() if self.lora else mixed_precision():
            return self._text_encoder.encode(ids, pictures)

    def forward(self, data: Batch) -> Losses:
        """Each is a sum over the batch, so that every decision weighs the same whatever its company."""
        policy, words = self.policy, self.read(data.words["id"], data.words["picture"])
        cache = policy.read_prompt(data.prompt, words)
        decoded = policy.read_steps(data.history, cache).decoded
        losses = imitation(policy, decoded, data)
        losses |= self.auxiliary.on_names(policy.naming, cache.phrases, data, decoded.keys)
        if policy.config.grounding == "phrases":
            states = policy.words(words)
            losses |= self.auxiliary.on_words(states, data.words) | self.auxiliary.on_turns(
                states, data.words
            )
            losses |= self.auxiliary.on_steps(decoded.own_states(), data.steps)
        return losses


def train_policy(
    dataset: Dataset, steps: int, tokens: int, state_file: Path, start: PolicyNetwork | None = None
) -> dict[str, nn.Module]:
    """Train a new policy for the tasks' own prompts, or go on from `start` with free wording."""
    torch.manual_seed(0)
    policy = (
        warm_started(start, STUDIO)
        if start
        else PolicyNetwork(PolicyConfig(vocabulary=sorted(dataset.words)))
    )
    model = TrainingModel(policy, dataset.device)
    parts = max(tokens // _CPU_TOKENS, 1) if dataset.device.type == "cpu" else 1
    batches: list[Ints] = []
    while len(batches) < steps * parts:
        batches += dataset.epoch(Stream.POLICY.rng(len(batches)), tokens // parts)

    def losses_at(step: int) -> Losses:
        torch.manual_seed(step)
        each = [model(dataset.batch(chosen)) for chosen in batches[step * parts :][:parts]]
        scale = _TOKENS_PER_DECISION / tokens
        return {name: scale * torch.stack([part[name] for part in each]).sum() for name in each[0]}

    fit(model, losses_at, steps, 2e-3, state_file)
    return model.cpu().networks()
