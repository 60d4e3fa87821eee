"""The frozen T5 encoder that reads a prompt's words, with a plain noun where each picture goes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import torch
from tokenizers import Tokenizer, normalizers
from torch import Tensor

from vima_core.hub import fetch

Wording = tuple[str | None, ...]
"""Runs of words, and None for each picture."""
_PICTURE = "▁thing"
"""T5's numbered sentinels would let the policy learn roles by counting pictures."""


class Reading(NamedTuple):
    """One entry for each T5 token.

    Attributes:
        vectors: float (token, T5's width).
        pieces: the text that each token covers, with the space before it; None for a picture.
    """

    vectors: Tensor
    pieces: list[str | None]


class Words:
    def __init__(self, model: str) -> None:
        folder = fetch(model)
        from transformers import T5EncoderModel  # takes seconds to import
        from transformers.utils import logging as transformers_logging

        transformers_logging.disable_progress_bar()
        self._t5 = T5EncoderModel.from_pretrained(folder).eval()
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.normalizer = normalizers.Sequence(
            [normalizers.Lowercase(), self._tokenizer.normalizer]
        )
        self._tokenizer.encode_special_tokens = True
        self._picture, self._end = map(self._tokenizer.get_vocab().__getitem__, (_PICTURE, "</s>"))
        self.read = lru_cache(maxsize=256)(lambda wording: self.read_all([wording])[0])

    @torch.no_grad()
    def read_all(self, wordings: Sequence[Wording]) -> list[Reading]:
        """Wordings of one length go through T5 together."""
        tokenized, vectors = [self._tokenize(wording) for wording in wordings], dict[int, Tensor]()
        lengths = torch.tensor([len(ids) for ids, _ in tokenized])
        for length in lengths.unique():
            for rows in (lengths == length).nonzero()[:, 0].split(64):
                states = self._t5(torch.tensor([tokenized[row][0] for row in rows])).last_hidden_state
                vectors.update(zip(rows.tolist(), states, strict=True))
        return [Reading(vectors[row], pieces) for row, (_, pieces) in enumerate(tokenized)]

    def _tokenize(self, wording: Wording) -> tuple[list[int], list[str | None]]:
        ids: list[int] = []
        pieces: list[str | None] = []
        for run in wording:
            if run is None:
                ids.append(self._picture)
                pieces.append(None)
            elif run.strip():
                encoding = self._tokenizer.encode(run, add_special_tokens=False)
                ids += encoding.ids
                pieces += _split(run, [end for _, end in encoding.offsets])
        return [*ids, self._end], [*pieces, ""]


def _split(run: str, ends: Sequence[int]) -> list[str]:
    edges = [0, *ends[:-1], len(run)]
    return [run[edges[index] : edges[index + 1]] for index in range(len(ends))]
