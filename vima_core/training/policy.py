"""Trains an end-to-end policy on demonstrations."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from vima_core.models.device import training_device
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

_TOKENS_PER_DECISION, _KEPT_WORDINGS = 27, 20_000
_TURN_WEIGHT = 4
"""Few tasks ask for a turn, and a short training would not learn to read one."""


class PolicyTraining(nn.Module):
    def __init__(self, config: PolicyConfig, device: torch.device) -> None:
        super().__init__()
        self._text_encoder = TextEncoder(config.t5)
        self._text_encoder.t5.to(device)
        self.policy, self.naming = PolicyNetwork(config), NamingLosses()
        self.to(device)
        self._read = lru_cache(_KEPT_WORDINGS)(self._vectors)

    @torch.no_grad()
    def _vectors(self, wording: tuple[int, ...]) -> Tensor:
        """T5 is frozen and the tasks have few wordings, so each is read once."""
        ids = torch.tensor([wording], device=self._text_encoder.t5.device)
        return self._text_encoder.encode(ids, ids < 0)[0].half()  # only a LoRA marks the pictures

    def forward(self, data: Batch) -> Losses:
        """Each is a sum over the batch, so that every decision weighs the same whatever its company."""
        read = [self._read(tuple(filter(None, ids))) for ids in data.words["id"].tolist()]
        words = nn.utils.rnn.pad_sequence(read, batch_first=True).float()
        cache = self.policy.read_prompt(data.prompt, words)
        decoded = self.policy.read_steps(data.history, cache).decoded
        losses = imitation(self.policy, decoded, data)
        losses["turn"] = _TURN_WEIGHT * losses["turn"]
        if not self.policy.naming:
            return losses
        said, seen = some_of(data.words["surface"] != IGNORED), some_of(data.truths[..., 0] >= 0)
        objects = self.policy.naming.of_objects(decoded.keys.features[seen])
        naming = self.naming.of_textures(
            cache.phrases[said], data.words["surface"][said], objects, data.truths[seen]
        )
        return losses | {"naming": naming}


class Demonstrations(Dataset):
    def __init__(self, shards: Iterable[Shard]) -> None:
        super().__init__(training_device())
        self.vocabulary = set[str]()
        for shard in shards:
            self.extend(shard)
            self.vocabulary.update(shard["vocabulary"].tolist())

    def tokens_in(self, episodes: int) -> int:
        """On average."""
        return round(episodes * sum(self.tables[name].lengths.mean() for name in ("prompts", "history")))


def train_policy(
    config: PolicyConfig,
    data: Demonstrations,
    steps: int,
    tokens: int,
    rate: float,
    state_file: Path,
    share: float = 1.0,
) -> PolicyTraining:
    """It learns from that `share` of the episodes."""
    torch.manual_seed(0)
    model = PolicyTraining(replace(config, vocabulary=sorted(data.vocabulary)), data.device)
    parts, episodes = (
        parts_of_a_step(tokens),
        Stream.POLICY.rng().permutation(len(data))[: math.ceil(share * len(data))],
    )
    batches: list[Ints] = []
    while len(batches) < steps * parts:
        batches += data.batches(Stream.POLICY.rng(len(batches)), np.sort(episodes), tokens // parts)

    def losses_at(step: int) -> Losses:
        torch.manual_seed(step)
        each = [model(data.batch(chosen)) for chosen in batches[step * parts :][:parts]]
        return summed(each, _TOKENS_PER_DECISION / tokens)

    fit(model, losses_at, steps, rate, state_file)
    return model


@torch.no_grad()
def validation_loss(model: PolicyTraining, data: Dataset) -> float:
    """Of its actions, for each episode."""
    torch.manual_seed(0)
    batches = data.batches(Stream.POLICY.rng(), np.arange(len(data)), 1000)
    losses = summed([model(data.batch(chosen)) for chosen in batches], 1 / len(data))
    return sum(float(loss) for name, loss in losses.items() if name not in ("naming", "match"))
