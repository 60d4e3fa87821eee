"""Packs demonstrations into padded batches."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from vima_core.arrays import Ints
from vima_core.compute import mixed_precision
from vima_core.policy.tokens import Tokens, batch, prompt_tokens
from vima_core.policy.words import Reading, Words
from vima_core.textures import NAMED
from vima_core.training.demonstrations import Demonstration
from vima_core.training.witness import number

_TOKENS_PER_BATCH = 900
_TEXTURE_NAME = re.compile(rf"\b({'|'.join(sorted(NAMED, key=len, reverse=True))})\b")


class Lesson(NamedTuple):
    """A wording as T5 reads it. `truths` has the number of the texture that each token helps to name."""

    reading: Reading
    truths: Ints


class Batch(NamedTuple):
    prompt: Tokens
    words: Tensor
    history: Tokens
    truths: Tensor
    """int (batch, key, 3), over the prompt and then the history."""
    stops: Tensor
    """One for each deciding token, in order; `answers["step"]` indexes these."""
    answers: dict[str, Tensor]


def lessons_of(demonstrations: Iterable[Demonstration], words: Words) -> dict[bytes, Lesson]:
    keys = sorted({each.wording.tobytes() for each in demonstrations})
    with mixed_precision():
        readings = words.read_all([tuple(json.loads(key)) for key in keys])
    return {key: Lesson(reading, _named(reading.pieces)) for key, reading in zip(keys, readings, strict=True)}


def _named(pieces: Sequence[str | None]) -> Ints:
    texts = ["{}" if piece is None else piece for piece in pieces]
    ends, truths = np.cumsum([len(text) for text in texts]), np.full((len(pieces), 3), -1)
    for found in _TEXTURE_NAME.finditer("".join(texts)):
        truths[(ends > found.start()) & (ends <= found.end()), 2] = number(found.group())
    return truths


def epoch(
    rng: np.random.Generator, demonstrations: Sequence[Demonstration], lessons: dict[bytes, Lesson]
) -> list[Ints]:
    """Batch episodes of about one length in prompt and in history, so that little is padding."""
    lengths = np.array(
        [
            (len(lessons[each.wording.tobytes()].truths) + len(each.pictured), len(each.kind))
            for each in demonstrations
        ]
    )
    blurred = np.log(lengths) + rng.normal(0, 0.12, lengths.shape)
    order = np.lexsort((blurred[:, 1], blurred[:, 0] // 0.8))
    batches = np.split(
        order, np.flatnonzero(np.diff(lengths[order].sum(1).cumsum() // _TOKENS_PER_BATCH)) + 1
    )
    return [batches[index] for index in rng.permutation(len(batches))]


def collate(demonstrations: Sequence[Demonstration], lessons: dict[bytes, Lesson]) -> Batch:
    prompts, vectors, histories, prompt_truths, answers = [], [], [], [], []
    steps = 0
    for each in demonstrations:
        reading, named = lessons[each.wording.tobytes()]
        objects = np.split(each.pictured, each.pictures[:-1, 0].cumsum())
        prompts.append(prompt_tokens(reading.pieces, list(zip(objects, each.pictures[:, 1], strict=True))))
        vectors.append(reading.vectors)
        prompt_truths.append(np.concatenate([named, each.pictured_truths]))
        histories.append(
            Tokens(*map(torch.from_numpy, (each.features, each.kind, each.group, 0 * each.kind, each.turn)))
        )
        answers.append(each.answers.copy())
        answers[-1]["step"] += steps
        steps += len(each.stops)
    truths = [
        pad_sequence([torch.from_numpy(truth) for truth in side], batch_first=True, padding_value=-1)
        for side in (prompt_truths, [each.truths for each in demonstrations])
    ]
    joined = np.concatenate(answers)
    return Batch(
        batch(prompts),
        pad_sequence(vectors, batch_first=True).float(),
        batch(histories),
        torch.cat(truths, dim=1),
        torch.from_numpy(np.concatenate([each.stops for each in demonstrations])).float(),
        {name: torch.from_numpy(joined[name].copy()) for name in joined.dtype.names or ()},
    )
