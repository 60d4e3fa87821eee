"""Whole prompts as people type them, each annotated with what it means on any table.

A line of a file in `wordings/annotated/` is `WORDS => CLAUSE; CLAUSE`, as in

    [reds|red things] go in [the bowl by [the star]|bowl: next_to] => into 1 2

Brackets mark the phrases, which are numbered in the order in which they open. What a phrase means follows
`|`, unless its own words say that plainly: a description, and perhaps `:` and a selector. A selector's
landmarks are the phrases inside it, or else numbers. A clause is an action, its phrases (`-` for none, `1+2`
for a list) and its options.
"""

import re
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from vima_core.models.planner.schema import (
    ACTIONS,
    AREAS,
    CLAUSE_FIELDS,
    PHRASE_FIELDS,
    REFUSALS,
    WITH_A_PLACE,
)
from vima_core.tasks.language.descriptions import ANY_FORM, EXTREMES, FORMS, Surface, all_surfaces
from vima_core.tasks.language.phrasing import NUMBERS
from vima_core.tasks.language.plan import MAX_CLAUSES, Way
from vima_core.tasks.language.relational import ANCHORS

PRONOUNS = ("it", "them", "there", "other", "other-place")
_NOUNS = {
    **{form.lower(): form for form in FORMS},
    **{form[-1].lower(): form for form in FORMS if form.startswith("letter ")},
    **dict.fromkeys(("", "thing", "one", "shape", "piece", "item", "stuff"), ANY_FORM),
    **dict.fromkeys(("disc", "disk", "circle"), "round"),
    **dict.fromkeys(("l", "l block", "l shape"), "L-shaped block"),
    "unknown": "strange noun",
    "unknown place": "strange place",
}
_ADJECTIVES = {word: word for surface in all_surfaces() for word in surface} | {
    **dict.fromkeys(("striped", "stripy"), "stripe"),
    **dict.fromkeys(("dotted", "spotted", "spotty"), "dot"),
    "gray": "grey",
}
_FILLERS = {"the", "an", "any", "that", "this", "those", "these", "my", "your", "of", "and"}
_EVERY = {"all", "every", "each", "everything", "both"}
_LANDMARKS = {
    **dict.fromkeys((*EXTREMES, "middle", "top", "bottom", "alone", "empty", "full", "odd", "area"), 0),
    **dict.fromkeys(("not colour", "not shape"), 0),
    **ANCHORS,
    "other": 1,
}
"""How many each selector takes."""
_PHRASES = {
    **dict.fromkeys(ACTIONS, (1, 1)),
    **dict.fromkeys((*WITH_A_PLACE, "nearest corner", "farthest corner", "empty"), (2, 2)),
    **dict.fromkeys(("out_of", "circle"), (1, 2)),
    **dict.fromkeys(("undo", "reset", "reverse", *REFUSALS), (0, 0)),
    "between": (3, 3),
    "tower": (1, 3),
    "again": (0, 2),
    "no place": (1, 1),
}
"""The fewest and the most that each action takes."""
_OPTIONS: dict[str, dict[str, tuple[object, ...]]] = {
    "at": dict.fromkeys(("area", "tower"), AREAS[1:]),
    "side": dict.fromkeys(("shift", "gap"), CLAUSE_FIELDS["side"]),
    "by": dict.fromkeys(("shift", "gap"), tuple(map(str, CLAUSE_FIELDS["length"]))),
    "degrees": {"turn": tuple(map(str, range(-355, 360)))},
    "heading": {"line": CLAUSE_FIELDS["heading"]},
    "order": dict.fromkeys(("line", "tower"), PHRASE_FIELDS["order"][:-1]),
}
"""For each option, the actions that take it, with its values."""
_NEEDED = {"area": {"at"}, "shift": {"side"}, "gap": {"side", "by"}, "turn": {"degrees"}}


