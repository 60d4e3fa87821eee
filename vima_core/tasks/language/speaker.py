"""Puts a plan into words: by the grammar, or by filling in a whole sentence."""

from collections.abc import Sequence
from functools import partial
from random import Random

from vima_core.tasks.language.clauses import FORMS
from vima_core.tasks.language.negation import NegatingSpeaker
from vima_core.tasks.language.patterns import Wordings, sentences, set_aside
from vima_core.tasks.language.plan import Plan, Ref, Role
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.tasks.language.utterance import Utterance, skeletons


def sample_utterance(
    context: SceneContext, plan: Plan, random: Random, negation: float = 0.2, words: Sequence[str] = ()
) -> Utterance:
    """Draw a training wording. `negation` is the share that also say what not to do.

    Neither the whole nor any clause is a set-aside wording.
    `words` are any English words, for nonsense and for verbs that the grammar lacks.
    """
    for _ in range(50):
        speaker = Speaker(context, plan, random, words=words)
        utterance = speaker.speak(negation)
        known = any(skeletons(passage) & set_aside() for passage in (utterance.pieces, *speaker.passages))
        if not known and not (negation == 1 and speaker.lacks_negation):
            utterance.type_up(random)
            return utterance
    raise UnfitError


def fill(context: SceneContext, plan: Plan, template: str, wordings: Wordings, random: Random) -> Utterance:
    """Fill the slots of a whole sentence, with the plainest phrases."""
    speaker = Speaker(context, plan, random, plain=True)
    speaker.sentence(template, plain=wordings != "trained")
    return speaker.finished()


class Speaker(NegatingSpeaker):
    lacks_negation = False
    """Whether it was to say what not to do, and the table gave it nothing to say."""

    def speak(self, negation: float) -> Utterance:
        listed = sentences("trained").get(self.plan.meaning or "")
        if self.sometimes(0.1):
            self.rule("greeting", self._anywhere)
            self.say(" ")
        if listed and self.sometimes(0.65):
            with self.passage():
                self.sentence(self.random.choice(listed))
            return self.finished()
        with self.passage():
            self._body(negation)
        if self.sometimes(0.14):
            self.rule("closing", self._anywhere)
        self.say(self.random.choice((".",) * 11 + ("",) * 7 + ("!", "?", "...")))
        return self.finished()

    def _body(self, negation: float) -> None:
        plan = self.plan
        if not plan.clauses:
            refs = [ref for name in self.context.visible if (ref := self.context.ref(name)).ways]
            named = {slot: partial(self._remark_on, refs) for slot in "ac"}
            self.rule("nonsense", {**self._anywhere, **named})
        elif plan.clauses[0].forbidden:
            self._forbid(plan.clauses[0])
        else:
            if "c" in plan.slots and plan.meaning != "between" and len(plan.clauses) == 1:
                negation = negation if plan.clauses[0].subject.quantity != "one" else 1.0
            if self.sometimes(negation):
                self._asides.add(self.random.randrange(len(plan.clauses)))
            self._sequence(range(len(plan.clauses)), whole=True)

    def finished(self) -> Utterance:
        """A role that no phrase was given for, as with "put everything back", goes to the last mention."""
        given = {(p.mention.ref, *part) for p in self.pieces if p.mention for part in p.mention.parts}
        for rank, clause in enumerate(self.plan.clauses):
            for ref, role in clause.leaves():
                if (ref, rank, role) not in given and ref in self.mentions:
                    self.mentions[ref].parts.append((rank, role))
        return Utterance(self.pieces)

    def _remark_on(self, refs: list[Ref]) -> None:
        if refs:
            self.refer(self.random.choice(refs), 0, Role.NONE)

    def _sequence(self, ranks: range, whole: bool = False) -> None:
        if len(ranks) == 1:
            self._clause(ranks[0], "say")
        elif len(ranks) == 2 or (whole and self.sometimes(0.55)):
            slots = {
                f"{form} {number}": partial(self._clause, rank, form)
                for number, rank in enumerate(ranks, 1)
                for form in FORMS
            }
            if whole and self.sometimes(0.08):
                self.say(self.random.choice(("please ", "now ", "can you ", "I want you to ", "could you ")))
            self.rule(f"order {len(ranks)}" if whole else "order inner", slots)
        else:
            undoes = any(clause.action == "back" for clause in self.plan.clauses)
            reordered = whole and not undoes and self.sometimes(0.15)
            cut = 1 if reordered else self.random.randrange(1, len(ranks))
            halves = {
                "early": partial(self._sequence, ranks[:cut]),
                "late": partial(self._sequence, ranks[cut:]),
            }
            self.rule("order first last" if reordered else "order parts", halves)

    def _clause(self, rank: int, form: str) -> None:
        with self.passage():
            self._with_asides(rank, form)
        self._last = self.plan.clauses[rank]

    def _with_asides(self, rank: int, form: str) -> None:
        clause = self.plan.clauses[rank]
        forms = self._forms(clause, rank)
        if clause.action == "sweep" and len(clause.others) > 1:
            self.rule("line", {**forms, "c": partial(self.refer, clause.others[1], rank, Role.SECOND)})
        elif clause.spared and form in ("do", "say") and self.sometimes(0.45):
            bare = self._forms(clause, rank, subject=partial(self._name, clause.subject, rank, Role.SUBJECT))
            self.rule("excepted", {**bare, "c": partial(self._spared, clause.spared, rank)})
        elif not (rank in self._asides and self._aside(clause, rank, form)):
            self.lacks_negation |= rank in self._asides
            if not (form in ("do", "say") and self._lean_on_last(clause, rank)):
                forms[form]()
