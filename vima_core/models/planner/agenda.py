"""Turns a read plan into the controller's orders, or into the reason to give none. It reads no text."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from vima_core.models.interface import Declined
from vima_core.models.planner import messages
from vima_core.models.planner.interpretation import Interpretation, Phrase, ReadClause
from vima_core.models.planner.schema import (
    MAX_RANK,
    REFUSALS,
    WITH_A_PLACE,
    WITH_FRAMES,
    Instruction,
    Part,
    Verdict,
)
from vima_core.models.planner.tracking import Tracked
from vima_core.utils.arrays import Floats

_WITHOUT_A_SUBJECT = ("picture", "demo", "undo", "reset", "empty")
_OPPOSITES = {"closer": "farther", "farther": "closer"}


class Order(NamedTuple):
    """A clause, with the numbers that the tracker has for its objects."""

    instruction: Instruction
    subject: Mapping[int, int]
    """With each one's rank, or 0."""
    first: Sequence[int]
    second: Sequence[int]
    rivals: Sequence[int]
    """All that the words for the subject fit."""
    attention: Floats
    said: Phrase | None = None
    """The phrase for its subject."""
    earlier: Tracked | None = None
    undoes: bool = False

    def part_of(self, number: int) -> int:
        part = Part.SUBJECT + Part.RANK * self.subject[number] if number in self.subject else 0
        return part + Part.FIRST * (number in self.first) + Part.SECOND * (number in self.second)


class Agenda(NamedTuple):
    orders: list[Order]
    declined: Declined | None = None


def agenda_of(
    read: Interpretation, pieces: Sequence[str | None], ids: Sequence[int], last: Order | None
) -> Agenda:
    """`last` is the last order of an earlier turn. A prompt with a part that it cannot do is not begun."""
    if read.unfinished:
        return Agenda([], messages.TOO_LONG)
    orders: list[Order] = []
    for clause in read.clauses:
        instruction, guard = clause.instruction, clause.phrases.get("guard")
        if guard and instruction.guard and bool(guard.objects) != (instruction.guard == "if"):
            continue
        if declined := _objection(clause, pieces, last, bool(orders)):
            return Agenda([], declined)
        order = _order(clause, ids, last, {number for each in orders for number in each.subject})
        if not order.subject and order.instruction.action not in _WITHOUT_A_SUBJECT:
            return Agenda([], messages.NOTHING_LEFT)
        if order.said and order.instruction.count > len(order.subject) > 0 and instruction.action != "sweep":
            return Agenda([], messages.too_few(order.said, pieces, len(order.subject)))
        orders.append(order)
    if orders:
        return Agenda(orders)
    return Agenda([], messages.unmet_condition(read.clauses[0].phrases["guard"], pieces))


def _objection(
    clause: ReadClause, pieces: Sequence[str | None], last: Order | None, later: bool
) -> Declined | None:
    action, subject = clause.instruction.action, clause.phrases.get("subject")
    if action in REFUSALS and not (action == "no place" and subject):
        return messages.refusal(action)
    needed = (clause.phrases[name] for name in ("subject", "first", "second") if name in clause.phrases)
    for phrase in (each for head in needed for each in head.listed()):
        if phrase.verdict != Verdict.FOUND and (phrase.verdict != Verdict.FIXED or phrase in _moved(clause)):
            return messages.about(phrase, pieces)
    if action == "no place" and subject:
        return messages.no_place(subject, pieces)
    place = clause.phrases.get("first")
    if action in WITH_A_PLACE and (not place or (place is subject and len(place.objects) < 2)):
        return messages.refusal("unfinished")
    if action == "between" and not (place and clause.phrases.get("second")):
        return messages.refusal("unfinished")
    if last and action in ("again", "reverse") and last.instruction.action in WITH_FRAMES:
        return messages.NO_FRAMES
    recalls = action in ("undo", "reset", "back") and not later
    if not last and (
        recalls or action in ("again", "reverse") or not (subject or action in _WITHOUT_A_SUBJECT)
    ):
        return messages.NO_EARLIER_TURN
    return None


def _moved(clause: ReadClause) -> Iterator[Phrase]:
    for name in ("subject", *["first"] * (clause.instruction.action == "swap")):
        yield from clause.phrases[name].listed() if name in clause.phrases else ()


def _order(clause: ReadClause, ids: Sequence[int], last: Order | None, taken: set[int]) -> Order:
    """`taken` has the subjects of the prompt's earlier clauses."""
    instruction = clause.instruction._replace(guard="")
    heads = {
        name: clause.phrases[name].listed() if name in clause.phrases else []
        for name in ("subject", "spared")
    }
    subject = {ids[token]: rank for token, rank in members_of(heads["subject"], instruction).items()}
    spared = {ids[token] for phrase in heads["spared"] for token in phrase.objects}
    if any(phrase.value("selector") == "rest" for phrase in heads["subject"]):
        spared |= taken
    kept = sorted(subject.keys() - spared, key=[*sorted(subject, key=subject.__getitem__)].index)
    subject = {number: min(rank, MAX_RANK) * bool(subject[number]) for rank, number in enumerate(kept, 1)}
    first, second = (
        [ids[token] for token in it.objects] if (it := clause.phrases.get(name)) else []
        for name in ("first", "second")
    )
    if _twice(clause, "first", "second"):  # as in "between the two hearts"
        second = first[1:]
    if _twice(clause, "subject", "first"):  # as in "swap the hearts"
        subject, instruction = {first.pop(0): 0}, instruction._replace(count=1)
    rivals = [ids[token] for phrase in heads["subject"] for token in phrase.candidates]
    if last and instruction.action in ("again", "reverse"):
        repeated = last.instruction if instruction.action == "again" else _reversed(last.instruction)
        instruction = repeated._replace(count=instruction.count) if subject else repeated
        first, second = first or list(last.first), list(last.second)
    if last and not heads["subject"] and instruction.action not in _WITHOUT_A_SUBJECT:
        subject, rivals = dict(last.subject), list(last.rivals)
        instruction = instruction._replace(count=int(len(subject) == 1))
    if instruction.count == 1 and len(subject) == 1:
        first = [number for number in first if number not in subject] or first
    first = first[: None if instruction.action == "into" else 1]
    if instruction.count == 1 and len(first) == 1:
        subject = {number: rank for number, rank in subject.items() if number not in first} or subject
    return Order(
        instruction, subject, first, second[:1], rivals, clause.attention, clause.phrases.get("subject")
    )


def _twice(clause: ReadClause, *names: str) -> bool:
    """Whether one phrase for several objects has both parts, which its objects then share out."""
    one, other = map(clause.phrases.get, names)
    return bool(one and one is other and one.value("plural") and len(one.objects) > 1)


def members_of(listed: Sequence[Phrase], instruction: Instruction) -> dict[int, int]:
    """A list gives a tower or a line its order."""
    if len(listed) == 1:
        return listed[0].objects
    found: dict[int, int] = {}
    for phrase in listed:
        fresh = [token for token in phrase.objects if token not in found]
        found |= dict.fromkeys(fresh[: None if phrase.value("plural") else 1], 0)
    if instruction.action in ("tower", "line", "spell") and len(found) == len(listed) <= MAX_RANK:
        return {token: rank for rank, token in enumerate(found, 1)}
    return found


def _reversed(instruction: Instruction) -> Instruction:
    turned = instruction.mirrored(across=True, along=True)
    return turned._replace(action=_OPPOSITES.get(turned.action, turned.action), degrees=-instruction.degrees)
