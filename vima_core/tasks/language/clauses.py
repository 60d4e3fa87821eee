"""Says one clause, in any of its grammatical forms."""

import string
from collections.abc import Callable
from functools import partial
from random import Random

from vima_core.tasks.language.patterns import parse, sentences
from vima_core.tasks.language.phrasing import Slots
from vima_core.tasks.language.plan import AREAS, SIDES, Clause, Plan, Ref, Role
from vima_core.tasks.language.relation_words import COMPASS
from vima_core.tasks.language.scene_context import SceneContext
from vima_core.tasks.language.skill_words import SkillPhraser
from vima_core.tasks.language.utterance import inflect

_SPELT = {
    15: "fifteen",
    30: "thirty",
    45: "forty-five",
    60: "sixty",
    90: "ninety",
    180: "a hundred and eighty",
}
PLACING = ("into", "onto", *SIDES, "next_to", "between", *AREAS)
_FLAT = ("pallet", "frame", "square")
FORMS = ("do", "bare", "doing", "done", "state", "say")


class ClauseSpeaker(SkillPhraser):
    def __init__(self, context: SceneContext, plan: Plan, random: Random, plain: bool = False) -> None:
        super().__init__(context, plan, random, plain)
        self._last: Clause | None = None
        """The clause said last, to which "it" points."""
        self._asides: set[int] = set()
        self._anywhere: Slots = {
            "odd": lambda: self.say(self._odd_word()),
            "salad": lambda: self.say(" ".join(self._odd_word() for _ in range(random.randint(1, 6)))),
            "mash": lambda: self.say(" ".join(self._mash() for _ in range(random.randint(1, 4)))),
            "chatter": lambda: self.expand(parse(random.choice(sentences("trained")["nonsense"])), {}),
        }

    def sentence(self, template: str, plain: bool = False, rank: int | None = None) -> None:
        """Say the whole plan or, given a `rank`, that one clause."""
        clauses = list(enumerate(self.plan.clauses))[slice(None) if rank is None else slice(rank, rank + 1)]
        refs = self.plan.slots
        if rank is not None:
            refs = dict(zip("abc", (clauses[0][1].subject, *clauses[0][1].others), strict=False))

        def parts(ref: Ref) -> list[tuple[int, Role]]:
            found = [(at, role) for at, clause in clauses for leaf, role in clause.leaves() if leaf is ref]
            return found or [(clauses[0][0], Role.SUBJECT if ref.members else Role.SPARED)]

        def refer(ref: Ref, due: list[tuple[int, Role]]) -> None:
            self.refer(ref, *(due.pop(0) if len(due) > 1 else due[0]))

        slots: Slots = {name: partial(refer, ref, parts(ref)) for name, ref in refs.items()}
        subject = None
        if clauses:
            first = clauses[0][1]
            slots = {**self._details(first), **slots}
            if "[" in template or "{things}" in template:
                subject = self.begin(first.subject, 0, Role.SUBJECT)
                slots = {**self.slots_of(subject, 0), **slots}
        self.expand(parse(template, plain), slots, subject)

    def _odd_word(self) -> str:
        if self.context.words and self.sometimes(0.85):
            return self.random.choice(self.context.words)
        syllables = range(self.random.randint(1, 3))
        return "".join(self.random.choice("bdfgklmnprstvz") + self.random.choice("aeiou") for _ in syllables)

    def _mash(self) -> str:
        keys = self.random.choice(
            (string.ascii_lowercase, "asdfghjkl", "qwertyuiop", string.digits + "#$%*!?")
        )
        return "".join(self.random.choices(keys, k=self.random.randint(2, 9)))

    def _forms(
        self, clause: Clause, rank: int, **given: Callable[[], object]
    ) -> dict[str, Callable[[], None]]:
        return {form: partial(self._plainly, clause, rank, form, given) for form in FORMS}

    def _plainly(self, clause: Clause, rank: int, form: str, given: dict[str, Callable[[], object]]) -> None:
        """`given` may replace the words for the `subject`, or for where it goes (`to`)."""
        topic, start = clause.topic or self._topic(clause), len(self.pieces)
        slots = self._slots(clause, rank, self._topic(clause) if clause.topic else topic) | (
            {"a": given["subject"]} if "subject" in given else {}
        )
        if "to" in given:
            slots |= {"to": given["to"], "at": given["to"]}
        elif not given and not clause.spared:
            slots |= self.bracket_slots(clause.subject, rank)
        if form == "say":
            listed = self._listed(clause) if not given and clause is self.plan.clauses[rank] else None
            if listed and self.sometimes(0.3 if len(self.plan.clauses) == 1 else 0.12):
                with self.passage():
                    self.sentence(self.random.choice(listed).rstrip(".?!"), rank=rank)
                return
            form = "say" if self.sometimes(0.3) else "do"
            if form == "do" and not self._last and self.sometimes(0.22):
                self.rule("opening", slots)
                self.say(" ")
        kind = "do" if form in ("bare", "doing", "done") else form
        own, shared = f"{kind} {topic}", clause.action in PLACING and not clause.topic
        if shared and (own not in self._grammar or "to" in given or self.sometimes(0.75)):
            own = f"{kind} place"
        elif own not in self._grammar and kind == "state":
            self.say("you have ")
            start, form, own = len(self.pieces), "done", f"do {topic}"
        with self.passage():
            self.fitting_rule(own if own in self._grammar else f"do {topic}", slots)
        if form in ("doing", "done"):
            inflect(self.pieces[start:], form)

    def _topic(self, clause: Clause) -> str:
        """The name of the clause's rules in the grammar."""
        action, subject = clause.area or clause.action, clause.subject
        if action == "back" and (subject.members or subject.frames):
            return "undo"
        if action == "out_of" and subject.link == (Role.HOLDER, clause.others[0]):
            return "empty"
        if action == "out_of" and set(clause.others[0].names) & set(self.context.movers):
            return "off"
        if action == "into" and (names := clause.others[0].names):
            flat = self.context.objects[names[0]].shape in _FLAT
            return "onto" if self.sometimes(0.4 if flat else 0.04) else action
        if action in AREAS and action not in ("middle", "any corner"):
            return action.split()[-1]
        return "side" if action in ("left_of", "right_of") else action

    def _listed(self, clause: Clause) -> list[str] | None:
        """The phrasebook's sentences for a clause."""
        if (
            clause.topic
            or clause.spared
            or clause.subject.link
            or clause.subject.frames
            or clause.action == "sweep"
        ):
            return None
        meaning = "corner" if clause.action in AREAS and len(clause.action.split()) == 3 else clause.action
        if clause.action == "turn":
            meaning = "anticlockwise" if clause.degrees > 0 else "clockwise"
        return sentences("trained").get(meaning)

    def _details(self, clause: Clause) -> dict[str, str | Callable[[], object]]:
        """The slots that refer to no object."""
        action, plural = clause.area or clause.action, clause.subject.plural
        side = action.split("_")[0].split()[0]
        size = abs(clause.degrees)
        return {
            **self._anywhere,
            "it": lambda: self.say("them" if plural else "it"),
            "is": lambda: self.say("are" if plural else "is"),
            "side": lambda: self.say(side),
            "other side": lambda: self.say("right" if side == "left" else "left"),
            "compass": lambda: self.say(COMPASS[side]),
            "edge": partial(self.rule, f"edge {side}", {}),
            "corner": lambda: self.say(self._corner(*action.split()[:2]), filled=True),
            "angle": lambda: self.say(
                _SPELT[size] if size in _SPELT and not self.plain and self.sometimes(0.1) else str(size), True
            ),
        }

    def _slots(self, clause: Clause, rank: int, topic: str) -> dict[str, str | Callable[[], object]]:
        roles = dict(clause.leaves())
        slots = self._details(clause)
        role = Role.SPARED if clause.forbidden else Role.SUBJECT
        slots["a"] = subject = partial(self._name, clause.subject, rank, role)
        if clause.spared:
            slots["a"] = partial(
                self.rule, "except", {"a": subject, "c": partial(self._spared, clause.spared, rank)}
            )
        for slot, other in zip("bc", clause.others, strict=False):
            slots[slot] = partial(self._name, other, rank, roles[other], clause.action)
        if topic == "empty":
            slots["b"] = partial(self._name, clause.others[0], rank, Role.HOLDER)
        slots["that"] = partial(self.say, self.random.choice(("it", "that")) if rank == 1 else "all that")
        slots["to"] = partial(self.rule, f"to {topic}", slots)
        slots["at"] = partial(
            self.rule, f"at {topic}" if f"at {topic}" in self._grammar else f"to {topic}", slots
        )
        special = f"amount {abs(clause.degrees)}"
        slots["amount"] = lambda: self.rule(
            special if special in self._grammar and self.sometimes(0.25) else "amount", slots
        )
        way = "anticlockwise" if clause.degrees > 0 else "clockwise"
        unsaid = (
            (clause.degrees < 0 or clause.degrees == 180) and rank not in self._asides and self.sometimes(0.3)
        )
        slots["way"] = partial(self.say, "") if unsaid else partial(self.rule, way, slots)
        if clause.topic or self.context.wide:
            slots |= self.skill_slots(clause, rank)
        return slots

    def _name(self, ref: Ref, rank: int, role: Role, action: str = "") -> None:
        """Refer to something, by a pronoun where nothing else could be meant."""
        last, clause = self._last, self.plan.clauses[rank]
        if action == "into":
            meant = last.others[:1] if last and last.action in ("into", "out_of") else ()
            landmarks = [anchor for way in clause.subject.ways[:1] for anchor in way.anchors[:1]]
            meant = (clause.subject.link[1],) if clause.subject.link else (*meant, *landmarks)
        else:
            meant = (last.subject,) if last and last.action != "swap" and not last.spared else ()
        distracted = any(self.plan.clauses[other] is last for other in self._asides - {rank})
        if ref in meant and ref in self.mentions and not distracted and self.sometimes(0.7):
            self.say("them" if ref.plural else self.random.choice(("it",) * 8 + ("that", "the same one")))
        else:
            self.refer(ref, rank, role)

    def _spared(self, refs: tuple[Ref, ...], rank: int) -> None:
        self.refer(refs[0] if len(refs) == 1 else Ref((), members=refs), rank, Role.SPARED)

    def _lean_on_last(self, clause: Clause, rank: int) -> bool:
        if (
            not rank
            or self._last is not self.plan.clauses[rank - 1]
            or clause.spared
            or clause.topic
            or not self.sometimes(self.context.stage.elliptic)
        ):
            return False
        last, slots = self.plan.clauses[rank - 1], self._slots(clause, rank, self._topic(clause))
        if clause.action == last.action == "into" and clause.others == last.others:
            self.rule("same place", slots)
        elif clause.subject is last.subject and clause.action in PLACING and last.action in PLACING:
            self.rule("same subject", slots)
        elif clause.action in PLACING and last.action in PLACING and self.sometimes(0.5):
            self.rule("same verb", slots)
        else:
            return False
        return True
