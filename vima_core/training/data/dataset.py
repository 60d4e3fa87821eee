"""Holds demonstrations on the training device, and draws padded batches from them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from vima_core.models.perception import features as f
from vima_core.models.perception.crops import HARMONICS
from vima_core.models.policy.tokens import Kind, Tokens
from vima_core.tasks.language.mirror import ACROSS, ALONG, mirrored_action
from vima_core.tasks.language.plan import ACTIONS
from vima_core.training.data.labels import IGNORED
from vima_core.training.data.shard_writer import Shard
from vima_core.utils.arrays import Ints
from vima_core.world.workspace import CENTRE, SPOT_GRID

Columns = dict[str, Tensor]

_LABELS = ("tags", "surface", "form", "extreme", "spin", "roles", "rank", "action")
_MIRRORED_ACTIONS = [
    [*(ACTIONS.index(mirrored_action(action, mirror)) for action in ACTIONS), IGNORED] for mirror in range(4)
]
_SHORT = 28
"""Where one batch makes a step, shorter histories are mixed, or it would hold nothing but refusals."""


class Batch(NamedTuple):
    prompt: Tokens
    history: Tokens
    words: Columns
    """The T5 tokens and their labels, each (batch, word, ...)."""
    steps: Columns
    """The labels of the history, each (batch, token)."""
    truths: Tensor
    """int (batch, key, Truth), over the prompt and then the history."""
    answers: Columns
    """The right moves; `step` counts the batch's deciding tokens."""


class _Runs:
    """Runs of rows, end to end."""

    def __init__(self, device: torch.device) -> None:
        self._device = device
        self.columns: Columns = {}
        self.lengths = self._starts = np.zeros(0, np.int64)

    def extend(self, rows: np.ndarray, lengths: Ints) -> None:
        for name in rows.dtype.names or ():
            column = torch.from_numpy(rows[name].copy()).to(self._device)
            self.columns[name] = torch.cat([self.columns[name], column]) if name in self.columns else column
        self.lengths = np.concatenate([self.lengths, lengths])
        self._starts = self.lengths.cumsum() - self.lengths

    def _take(self, rows: Ints) -> Columns:
        index = torch.from_numpy(rows).to(self._device)
        taken = {name: column[index] for name, column in self.columns.items()}
        return {
            name: each.long() if each.dtype.is_signed and not each.is_floating_point() else each
            for name, each in taken.items()
        }

    def padded(self, runs: Ints) -> Columns:
        places = np.arange(self.lengths[runs].max())
        beyond = places >= self.lengths[runs, None]
        columns, padding = self._take((self._starts[runs, None] + places) * ~beyond), torch.from_numpy(beyond)
        padding = padding.to(self._device)
        for name, column in columns.items():
            column.masked_fill_(
                padding.view(*beyond.shape, *[1] * (column.ndim - 2)), IGNORED * (name in _LABELS)
            )
        return columns

    def joined(self, runs: Ints) -> tuple[Columns, Tensor]:
        """Also return which of `runs` each row is from."""
        lengths = self.lengths[runs]
        owners = np.arange(len(runs)).repeat(lengths)
        rows = (self._starts[runs] - lengths.cumsum() + lengths)[owners] + np.arange(len(owners))
        return self._take(rows), torch.from_numpy(owners).to(self._device)


