"""Holds demonstrations on the training device, and draws padded batches from them."""

from typing import NamedTuple

import torch
from numpy.random import Generator
from torch import Tensor

from vima_core.models.perception import features as f
from vima_core.models.perception.crops import HARMONICS
from vima_core.models.policy.tokens import Kind, Tokens
from vima_core.training.data.shard_tables import IGNORED, Columns, ShardStore, batched
from vima_core.utils.arrays import Ints
from vima_core.world.workspace import CENTRE, SPOT_GRID

_ACROSS, _ALONG = 1, 2
_SHORT = 28
"""Where one batch makes a step, shorter histories are mixed, or it would hold few kinds of them."""


class Batch(NamedTuple):
    prompt: Tokens
    history: Tokens
    words: Columns
    """The T5 tokens and their labels, each (batch, word)."""
    steps: Columns
    """The labels of the history, each (batch, token)."""
    truths: Tensor
    """int (batch, key, Truth), over the prompt and then the history."""
    answers: Columns
    """The right moves; `step` counts the batch's deciding tokens."""
    instructions: Tensor | None
    """int (batch, field), if the episodes are of single clauses."""


class Dataset(ShardStore):
    def __init__(self, device: torch.device) -> None:
        super().__init__(device, ("surface", "askew"))

    def __len__(self) -> int:
        return len(self.tables["history"].lengths)

    def batches(self, rng: Generator, examples: Ints, tokens: int) -> list[Ints]:
        prompts, histories = (self.tables[name].lengths[examples] for name in ("prompts", "history"))
        histories = histories.clip(min=_SHORT if self.device.type == "cuda" else 1)
        return [examples[each] for each in batched(rng, prompts + histories, histories, tokens)]

    def batch(self, chosen: Ints, mirror: bool = True) -> Batch:
        prompt, history = (self.tables[name].padded(chosen) for name in ("prompts", "history"))
        answers, owners = self.tables["answers"].joined(chosen)
        decisions = (history["kind"] >= Kind.SUCTION).sum(1)
        answers["step"] += (decisions.cumsum(0) - decisions)[owners]
        longest = int((prompt["kind"] == Kind.WORD).sum(1).max())
        data = Batch(
            Tokens(
                self.features(prompt["row"]),
                prompt["kind"],
                prompt["group"],
                prompt["word"],
                0.0 * prompt["row"],
            ),
            Tokens(
                self.features(history["row"]),
                history["kind"],
                history["group"],
                history["word"],
                history["turn"],
            ),
            {name: column[:, :longest] for name, column in prompt.items()},
            history,
            self.truths(torch.cat([prompt["row"], history["row"]], dim=1)),
            answers,
            None,
        )
        if "instructions" not in self.tables:
            return data
        clauses = self.tables["instructions"].joined(chosen)[0]
        mirrors = torch.randint_like(decisions, 4) * (~clauses["handed"] & mirror)
        mirrors &= torch.where((history["kind"] == Kind.SPATULA).any(1), _ACROSS, _ACROSS | _ALONG)
        reflect(data, mirrors, owners)
        return data._replace(instructions=clauses["mirrors"][torch.arange(len(mirrors)), mirrors])


def reflect(data: Batch, mirrors: Tensor, owners: Tensor) -> None:
    """Show each episode in its mirror: four for the price of one."""
    flips = torch.stack([mirrors & _ALONG, mirrors & _ACROSS], -1) > 0
    signs, centre = 1.0 - 2 * flips, data.history.turn.new_tensor(CENTRE)
    handedness = signs.prod(-1)
    for tokens in (data.prompt, data.history):
        x = tokens.features
        x[..., f.AT] = centre + (x[..., f.AT] - centre) * signs[:, None]
        x[..., f.SIGNATURE].unflatten(-1, (HARMONICS, 2, -1))[..., 1, :] *= handedness[:, None, None, None]
        tokens.turn.mul_(handedness[:, None])
    data.steps["askew"].masked_fill_(handedness[:, None] < 0, IGNORED)
    answers = data.answers
    for name in ("anchor", "place"):
        answers[name] = centre + (answers[name] - centre) * signs[owners]
    answers["turn"] *= handedness[owners]
    spots = answers["spots"].unflatten(-1, SPOT_GRID)
    for axis in (0, 1):
        spots = torch.where(flips[owners, axis, None, None], spots.flip(axis + 1), spots)
    answers["spots"] = spots.flatten(1)
