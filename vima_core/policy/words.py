"""The T5 encoder that reads a prompt's words, with a plain noun where each picture goes.

T5's own weights stay as published. A policy may bring an `Adapter`, which is added to them.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import torch
from tokenizers import Regex, Tokenizer, normalizers
from torch import Tensor

from vima_core.compute import device
from vima_core.hub import fetch
from vima_core.packing import packed
from vima_core.policy.adapter import Adapter, AdapterConfig
from vima_core.policy.t5 import load_t5

Wording = tuple[str | None, ...]
"""Runs of words, and None for each picture."""
_QUOTES = {"[\u2018\u2019\u201a]": "'", "[\u201c\u201d\u201e]": '"'}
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


class Spelling:
    """T5's tokenizer, blind to the curl of quotes and, unless `cased`, to letter case."""

    def __init__(self, model: str, cased: bool = False) -> None:
        self._tokenizer = Tokenizer.from_file(str(fetch(model, ["tokenizer.json"]) / "tokenizer.json"))
        steps = [normalizers.Replace(Regex(curly), plain) for curly, plain in _QUOTES.items()]
        self._tokenizer.normalizer = normalizers.Sequence(
            [*steps, *[normalizers.Lowercase()] * (not cased), self._tokenizer.normalizer]
        )
        self._tokenizer.encode_special_tokens = True
        self._picture, self._end = (self._tokenizer.token_to_id(it) or 0 for it in (_PICTURE, "</s>"))

    def rare_words(self) -> list[str]:
        """Whole words of T5's vocabulary, less the commonest."""
        ranked = sorted(self._tokenizer.get_vocab().items(), key=lambda item: item[1])[2500:]
        return [word for piece, _ in ranked if (word := piece.removeprefix("▁")) != piece and _is_plain(word)]

    def tokenize(self, wording: Wording) -> tuple[list[int], list[str | None]]:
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


def _is_plain(word: str) -> bool:
    return len(word) > 3 and word.isascii() and word.isalpha() and word.islower()


def _split(run: str, ends: Sequence[int]) -> list[str]:
    edges = [0, *ends[:-1], len(run)]
    return [run[edges[index] : edges[index + 1]] for index in range(len(ends))]


class Words:
    def __init__(self, model: str, adapter: Adapter | None = None) -> None:
        self.spelling = Spelling(model)
        self.t5, self._vectors = load_t5(fetch(model))
        self._adapter = adapter
        if adapter:
            adapter.merge_into(self.t5)
        self.read = lru_cache(maxsize=256)(self._read)

    def ready(self) -> Self:
        """Make it as fast as it can be for reading, after which it cannot learn."""
        packed(self.t5, narrow=self._adapter is not None)  # an adapter learned in that precision
        if self._adapter:
            self._adapter.to(device())
        return self

    def start_learning(self) -> Adapter:
        """Attach a new adapter, on T5's device."""
        self._adapter = Adapter(AdapterConfig.fitting(self.t5)).to(self.t5.norm.weight.device)
        self._adapter.attach_to(self.t5)
        return self._adapter

    def encode(self, ids: Tensor, pictures: Tensor) -> Tensor:
        """Read int (batch, token), padded with zeros. `pictures` marks the slots."""
        embedded = self._vectors[ids.cpu()].float().to(ids.device)
        if self._adapter:
            embedded = self._adapter.marked(embedded, pictures)
        states: Tensor = self.t5(embedded, ids > 0)
        return states.float() * (ids > 0)[..., None]

    @torch.no_grad()
    def _read(self, wording: Wording) -> Reading:
        ids, pieces = self.spelling.tokenize(wording)
        pictures = torch.tensor([[piece is None for piece in pieces]], device=self.t5.norm.weight.device)
        return Reading(self.encode(torch.tensor([ids], device=pictures.device), pictures)[0], pieces)
