"""The T5 encoder that reads a prompt's words, with a plain noun where each picture goes.

T5's own weights stay as published. A policy may bring a `Lora`, which is added to them.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn
from transformers import T5EncoderModel
from transformers.activations import NewGELUActivation
from transformers.utils import logging

from vima_core.models.device import device
from vima_core.models.hub import fetch
from vima_core.models.inference import optimised
from vima_core.models.policy.lora import Lora, LoraConfig
from vima_core.models.tokenizer import PromptTokenizer, Wording

_DROPOUT = 0.1
"""Of T5's input and output. Within its blocks, dropout would take a sixth of the time of training."""


_SHORT = 300


def is_short(parts: Iterable[str | None]) -> bool:
    """Whether its reading is worth keeping. A long text seldom comes again, and takes a megabyte."""
    return sum(len(part or "") for part in parts) <= _SHORT


class Reading(NamedTuple):
    """One entry for each T5 token.

    Attributes:
        vectors: float (token, T5's width).
        pieces: the text that each token covers, with the space before it; None for a picture.
    """

    vectors: Tensor
    pieces: list[str | None]


class TextEncoder:
    def __init__(self, model: str, lora: Lora | None = None, blocks: int | None = None) -> None:
        """It uses T5's first `blocks` blocks, or all."""
        logging.disable_progress_bar()
        logging.set_verbosity_error()  # it would report the decoder's weights, which we leave in the file
        self.tokenizer = PromptTokenizer(model)
        self.t5 = T5EncoderModel.from_pretrained(
            fetch(model), dtype=torch.float32, dropout_rate=0.0
        ).requires_grad_(False)
        self.t5.encoder.block = self.t5.encoder.block[:blocks]
        for name, layer in [*self.t5.encoder.block.named_modules()]:
            if isinstance(layer, NewGELUActivation):  # the same function, in one pass
                self.t5.encoder.block.set_submodule(name, nn.GELU("tanh"))
        self._lora = lora
        if lora:
            lora.merge_into(self.t5)
        self._kept = lru_cache(maxsize=256)(self._read)

    def for_inference(self) -> Self:
        """Make it as fast as it can be, after which it cannot learn."""
        optimised(self.t5, bfloat16=self._lora is not None)  # LoRA is trained in that precision
        if self._lora:
            self._lora.to(device())
        return self

    def add_lora(self, rank: int) -> Lora:
        """Attach a new LoRA to train, on T5's device."""
        self._lora = Lora(LoraConfig.fitting(self.t5, rank)).to(self.t5.device)
        self._lora.attach_to(self.t5)
        self.t5.encoder.dropout.p = _DROPOUT
        return self._lora

    def encode(self, ids: Tensor, pictures: Tensor) -> Tensor:
        """Read int (batch, token), padded with zeros. `pictures` marks the slots."""
        embedded = self.t5.get_input_embeddings()(ids)
        if self._lora:
            embedded = self._lora.marked(embedded, pictures)
        states: Tensor = self.t5(inputs_embeds=embedded, attention_mask=ids > 0).last_hidden_state
        return states.float() * (ids > 0)[..., None]

    def read(self, wording: Wording) -> Reading:
        return (self._kept if is_short(wording) else self._read)(wording)

    @torch.no_grad()
    def _read(self, wording: Wording) -> Reading:
        ids, pieces = self.tokenizer.tokenize(wording)
        pictures = torch.tensor([[piece is None for piece in pieces]], device=self.t5.device)
        return Reading(self.encode(torch.tensor([ids], device=pictures.device), pictures)[0], pieces)
