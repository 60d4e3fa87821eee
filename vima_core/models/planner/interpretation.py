"""Decodes a plan from the reader, and has the resolver find each phrase's objects."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np
import scipy
import torch
from torch import Tensor

from vima_core.models.planner.prompt import Text
from vima_core.models.planner.reader import Reader
from vima_core.models.planner.resolver import Query, Table
from vima_core.models.planner.schema import (
    ACTIONS,
    MAX_CLAUSES,
    MAX_RANK,
    PHRASE_FIELDS,
    POINTERS,
    REFUSALS,
    Instruction,
    Verdict,
    letters_of,
)
from vima_core.utils.arrays import Floats

_MAX_PHRASES = 32
_REFUSING = [ACTIONS.index(action) for action in REFUSALS]


@dataclass(eq=False)
class Phrase:
    head: int
    span: Tensor
    """bool (word,)."""
    fields: list[int]
    anchors: list["Phrase | None"] = field(default_factory=list)
    following: "Phrase | None" = None
    moves: bool = False
    verdict: Verdict | None = None
    objects: dict[int, int] = field(default_factory=dict)
    """The tokens that it means, the likeliest first, each with its rank or 0."""
    candidates: list[int] = field(default_factory=list)
    confidence: float = 1.0
    """That it means those objects."""

    def value(self, name: str) -> object:
        return PHRASE_FIELDS[name][self.fields[[*PHRASE_FIELDS].index(name)]]

    def listed(self) -> list["Phrase"]:
        """It, and those that follow it in its list."""
        found = [self]
        while (following := found[-1].following) and following not in found:
            found.append(following)
        return found

    def words(self) -> list[int]:
        return self.span.nonzero()[:, 0].tolist()

    def text(self, pieces: Sequence[str | None]) -> str:
        return "".join(pieces[at] or "" for at in self.words())


class ReadClause(NamedTuple):
    instruction: Instruction
    phrases: dict[str, Phrase]
    """By the names in POINTERS."""
    attention: Floats
    """On the words, as it was written; float (block, head, word)."""


class Interpretation:
    """`confidence` is the product of the probabilities of all its choices."""

    def __init__(self, reader: Reader, text: Text) -> None:
        self._reader, self._words, self._pieces = reader, text.words(reader), text.pieces
        self.confidence, self.phrases, self.clauses = 1.0, list[Phrase](), list[ReadClause]()
        self.unfinished = False
        """Whether the prompt goes on past the most clauses that a plan can have."""
        self._decode()

    def copy(self) -> Self:
        """One whose phrases can be resolved on another table."""
        shared = [self._reader, self._words, self._pieces, self._first_pointers]
        shared += [*(it.span for it in self.phrases), *(it.attention for it in self.clauses)]
        return copy.deepcopy(self, {id(it): it for it in shared})

    def _choose(self, logits: Tensor) -> int:
        chance, choice = logits.softmax(-1).max(-1)
        self.confidence *= float(chance)
        return int(choice)

    def _decode(self) -> None:
        device = self._words.padding.device
        classes, pointed = list[list[int]](), list[list[int]]()
        while True:
            so_far = (torch.tensor(it, dtype=torch.long, device=device) for it in (classes, pointed))
            written = self._reader.decoder.clauses(
                self._words,
                *(
                    it.view(1, len(classes), n)
                    for it, n in zip(so_far, (len(Instruction._fields), len(POINTERS)), strict=True)
                ),
            )
            action, *others = (each[0, -1] for each in written.fields)
            chances = action.softmax(-1)
            refusing = float(chances[_REFUSING].sum())
            if not classes:
                self._first_pointers = written.pointers[0, 0]
                chances[0] = 0
            if refusing > float(chances.max()) or int(chances.argmax()) in _REFUSING:
                chosen, chance = (
                    _REFUSING[int(chances[_REFUSING].argmax())],
                    refusing,
                )  # any reason is a refusal
            else:
                chosen, chance = int(chances.argmax()), float(chances.max())
            self.confidence *= chance
            if not chosen or len(classes) == MAX_CLAUSES:
                self.unfinished = bool(chosen)
                return
            refuses = chosen in _REFUSING
            kept = self.confidence
            classes.append([chosen, *map(self._choose, others)])
            phrases = [self._follow(logits) for logits in written.pointers[0, -1]]
            pointed.append([phrase.head if phrase else -1 for phrase in phrases])
            named = {name: phrase for name, phrase in zip(POINTERS, phrases, strict=True) if phrase}
            instruction = Instruction.of(classes[-1])
            for name in ("subject", "spared", *["first"] * (instruction.action == "swap")):
                for phrase in named[name].listed() if name in named else ():
                    phrase.moves = True
            self.clauses.append(
                ReadClause(instruction, named, written.attention[:, 0, :, -1].numpy(force=True))
            )
            if refuses:
                self.confidence = kept
                return

    def find_more_phrases(self) -> None:
        """Those that the first clause would point at if it had to, as a refusal points at none."""
        for logits in self._first_pointers[:3, :-1]:
            head = int(logits.argmax())
            if not any(phrase.span[head] for phrase in self.phrases):
                self._phrase(head)

    def _follow(self, logits: Tensor) -> Phrase | None:
        """The phrase that a pointer ends in. All its words count towards that."""
        chances = logits.softmax(-1)
        if float(chances[-1]) >= 0.5:
            self.confidence *= float(chances[-1])
            return None
        head = int(chances[:-1].argmax())
        phrase = next((each for each in self.phrases if each.span[head]), None)
        if not phrase and len(self.phrases) == _MAX_PHRASES:
            self.confidence = 0.0
            return None
        phrase = phrase or self._phrase(head)
        self.confidence *= min(float(chances[:-1][phrase.span].sum()), 1.0)
        return phrase

    def _phrase(self, head: int) -> Phrase:
        decoder, heads = self._reader.decoder, torch.tensor([head], device=self._words.padding.device)
        inside, links = decoder.phrases(self._words, 0 * heads, heads)
        span = inside[0] > 0
        span[head] = True
        fields = decoder.fields_of(self._words, 0 * heads, heads, span[None])
        phrase = Phrase(head, span, [self._choose(each[0]) for each in fields])
        self.phrases.append(phrase)
        *phrase.anchors, phrase.following = (
            it if (it := self._follow(logits)) is not phrase else None for logits in links[0]
        )
        return phrase

    def resolve(self, table: Table) -> None:
        """Landmarks go first. A circle of them, which is a misreading, is broken anywhere."""
        while waiting := [phrase for phrase in self.phrases if phrase.verdict is None]:
            ready = [it for it in waiting if not any(anchor in waiting for anchor in it.anchors)]
            self._resolve(table, ready or waiting[:1])

    def _resolve(self, table: Table, phrases: list[Phrase]) -> None:
        spans = torch.stack([phrase.span for phrase in phrases])
        anchors = spans.new_zeros(len(phrases), 2, table.objects.kind.shape[1], dtype=torch.float32)
        anchor_spans = spans.new_zeros(len(phrases), 2, spans.shape[1])
        for row, phrase in enumerate(phrases):
            for index, anchor in enumerate(phrase.anchors):
                if anchor:
                    anchors[row, index, [*anchor.objects]], anchor_spans[row, index] = 1, anchor.span
        heads, fields, moves, letters = (
            torch.tensor(column, device=spans.device)
            for column in zip(
                *((it.head, it.fields, it.moves, letters_of(it.text(self._pieces))) for it in phrases),
                strict=True,
            )
        )
        described = self._reader.describe(self._words, 0 * heads, heads, spans)
        query = Query(0 * heads, spans, described, fields, moves, letters, anchors, anchor_spans)
        resolved, seen = self._reader.resolver(table, query), table.objects.has_look[0].numpy(force=True)
        for phrase, candidates, members, verdict in zip(phrases, *resolved, strict=True):
            phrase.verdict = Verdict(self._choose(verdict))
            phrase.candidates = np.flatnonzero(candidates.numpy(force=True)[seen] > 0).tolist()
            if phrase.verdict in (Verdict.FOUND, Verdict.FIXED):
                self._settle(phrase, members.softmax(-1).numpy(force=True)[seen])

    def _settle(self, phrase: Phrase, chances: Floats) -> None:
        """`chances` is float (object, 2 + MAX_RANK)."""
        meant = 1 - chances[:, 0]
        order = np.argsort(-meant, kind="stable")
        chosen = order[: max(int((meant > 0.5).sum()), 1)].tolist()
        ranked = bool(phrase.value("order"))
        ranks = np.zeros(len(chosen), int)
        if ranked and len(chosen) <= MAX_RANK:
            ranks = (
                1 + scipy.optimize.linear_sum_assignment(np.log(chances[chosen, 2:] + 1e-9), maximize=True)[1]
            )
        phrase.objects = dict(zip(chosen, ranks.tolist(), strict=True))
        if not chosen:
            phrase.verdict = Verdict.ABSENT
        elif phrase.value("plural"):
            phrase.confidence = float(np.maximum(meant, 1 - meant).prod())
            phrase.confidence *= float(chances[chosen, 2:].max(1).prod()) if ranked else 1.0
        else:
            phrase.confidence = float(meant[chosen].mean())
        self.confidence *= phrase.confidence
