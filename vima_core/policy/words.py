"""The frozen T5 encoder that reads a prompt's words, with a sentinel where each picture goes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import torch
from tokenizers import Tokenizer, normalizers
from torch import Tensor

from vima_core.hub import fetch

Wording = tuple[str | None, ...]
"""Runs of words, and None for each picture."""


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
        self._marks = {mark.content: n for n, mark in self._tokenizer.get_added_tokens_decoder().items()}
        self.read = lru_cache(maxsize=256)(self._read)

    def _read(self, wording: Wording) -> Reading:
        ids: list[int] = []
        pieces: list[str | None] = []
        for run in wording:
            if run is None:
                ids.append(self._marks[f"<extra_id_{pieces.count(None)}>"])
                pieces.append(None)
            elif run.strip():
                encoding = self._tokenizer.encode(run, add_special_tokens=False)
                ids += encoding.ids
                pieces += _split(run, [end for _, end in encoding.offsets])
        with torch.no_grad():
            vectors = self._t5(torch.tensor([[*ids, self._marks["</s>"]]])).last_hidden_state
        return Reading(vectors[0], [*pieces, ""])


def _split(run: str, ends: Sequence[int]) -> list[str]:
    edges = [0, *ends[:-1], len(run)]
    return [run[edges[index] : edges[index + 1]] for index in range(len(ends))]
