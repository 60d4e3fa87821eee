"""Finds words of a lesson's prompt for the objects of its clauses.

A phrase that the policy reads rightly is kept as it reads it. The other objects get the phrases that it
misreads or, failing those, the most unusual words.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from vima_core.errors import UserError
from vima_core.models.planner.agenda import members_of
from vima_core.models.planner.interpretation import Interpretation, Phrase
from vima_core.models.planner.schema import LINKS, PHRASE_FIELDS, POINTERS, Verdict
from vima_core.teaching.clauses import Clause, Names
from vima_core.utils.arrays import Floats, Ints
from vima_core.world.scene import Body, Scene
from vima_core.world.workspace import SIDES

_GUESS = 0.7
"""A phrase with less confidence is right only by luck, which the tuning would not keep."""


class Probe(NamedTuple):
    """The untaught reading on one layout."""

    read: Interpretation
    table: Scene
    names: list[str | None]
    """Of the objects that its tokens show."""


@dataclass(eq=False)
class Label:
    """A phrase as it should be read."""

    fields: list[int]
    taught: Names = ()
    """The objects that its words are to describe. Without any, they are to describe what they do now."""
    words: list[int] = field(default_factory=list)
    links: list["Label | None"] = field(default_factory=lambda: [None] * len(LINKS))


class Alignment:
    """`pointers` has what each clause points at, and `numbers` each word's phrase; both count in `labels`."""

    def __init__(self, clauses: Sequence[Clause], probes: Sequence[Probe], novelty: Floats) -> None:
        """`novelty` is negative for pictures."""
        self._probes, self._read, self._novelty = probes, probes[0].read, novelty
        self._kept: dict[Phrase, Label] = {}
        self._listed: set[Phrase] = set()
        self._wordless: list[tuple[Label, str]] = []
        heads: dict[tuple[Names, bool], Label | None] = {((), False): None}
        roles = [
            [(getattr(clause, role, ()), clause.ordered and role == "subject") for role in POINTERS]
            for clause in clauses
        ]
        for clause, own in zip(clauses, roles, strict=True):
            for role, wanted in zip(POINTERS, own, strict=True):
                if wanted not in heads:
                    heads[wanted] = self._list(clause, role, *wanted)
        self.labels = [*self._kept.values(), *(label for label, _ in self._wordless)]
        self.numbers = self._share_out_words()
        self.pointers = [[self.number(heads[wanted]) for wanted in own] for own in roles]

    def number(self, label: Label | None) -> int:
        return self.labels.index(label) if label else -1

    def _list(self, clause: Clause, role: str, names: Names, ordered: bool) -> Label:
        chain = self._whole(clause, names, ordered)
        if not chain and ordered:
            chain = [(self._whole(clause, (it,), False) or [self._taught((it,), role)])[0] for it in names]
        elif not chain:
            chain, left = [], set(names)
            listed = self._said_as(role) if role == "subject" else []
            for phrase in listed if len(listed) > 1 else ():
                meant, *others = (set(self._meant(probe, [phrase], clause)) for probe in self._probes)
                if (
                    phrase not in self._listed
                    and meant
                    and meant < left
                    and 2 * others.count(meant) > len(others)
                ):
                    chain.append(self._keep(phrase, listed=True))
                    left -= meant
            chain.append(self._taught(tuple(name for name in names if name in left), role))
        for label, following in pairwise(chain):
            label.links[-1] = following
        return chain[0]

    def _whole(self, clause: Clause, names: Names, ordered: bool) -> list[Label]:
        """A phrase, or a list of them, that means just these objects on most layouts."""
        for phrase in self._read.phrases:
            for listed in (phrase.listed(), [phrase]):
                if self._listed.isdisjoint(listed) and 2 * sum(
                    _agrees(probe.table, self._meant(probe, listed, clause), names, ordered)
                    for probe in self._probes
                ) > len(self._probes):
                    return [self._keep(each, listed=True) for each in listed]
        return []

    def _meant(self, probe: Probe, listed: Sequence[Phrase], clause: Clause) -> dict[str, int]:
        """Each with its rank, or 0."""
        own = [probe.read.phrases[self._read.phrases.index(phrase)] for phrase in listed]
        if any(it.verdict not in (Verdict.FOUND, Verdict.FIXED) or it.confidence < _GUESS for it in own):
            return {}
        return {probe.names[token] or "": rank for token, rank in members_of(own, clause.instruction).items()}

    def _said_as(self, role: str) -> list[Phrase]:
        heads = (clause.phrases[role] for clause in self._read.clauses if role in clause.phrases)
        return [phrase for head in heads for phrase in head.listed()]

    def _keep(self, phrase: Phrase, listed: bool = False) -> Label:
        if listed:
            self._listed.add(phrase)
        if phrase not in self._kept:
            label = self._kept[phrase] = Label(phrase.fields, words=[phrase.head, *phrase.words()])
            label.links[:-1] = [self._keep(it) if it else None for it in phrase.anchors]
        return self._kept[phrase]

    def _taught(self, names: Names, role: str) -> Label:
        selector, number = self._among_twins(*names) if len(names) == 1 else ("", 1)
        values = (selector, number, "", "", len(names) > 1 and role == "subject")
        fields = [options.index(it) for options, it in zip(PHRASE_FIELDS.values(), values, strict=True)]
        self._wordless.append((label := Label(fields, names), role))
        return label

    def _among_twins(self, name: str) -> tuple[str, int]:
        """A side from which it is always the same in number, if it has twins."""
        found = []
        for side, heading in SIDES.items():
            ranks = {
                1 + sum(np.dot(np.subtract(it.at, table[name].at), heading) > 0 for it in _twins(table, name))
                for _, table, _ in self._probes
            }
            found += [(int(*ranks), side)] if len(ranks) == 1 else []
        if len(_twins(self._probes[0].table, name)) == 1 or not found:
            return "", 1
        number, side = min(found)
        return side, min(number, len(PHRASE_FIELDS["number"]))

    def _share_out_words(self) -> Ints:
        numbers = np.full(len(self._novelty), -1)
        for words in (slice(None), slice(1)):  # where two overlap, each keeps its head
            for label in self._kept.values():
                numbers[label.words[words]] = self.number(label)
        misread = sorted((it for it in self._read.phrases if it not in self._kept), key=lambda it: it.head)
        for label, role in self._wordless:
            free = (numbers < 0) & (self._novelty >= 0)
            spans = (it.words() for it in sorted(misread, key=lambda it: it not in self._said_as(role)))
            label.words = next(filter(None, ([at for at in span if free[at]] for span in spans)), [])
            numbers[label.words] = self.number(label)
        for label in (label for label, _ in self._wordless if not label.words):
            free = (numbers < 0) & (self._novelty >= 0)
            spare = free if free.any() else (np.bincount(numbers + 1)[numbers + 1] > 1) & (self._novelty >= 0)
            if not spare.any():
                raise UserError("text: has too few words for all the objects that the goal names. Add some.")
            numbers[np.where(spare, self._novelty, -1).argmax()] = self.number(label)
        return numbers


def _twins(table: Scene, name: str) -> list[Body]:
    return [body for body in table.values() if body.look == table[name].look]


def _agrees(table: Scene, meant: dict[str, int], names: Names, ordered: bool) -> bool:
    """The words for one object may also fit its twins."""
    if ordered:
        return all(meant.values()) and tuple(sorted(meant, key=meant.__getitem__)) == names
    if len(names) == 1 and names[0] in meant:
        return all(name in table and table[name].look == table[names[0]].look for name in meant)
    return meant.keys() == set(names)
