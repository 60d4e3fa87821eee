"""Trains the policy on demonstrations."""

import json
from collections.abc import Sequence
from pathlib import Path

import torch

from vima_core.arrays import Ints
from vima_core.policy.network import Policy, PolicyConfig
from vima_core.policy.words import Words
from vima_core.seeds import Stream
from vima_core.training.batches import collate, epoch, lessons_of
from vima_core.training.demonstrations import Demonstration
from vima_core.training.loop import Losses, fit
from vima_core.training.losses import losses
from vima_core.vocabulary import words_in

_BATCHES_PER_STEP = 3
"""Episodes of one length are mostly of one task, so a step takes several batches."""
_USUAL_DECISIONS = 100


def train_policy(
    demonstrations: Sequence[Demonstration], steps: int, state_file: Path, start: Policy | None = None
) -> Policy:
    """Train a new policy, or one that begins as `start`."""
    torch.manual_seed(0)
    lessons = lessons_of(demonstrations, Words(PolicyConfig().t5))
    vocabulary = {word for key in lessons for run in json.loads(key) if run for word in words_in(run)}
    policy = Policy(PolicyConfig(vocabulary=sorted(vocabulary)))
    if start:
        policy.load_state_dict(start.state_dict())
    batches: list[Ints] = []
    while len(batches) < steps * _BATCHES_PER_STEP:
        batches += epoch(Stream.POLICY.rng(len(batches)), demonstrations, lessons)

    def losses_at(step: int) -> Losses:
        torch.manual_seed(step)
        parts = [
            losses(policy, collate([demonstrations[index] for index in batch], lessons))
            for batch in batches[step * _BATCHES_PER_STEP :][:_BATCHES_PER_STEP]
        ]
        return {
            name: torch.stack([part[name] for part in parts]).sum() / _USUAL_DECISIONS for name in parts[0]
        }

    fit(policy, losses_at, steps, 1.2e-3 if start else 2e-3, state_file)
    return policy
