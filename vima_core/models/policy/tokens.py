"""The policy's two input sequences: the prompt, and the history of sights and actions."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from vima_core.models.perception import features as f
from vima_core.utils.arrays import Floats, Ints
from vima_core.world.workspace import Action, Tool


class Kind(IntEnum):
    """The order matters: PICTURED..SEEN have a look, and FRAMED..PLACED have a place."""

    PADDING = 0
    WORD = 1
    PICTURED = 2
    FRAMED = 3
    SEEN = 4
    PICKED = 5
    PLACED = 6
    SUCTION = 7
    SPATULA = 8


class Tokens(NamedTuple):
    """A sequence, or a padded batch of them with one more leading axis.

    Attributes:
        features: float (token, features.WIDTH); zero where a kind has no such feature.
        kind: int (token,).
        group: int (token,). In a prompt, the picture that a token is in or leads up to; else the step.
        word: int (token,). In a prompt, the T5 token that it is or belongs to; else
            the number of a tracked object, or 0.
        turn: float (token,), the degrees of a PLACED token.
    """

    features: Tensor
    kind: Tensor
    group: Tensor
    word: Tensor
    turn: Tensor

    @property
    def has_look(self) -> Tensor:
        return (self.kind >= Kind.PICTURED) & (self.kind <= Kind.SEEN)

    @property
    def has_place(self) -> Tensor:
        return (self.kind >= Kind.FRAMED) & (self.kind <= Kind.PLACED)

    @property
    def in_prompt(self) -> Tensor:
        return self.kind <= Kind.FRAMED

    @property
    def decides(self) -> Tensor:
        """The token from which a step's decision is read. Its kind tells the tool."""
        return self.kind >= Kind.SUCTION


def chain(sequences: Sequence[Tokens], axis: int = 0) -> Tokens:
    return Tokens(*(torch.cat(parts, axis) for parts in zip(*sequences, strict=True)))


def batch(sequences: Sequence[Tokens]) -> Tokens:
    padded = Tokens(*(pad_sequence(list(parts), batch_first=True) for parts in zip(*sequences, strict=True)))
    return padded._replace(features=padded.features.float())


def prompt_layout(
    pieces: Sequence[str | None], pictures: Sequence[tuple[int, bool]]
) -> tuple[Ints, Ints, Ints]:
    """Return the kind, group and word of each token: the words, and then each picture's objects.

    A picture is the number of its objects, and whether it is a lone one.
    """
    slots = np.array([index for index, piece in enumerate(pieces) if piece is None], np.int64)
    counts, alone = np.array(pictures, np.int64).reshape(len(slots), 2).T
    words, owners = np.arange(len(pieces)), np.arange(len(slots)).repeat(counts)
    return (
        np.concatenate([np.full(len(words), Kind.WORD), np.where(alone[owners], Kind.PICTURED, Kind.FRAMED)]),
        np.concatenate([np.searchsorted(slots, words), owners]),
        np.concatenate([words, slots[owners]]),
    )


def prompt_tokens(pieces: Sequence[str | None], pictures: Sequence[tuple[Floats, bool]]) -> Tokens:
    """A picture is its tokens, and whether it is a lone object."""
    features = np.concatenate([np.zeros((len(pieces), f.WIDTH)), *(objects for objects, _ in pictures)])
    return _tokens(features, *prompt_layout(pieces, [(len(objects), alone) for objects, alone in pictures]))


def step_tokens(step: int, objects: Floats, tool: Tool, last: Action | None) -> Tokens:
    """The deciding token, the objects in sight, and the two ends of the action that led here."""
    parts = [_tokens(np.zeros((1, f.WIDTH)), Kind[tool.upper()], step), _tokens(objects, Kind.SEEN, step)]
    if last:
        ends = np.zeros((2, f.WIDTH))
        ends[:, f.AT] = last.pose0, last.pose1
        parts.append(_tokens(ends, [Kind.PICKED, Kind.PLACED], step, turn=[0, last.turn]))
    return chain(parts)


def _tokens(features: Floats, kind: object, group: object, word: object = 0, turn: object = 0) -> Tokens:
    def column(values: object, dtype: type) -> Tensor:
        return torch.from_numpy(np.full(len(features), values, dtype))

    columns = (
        column(kind, np.int64),
        column(group, np.int64),
        column(word, np.int64),
        column(turn, np.float32),
    )
    return Tokens(torch.from_numpy(features.astype(np.float32)), *columns)
