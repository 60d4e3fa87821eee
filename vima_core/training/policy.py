"""Trains the end-to-end policy of `bench` on demonstrations."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from torch import nn

from vima_core.models.device import mixed_precision, training_device
from vima_core.models.policy.network import PolicyNetwork
from vima_core.models.policy.text_encoder import TextEncoder
from vima_core.models.policy_config import PolicyConfig
from vima_core.training.data.dataset import Batch, Dataset
from vima_core.training.data.shard_tables import IGNORED, Shard
from vima_core.training.loop import Losses, fit, parts_of_a_step, summed
from vima_core.training.losses import imitation
from vima_core.training.naming import NamingLosses, some_of
from vima_core.utils.arrays import Ints
from vima_core.utils.seeds import Stream

_TOKENS_PER_DECISION = 27


class PolicyTraining(nn.Module):
    def __init__(self, config: PolicyConfig, device: torch.device) -> None:
        super().__init__()
        self._text_encoder = TextEncoder(config.t5)
        self._text_encoder.t5.to(device)
        self.policy, self.naming = PolicyNetwork(config), NamingLosses()
        self.to(device)

    def forward(self, data: Batch) -> Losses:
        """Each is a sum over the batch, so that every decision weighs the same whatever its company."""
        with mixed_precision():
            words = self._text_encoder.encode(data.words["id"], data.words["picture"])
        cache = self.policy.read_prompt(data.prompt, words)
        decoded = self.policy.read_steps(data.history, cache).decoded
        said, seen = some_of(data.words["surface"] != IGNORED), some_of(data.truths[..., 0] >= 0)
        objects = self.policy.naming.of_objects(decoded.keys.features[seen])
        naming = self.naming.of_textures(
            cache.phrases[said], data.words["surface"][said], objects, data.truths[seen]
        )
        return imitation(self.policy, decoded, data) | {"naming": naming}


def train_policy(shards: Iterable[Shard], steps: int, tokens: int, state_file: Path) -> PolicyNetwork:
    dataset, vocabulary = Dataset(training_device()), set[str]()
    for shard in shards:
        dataset.extend(shard)
        vocabulary.update(shard["vocabulary"].tolist())
    torch.manual_seed(0)
    model = PolicyTraining(PolicyConfig(vocabulary=sorted(vocabulary)), dataset.device)
    parts = parts_of_a_step(tokens)
    batches: list[Ints] = []
    while len(batches) < steps * parts:
        batches += dataset.batches(Stream.POLICY.rng(len(batches)), np.arange(len(dataset)), tokens // parts)

    def losses_at(step: int) -> Losses:
        torch.manual_seed(step)
        each = [model(dataset.batch(chosen)) for chosen in batches[step * parts :][:parts]]
        return summed(each, _TOKENS_PER_DECISION / tokens)

    fit(model, losses_at, steps, 2e-3, state_file)
    return model.policy.cpu()
