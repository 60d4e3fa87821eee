"""The patterns that wordings are made from, and the files that hold them.

In a pattern, `(a|b|)` is a choice, `<name>` another rule, `{name}` a slot that the speaker fills, and
`[...]` the words that refer to the subject. A line that begins with `3*` is drawn three times as often.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import chain, product
from typing import Any, Literal, NamedTuple

import yaml

from vima_core.world.textures.catalogue import COLOURS

Wordings = Literal["trained", "validation", "held-out"]
"""The phrasebook that training uses, or one of the two sets that it never sees."""


class Node(NamedTuple):
    kind: Literal["choice", "rule", "slot", "subject"]
    name: str = ""
    options: tuple["Pattern", ...] = ()


Pattern = tuple[str | Node, ...]

FAMILY_SLOTS = {
    "place": (
        *(f"{end} {side} corner" for end in ("top", "bottom") for side in ("left", "right")),
        *(f"{side} side" for side in ("left", "right", "top", "bottom")),
    ),
    "side_of": ("left of", "right of", "behind", "in front of"),
    "nth": ("first", "second", "third", "fourth"),
    "side": ("left", "right", "front", "back"),
    "direction": ("horizontal", "vertical", "diagonal"),
}
"""What fills the slots of the families' sentences. The other slots take a colour."""

_COLOUR = re.compile(rf"\b({'|'.join(COLOURS)})\b", re.IGNORECASE)
_GRAMMAR = ("clauses", "phrases", "sentences")
_WIDE_GRAMMAR = (*_GRAMMAR, "arrangements", "amounts", "references", "follow-ups", "declines", "glue")
_SYMBOL = re.compile(r"(\{[\w ]+\}|[\[\]]|<\w[\w ]*>|[()|])")
_PLAIN_SYMBOL = re.compile(r"(\{[\w ]+\}|[\[\]])")
_NOUN_PHRASE = re.compile(r"\(?(the|that|th[io]se?|wh\w+ever|every\w*|anything|each|all|both|exactly)\b")
_QUALIFIER = re.compile(r"\b(all|every|each|both|none|no|not|colou?r|shape|size|two|same)\b")
_PAIR = re.compile(r"<([^<>/]*)/([^<>/]*)>")


@cache
def parse(text: str, plain: bool = False) -> Pattern:
    """A `plain` pattern has no choices or rules, so its round brackets are text."""
    symbols = (_PLAIN_SYMBOL if plain else _SYMBOL).split(text)
    stack: list[list[list[str | Node]]] = [[[]]]
    for index, symbol in enumerate(symbols):
        if index % 2 == 0:
            stack[-1][-1] += [symbol] * bool(symbol)
        elif symbol in "([":
            stack.append([[]])
        elif symbol == "|":
            stack[-1].append([])
        elif symbol in ")]":
            options = tuple(map(tuple, stack.pop()))
            stack[-1][-1].append(Node("choice" if symbol == ")" else "subject", options=options))
        else:
            stack[-1][-1].append(Node("slot" if symbol[0] == "{" else "rule", symbol[1:-1]))
    ((pattern,),) = stack
    return tuple(pattern)


@cache
def slots_in(pattern: Pattern) -> frozenset[str]:
    """With `[]` for brackets that hold no noun, and `[` for any."""
    found = set[str]()
    for node in pattern:
        if not isinstance(node, str):
            inner = frozenset[str]().union(*map(slots_in, node.options))
            found |= inner | ({node.name} if node.kind == "slot" else set())
            if node.kind == "subject":
                found |= {"["} if inner else {"[", "[]"}
    return frozenset(found)


@cache
def load_wordings(name: str) -> Any:
    """A file of `wordings/`, with every value as text."""
    return yaml.load(
        (files("vima_core.tasks.language") / "wordings" / f"{name}.yaml").read_bytes(), yaml.CBaseLoader
    )


@cache
def sentences(wordings: Wordings) -> dict[str, list[str]]:
    """Whole prompts, by meaning."""
    return {meaning: list(listed) for meaning, listed in load_wordings(wordings).items()}


def halves(pair: str) -> tuple[str, str]:
    """The two readings of a template with `<first/second>` choices."""
    return _PAIR.sub(r"\1", pair), _PAIR.sub(r"\2", pair)


@cache
def grammar(wide: bool, more: tuple[str, ...] = ()) -> dict[str, list[Pattern]]:
    """The wording suite asks in the narrow one, and the reader trains on the wide one."""
    rules: dict[str, list[Pattern]] = defaultdict(list)
    for file in (*(_WIDE_GRAMMAR if wide else _GRAMMAR), *more):
        for name, lines in load_wordings(file).items():
            for line in str(lines).splitlines():
                weight, _, text = line.rpartition("* ")
                rules[name] += [parse(text)] * int(weight or 1)
    for meaning, listed in sentences("trained").items():
        if borrowed := [phrase for text in listed for phrase in _subject_phrase(text)]:
            rules[f"phrase {meaning}"] = borrowed
    return dict(rules)


def _subject_phrase(text: str) -> Iterator[Pattern]:
    """The words for the subject, if they stand together and so fit into any other sentence."""
    phrases = re.findall(r"\[(.*?)\]", text)
    rest = re.sub(r"\[.*?\]", "", text)
    whole = len(phrases) == 1 and set(re.findall(r"\{(\w+)\}", rest)) == {"b"} and not _QUALIFIER.search(rest)
    if whole and _NOUN_PHRASE.match(phrases[0]):
        yield parse(phrases[0])


@cache
def vocabulary() -> frozenset[str]:
    """The words that have a meaning in a noun phrase."""
    lines = (
        text
        for file in _WIDE_GRAMMAR
        for name, text in load_wordings(file).items()
        if name.startswith("word ")
    )
    return frozenset(re.findall(r"[a-z]+", " ".join([*lines, *COLOURS])))


def skeleton(text: str) -> str:
    """The words of a wording, with one mark for each run of slots."""
    marked = re.sub(r"\{[\w ]+\}", " _ ", text.casefold().replace("'", ""))
    return re.sub(r"_( _)+", "_", " ".join(re.findall(r"\w+", marked)))


def colourless(text: str) -> str:
    """The skeleton in which colours count as slots too."""
    return skeleton(_COLOUR.sub("{x}", text))


@cache
def set_aside() -> frozenset[str]:
    """The skeletons that training must not show."""
    return set_aside_templates() | set_aside_prompts()


@cache
def set_aside_templates() -> frozenset[str]:
    """Any phrase may fill their slots."""
    found = set[str]()
    for wordings in ("validation", "held-out"):
        found |= {skeleton(half) for text in chain(*sentences(wordings).values()) for half in halves(text)}
        found |= set(map(skeleton, chain(*load_wordings(f"follow-ups-{wordings}").values())))
    return frozenset(found - {""})


@cache
def set_aside_prompts() -> frozenset[str]:
    """Their slots are colours and pictures alone."""
    found = set[str]()
    for wordings in ("validation", "held-out"):
        tables = chain(load_wordings(f"visitors-{wordings}"), load_wordings(f"declines-{wordings}"))
        found |= {colourless(prompt["text"]) for table in tables for prompt in table["prompts"]}
        for text in chain(*load_wordings(f"families-{wordings}").values()):
            used = {slot: values for slot, values in FAMILY_SLOTS.items() if f"{{{slot}}}" in text}
            for values in product(*used.values()):
                found.add(
                    colourless(text.format_map(defaultdict(lambda: "{x}", zip(used, values, strict=True))))
                )
    return frozenset(found - {""})
