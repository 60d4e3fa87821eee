"""A pointer network over T5's words. It writes a clause at a time, and points at the phrases in it."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from vima_core.models.planner.config import ReaderConfig
from vima_core.models.planner.schema import CLAUSE_FIELDS, LINKS, MAX_CLAUSES, PHRASE_FIELDS, POINTERS
from vima_core.models.policy.blocks import Dense, HistoryBlock, PromptBlock

_RELATIONS, _KEY = 8, 64
_BARRED = -1e4


class Words(NamedTuple):
    vectors: Tensor
    """T5's own, float (batch, word, t5_width)."""
    states: Tensor
    """float (batch, word, width)."""
    padding: Tensor
    """bool (batch, word)."""


class Clauses(NamedTuple):
    """Logits for each slot: one more than there are clauses, as the last says `end`."""

    fields: tuple[Tensor, ...]
    """float (batch, slot, class), for each of CLAUSE_FIELDS."""
    pointers: Tensor
    """float (batch, slot, pointer, word + 1); the last is for none."""
    attention: Tensor
    """float (block, batch, head, slot, word)."""


class Classes(nn.Module):
    """Embeds a value of each of some fields, and predicts them."""

    def __init__(self, fields: dict[str, tuple[object, ...]], width: int) -> None:
        super().__init__()
        self.sizes = [len(values) for values in fields.values()]
        self.table = nn.Embedding(sum(self.sizes), width)
        nn.init.normal_(self.table.weight, std=0.3)
        self.starts: Tensor
        self.register_buffer("starts", torch.tensor([0, *self.sizes[:-1]]).cumsum(0), persistent=False)

    def forward(self, classes: Tensor) -> Tensor:
        """From int (..., field) to float (..., width)."""
        embedded: Tensor = self.table(classes + self.starts).sum(-2)
        return embedded


def _around(origins: Tensor, count: int) -> Tensor:
    """Where each of `count` words lies from each origin; float (*origins.shape, count, 7)."""
    later = torch.arange(count, device=origins.device) - origins[..., None]
    nearness = [torch.exp(-later.abs() / reach) for reach in (2, 6, 20)]
    return torch.stack([later > 0, *(near * way for near in nearness for way in (later > 0, later < 0))], -1)


class _Pointers(nn.Module):
    def __init__(self, width: int, count: int) -> None:
        super().__init__()
        self.query = nn.Sequential(
            nn.Linear(width, width), nn.SiLU(), nn.Linear(width, count * (_KEY + _RELATIONS + 1))
        )
        self.key = nn.Linear(width, _KEY)

    def forward(self, states: Tensor, keys: Tensor, relations: Tensor, padding: Tensor) -> Tensor:
        """From float (row, width) to logits (row, pointer, word + 1). `keys` are `self.key` of the words."""
        query, none = self.query(states).unflatten(-1, (-1, _KEY + _RELATIONS + 1)).tensor_split([-1], -1)
        logits = query @ torch.cat([keys / 4, 2 * relations], -1).mT
        return torch.cat([logits.masked_fill(padding[:, None], _BARRED), none], -1)


