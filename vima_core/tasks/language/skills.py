"""Draws the clauses that arrange several objects, or move one by an amount."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from vima_core.tasks.language.plan import AREAS, MAX_IN_A_SET, Clause, Ref, Way
from vima_core.tasks.language.referents import ReferentPicker
from vima_core.tasks.language.relational import related_set
from vima_core.tasks.language.scene_context import SceneContext, UnfitError
from vima_core.world.scene import Body
from vima_core.world.shapes.similarity import shows_turns
from vima_core.world.workspace import SIDES

Skill = Callable[[ReferentPicker], Clause]

_LENGTHS = (*range(2, 41), 45, 50, *(5, 10) * 12, *(15, 20) * 7, *(3, 8, 25, 30) * 3)
"""In centimetres."""
_GLYPHS = {"L-shaped block": "L", "ring": "O"}
_WORDS = [
    "AT",
    "ME",
    "AM",
    "GO",
    "TO",
    "ART",
    "RAT",
    "TAR",
    "TEA",
    "EAT",
    "ATE",
    "ARE",
    "EAR",
    "AGE",
    "RAG",
    "TAG",
    "GEM",
    "GET",
    "MET",
    "MAT",
    "ARM",
    "RAM",
    "VET",
    "MEG",
    "TOM",
    "LET",
    "TEAM",
    "MEAT",
    "MATE",
    "TAME",
    "GAME",
    "GATE",
    "GEAR",
    "RATE",
    "TEAR",
    "RAGE",
    "TRAM",
    "MEGA",
    "GRAM",
    "GAVE",
    "TERM",
    "MARE",
    "MORE",
    "LOVE",
    "GOAT",
    "TREE",
    "META",
    "GREAT",
    "GRAVE",
    "GRATE",
    "GAMER",
    "METAL",
    "MARVEL",
]
_LARGER = 1.2
"""The ratio of radii at which one object is plainly larger than another."""


def glyph_of(shape: str) -> str:
    """The letter that a shape can stand for, if any."""
    return shape[-1] if shape.startswith("letter ") else _GLYPHS.get(shape, "")


def _several(picker: ReferentPicker, least: int = 2, most: int = MAX_IN_A_SET) -> Ref:
    """People mostly arrange everything, or everything of one shape."""
    context = picker.context
    if context.sometimes(0.05):
        ref = related_set(context)
    elif context.sometimes(0.06):
        ref = _listed(picker, least)
    else:
        groups = {names: ways for names, ways in context.groups.items() if least <= len(names) <= most}
        whole = [names for names, ways in groups.items() if any(not way.surface for way in ways)]
        names = context.choose(whole if whole and context.sometimes(0.8) else groups)
        ref = Ref(names, groups[names], "all")
    if not least <= len(ref.names) <= most:
        raise UnfitError
    return ref


def _listed(picker: ReferentPicker, least: int = 2) -> Ref:
    members: list[Ref] = []
    for _ in range(max(picker.context.choose((2, 3, 3, 3, 4, 4, 5)), least)):
        members.append(picker.mover({ref.names[0] for ref in members}))
    return Ref(tuple(ref.names[0] for ref in members), quantity="all", members=tuple(members))


def _by(context: SceneContext, ref: Ref, measure: Callable[[Body], float], lead: float) -> Ref:
    """The same objects from the least to the most, if each is plainly more than the last."""
    names = sorted(ref.names, key=lambda name: measure(context.scene[name]))
    values = [measure(context.scene[name]) for name in names]
    if ref.members or any(abs(b / a - 1) < lead for a, b in pairwise(values)):
        raise UnfitError
    return replace(ref, names=tuple(names))


def in_order(context: SceneContext, ref: Ref, order: str) -> Ref:
    """`growing`, `shrinking` or by the `alphabet`."""
    if order != "alphabet":
        return _by(context, ref, lambda it: it.shape.radius ** (1 if order == "growing" else -1), _LARGER - 1)
    if not all(context.scene[name].shape.name.startswith("letter ") for name in ref.names):
        raise UnfitError
    return _by(context, ref, lambda it: ord(it.shape.name[-1]), 0.001)


def _by_size(picker: ReferentPicker, action: str, topic: str, order: str) -> Clause:
    return Clause(action, in_order(picker.context, _several(picker, 2, 5), order), topic=topic, order=order)


def _letters(context: SceneContext) -> list[str]:
    return [name for name in context.movers if glyph_of(context.scene[name].shape.name)]


def _alphabet(picker: ReferentPicker) -> Clause:
    subject = in_order(picker.context, _several(picker), "alphabet")
    return Clause("line", subject, topic="line alphabet", order="alphabet")


def spell(picker: ReferentPicker) -> Clause:
    """Of two like letters, the one further to the left comes first."""
    context = picker.context
    pool = sorted(_letters(context), key=lambda name: context.scene[name].at[1])
    glyphs = [glyph_of(context.scene[name].shape.name) for name in pool]
    count = min(context.choose((2, 3, 3, 3, 4, 4, 4, 5, 6, 7)), len(pool))
    real = [word for word in _WORDS if _names_for(word, pool, glyphs)]
    word = (
        context.choose(real)
        if real and context.sometimes(0.5)
        else "".join(context.random.sample(glyphs, count))
    )
    if len(word) < 2:
        raise UnfitError
    return Clause("spell", Ref(_names_for(word, pool, glyphs), (Way(text=word),), "all"), order="spelt")


def _names_for(word: str, pool: Sequence[str], glyphs: Sequence[str]) -> tuple[str, ...]:
    if not set(word) <= set(glyphs) or any(word.count(it) > glyphs.count(it) for it in word):
        return ()
    waiting = {
        it: iter([name for name, glyph in zip(pool, glyphs, strict=True) if glyph == it]) for it in word
    }
    return tuple(next(waiting[letter]) for letter in word)


def misspell(picker: ReferentPicker) -> Clause:
    """A word that the table lacks a letter for."""
    context = picker.context
    pool = _letters(context)
    glyphs = [glyph_of(context.scene[name].shape.name) for name in pool]
    letters = context.random.sample(glyphs, min(len(glyphs), context.choose((1, 2, 3, 4))))
    letters.insert(context.choose(range(len(letters) + 1)), context.choose("AEGMRTVCSINDHBPU"))
    word = (
        context.choose(context.words).upper()
        if context.words and context.sometimes(0.5)
        else "".join(letters)
    )
    if len(word) < 2 or _names_for(word[:8], pool, glyphs):
        raise UnfitError
    return Clause("spell", Ref((), (Way(text=word),), "all"), order="spelt")


def _tower_with(picker: ReferentPicker, topic: str) -> Clause:
    context, subject = picker.context, _several(picker, 2, 6)
    if topic == "tower on":
        outside = [name for name in (*context.bases, *context.movers) if name not in subject.names]
        return Clause("tower", subject, (picker.referable(outside, moves=False),), topic=topic)
    bottom, top = (picker.referable([name], moves=False) for name in context.random.sample(subject.names, 2))
    others = {"tower bottom": (bottom,), "tower top": (Ref(()), top), "tower ends": (bottom, top)}
    return Clause("tower", subject, others[topic], topic=topic)


def _around(picker: ReferentPicker) -> Clause:
    subject = _several(picker, 3)
    centre = picker.referable([name for name in picker.context.visible if name not in subject.names], False)
    return Clause("circle", subject, (centre,), topic="circle around")


def _line_directed(picker: ReferentPicker) -> Clause:
    heading = picker.context.choose(("horizontal", "vertical", "diagonal"))
    return Clause("line", _several(picker, 2, 6), topic="line directed", heading=heading)


def _tower_at(picker: ReferentPicker) -> Clause:
    return Clause("tower", _several(picker, 2, 6), topic="tower at", area=picker.context.choose(AREAS))


def _whole(action: str, least: int = 2, most: int = MAX_IN_A_SET) -> Skill:
    return lambda picker: Clause(action, _several(picker, least, most))


def _unstack(picker: ReferentPicker) -> Clause:
    context, subject = picker.context, _several(picker)
    if all(context.supports[name] not in context.movers for name in subject.names) and context.sometimes(0.9):
        raise UnfitError
    return Clause("unstack", subject)


def _gather(picker: ReferentPicker) -> Clause:
    return Clause("into", _several(picker), (picker.bystander(picker.context.bases),), topic="gather")


def _gather_at(picker: ReferentPicker) -> Clause:
    return Clause(picker.context.choose(AREAS), _several(picker, 2, 6), topic="gather at")


def _shift(picker: ReferentPicker) -> Clause:
    context = picker.context
    length = context.choose(("bit", "bit", "bit", "lot", "", "", "", *[context.choose(_LENGTHS)] * 5))
    topic = "shift plain" if not length else "shift bit" if length == "bit" and context.sometimes(0.4) else ""
    subject = _several(picker, 2, 3) if context.sometimes(0.05) else picker.mover()
    return Clause("shift", subject, topic=topic, side=context.choose(SIDES), length=length)


def _relative(action: str, topic: str = "") -> Skill:
    def draw(picker: ReferentPicker) -> Clause:
        context, subject = picker.context, picker.mover()
        pool = context.movers if topic == "under" or action == "in place of" else context.visible
        pool = context.bases if context.bases and "corner" in action and context.sometimes(0.5) else pool
        other = picker.referable([name for name in pool if name not in subject.names], moves=False)
        return Clause(action, subject, (other,), topic=topic)

    return draw


def _gap(picker: ReferentPicker) -> Clause:
    context = picker.context
    length = context.choose(("bit", "bit", "lot", "lot", min(context.choose(_LENGTHS), 25)))
    topic = f"gap {length if isinstance(length, str) else 'length'}"
    return replace(_relative("gap", topic)(picker), side=context.choose(SIDES), length=length)


def _turn(topic: str, sizes: Sequence[int]) -> Skill:
    def draw(picker: ReferentPicker) -> Clause:
        context = picker.context
        subject = picker.mover({name for name, body in context.scene.items() if not shows_turns(body.shape)})
        degrees = context.choose(sizes) * (1 if sizes == (180,) else context.choose((-1, 1)))
        return Clause("turn", subject, degrees=degrees, topic=topic)

    return draw


def _upright(picker: ReferentPicker) -> Clause:
    scene = picker.context.scene
    return Clause(
        "upright", picker.mover({n for n in scene if not scene[n].shape.name.startswith("letter ")})
    )


ARRANGEMENTS: dict[str, tuple[float, Skill]] = {
    "tower": (9, _whole("tower", 2, 7)),
    "tower at": (7, _tower_at),
    **{
        f"tower {how}": (1.5, partial(_tower_with, topic=f"tower {how}"))
        for how in ("on", "bottom", "top", "ends")
    },
    "tower listed": (3, lambda picker: Clause("tower", _listed(picker), topic="tower listed")),
    "tower by size": (3, partial(_by_size, action="tower", topic="tower by size", order="shrinking")),
    "unstack": (9, _unstack),
    "line": (6, _whole("line")),
    "line directed": (10, _line_directed),
    "line listed": (2, lambda picker: Clause("line", _listed(picker), topic="line listed")),
    **{
        f"line {order}": (2, partial(_by_size, action="line", topic=f"line {order}", order=order))
        for order in ("growing", "shrinking")
    },
    "line alphabet": (5, _alphabet),
    "spell": (22, spell),
    "circle": (5, _whole("circle", 3)),
    "circle around": (3, _around),
    "corners": (7, _whole("corners", 2, 4)),
    "match": (7, _whole("match")),
    "mismatch": (7, _whole("mismatch")),
    "sort colour": (4, _whole("sort colour", 3)),
    "sort shape": (3, _whole("sort shape", 3)),
    "sort size": (2, _whole("sort size", 3)),
    "tidy": (3, _whole("tidy", 1)),
    "gather": (6, _gather),
    "gather at": (7, _gather_at),
}
"""Each with its odds, which are higher for those that few tables allow."""
AMOUNTS: dict[str, tuple[float, Skill]] = {
    "shift": (18, _shift),
    "gap": (13, _gap),
    "closer": (4, _relative("closer")),
    "farther": (4, _relative("farther")),
    "farthest": (1, _relative("farthest corner", "farthest")),
    "nearest corner": (5, _relative("nearest corner")),
    "farthest corner": (5, _relative("farthest corner")),
    "in place of": (3, _relative("in place of")),
    "under": (2, _relative("onto", "under")),
    "area": (12, lambda picker: Clause(picker.context.choose(AREAS), picker.mover(), topic="area")),
    "across": (2, lambda picker: Clause("across", picker.mover())),
    "aside": (2, lambda picker: Clause("aside", picker.mover())),
    "upright": (6, _upright),
    "turn bit": (2, _turn("turn bit", (20,))),
    "turn some": (2, _turn("turn some", (90,))),
    "turn half": (2, _turn("turn half", (180,))),
    "turn signed": (4, _turn("turn signed", (*range(10, 185, 5), *(30, 45, 60, 90, 90) * 4))),
    "turn any": (4, _turn("turn", range(8, 353))),
}
SKILLS = ARRANGEMENTS | AMOUNTS