@dataclass(eq=False)
class Marked:
    """A stretch of the words, with what it means."""

    parts: list["str | Marked"] = field(default_factory=list)
    way: Way = field(default_factory=Way)
    landmarks: tuple["Marked", ...] = ()
    plural: bool = False
    count: int = 0
    """How many of those that fit it asks for, if it says."""
    pair: bool = False
    """Whether it says that just two fit."""

    @property
    def own_words(self) -> str:
        return " ".join(part for part in self.parts if isinstance(part, str))


class Step(NamedTuple):
    action: str
    phrases: tuple[tuple[Marked, ...], ...]
    """The subject's list, and then each other phrase alone, or nothing."""
    options: dict[str, str]
    spared: tuple[Marked, ...]
    guard: Marked | None
    unless: bool


@dataclass(frozen=True, eq=False)
class Annotated:
    text: str
    words: Marked
    phrases: list[Marked]
    steps: list[Step]
    later: bool
    """Whether it is a follow-up. Its clauses then begin with `later:`."""


@cache
def annotated_prompts(batches: int) -> list[Annotated]:
    """A file's name begins with the number of its batch. A trained batch is never changed."""
    if batches < 1:
        return []
    folder = files("vima_core.tasks.language") / "wordings" / "annotated"
    names = sorted(it.name for it in folder.iterdir() if it.name.startswith(f"{batches}-"))
    lines = (line for name in names for line in (folder / name).read_text("utf-8").splitlines())
    return annotated_prompts(batches - 1) + [parse_line(line) for line in lines if not line.startswith("#")]


def parse_line(line: str) -> Annotated:
    """Raises ValueError, with the fault."""
    text, _, clauses = line.rpartition(" => ")
    words, meanings = _marked(text)
    phrases = [*meanings]
    for phrase, meaning in meanings.items():
        _explain(phrase, meaning or phrase.own_words, phrases)
    steps = [_step(clause.split(), phrases) for clause in clauses.removeprefix("later:").split(";")]
    _check(len(steps) <= MAX_CLAUSES, "too many clauses")
    named = [it for step in steps for listed in (*step.phrases, step.spared, [step.guard]) for it in listed]
    _check({*phrases} <= {*named, *(it for each in phrases for it in each.landmarks)}, "a phrase is unused")
    later = clauses.startswith("later:")
    _check(later or all(it.phrases[:1] != ((),) or it.action == "empty" for it in steps), "no subject")
    return Annotated(text, words, phrases, steps, later)


