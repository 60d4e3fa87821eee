"""Finds words for where an object is: in a noun phrase, a sentence of its own, or a condition."""

from functools import partial

from vima_core.tasks.language.descriptions import ANY_FORM
from vima_core.tasks.language.phrasing import Phraser, Slots
from vima_core.tasks.language.plan import SIDES, Ref, Role, Way
from vima_core.tasks.language.utterance import Mention

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
COMPASS = {"left": "west", "right": "east", "back": "north", "front": "south"}
_SIDE_OF = dict(zip(SIDES, ("left", "right", "back", "front"), strict=True))
POINTED_OUT = ("nearest", "farthest", "nth", *SIDES)


class RelationPhraser(Phraser):
    def _describe(self, mention: Mention, rank: int) -> None:
        way = mention.way
        if way and way.text:
            self.say(
                self.random.choice((*[way.text] * 7, way.text.lower(), f'"{way.text}"', "-".join(way.text)))
            )
        elif way and way.relation in ("it", "them", "there"):
            self.rule(f"pronoun {way.relation}", {})
        elif way and way.relation:
            self.fitting_rule(
                f"which {self._kind(way)}" + " itself" * way.implied, self._relation_slots(mention, rank)
            )
        else:
            super()._describe(mention, rank)

    def _kind(self, way: Way) -> str:
        """The name of a relation in the grammar."""
        if way.relation in SIDES:
            return "beside"
        if way.relation == "on" and (names := way.anchors[0].names) and names[0] in self.context.bases:
            flat = self.context.objects[names[0]].shape in ("pallet", "frame", "square")
            return "on" if self.sometimes(0.4 * flat) else "in"
        if way.relation == "under" and set(way.rivals) <= set(self.context.bases):
            return "holding"
        return way.relation

    def _relation_slots(self, mention: Mention, rank: int) -> Slots:
        way, plural = mention.way, mention.ref.plural
        assert way is not None
        own = dict(self.slots_of(mention, rank))
        if way.relation == "not colour":
            own |= {"thing": own["shape"], "things": own["shapes"]}
        slots = {
            **own,
            **{
                slot: partial(self.refer, it, rank, Role.NONE)
                for slot, it in zip("cd", way.anchors, strict=False)
            },
            "np": partial(self.rule, "several" if plural else "single", own),
            "one": partial(self.rule, "any single", own),
            "is": "are" if plural else "is",
            "beside": partial(self.rule, f"beside {_SIDE_OF.get(way.relation)}", {}),
            "place": lambda: self.say(self.place(way.area), filled=True),
            "side": lambda: self.say(self.words(f"edge {way.area}"), filled=True),
            "nth": lambda: self.say(self._ordinal(way.number), filled=True),
        }
        if way.form == ANY_FORM and not way.surface and way.relation != "not colour":
            slots["np"] = partial(self.rule, "several objects" if plural else "single", own)
        return {slot: it for slot, it in slots.items() if not (plural and slot == "thing")}

    def _ordinal(self, number: int) -> str:
        short = f"{number}{('st', 'nd', 'rd', 'th')[min(number, 4) - 1]}"
        return short if number > len(_ORDINALS) or self.sometimes(0.15) else _ORDINALS[number - 1]

    def point_out(self, ref: Ref, rank: int, role: Role) -> None:
        """A sentence of its own, after which "it" will do."""
        mention = self.begin(ref, rank, role)
        assert mention.way is not None
        with self.within(mention):
            self.fitting_rule(f"find {self._kind(mention.way)}", self._relation_slots(mention, rank))
        self.say(" ")
        self.pronouns.add(ref)

    def state(self, ref: Ref, matches: bool) -> None:
        """Say that something matches the reference, or that nothing does."""
        mention = self.begin(ref, 0, Role.GUARD)
        way = mention.way
        assert way is not None
        slots, kind = dict(self._relation_slots(mention, 0)), self._kind(way)
        if not kind and way.surface and way.form != ANY_FORM and self.sometimes(0.3):
            slots["np"], kind = partial(self.rule, "single", {"thing": slots["shape"]}), "colour"
        elif kind not in ("", "empty", "itself") and self.sometimes(0.35):  # "there is a block in the bowl"
            slots |= {"after": partial(self.rule, f"lying {kind}", dict(slots))}
            kind = "somewhere"
        with self.within(mention):
            self.fitting_rule(f"{'holds' if matches else 'fails'} {kind or 'there'}", slots)
        self.pronouns.add(ref)

    def place(self, area: str) -> str:
        """Such as "top left corner"."""
        *sides, kind = area.split()
        if area in ("middle", "any corner"):
            return self.words(f"place {kind}")
        if kind == "edge":
            return f"{self.words(f'edge {sides[0]}')} {self.words('place edge')}"
        return self._corner(*sides) + " corner" * self.sometimes(0.9)

    def _corner(self, depth: str, side: str) -> str:
        if self.plain:
            return f"{self.random.choice((depth, 'top' if depth == 'back' else 'bottom'))} {side}"
        joint = self.random.choice("  -")
        if self.sometimes(0.12):
            return COMPASS[depth] + joint * self.sometimes(0.5) + COMPASS[side]
        return joint.join([self.words(f"corner {depth}"), side][:: -1 if self.sometimes(0.06) else 1])
