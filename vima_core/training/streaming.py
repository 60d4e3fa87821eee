"""Trains on examples while other processes are still making them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Self

import numpy as np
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
    """About; it sets how many examples a step has, and scales the losses to means."""
    full_after: float = 1.0
    """The share of the steps after which the pool has all the shards."""
    stages: tuple[tuple[float, int], ...] = ((0, 0),)
    """From which share of the shards on, the examples are of which stage."""
    kept: float = 0.0
    """The share that the weights before it have in those after it. It keeps what earlier stages taught."""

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

    def stage_of(self, shard: int) -> int:
        return max(stage for share, stage in self.stages if shard >= round(share * self.shards))

    def shards_at(self, step: int) -> int:
        """How many the step draws from. The pool grows steadily."""
        due = self.shards * (step // _ROUND + 1) * _ROUND / (self.full_after * self.steps)
        return min(math.ceil(due), self.shards)


def fit_stream(
    model: nn.Module, pool: Dataset | Readings, shards: Iterator[Shard], schedule: Schedule, state_file: Path
) -> None:
    """A step's batches depend on its number alone, so it waits for any shard that is late."""
    sizes = [0]
    """Of the pool, with each number of shards."""

    @lru_cache(maxsize=1)
    def batches_of(round_: int) -> list[Ints]:
        """All the new examples, and earlier ones to make up the number."""
        before, now = (schedule.shards_at(_ROUND * it) for it in (round_ - 1, round_))
        for shard in islice(shards, now + 1 - len(sizes)):
            pool.extend(shard)
            sizes.append(len(pool))
        rng, count = Stream.POLICY.rng(round_), _ROUND * schedule.tokens // schedule.tokens_per_example
        new = rng.permutation(np.arange(sizes[before], sizes[now]))
        examples = np.concatenate([new, rng.integers(len(pool), size=count)])[:count]
        return pool.batches(rng, examples, schedule.tokens // parts_of_a_step(schedule.tokens))

    def losses_at(step: int) -> Losses:
        of_round = batches_of(step // _ROUND)
        batches = of_round[step % _ROUND % len(of_round) :: _ROUND]
        torch.manual_seed(step)
        return summed(
            [model(pool.batch(each)) for each in batches], schedule.tokens_per_example / schedule.tokens
        )

    before = [each.detach().clone() for each in model.parameters()]
    fit(model, losses_at, schedule.steps, schedule.rate, state_file)
    for weight, earlier in zip(model.parameters(), before, strict=True):
        weight.data.lerp_(earlier, schedule.kept)
