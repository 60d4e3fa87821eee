"""The T5 encoder that reads a prompt's words, with a plain noun where each picture goes.

T5's own weights stay as published. A policy may bring an `Adapter`, which is added to them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import torch
from tokenizers import Tokenizer, normalizers
from torch import Tensor, nn

from vima_core.hub import fetch

Wording = tuple[str | None, ...]
"""Runs of words, and None for each picture."""
_PICTURE = "▁thing"
"""T5's numbered sentinels would let the policy learn roles by counting pictures."""
_GAIN = 8.0


class Reading(NamedTuple):
    """One entry for each T5 token.

    Attributes:
        vectors: float (token, T5's width).
        pieces: the text that each token covers, with the space before it; None for a picture.
    """

    vectors: Tensor
    pieces: list[str | None]


class Spelling:
    """T5's tokenizer, blind to letter case."""

    def __init__(self, model: str) -> None:
        self._tokenizer = Tokenizer.from_file(str(fetch(model) / "tokenizer.json"))
        self._tokenizer.normalizer = normalizers.Sequence(
            [normalizers.Lowercase(), self._tokenizer.normalizer]
        )
        self._tokenizer.encode_special_tokens = True
        self._picture, self._end = map(self._tokenizer.get_vocab().__getitem__, (_PICTURE, "</s>"))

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


@dataclass(frozen=True)
class AdapterConfig:
    sizes: list[tuple[int, int]]
    """The shape of each of T5's matrices."""
    rank: int = 32


class Adapter(nn.Module):
    """A low-rank change to each of T5's matrices, and a mark that tells a picture from the word for it."""

    def __init__(self, config: AdapterConfig) -> None:
        super().__init__()
        self.config = config
        self.down = nn.ModuleList(nn.Linear(inputs, config.rank, bias=False) for _, inputs in config.sizes)
        self.up = nn.ModuleList(nn.Linear(config.rank, outputs, bias=False) for outputs, _ in config.sizes)
        self.picture = nn.Parameter(torch.zeros(config.sizes[0][1]))
        for weight in self.up.parameters():
            nn.init.zeros_(weight)

    def changed(self, matrices: dict[str, Tensor], spreads: Sequence[float]) -> dict[str, Tensor]:
        parts = zip(matrices.items(), spreads, self.up.parameters(), self.down.parameters(), strict=True)
        return {
            name: matrix.addmm(up, down, alpha=_GAIN * spread) for (name, matrix), spread, up, down in parts
        }


class Words:
    def __init__(self, model: str, adapter: Adapter | None = None) -> None:
        self.spelling = Spelling(model)
        from transformers import T5EncoderModel  # takes seconds to import
        from transformers.utils import logging as transformers_logging

        transformers_logging.disable_progress_bar()
        self.t5 = T5EncoderModel.from_pretrained(fetch(model)).float().eval().requires_grad_(False)
        self._spreads = [float(matrix.std()) for matrix in self.matrices().values()]
        self._mark = adapter.picture if adapter else None
        if adapter:
            for name, matrix in adapter.changed(self.matrices(), self._spreads).items():
                self.t5.get_parameter(name).data = matrix.detach()
        self.read = lru_cache(maxsize=256)(self._read)

    def matrices(self) -> dict[str, Tensor]:
        layers = self.t5.named_modules()
        return {f"{name}.weight": layer.weight for name, layer in layers if isinstance(layer, nn.Linear)}

    def new_adapter(self) -> Adapter:
        return Adapter(AdapterConfig([(len(matrix), len(matrix.T)) for matrix in self.matrices().values()]))

    def encode(self, ids: Tensor, pictures: Tensor, learner: Adapter | None = None) -> Tensor:
        """Read int (batch, token), padded with zeros. `pictures` marks slots; `learner` is in training."""
        embedded, mark = self.t5.get_input_embeddings()(ids), learner.picture if learner else self._mark
        if mark is not None:
            embedded = embedded + 200 * mark * pictures[..., None]
        changes = learner.changed(self.matrices(), self._spreads) if learner else {}
        inputs = {"inputs_embeds": embedded, "attention_mask": ids > 0}
        states: Tensor = torch.func.functional_call(self.t5, changes, kwargs=inputs).last_hidden_state
        return states.float() * (ids > 0)[..., None]

    @torch.no_grad()
    def _read(self, wording: Wording) -> Reading:
        ids, pieces = self.spelling.tokenize(wording)
        pictures = torch.tensor([[piece is None for piece in pieces]])
        return Reading(self.encode(torch.tensor([ids]), pictures)[0], pieces)
