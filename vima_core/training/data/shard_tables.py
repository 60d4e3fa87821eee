"""A shard: tables of runs of rows, beside the object tokens that their `row` columns point into."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from vima_core.models.perception import features as f
from vima_core.training.data.annotation import UNKNOWN, Truth
from vima_core.utils.arrays import Floats, Ints

Shard = dict[str, np.ndarray]
Columns = dict[str, Tensor]
IGNORED = -1
"""Stands for no label."""


class ShardBuilder:
    """Each example adds one run to each table. Row 0 of the object tokens is blank."""

    def __init__(self) -> None:
        self._features, self._truths = [np.zeros((1, f.WIDTH), np.float16)], [UNKNOWN]
        self._tables: dict[str, list[np.ndarray]] = defaultdict(list)
        self.examples = 0

    def rows(self, features: Floats, truths: Sequence[Truth]) -> Ints:
        self._features.append(features.astype(np.float16))
        self._truths += truths
        return np.arange(len(self._truths) - len(truths), len(self._truths))

    def add(self, **runs: np.ndarray) -> None:
        self.examples += 1
        for name, run in runs.items():
            self._tables[name].append(run)

    def shard(self) -> Shard:
        return {
            "features": np.concatenate(self._features),
            "truths": np.array(self._truths, np.int32),
            **{name: np.concatenate(runs) for name, runs in self._tables.items()},
            **{f"{name}_lengths": np.array([*map(len, runs)]) for name, runs in self._tables.items()},
        }


class _Growing:
    """A tensor that is appended to without being copied each time."""

    def __init__(self, device: torch.device) -> None:
        self._device, self.count = device, 0
        self.store = torch.zeros(0)

    def extend(self, values: np.ndarray) -> None:
        added, count = torch.from_numpy(np.ascontiguousarray(values)), self.count + len(values)
        if count > len(self.store) or not self.count:
            store = torch.empty((count * 3 // 2, *added.shape[1:]), dtype=added.dtype, device=self._device)
            if self.count:
                store[: self.count] = self.store[: self.count]
            self.store = store
        self.store[self.count : count], self.count = added, count


class Runs:
    """Runs of rows, end to end. Padding is 0, but IGNORED in the columns that `labels` names."""

    def __init__(self, device: torch.device, labels: Sequence[str]) -> None:
        self._device, self._labels = device, labels
        self._columns: dict[str, _Growing] = defaultdict(lambda: _Growing(device))
        self.lengths = self._starts = np.zeros(0, np.int64)

    def extend(self, rows: np.ndarray, lengths: Ints) -> None:
        for name in rows.dtype.names or ():
            self._columns[name].extend(rows[name].copy())
        self.lengths = np.concatenate([self.lengths, lengths])
        self._starts = self.lengths.cumsum() - self.lengths

    def _take(self, rows: Ints) -> Columns:
        index = torch.from_numpy(rows).to(self._device)
        taken = {name: column.store[index] for name, column in self._columns.items()}
        return {
            name: each.long() if each.dtype.is_signed and not each.is_floating_point() else each
            for name, each in taken.items()
        }

    def padded(self, runs: Ints) -> Columns:
        places = np.arange(max(self.lengths[runs].max(), 1))
        beyond = places >= self.lengths[runs, None]
        columns = self._take((self._starts[runs, None] + places) * ~beyond)
        padding = torch.from_numpy(beyond).to(self._device)
        for name, column in columns.items():
            column.masked_fill_(
                padding.view(*beyond.shape, *[1] * (column.ndim - 2)), IGNORED * (name in self._labels)
            )
        return columns

    def joined(self, runs: Ints) -> tuple[Columns, Tensor]:
        """Also return which of `runs` each row is from."""
        lengths = self.lengths[runs]
        owners = np.arange(len(runs)).repeat(lengths)
        rows = (self._starts[runs] - lengths.cumsum() + lengths)[owners] + np.arange(len(owners))
        return self._take(rows), torch.from_numpy(owners).to(self._device)


class ShardStore:
    """Shards, joined on the training device."""

    def __init__(self, device: torch.device, labels: Sequence[str]) -> None:
        self.device = device
        self.tables: dict[str, Runs] = defaultdict(lambda: Runs(device, labels))
        self._features, self._truths = _Growing(device), _Growing(device)

    def extend(self, shard: Shard) -> None:
        for name in (key.removesuffix("_lengths") for key in shard if key.endswith("_lengths")):
            rows = shard[name].copy()
            if "row" in (rows.dtype.names or ()):
                rows["row"] += self._truths.count
            self.tables[name].extend(rows, shard[f"{name}_lengths"])
        self._features.extend(shard["features"])
        self._truths.extend(shard["truths"])

    def features(self, rows: Tensor) -> Tensor:
        return self._features.store[rows].float()

    def truths(self, rows: Tensor) -> Tensor:
        return self._truths.store[rows].long()


def batched(rng: np.random.Generator, lengths: Ints, bands: Ints, tokens: int) -> list[Ints]:
    """Cut examples into batches of about one length. `bands` is the more important of their two lengths."""
    blurred = np.log([lengths - bands + 1, bands]) + rng.normal(0, 0.05, (2, len(lengths)))
    band = blurred[1] // 0.3
    order = np.lexsort((blurred[0] * (-1) ** band, band))  # to and fro, so that neighbours are alike
    batches = np.split(order, np.flatnonzero(np.diff(lengths[order].cumsum() // tokens)) + 1)
    return [batches[index] for index in rng.permutation(len(batches))]
