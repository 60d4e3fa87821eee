"""Puts a plan into words: by the grammar, or by filling in a whole sentence."""

from collections.abc import Callable
from functools import partial
from random import Random

from vima_core.tasks.language.clauses import FORMS, PLACING
from vima_core.tasks.language.negation import NegatingSpeaker
from vima_core.tasks.language.patterns import Wordings, sentences
from vima_core.tasks.language.plan import Clause, Plan, Ref, Role, Way
from vima_core.tasks.language.relation_words import POINTED_OUT
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.tasks.language.utterance import Piece, Utterance, is_set_aside


def sample_utterance(
    context: SceneContext, plan: Plan, random: Random, negation: float = 0.2, plain: bool = False
) -> Utterance:
    """Draw a training wording. `negation` is the share that also say what not to do.

    Neither the whole nor any clause is a set-aside wording.
    """
    for _ in range(50):
        speaker = Speaker(context, plan, random, plain)
        utterance = speaker.speak(negation)
        known = any(
            is_set_aside(it, not context.stage.patterns) for it in (utterance.pieces, *speaker.passages)
        )
        if not known and not (negation == 1 and speaker.lacks_negation):
            utterance.type_up(random, context.wide)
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
        english = self.plan.topic != "foreign"
        if any(self.context.memory) and english and not self.plan.topic and self.sometimes(0.5):
            self.rule("follow opening", {})
            self.say(" ")
        elif english and self.sometimes(0.1):
            self.rule("greeting", self._anywhere)
            self.say(" ")
        if listed and self.sometimes(0.65):
            with self.passage():
                self.sentence(self.random.choice(listed))
            return self.finished()
        with self.passage():
            self._body(negation)
        if english and self.plan.topic != "unfinished" and self.sometimes(0.14):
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
        elif plan.topic:
            self._whole(plan.clauses[-1])
        elif plan.clauses[0].guard:
            self._conditional(plan.clauses[0])
        else:
            self._introduce(plan.clauses[0])
            if "c" in plan.slots and plan.meaning != "between" and len(plan.clauses) == 1:
                negation = negation if plan.clauses[0].subject.quantity != "one" else 1.0
            if self.sometimes(negation):
                self._asides.add(self.random.randrange(len(plan.clauses)))
            self._sequence(range(len(plan.clauses)), whole=True)

    def _introduce(self, clause: Clause) -> None:
        """Now and then an object is pointed out, or given a made-up name, before the order."""
        subject = clause.subject
        if not self.context.wide or subject.quantity != "one" or not subject.ways:
            return
        if subject.ways[0].relation in POINTED_OUT and self.sometimes(0.2):
            self.point_out(subject, 0, Role.SUBJECT)
        elif subject.names and not subject.ways[0].relation and self.sometimes(0.02):
            named = [
                (subject, Role.SUBJECT),
                *((it, Role.FIRST) for it in clause.others[: self.sometimes(0.5)]),
            ]
            for ref, role in self.random.sample(named, len(named)):
                self.rule(
                    "definition", {"a": partial(self.refer, ref, 0, role), "name": (name := self._odd_word())}
                )
                self.say(" ")
                self.nicknames[ref] = name

    def _conditional(self, clause: Clause) -> None:
        assert clause.guard is not None
        slots = {
            "holds": partial(self.state, clause.guard, not clause.unless),
            "fails": partial(self.state, clause.guard, clause.unless),
            **{form: partial(self._clause, 0, form) for form in ("do", "say")},
            "else": partial(self._clause, 1, "do"),
        }
        self.rule("conditional else" if len(self.plan.clauses) > 1 else "conditional", slots)

    def _whole(self, clause: Clause) -> None:
        """A follow-up, or a prompt that is to be declined."""
        plan, context, rank = self.plan, self.context, len(self.plan.clauses) - 1
        slots = self._slots(clause, rank, self._topic(clause)) | {"c": partial(self._any_of, context.visible)}
        for ref, role in clause.leaves():
            if ref.ways and ref.ways[0].relation == "other":
                mention = self.begin(ref, rank, role)
                slots |= dict.fromkeys(("[", "[]"), partial(self.mentions.get, ref))
                slots |= {"shape": self.slots_of(mention, rank)["shape"]}
        if plan.decoy:
            slots |= self._decoy_slots(plan.decoy)
        self.fitting_rule(plan.topic, slots)

    def _decoy_slots(self, decoy: Clause) -> dict[str, Callable[[], object]]:
        context, other = self.context, Speaker(self.context, Plan((decoy,)), self.random)
        other.pieces = self.pieces
        places = Clause("into", decoy.subject, (Ref((), (Way(form="bowl"),)),))
        placing = decoy if decoy.action in PLACING else places
        at = other._slots(placing, 0, other._topic(placing))["at"]
        assert callable(at)
        return {
            **other._forms(decoy, 0),
            "a": partial(self._any_of, context.movers),
            "b": partial(self._any_of, context.bases or context.visible),
            "at": at,
            "strange": lambda: self.say(self.words("strange noun"), filled=True),
            **{
                slot: lambda: self.pieces.append(Piece("", None, context.choose(context.scene)))
                for slot in "pq"
            },
        }

    def _any_of(self, names: list[str]) -> None:
        ref = self.context.ref(self.context.choose(names))
        self.refer(ref if ref.ways else Ref(ref.names, (Way(ref.names[0]),)), 0, Role.NONE)

    def finished(self) -> Utterance:
        return Utterance(self.pieces)

    def _remark_on(self, refs: list[Ref]) -> None:
        if refs:
            self.refer(self.random.choice(refs), 0, Role.NONE)

    def _sequence(self, ranks: range, whole: bool = False) -> None:
        if len(ranks) == 1:
            self._clause(ranks[0], "say")
        elif (
            len(ranks) > 2 and whole and self.context.wide and self.sometimes(0.7 if len(ranks) > 4 else 0.2)
        ):
            self._listing(ranks)
        elif len(ranks) == 2 or (whole and len(ranks) < 5 and self.sometimes(0.55)):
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

    def _listing(self, ranks: range) -> None:
        numbering = self.random.choice(("", "", "", "", "{}. ", "{}) ", "step {}: "))
        link, steady = self.words("step link"), self.sometimes(0.5)
        for rank in ranks:
            if rank:
                self.say(
                    self.random.choice((" ", ". "))
                    if numbering
                    else link
                    if steady
                    else self.words("step link")
                )
            self.say(numbering.format(rank + 1))
            self._clause(rank, "say" if numbering else "do")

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
