"""Expands patterns, and finds words for the objects that a plan refers to."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from random import Random

from vima_core.tasks.language.descriptions import (
    ANY_FORM,
    EXTREMES,
    PATTERNS,
    Surface,
    forms_for,
    surfaces_for,
)
from vima_core.tasks.language.patterns import Pattern, grammar, slots_in
from vima_core.tasks.language.plan import Plan, Ref, Role, Way
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.tasks.language.utterance import Mention, Piece
from vima_core.world.textures.catalogue import COLOURS

Slots = Mapping[str, str | Callable[[], object]]
"""What fills each slot: words, or a function that says some."""

NUMBERS = ("", "one", "two", "three", "four", "five", "six", "seven", "eight")
_LINKS = {Role.COLOUR_MODEL: "same_colour", Role.SHAPE_MODEL: "same_shape", Role.HOLDER: "contents"}
_LISTED_EXTREMES = {"large": "larger", "small": "smaller", "left": "leftmost", "right": "rightmost"}
_SIZES = EXTREMES[4:]
_COLOUR_ORDER = ("dark", *COLOURS)


def _weight_of_extreme(way: Way) -> float:
    if not way.extreme:
        return 1.0
    return (1.5 if way.extreme in _SIZES else 0.25) * (0.3 if way.surface else 1)


class Phraser:
    """Collects the pieces of one wording, from left to right.

    A `plain` one says "the red star" or shows a picture, and uses no synonym.
    """

    def __init__(self, context: SceneContext, plan: Plan, random: Random, plain: bool = False) -> None:
        self.context, self.plan, self.random, self.plain = context, plan, random, plain
        self._grammar = grammar(context.wide, context.stage.patterns)
        self.pieces: list[Piece] = []
        self.mentions: dict[Ref, Mention] = {}
        """The latest of each."""
        self.passages: list[list[Piece]] = []
        """The stretches that could stand alone as a prompt."""
        self.pronouns: set[Ref] = set()
        """What has just been pointed out, so that "it" will do."""
        self.nicknames: dict[Ref, str] = {}
        self._open: Mention | None = None
        self._pictures = random.choice((0.0, 0.0, 0.35, 0.35, 1.0))
        self._terseness = random.choice((0.02, 0.02, 0.02, 0.9)) if context.wide else 0.0
        self._ways: dict[Ref, Way] = {}

    def sometimes(self, odds: float) -> bool:
        return self.random.random() < odds

    def say(self, text: str, filled: bool = False) -> None:
        self.pieces.append(Piece(text, self._open, filled=filled))

    def rule(self, name: str, slots: Slots) -> None:
        self.expand(self.random.choice(self._grammar[name]), slots)

    def fitting_rule(self, name: str, slots: Slots) -> None:
        """Draw among the patterns whose slots can all be filled."""
        for _ in range(30):
            needed = slots_in(pattern := self.random.choice(self._grammar[name]))
            if needed <= slots.keys():
                begin = slots["[]" if "[]" in needed else "["] if "[" in needed else None
                subject = begin() if callable(begin) else None
                self.expand(pattern, slots, subject if isinstance(subject, Mention) else None)
                return
        raise UnfitError

    def expand(self, pattern: Pattern, slots: Slots, subject: Mention | None = None) -> None:
        for node in pattern:
            if isinstance(node, str):
                self.say(node)
            elif node.kind == "choice":
                self.expand(self.random.choice(node.options), slots, subject)
            elif node.kind == "rule":
                self.rule(node.name, slots)
            elif node.kind == "subject":
                with self.within(subject):
                    self.expand(node.options[0], slots)
            elif isinstance(value := slots[node.name], str):
                self.say(value, filled=True)
            else:
                value()

    def words(self, name: str) -> str:
        """Draw from a rule that has no slots."""
        start = len(self.pieces)
        self.rule(name, {})
        said, self.pieces[start:] = self.pieces[start:], []
        return "".join(piece.text for piece in said)

    @contextmanager
    def passage(self) -> Iterator[None]:
        start = len(self.pieces)
        yield
        self.passages.append(self.pieces[start:])

    @contextmanager
    def within(self, mention: Mention | None) -> Iterator[None]:
        outer, self._open = self._open, mention
        yield
        self._open = outer

    def begin(self, ref: Ref, rank: int, role: Role) -> Mention:
        """Choose how to refer to `ref`, as before if that still leaves no doubt."""
        moved = {name for clause in self.plan.clauses[:rank] for name in clause.movers}
        ways = [way for way in ref.ways if not moved.intersection(way.rivals)] or ref.ways
        if ways and self._ways.get(ref) not in ways:
            self._ways[ref] = self.choose_way(ways)
        way = self._ways.get(ref)
        self.mentions[ref] = Mention(ref, way, [(rank, role)])
        return self.mentions[ref]

    def choose_way(self, ways: Sequence[Way]) -> Way:
        pictured = self.sometimes(self._pictures)
        pool = [way for way in ways if bool(way.picture) == pictured] or ways
        if self.plain:
            pool = (
                [way for way in pool if not way.extreme] or [way for way in ways if not way.extreme] or pool
            )
        weights = [
            (0.4 + 4 * (self._terseness > 0.5) if way.form == ANY_FORM else 1) * _weight_of_extreme(way)
            for way in pool
        ]
        return self.random.choices(pool, weights)[0]

    def refer(self, ref: Ref, rank: int, role: Role) -> None:
        if ref.members:
            self.enumerate(ref.members, rank, role)
        elif ref in self.nicknames:
            self.say(f"{self.random.choice(('the', 'the', 'a'))} {self.nicknames[ref]}", filled=True)
        elif ref in self.pronouns:
            self.pronouns.remove(ref)
            self.say(self.random.choice(("it", "it", "it", "that one", "that", "this one")))
        else:
            with self.within(mention := self.begin(ref, rank, role)):
                self._describe(mention, rank)

    def enumerate(self, refs: Sequence[Ref], rank: int, role: Role) -> None:
        members = (partial(self.refer, member, rank, role) for member in refs)
        self.rule(f"list {len(refs)}", dict(zip("abcde", members, strict=False)))

    def _describe(self, mention: Mention, rank: int) -> None:
        if mention.ref.frames:
            self._show(mention.ref.frames)
        else:
            self.rule(self._rule_for(mention), self.slots_of(mention, rank))

    def _show(self, frames: Sequence[str]) -> None:
        gap = (
            " " if self.plain else self.random.choice((" ", " ", " ", " ", ", ", ", ", " then ", " -> ", ""))
        )
        for index, name in enumerate(frames):
            self.say(gap * bool(index))
            self.pieces.append(Piece("", self._open, name))

    def _rule_for(self, mention: Mention) -> str:
        ref, way = mention.ref, mention.way
        if self.plain:
            simple = way and not way.extreme and ref.quantity == "one"
            return (
                ("plain picture" if way.picture else "plain one")
                if simple and way
                else self._own_rule(mention)
            )
        listed = f"phrase {self._meaning(mention)}"
        borrowed = listed in self._grammar and (
            ref.link or not (way and way.picture and ref.quantity != "one")
        )
        return listed if borrowed and self.sometimes(0.2) else self._own_rule(mention)

    def _meaning(self, mention: Mention) -> str:
        """The heading in the phrasebook whose phrases fit this mention, if any does."""
        ref, way = mention.ref, mention.way
        if ref.link or not way:
            return _LINKS[ref.link[0]] if ref.link else ""
        if ref.rest:
            return ""
        if ref.quantity == "some":
            return "number" * (ref.count > 1)
        if ref.quantity == "all":
            return "both" if len(ref.names) == 2 and self.sometimes(0.5) else "all"
        if way.extreme:
            return _LISTED_EXTREMES.get(way.extreme, "") * (not way.surface and not way.picture)
        if way.picture:
            return "by_picture"
        if way.form != ANY_FORM:
            return "by_colour_and_shape" if way.surface else "by_shape"
        patterned = {frozenset({"stripe"}): "by_stripes", frozenset({"dot"}): "by_dots"}
        return patterned.get(way.surface, "by_colour" * bool(way.surface))

    def _own_rule(self, mention: Mention) -> str:
        ref, way = mention.ref, mention.way
        if ref.link:
            inside = ref.link[1].names[0] in self.context.bases
            return ("held in" if inside else "held on") if way else _LINKS[ref.link[0]]
        assert way is not None
        if ref.rest:
            return "rest"
        identical = ref.names and [*ref.names] == self.context.twins(ref.names[0])
        if ref.count == 1 and identical and self.sometimes(0.75):  # any one of them will do
            return "plain picture" if way.picture else "plain one"
        if ref.count == 1 and way == Way() and self.context.wide:
            return "anything"
        if ref.quantity == "some":
            special = {1: ["some 1", "some 1", "some 1 of"], 2: ["some"] * 9 + ["some 2"]}
            return self.random.choice(special.get(ref.count, ["some"]))
        if ref.quantity == "all":
            if len(ref.names) == 2 and self.sometimes(0.45):
                return "both"
            if way.form == ANY_FORM and not way.picture and (not way.surface or self.sometimes(0.25)):
                return "every coloured" if way.surface else "all things"
            return "all pictured" if way.picture else "all"
        if way.extreme:
            return "size" if way.extreme in _SIZES else "place"
        if way.surface and way.form == ANY_FORM and self.context.wide and self.sometimes(self._terseness):
            return "colour alone"
        return "picture" if way.picture else "one"

    def slots_of(self, mention: Mention, rank: int) -> Slots:
        ref, way = mention.ref, mention.way or Way()
        pictured = self._described(way.picture) if way.picture else way

        def picture() -> None:
            self.pieces.append(Piece("", self._open, way.picture))

        def noun(plural: bool, adjective: bool) -> None:
            with self.within(mention):
                if way.picture and (ref.quantity != "one" or way.extreme or way.relation or ref.link):
                    picture()
                    return
                words = self._noun(pictured.form, plural, bare=not (pictured.surface and adjective))
                self.say(f"{self._adjective(pictured.surface)} {words}".strip() if adjective else words, True)

        return {
            **({"c": partial(self.refer, ref.link[1], rank, ref.link[0])} if ref.link else {}),
            "picture": picture,
            "shape": partial(noun, False, False),
            "shapes": partial(noun, True, False),
            "thing": partial(noun, False, True),
            "things": partial(noun, True, True),
            "colour": lambda: self.say(self._adjective(way.surface), filled=True),
            "after": partial(self._after, way.surface),
            "n": lambda: self.say(self.random.choice((NUMBERS[ref.count],) * 2 + (str(ref.count),)), True),
            "two": partial(self.say, "two " * (len(way.rivals) == 2)),
            "extreme": partial(self.rule, str(way.extreme), {}),
            "most": partial(self.rule, f"most {way.extreme}", {}),
            "where": partial(self.rule, f"where {way.extreme}", {}),
        }

    def _described(self, name: str) -> Way:
        """Words that are true of a picture."""
        thing = self.context.objects[name]
        forms = forms_for(thing.shape)
        return Way(
            None, self.random.choice(surfaces_for(thing.texture)), self.random.choice(forms[1:] or forms)
        )

    def word(self, word: str) -> str:
        if self.plain:
            return {"stripe": "striped", "dot": "polka dot", "round": "disc"}.get(word, word)
        return self.words(f"word {word}") if f"word {word}" in self._grammar else word

    def _noun(self, form: str, plural: bool, bare: bool) -> str:
        noun = self.word(form)
        if form.startswith("strange") and self.context.words and self.sometimes(0.25):
            noun = self.random.choice(self.context.words)
        if form.startswith("letter ") and not self.plain:
            noun = self.random.choice((form, form, form, form[-1], f"{form[-1]} shape", f"{form[-1]} block"))
        if noun == "one" and bare and plural:
            noun = "object"
        return self.pluralised(noun) if plural else noun

    @staticmethod
    def pluralised(noun: str) -> str:
        head, *rest = noun.partition(" with ")
        return "".join([head, "es" if head.endswith(("s", "x", "sh")) else "s", *rest])

    def _colours(self, surface: Surface) -> str:
        """In the order of the catalogue's names, mostly."""
        ranks = {word: _COLOUR_ORDER.index(word) for word in surface if word in _COLOUR_ORDER}
        colours = sorted(surface - {"dark", *PATTERNS}, key=lambda word: (ranks.get(word, 99), word))
        if not self.plain and self.sometimes(0.25):
            colours.reverse()
        joint = " and " if self.plain else self.random.choice((" and ",) * 6 + ("-and-", "-", "/", " & "))
        return "dark " * ("dark" in surface) + joint.join(map(self.word, colours))

    def _adjective(self, surface: Surface) -> str:
        words = [self._colours(surface), *map(self.word, surface.intersection(PATTERNS))]
        if len(words) == 1 and words[0] and not self.plain and self.sometimes(0.06):
            return self.random.choice((f"{words[0]}-coloured", f"{words[0]} colored"))
        return " ".join(words).strip()

    def _after(self, surface: Surface) -> None:
        pattern = next(iter(surface.intersection(PATTERNS)), None)
        if pattern and self.sometimes(0.7):
            marks = self.words(f"marks {pattern}")
            article = "a " * marks.startswith("a ")
            described = f"{article}{self._colours(surface)} {marks.removeprefix(article)}"
            self.rule("after pattern", {"marks": " ".join(described.split())})
        elif surface:
            self.rule("after colour", {"colour": self._adjective(surface)})
