"""Trains on examples while other processes are still making them."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import torch
from torch import nn

from vima_core.models.device import training_device
from vima_core.training.data.shards import Kind, shard_path, stream
from vima_core.training.loop import Losses, fit, parts_of_a_step, summed
from vima_core.utils.arrays import Ints
from vima_core.utils.seeds import Stream

if TYPE_CHECKING:
    from vima_core.training.data.dataset import Dataset
    from vima_core.training.data.readings import Readings
    from vima_core.training.data.shard_tables import Shard

_ROUND = 25
"""Every so many steps, new shards join the pool and batches are drawn."""


@dataclass(frozen=True)
class Schedule:
    """The pool of examples grows steadily through a cycle, and the next cycle starts a new one."""

    steps: int
    tokens: int
    """In a step."""
    shards: int
    shard_size: int
    cycles: int
    rate: float
    tokens_per_example: int
    """About; it scales the losses to means."""

    def scaled(self, scale: float) -> "Schedule":
        small = min(scale, 1) ** 0.5
        steps, examples = max(round(self.steps * scale), 1), self.shards * self.shard_size * scale
        size, cycles = max(round(self.shard_size * small), 8), min(self.cycles, steps)
        shards = max(round(examples / size), cycles)
        return Schedule(
            steps,
            max(round(self.tokens * small), 500),
            shards,
            size,
            cycles,
            self.rate,
            self.tokens_per_example,
        )

    def cycle_of(self, step: int) -> int:
        return step * self.cycles // self.steps

    def shards_at(self, step: int) -> range:
        """Those that the step draws from."""
        cycle = self.cycle_of(step)
        first, end = (self.shards * each // self.cycles for each in (cycle, cycle + 1))
        due = self.shards * (step // _ROUND + 1) * _ROUND // self.steps
        return range(first, min(max(due + self.shards // 60, first + 1), end))


class Feed:
    """Gives each step its batches, which depend on its number alone."""

    def __init__(
        self,
        kind: Kind,
        schedule: Schedule,
        store: "type[Dataset | Readings]",
        perception: Path,
        folder: Path,
        ray: str | None,
    ) -> None:
        self._kind, self._schedule, self._store, self._folder = kind, schedule, store, folder
        self._open: Callable[[range], Iterator[Shard]] = lambda indices: stream(
            kind, indices, schedule.shard_size, perception, folder, ray
        )
        self._shards: Iterator[Shard] | None = None
        self._held, self._round, self._batches = range(0), (-1, -1), list[Ints]()
        self._parts = parts_of_a_step(schedule.tokens)
        self.data = store(training_device())

    def batches(self, step: int) -> list[Ints]:
        wanted = self._schedule.shards_at(step)
        if (step // _ROUND, wanted.start) != self._round:
            self._fill(wanted)
            self._round, self._batches = (step // _ROUND, wanted.start), []
            rng, tokens = Stream.POLICY.rng(step // _ROUND), self._schedule.tokens
            while len(self._batches) < _ROUND * self._parts:
                examples = rng.integers(
                    len(self.data), size=2 * _ROUND * tokens // self._schedule.tokens_per_example
                )
                self._batches += self.data.batches(rng, examples, tokens // self._parts)
        return self._batches[step % _ROUND * self._parts :][: self._parts]

    def _fill(self, wanted: range) -> None:
        self._shards = self._shards or self._open(range(wanted.start, self._schedule.shards))
        if wanted.start != self._held.start:
            for _ in range(self._held.stop, wanted.start if self._held else 0):
                next(self._shards)
            for index in range(wanted.start):
                shard_path(self._kind, index, self._schedule.shard_size, self._folder).unlink(missing_ok=True)
            self.data, self._held = self._store(training_device()), range(wanted.start, wanted.start)
        for _ in range(self._held.stop, wanted.stop):
            self.data.extend(next(self._shards))
        self._held = wanted

    def close(self) -> None:
        if self._shards:
            self._shards.close()  # type: ignore[attr-defined]


def fit_stream(model: nn.Module, feed: Feed, schedule: Schedule, state_file: Path) -> None:
    def losses_at(step: int) -> Losses:
        batches = feed.batches(step)
        torch.manual_seed(step)
        return summed(
            [model(feed.data.batch(each)) for each in batches], schedule.tokens_per_example / schedule.tokens
        )

    with closing(feed):
        fit(model, losses_at, schedule.steps, schedule.rate, state_file)