class Dataset:
    def __init__(self, device: torch.device) -> None:
        self.device = device
        self.words: set[str] = set()
        """Those of the tasks' prompts."""
        self._runs = {name: _Runs(device) for name in ("prompts", "history", "answers")}
        self._objects: Columns = {}
        self._wordings = self._firsts = np.zeros(0, np.int64)

    def __len__(self) -> int:
        return len(self._wordings)

    def extend(self, shards: Sequence[Shard]) -> None:
        def gathered(name: str) -> np.ndarray:
            return np.concatenate([shard[name] for shard in shards])

        firsts = np.cumsum(
            [len(self._objects.get("truths", ())), *(len(shard["truths"]) for shard in shards)]
        )
        for name, runs in self._runs.items():
            rows = gathered(name)
            if name != "answers":
                rows["row"] += firsts[:-1].repeat([len(shard[name]) for shard in shards]).astype(np.int32)
            runs.extend(rows, gathered(f"{name}_lengths"))
        for name in ("features", "truths"):
            parts = [torch.from_numpy(shard[name]).to(self.device) for shard in shards]
            self._objects[name] = torch.cat([self._objects[name], *parts] if name in self._objects else parts)
        self._wordings = np.concatenate([self._wordings, gathered("wordings")])
        self._firsts = self._wordings.cumsum() - self._wordings
        self.words.update(gathered("words").tolist())

    def epoch(self, rng: Generator, tokens: int, episodes: Ints | None = None) -> list[Ints]:
        """Batch episodes of about one length, each in one of its wordings; int (2, episode)."""
        episodes = np.arange(len(self)) if episodes is None else episodes
        wordings = self._firsts[episodes] + rng.integers(self._wordings[episodes])
        prompts, histories = self._runs["prompts"].lengths[wordings], self._runs["history"].lengths[episodes]
        lengths, least = prompts + histories, _SHORT if self.device.type == "cuda" else 1
        blurred = np.log([prompts, histories.clip(min=least)]) + rng.normal(0, 0.05, (2, len(lengths)))
        band = blurred[1] // 0.3
        order = np.lexsort((blurred[0] * (-1) ** band, band))  # to and fro, so that neighbours are alike
        cuts = np.flatnonzero(np.diff(lengths[order].cumsum() // tokens)) + 1
        batches = np.split(np.stack([episodes, wordings])[:, order], cuts, axis=1)
        return [batches[index] for index in rng.permutation(len(batches))]

    def batch(self, chosen: Ints) -> Batch:
        episodes, wordings = chosen
        prompt, history = self._runs["prompts"].padded(wordings), self._runs["history"].padded(episodes)
        answers, owners = self._runs["answers"].joined(episodes)
        decisions = (history["kind"] >= Kind.SUCTION).sum(1)
        answers["step"] += (decisions.cumsum(0) - decisions)[owners]
        longest = int((prompt["kind"] == Kind.WORD).sum(1).max())
        features, no_turn = self._objects["features"], torch.zeros_like(prompt["row"], dtype=torch.float32)
        data = Batch(
            Tokens(features[prompt["row"]].float(), prompt["kind"], prompt["group"], prompt["word"], no_turn),
            Tokens(
                features[history["row"]].float(),
                history["kind"],
                history["group"],
                0 * history["row"],
                history["turn"],
            ),
            {name: column[:, :longest] for name, column in prompt.items()},
            history,
            self._objects["truths"][torch.cat([prompt["row"], history["row"]], dim=1)].long(),
            answers,
        )
        _reflect(data, prompt["mirror"][:, 0], owners)
        return data


def _reflect(data: Batch, mirrors: Tensor, owners: Tensor) -> None:
    """Show each episode in the mirror that its wording was written for."""
    flips = torch.stack([mirrors & ALONG, mirrors & ACROSS], -1) > 0
    signs, centre = 1.0 - 2 * flips, data.history.turn.new_tensor(CENTRE)
    handedness = signs.prod(-1)
    for tokens in (data.prompt, data.history):
        x = tokens.features
        x[..., f.AT] = centre + (x[..., f.AT] - centre) * signs[:, None]
        x[..., f.SIGNATURE].unflatten(-1, (HARMONICS, 2, -1))[..., 1, :] *= handedness[:, None, None, None]
        tokens.turn.mul_(handedness[:, None])
    data.steps["action"] = mirrors.new_tensor(_MIRRORED_ACTIONS)[mirrors[:, None], data.steps["action"]]
    answers = data.answers
    for name in ("anchor", "place"):
        answers[name] = centre + (answers[name] - centre) * signs[owners]
    answers["turn"] *= handedness[owners]
    spots = answers["spots"].unflatten(-1, SPOT_GRID)
    for axis in (0, 1):
        spots = torch.where(flips[owners, axis, None, None], spots.flip(axis + 1), spots)
    answers["spots"] = spots.flatten(1)