def _check(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def _marked(text: str) -> tuple[Marked, dict[Marked, str]]:
    _check(text and not re.search("[{}]", text), "no words, or braces")
    stack, meanings = [Marked()], dict[Marked, str]()
    for symbol in filter(None, re.split(r"(\[|(?:\|[^\[\]|]*)?\])", text)):
        if symbol == "[":
            stack[-1].parts.append(phrase := Marked())
            stack.append(phrase)
            meanings[phrase] = ""
        elif symbol.endswith("]"):
            _check(
                len(stack) > 1 and re.search(r"\w", stack[-1].own_words), "a phrase has no words of its own"
            )
            meanings[stack.pop()] = symbol[1:-1].strip()
        else:
            _check("|" not in symbol, "a meaning goes last in its brackets")
            stack[-1].parts.append(symbol)
    _check(len(stack) == 1, "a bracket is open")
    return stack[0], meanings


def _explain(phrase: Marked, meaning: str, phrases: list[Marked]) -> None:
    description, _, selector = meaning.lower().partition(":")
    if (alone := description.strip()) == "word":
        phrase.way, phrase.plural = Way(text=re.sub(r"[\W_]", "", phrase.own_words).upper()), True
    elif alone in (*PRONOUNS, "rest"):
        phrase.way, phrase.plural = Way(relation=alone), alone in ("them", "rest")
    else:
        _describe(phrase, description.split())
    inner = tuple(part for part in phrase.parts if isinstance(part, Marked))
    if not selector.strip():
        _check(not inner, "a phrase with another inside needs a selector")
        return
    _check(not phrase.way.relation and not phrase.way.text, "a pronoun takes no selector")
    name, *arguments = selector.split()
    name, number, area = name.replace("-", " "), 0, ""
    _check(name in _LANDMARKS, f"unknown selector {name}")
    if name == "area":
        area, arguments = " ".join(arguments).replace("-", " "), []
        _check(area in AREAS[1:], f"unknown area {area}")
    elif name in EXTREMES[:4]:
        _check(not phrase.plural, "for several at a side, use an area")
        name, area, number, arguments = "nth", name, int(next(iter(arguments), 1)), []
    phrase.landmarks = tuple(it for each in arguments for it in _numbered(each, phrases)) or inner
    _check(len(phrase.landmarks) == _LANDMARKS.get(name, 0), f"{name} has the wrong number of landmarks")
    _check(all(it is not phrase and phrase not in it.landmarks for it in phrase.landmarks), "a circle")
    phrase.way = phrase.way._replace(relation=name, number=number, area=area)


def _describe(phrase: Marked, words: list[str]) -> None:
    """From such words as "two red stars" or "the A"."""
    words = [word for at, word in enumerate(words) if word != "a" or at + 1 == len(words)]
    counts = {word: int(word) if word.isdigit() else NUMBERS.index(word) for word in words if _counts(word)}
    surface: Surface = frozenset(_ADJECTIVES[word] for word in words if word in _ADJECTIVES)
    rest = [word for word in words if word not in {*_ADJECTIVES, *_FILLERS, *_EVERY, *counts}]
    noun = " ".join(rest[len(rest) > 1 and rest[0] == "one" :])
    singular = next(
        (it for it in (noun, noun.removesuffix("s"), noun.removesuffix("es")) if it in _NOUNS), None
    )
    _check(singular is not None and surface in all_surfaces(), f"unknown description: {' '.join(words)}")
    phrase.way = Way(surface=surface, form=_NOUNS[singular or ""])
    count = max(counts.values(), default=0)
    phrase.plural = singular != noun or noun == "stuff" or not _EVERY.isdisjoint(words) or count > 1
    whole = words[0] in ("the", "those", "these", *_EVERY) and "of" not in words  # as in "the two stars"
    phrase.pair, phrase.count = "both" in words or (whole and count == 2), count * (count > 1 and not whole)


def _counts(word: str) -> bool:
    return word in NUMBERS[2:] or word in set("12345678")


def _numbered(text: str, phrases: list[Marked]) -> tuple[Marked, ...]:
    numbers = [int(it) for it in text.split("+") if text != "-"]
    _check(all(0 < it <= len(phrases) for it in numbers), f"no phrase {text}")
    return tuple(phrases[it - 1] for it in numbers)


def _step(words: list[str], phrases: list[Marked]) -> Step:
    action = " ".join(words[:1]).replace("-", " ")
    _check(action in _PHRASES, f"unknown action {action}")
    named = tuple(_numbered(word, phrases) for word in words[1:] if "=" not in word)
    least, most = _PHRASES[action]
    _check(least <= len(named) <= most, f"{action} takes {least} to {most} phrases")
    _check(all(len(it) < 2 for it in named[1:]), "only a subject can be a list")
    _check(all(named[1:least]) and (action != "empty" or not named[0]), f"{action} has its phrases amiss")
    options = dict(word.split("=") for word in words[1:] if "=" in word)
    spared, unless = _numbered(options.pop("except", "-"), phrases), "unless" in options
    guards = _numbered(options.pop("unless" if unless else "if", "-"), phrases)
    options = {name: value.replace("-", " ") if name == "at" else value for name, value in options.items()}
    for name, value in options.items():
        _check(value in _OPTIONS.get(name, {}).get(action, ()), f"{action} takes no {name}={value}")
    _check(_NEEDED.get(action, set()) <= options.keys(), f"{action} needs {_NEEDED.get(action)}")
    _check(
        (action == "spell") == any(it.way.text for it in named[0]) if named else True, "spell takes a word"
    )
    return Step(action, named, options, spared, next(iter(guards), None), unless)
