"""What the reader should make of a worded plan. These are the targets of its losses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

import numpy as np

from vima_core.models.planner.schema import LINKS, PHRASE_FIELDS, POINTERS, Instruction, Verdict
from vima_core.tasks.language.plan import AREAS, Clause, Plan, Ref, Role, Way
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.tasks.language.utterance import Mention, Utterance
from vima_core.utils.arrays import Ints

_LINKED = {Role.COLOUR_MODEL: "same colour", Role.SHAPE_MODEL: "same shape", Role.HOLDER: "on"}
_PRONOUNS = ("it", "them", "there", "other")


@dataclass
class PhraseLabel:
    mention: Mention
    fields: list[int]
    """Of PHRASE_FIELDS."""
    names: Sequence[str]
    candidates: Sequence[str]
    ranked: bool
    moves: bool = False
    links: list[int] = field(default_factory=lambda: [-1] * len(LINKS))

    def verdict(self, context: SceneContext) -> Verdict:
        way = self.mention.way or Way()
        if way.relation == "example":
            return Verdict.EXAMPLE
        if not self.names:
            return (
                Verdict.UNNAMED if way.relation in _PRONOUNS and not any(context.memory) else Verdict.ABSENT
            )
        return Verdict.FIXED if self.moves and not set(self.names) & set(context.movers) else Verdict.FOUND


def instruction_of(clause: Clause) -> Instruction:
    action, area, subject = clause.action, clause.area, clause.subject
    if clause.forbidden:
        return Instruction("forbidden")
    if action in AREAS:
        action, area = "area", action
    elif action == "back" and (subject.members or subject.frames):
        action = "undo"
    count = subject.count or int(subject.quantity == "one" and bool(subject.ways or subject.names))
    return Instruction(
        "into" if action == "onto" else action,
        area,
        clause.side,
        clause.heading,
        clause.degrees * (action == "turn"),
        clause.length,
        count * (action != "undo"),
        ("unless" if clause.unless else "if") * bool(clause.guard),
    )


class PlanLabels:
    """`clauses` has each instruction with what its POINTERS point at: an index of `phrases`, or -1."""

    def __init__(self, context: SceneContext, plan: Plan, utterance: Utterance) -> None:
        self._context, self._utterance = context, utterance
        self._mentions = list(dict.fromkeys(piece.mention for piece in utterance.pieces if piece.mention))
        self.phrases: list[PhraseLabel] = []
        self.clauses = [self._clause(rank, clause) for rank, clause in enumerate(plan.clauses)]
        self.clauses = self.clauses or [(Instruction("chat"), [-1] * len(POINTERS))]

    def _clause(self, rank: int, clause: Clause) -> tuple[Instruction, list[int]]:
        instruction, subject = instruction_of(clause), clause.subject
        if instruction.action in ("forbidden", "undo", "picture", "demo"):
            return instruction, [-1] * len(POINTERS)
        if clause.action == "out_of" and subject.link and all(it.ref is not subject for it in self._mentions):
            instruction, subject = instruction._replace(action="empty"), Ref(())
        first, second = (*clause.others, None, None)[:2]
        if clause.action == "out_of" and all(it.ref is not first for it in self._mentions):
            first = None  # as in "take the star out"
        pointers = [
            self._pointer([subject], rank, Role.SUBJECT, True, clause.order),
            self._pointer([first], rank, Role.FIRST, clause.action == "swap"),
            self._pointer([second], rank, Role.SECOND, False),
            self._pointer(clause.spared, rank, Role.SPARED, True),
            self._pointer([clause.guard], 0, Role.GUARD, False),
        ]
        return instruction, pointers

    def _pointer(
        self, refs: Sequence[Ref | None], rank: int, role: Role, moves: bool, order: str = ""
    ) -> int:
        """A list is a chain of phrases."""
        members = [it for ref in refs if ref for it in ref.members or [ref] if it.ways or it.link]
        chain = [self._phrase(ref, rank, role, order) for ref in members]
        for index in chain:
            self.phrases[index].moves |= moves
        for index, following in pairwise(chain):
            self.phrases[index].links[-1] = following
        return chain[0] if chain else -1

    def _phrase(self, ref: Ref, rank: int, role: Role, order: str = "") -> int:
        """The mention that was said in that role or, where a pronoun was, the first."""
        own = [mention for mention in self._mentions if mention.ref is ref]
        if not own:
            raise UnfitError
        mention = next((each for each in own if (rank, role) in each.parts), own[0])
        for index, known in enumerate(self.phrases):
            if known.mention is mention:
                return index
        index, way = len(self.phrases), mention.way or Way()
        self.phrases.append(self._labelled(mention, order))
        for link, anchor in enumerate((ref.link[1],) if ref.link else way.anchors):
            self.phrases[index].links[link] = self._phrase(
                anchor, rank, ref.link[0] if ref.link else Role.NONE
            )
        return index

    def _labelled(self, mention: Mention, order: str) -> PhraseLabel:
        context, ref, way = self._context, mention.ref, mention.way or Way()
        names, selector, area = ref.names, way.relation or way.extreme or "", way.area
        candidates: Sequence[str] = way.rivals or names
        if ref.link:
            selector = _LINKED[ref.link[0]]
            candidates = context.twins(way.picture) if way.picture else list(context.fitting(way, True))
        elif ref.rest:
            selector, names = (
                "rest",
                tuple(name for name in context.movers if name not in context.memory.moved),
            )
            candidates = names
        elif selector == "nth":
            selector, area = way.area, ""
        values = (selector, way.number or 1, area, order, ref.plural)
        fields = [options.index(value) for options, value in zip(PHRASE_FIELDS.values(), values, strict=True)]
        return PhraseLabel(mention, fields, names, candidates, bool(order))

    def phrase_numbers(self, pieces: Sequence[str | None]) -> Ints:
        """For each token, the phrase that holds its last letter, or -1."""
        numbers = {phrase.mention: index for index, phrase in enumerate(self.phrases)}
        said = self._utterance.pieces
        owners = np.array([*(numbers.get(piece.mention, -1) if piece.mention else -1 for piece in said), -1])
        edges = _edges([None if piece.picture else piece.text for piece in said])
        return np.append(owners[np.searchsorted(edges, _edges(pieces[:-1]))], -1)


def _edges(texts: Sequence[str | None]) -> list[int]:
    return list(accumulate(1 if text is None else len(text) - text.count(" ") for text in texts))
