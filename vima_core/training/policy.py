"""Trains the policy on demonstrations."""

from contextlib import nullcontext
from pathlib import Path

import torch
from torch import nn

from vima_core.arrays import Ints
from vima_core.compute import mixed_precision
from vima_core.policy.network import LISTENING, Policy, PolicyConfig
from vima_core.policy.words import Words
from vima_core.seeds import Stream
from vima_core.training.coach import Coach
from vima_core.training.corpus import Batch, Corpus
from vima_core.training.growth import grown
from vima_core.training.loop import Losses, fit
from vima_core.training.losses import imitation

_CPU_TOKENS = 900
"""Larger batches would be mostly padding, so a step on a CPU takes several."""
_TOKENS_PER_DECISION = 27


class Pupil(nn.Module):
    """All that learns: the policy, the coach's heads and, if the policy listens, T5's adapter."""

    def __init__(self, policy: Policy, device: torch.device) -> None:
        super().__init__()
        self._words = Words(policy.config.t5)
        self._words.t5.to(device)
        self.adapter = self._words.start_learning() if policy.config.listens else None
        self.policy, self.coach = policy.requires_grad_(), Coach(policy.config.width)
        self.to(device)

    def networks(self) -> dict[str, nn.Module]:
        return {"policy": self.policy} | ({"adapter": self.adapter} if self.adapter else {})

    def read(self, ids: torch.Tensor, pictures: torch.Tensor) -> torch.Tensor:
        self._words.t5.train(self.training and self.adapter is not None)
        with nullcontext() if self.adapter else mixed_precision():
            return self._words.encode(ids, pictures)

    def forward(self, data: Batch) -> Losses:
        """Each is a sum over the batch, so that every decision weighs the same whatever its company."""
        policy, words = self.policy, self.read(data.words["id"], data.words["picture"])
        memory = policy.read_prompt(data.prompt, words)
        decoded = policy.read_steps(data.history, memory).decoded
        losses = imitation(policy, decoded, data)
        losses |= self.coach.on_names(policy.naming, memory.phrases, data, decoded.keys)
        if policy.config.listens:
            states = policy.words(words)
            losses |= self.coach.on_words(states, data.words) | self.coach.on_turns(states, data.words)
            losses |= self.coach.on_steps(decoded.own_states(), data.steps)
        return losses


def train_policy(
    corpus: Corpus, steps: int, tokens: int, state_file: Path, start: Policy | None = None
) -> dict[str, nn.Module]:
    """Train a new policy for the tasks' own prompts, or teach `start` to listen. A step takes `tokens`."""
    torch.manual_seed(0)
    policy = grown(start, LISTENING) if start else Policy(PolicyConfig(vocabulary=sorted(corpus.words)))
    pupil = Pupil(policy, corpus.device)
    parts = max(tokens // _CPU_TOKENS, 1) if corpus.device.type == "cpu" else 1
    batches: list[Ints] = []
    while len(batches) < steps * parts:
        batches += corpus.epoch(Stream.POLICY.rng(len(batches)), tokens // parts)

    def losses_at(step: int) -> Losses:
        torch.manual_seed(step)
        each = [pupil(corpus.batch(chosen)) for chosen in batches[step * parts :][:parts]]
        scale = _TOKENS_PER_DECISION / tokens
        return {name: scale * torch.stack([part[name] for part in each]).sum() for name in each[0]}

    fit(pupil, losses_at, steps, 2e-3, state_file)
    return pupil.cpu().networks()
