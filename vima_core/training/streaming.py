"""Trains on examples while other processes are still making them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Self

import torch
from torch import nn

from vima_core.training.data.dataset import Dataset
from vima_core.training.data.readings import Readings
from vima_core.training.data.shard_tables import Shard
from vima_core.training.loop import Losses, fit, parts_of_a_step, summed
from vima_core.utils.arrays import Ints
from vima_core.utils.seeds import Stream

_ROUND = 25
"""Every so many steps, new shards join the pool and batches are drawn."""


@dataclass(frozen=True)
class Schedule:
    steps: int
    tokens: int
    """In a step."""
    shards: int
    shard_size: int
    rate: float
    tokens_per_example: int
    """About; it scales the losses to means."""

    def scaled(self, scale: float) -> Self:
        small = min(scale, 1) ** 0.5
        size = max(round(self.shard_size * small), 8)
        return replace(
            self,
            steps=max(round(self.steps * scale), 1),
            tokens=max(round(self.tokens * small), 500),
            shards=max(round(self.shards * self.shard_size * scale / size), 1),
            shard_size=size,
        )

    def shards_at(self, step: int) -> int:
        """How many the step draws from. The pool grows steadily, from a small start."""
        due = self.shards * (step // _ROUND + 1) * _ROUND // self.steps
        return min(max(due + self.shards // 60, 1), self.shards)


def fit_stream(
    model: nn.Module, pool: Dataset | Readings, shards: Iterator[Shard], schedule: Schedule, state_file: Path
) -> None:
    """A step's batches depend on its number alone, so it waits for any shard that is late."""
    parts, held = parts_of_a_step(schedule.tokens), 0

    @lru_cache(maxsize=1)
    def batches_of(round_: int) -> list[Ints]:
        nonlocal held
        for shard in islice(shards, schedule.shards_at(round_ * _ROUND) - held):
            pool.extend(shard)
            held += 1
        rng, batches = Stream.POLICY.rng(round_), list[Ints]()
        while len(batches) < _ROUND * parts:
            examples = rng.integers(
                len(pool), size=2 * _ROUND * schedule.tokens // schedule.tokens_per_example
            )
            batches += pool.batches(rng, examples, schedule.tokens // parts)
        return batches

    def losses_at(step: int) -> Losses:
        batches = batches_of(step // _ROUND)[step % _ROUND * parts :][:parts]
        torch.manual_seed(step)
        return summed(
            [model(pool.batch(each)) for each in batches], schedule.tokens_per_example / schedule.tokens
        )

    fit(model, losses_at, schedule.steps, schedule.rate, state_file)
