"""Says what is not to be done: beside a clause, or in place of one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from vima_core.tasks.language.clauses import PLACING, ClauseSpeaker
from vima_core.tasks.language.plan import AREAS, Clause, Ref, Role
from vima_core.tasks.language.utterance import Mention

_OPPOSITE = {"left_of": "right_of", "right_of": "left_of", "behind": "in_front_of", "in_front_of": "behind"}


class NegatingSpeaker(ClauseSpeaker):
    def _bystander(self, names: Sequence[str]) -> Ref | None:
        used = {name for clause in self.plan.clauses for ref, _ in clause.leaves() for name in ref.names}
        free = (name for name in names if name not in used and not self.context.pins(name, used))
        refs = [ref for name in free if (ref := self.context.ref(name)).ways]
        return self.random.choice(refs) if refs else None

    def _aside(self, clause: Clause, rank: int, form: str) -> bool:
        """Say the clause along with something that is not to be done, if the table has such a thing."""
        context, forms, whole = self.context, self._forms(clause, rank), form in ("do", "say")
        simple = not (
            clause.spared
            or clause.topic
            or clause.action not in (*PLACING, "out_of", "swap", "turn")
            or clause.subject.frames
            or clause.subject.link
            or clause.action in ("back", "sweep")
        )
        way, decoy = self.random.random(), self._bystander(context.movers)
        if simple and way < 0.35 and (wrong := self._misdirected(clause)):
            elsewhere = self._slots(wrong, rank, self._topic(wrong))["way" if wrong.degrees else "to"]
            parallel = bool(wrong.degrees) or clause.action in PLACING
            if not (whole or parallel):
                return False
            if whole and (self.sometimes(0.4) or not parallel):
                self._correct(forms, wrong, rank)
            elif clause.degrees or (whole and self.sometimes(0.25)):
                self.rule(
                    "other way",
                    {"do": forms[form if not whole else "do"], "wrong": partial(self._unmeant, elsewhere)},
                )
            else:
                right = self._slots(clause, rank, self._topic(clause))["to"]
                bare = len(wrong.others) == 1 and wrong.action == clause.action and self.sometimes(0.45)
                other = (
                    partial(self.refer, wrong.others[0], rank, Role.SPARED)
                    if bare
                    else partial(self._unmeant, elsewhere)
                )
                self._plainly(
                    clause, rank, form, {"to": partial(self.rule, "not there", {"to": right, "wrong": other})}
                )
            return True
        kept = [
            ref
            for ref in clause.others
            if ref.names and ref.names[0] in context.movers and clause.action != "swap"
        ]
        if whole and way > 0.65 and (spared := kept[0] if kept and self.sometimes(0.3) else decoy):
            name: Callable[[], None] = partial(self.refer, spared, rank, Role.SPARED)
            second = self._bystander(context.movers)
            if spared is decoy and second and second is not decoy and self.sometimes(0.25):
                name = partial(
                    self.rule, "neither", {"a": name, "b": partial(self.refer, second, rank, Role.SPARED)}
                )
            slots = {**self._anywhere, **forms, "c": partial(self._unmeant, name)}
            self.rule("spare" if spared is decoy else "spare landmark", slots)
            return True
        if not (simple and decoy):
            return False
        other = partial(self.refer, decoy, rank, Role.SPARED)
        if not whole or self.sometimes(0.35):
            subject = partial(self.refer, clause.subject, rank, Role.SUBJECT)
            self._plainly(
                clause, rank, form, {"subject": partial(self.rule, "not this", {"a": subject, "c": other})}
            )
        elif context.wide and self.sometimes(0.2):
            mistaken = self._forms(replace(clause, subject=decoy), rank)["do"]
            subject = partial(self.refer, clause.subject, rank, Role.SUBJECT)
            self.rule("self correction", {"do wrong": partial(self._mistaken, mistaken), "a": subject})
        elif self.sometimes(0.5):
            self.rule("other object", {**forms, "c": other})
        else:
            unrelated = self._misdirected(clause) if self.sometimes(0.4) else None
            self._correct(forms, replace(unrelated or clause, subject=decoy), rank)
        return True

    def _mistaken(self, speak: Callable[[], None]) -> None:
        """Only the subject is wrong, so the other phrases keep their parts."""
        start = len(self.pieces)
        speak()
        for piece in self.pieces[start:]:
            if piece.mention:
                piece.mention.parts = [part for part in piece.mention.parts if part[1] != Role.SUBJECT]

    def _misdirected(self, clause: Clause) -> Clause | None:
        if clause.degrees and self.sometimes(0.7):
            return replace(clause, degrees=-clause.degrees)
        if clause.action not in PLACING or self.sometimes(0.2):
            action = self.random.choice(("into", "into", "onto", "next_to", "behind"))
            other = self._bystander(self.context.bases if action == "into" else self.context.movers)
            return Clause(action, clause.subject, (other,)) if other else None
        if clause.action in AREAS:
            sides = set(clause.action.split()[:-1])
            apart = [area for area in AREAS if not sides.intersection(area.split()) and area != clause.action]
            apart = [area for area in apart if area != "any corner" or not sides]
            return replace(clause, action="middle" if "any" in sides else self.random.choice(apart))
        if clause.action in _OPPOSITE and self.sometimes(0.6):
            return replace(clause, action=_OPPOSITE[clause.action])
        if clause.action in ("into", "onto", "next_to") and self.sometimes(0.2):
            held = "into" if set(clause.others[0].names) & set(self.context.bases) else "onto"
            return replace(clause, action=held if clause.action == "next_to" else "next_to")
        other = self._bystander(self.context.bases if clause.action == "into" else self.context.movers)
        return replace(clause, others=(other, *clause.others[1:])) if other else None

    def _correct(self, forms: dict[str, Callable[[], None]], wrong: Clause, rank: int) -> None:
        clause, said = self.plan.clauses[rank], self._forms(wrong, rank)

        def one(speak: Callable[[], None], which: Clause) -> None:
            speak() if which is clause else self._unmeant(speak)
            self._last = which

        slots = {f"{form} wrong": partial(one, said[form], wrong) for form in ("do", "doing")}
        self.rule("correction", {**slots, "do": partial(one, forms["do"], clause)})

    def _unmeant(self, speak: str | Callable[[], object]) -> None:
        """Say something whose phrases have no part in what is to be done."""
        assert callable(speak)
        start, earlier = len(self.pieces), dict(self.mentions)
        speak()
        used = {ref for clause in self.plan.clauses for ref, _ in clause.leaves()}
        mentions: set[Mention] = {piece.mention for piece in self.pieces[start:] if piece.mention}
        for mention in mentions:
            mention.parts = [] if mention.ref in used else [(rank, Role.SPARED) for rank, _ in mention.parts]
        self.mentions |= earlier

    def _forbid(self, clause: Clause) -> None:
        slots = {**self._slots(clause, 0, self._topic(clause)), **self._forms(clause, 0)}
        slots["c"] = slots["a"]
        rules = ["forbid"] * 7 + ["forbid all"] + ["forbid place"] * (clause.action in PLACING)
        if self.sometimes(0.1):
            self.say("please ")
        self.rule("keep" if self.plan.meaning == "hands_off" else self.random.choice(rules), slots)
