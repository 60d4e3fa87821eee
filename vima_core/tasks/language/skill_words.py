"""Fills the slots that the patterns for arrangements and amounts have."""

from collections.abc import Callable
from functools import partial

from vima_core.tasks.language.plan import Clause, Ref, Role, Way
from vima_core.tasks.language.relation_words import RelationPhraser
from vima_core.tasks.language.utterance import Mention

_SPELT = {
    2: "two",
    3: "three",
    4: "four",
    5: "five",
    6: "six",
    8: "eight",
    10: "ten",
    15: "fifteen",
    20: "twenty",
}
_INCHES = {3: "an inch", 5: "2 inches", 8: "three inches", 10: "4 inches", 15: "6 inches", 30: "a foot"}


class SkillPhraser(RelationPhraser):
    def skill_slots(self, clause: Clause, rank: int) -> dict[str, str | Callable[[], object]]:
        subject, sign = clause.subject, "-" if self.sometimes(0.8) else "minus "
        slots: dict[str, str | Callable[[], object]] = {
            "place": lambda: self.say(self.place(clause.area or clause.action), filled=True),
            "direction": lambda: self.say(clause.heading, filled=True),
            "directed": partial(self.rule, f"directed {clause.heading}", {}),
            "beside": partial(self.rule, f"beside {clause.side}", {}),
            "far": partial(self._far, clause.length),
            "signed": f"{sign if clause.degrees > 0 else '+' * self.sometimes(0.3)}{abs(clause.degrees)}",
            "word": partial(self.refer, subject, rank, Role.SUBJECT),
            "up": partial(self.refer, subject, rank, Role.SUBJECT),
            "down": partial(self.enumerate, subject.members[::-1], rank, Role.SUBJECT),
            "bowl": lambda: self.say(self._container()),
            "bowls": lambda: self.say(self.pluralised(self._container())),
        }
        if clause.side:
            slots["way"] = partial(self.rule, f"way {clause.side}", {})
        return slots

    def bracket_slots(self, subject: Ref, rank: int) -> dict[str, str | Callable[[], object]]:
        """For the patterns that have words of their own for a set, with its noun or without."""
        ways = [way for way in subject.ways if not (way.picture or way.relation or way.text)]
        if subject.quantity != "all" or subject.link or subject.rest or not ways:
            return {}
        mention = Mention(subject, self.choose_way(ways), [(rank, Role.SUBJECT)])
        nouns = self.slots_of(mention, rank)

        def begin(way: Way | None = None) -> Mention:
            mention.way, self.mentions[subject] = way or mention.way, mention
            return mention

        slots = {"[": begin, "thing": nouns["thing"], "things": nouns["things"]}
        return slots | ({"[]": partial(begin, Way())} if Way() in ways else {})

    def _container(self) -> str:
        shapes = {self.context.objects[name].shape for name in self.context.bases}
        return self._noun(
            "bowl" if shapes <= {"bowl"} and self.sometimes(0.85) else "container", False, False
        )

    def _far(self, length: int | str) -> None:
        if isinstance(length, str):
            self.rule(f"far {length}", {})
        elif length in _INCHES and self.sometimes(0.1):
            self.say(_INCHES[length], filled=True)
        elif self.sometimes(0.08):
            self.say(
                self.random.choice((f"{length / 100} m", f"{10 * length} mm", f"{length / 100} meters")), True
            )
        else:
            number = _SPELT.get(length, length) if self.sometimes(0.15) else length
            self.rule("centimetres", {"n": str(number)})