class PlanDecoder(nn.Module):
    def __init__(self, config: ReaderConfig) -> None:
        super().__init__()
        width, sizes = config.width, (config.width, config.heads, _RELATIONS)
        self.narrow = nn.Sequential(
            nn.LayerNorm(config.t5_width), Dense(config.t5_width, width), nn.Dropout(0.1)
        )
        self.kind, self.tool = nn.Embedding(3, width), nn.Embedding(2, width)
        self.slot = nn.Embedding(MAX_CLAUSES + 1, width)
        for table in (self.kind, self.tool, self.slot):
            nn.init.normal_(table.weight, std=0.3)
        self.word_block, self.word_norm = PromptBlock(*sizes), nn.LayerNorm(width)
        self.last_fields, self.last_words = Classes(CLAUSE_FIELDS, width), nn.Linear(2 * width, width)
        self.blocks = nn.ModuleList(HistoryBlock(*sizes) for _ in range(config.plan_blocks))
        self.norm = nn.LayerNorm(width)
        self.clause_fields, self.pointers = (
            nn.Linear(width, sum(self.last_fields.sizes)),
            _Pointers(width, len(POINTERS)),
        )
        self.links = _Pointers(width, 1 + len(LINKS))
        self._phrase_sizes = [len(values) for values in PHRASE_FIELDS.values()]
        self.phrase_fields = nn.Sequential(
            nn.Linear(2 * width, width), nn.SiLU(), nn.Linear(width, sum(self._phrase_sizes))
        )

    def read(self, vectors: Tensor, kinds: Tensor, padding: Tensor, spatula: Tensor) -> Words:
        """`kinds` is int (batch, word): 0 for a word, 1 for a lone object's picture and 2 for a frame."""
        count = padding.shape[1]
        states = self.narrow(vectors) + self.kind(kinds) + self.tool(spatula.long())[:, None]
        relations = self._from_words(torch.arange(count, device=padding.device), count)
        states = self.word_block(states, relations.expand(len(states), -1, -1, -1), padding[:, None])
        return Words(vectors, self.word_norm(states), padding)

    def _from_words(self, origins: Tensor, count: int) -> Tensor:
        itself = torch.arange(count, device=origins.device) == origins[..., None]
        return torch.cat([_around(origins, count), itself[..., None]], -1)

    def clauses(self, words: Words, fields: Tensor, pointed: Tensor) -> Clauses:
        """Predict each clause from those before it.

        Args:
            fields: int (batch, clause, field), of the clauses so far.
            pointed: int (batch, clause, pointer), the words that they point at, or -1.
        """
        batch, count = words.padding.shape
        fields, pointed = (
            nn.functional.pad(it, (0, 0, 1, 0), value=blank) for it, blank in ((fields, 0), (pointed, -1))
        )
        slots = pointed.shape[1]
        main = words.states.take_along_dim(pointed[..., :2].clamp(min=0).flatten(1)[..., None], 1)
        main = (main.unflatten(1, (slots, 2)) * (pointed[..., :2, None] >= 0)).flatten(2)
        states = self.slot.weight[:slots] + self.last_fields(fields) + self.last_words(main)

        distance = (torch.arange(count, device=pointed.device) - pointed[..., None]).abs()
        used = (torch.exp(-distance / 1.5) * (pointed[..., None] >= 0)).amax(2).cummax(1).values
        on_words = torch.cat([_around(pointed.amax(-1), count), used[..., None]], -1)
        order = torch.arange(slots, device=pointed.device)
        relations = on_words, self._from_words(order, slots).expand(batch, -1, -1, -1)
        barred, attention = (words.padding[:, None], (order > order[:, None])[None]), []
        for block in self.blocks:
            states, _, weights = block(states, words.states, states[:, :0], relations, barred)
            attention.append(weights[0])
        states = self.norm(states)
        keys, padding = (
            it.repeat_interleave(slots, 0) for it in (self.pointers.key(words.states), words.padding)
        )
        pointers = self.pointers(states.flatten(0, 1), keys, on_words.flatten(0, 1), padding)
        return Clauses(
            self.clause_fields(states).split(self.last_fields.sizes, -1),
            pointers.unflatten(0, (batch, slots)),
            torch.stack(attention),
        )

    def phrases(self, words: Words, rows: Tensor, heads: Tensor) -> tuple[Tensor, Tensor]:
        """From one word of each of some phrases, find its other words and the phrases that it points at.

        Returns:
            Logits: float (phrase, word) of being in it, and (phrase, link, word + 1) of its links.
        """
        relations = self._from_words(heads, words.padding.shape[1])
        logits = self.links(
            words.states[rows, heads], self.links.key(words.states)[rows], relations, words.padding[rows]
        )
        return logits[:, 0, :-1], logits[:, 1:]

    def fields_of(self, words: Words, rows: Tensor, heads: Tensor, spans: Tensor) -> tuple[Tensor, ...]:
        """Logits for each of PHRASE_FIELDS. `spans` is bool (phrase, word)."""
        both = torch.cat([words.states[rows, heads], pooled(words.states, rows, spans)], -1)
        fields: tuple[Tensor, ...] = self.phrase_fields(both).split(self._phrase_sizes, -1)
        return fields


def pooled(values: Tensor, rows: Tensor, weights: Tensor) -> Tensor:
    """The mean of float (batch, item, width) for each of `rows`, by its weights (row, item)."""
    weights = weights.float()
    return (weights[:, None] @ values[rows])[:, 0] / weights.sum(-1, keepdim=True).clamp(min=1)
