"""Spots the words of a prompt that tell an object by its place, such as "the left bowl".

The judge and the shuffler use this, to know when a place is part of what was asked. No policy does.
"""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial

import numpy as np

from vima_core.prompt import Document
from vima_core.prompt.text import Slot
from vima_core.utils.arrays import Floats, Ints, Mask, Point
from vima_core.world.shapes import CATALOGUE
from vima_core.world.workspace import CENTRE

_ACROSS = r"left|right|west|east"
_ALONG = r"front|back|rear|top|bottom|upper|lower|north|south"
_CENTRAL = r"middle|cent(?:re|er|ral)"
_NEARNESS = r"near(?:er|est)?|close(?:r|st)?|f[au]r(?:ther|thest)?"
_DISTANCE = f"{_NEARNESS}|next to|beside"
_ANY_THING = r"one|object|thing|item|shape|piece"

_QUALIFIER = rf"(?:{_ACROSS}|{_ALONG}|{_CENTRAL}|{_NEARNESS}|corner|edge)(?:-?most|-hand)?"
"""It can stand before a noun."""
_PLACE = rf"(?:(?!top of){_QUALIFIER}|next to|beside|behind|between|above|below)"
_ADJECTIVE = r"(?!(?:an?|the|of|to|from|in|into|on|onto|at|and|then|with|it|goes)\b)[\w-]+"
_LINK = r"(?:[a-z]|that|which|is|lies|lying|sitting|on|at|in|to|by|from|the|my|your|very)"
_ANY_NOUN = "|".join(
    dict.fromkeys(max(name.casefold().split()[::-1], key=lambda it: len(it) > 1) for name in CATALOGUE)
)
_LEVEL = 0.02
"""Places that differ by less, in metres, are level."""
_SYNONYMS = {"block": "cube|brick|box", "round": "circle|disc|disk", "container": "box|bin", "pan": "pot"}


def words_of(document: Document) -> str:
    """The text in lower case, with the name of its shape for each object's chip."""

    def word(slot: Slot) -> str:
        return f" {(thing.shape or 'thing') if (thing := document.objects.get(slot.name)) else 'frame'} "

    text = "".join(word(part) if isinstance(part, Slot) else part for part in document.parts())
    return re.sub(r"[\s'\u2019]+", " ", text.casefold())


def _nouns(shape: str) -> str:
    names = [name for name in shape.casefold().split() if len(name) > 1]
    return "|".join([*map(re.escape, names), *(_SYNONYMS[name] for name in names if name in _SYNONYMS)])


@lru_cache(maxsize=256)
def is_located(words: str, shape: str, goes_to_a_place: bool) -> bool:
    """Whether the words tell which object of this shape they mean, by where it is.

    In "put the star on the left", the place is where it is to go. So if it `goes_to_a_place`, a place after
    its noun counts only when the sentence has another.
    """
    noun = f"(?:{_ANY_THING}|{_nouns(shape)})"
    if re.search(rf"\b{_QUALIFIER} (?:{_ADJECTIVE} ){{0,4}}{noun}\b", words):
        return True
    # In "the star in the right bowl", the place is the bowl's.
    words = re.sub(
        rf"\bthe (?:{_QUALIFIER}[ -])+(?=(?:{_ADJECTIVE} ){{0,3}}(?:{_ANY_NOUN})\b)", "the ", words
    )
    after = rf"\b{noun} (?:{_LINK} ){{0,5}}{_PLACE}\b(?:[ -]{_PLACE}\b)*([^.;!?]*)"
    return any(not goes_to_a_place or re.search(rf"\b{_PLACE}\b", rest) for rest in re.findall(after, words))


def _says(words: str, pattern: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})(?:s|-?most)?\b", words))


def contests_in(document: Document) -> list[list[str]]:
    """Each of the goal's objects that the words locate, followed by its rivals."""
    words, table = words_of(document), document.table()
    rules = [rule for stage in document.stages() for rule in stage if not rule.swept]
    contests: list[list[str]] = []
    for name in dict.fromkeys(name for rule in rules for name in rule.objects):
        shape = table[name].shape
        rivals = [
            other
            for other, body in table.items()
            if other != name
            and (
                set(_nouns(body.shape.name).split("|")) & set(_nouns(shape.name).split("|"))
                or (_says(words, _ANY_THING) and body.shape.movable == shape.movable)
            )
        ]
        if rivals and (is_located(words, shape.name, False) or any(rule.exactly == name for rule in rules)):
            contests.append([name, *rivals])
    return contests


def place_signature(document: Document) -> Callable[[Mapping[str, Point]], list[object]]:
    """Return a function of the objects' places, which stays the same while the words mean the same objects.

    For each of the goal's objects that the words locate, it counts the rivals before and after it in each
    order that the words may mean.
    """
    said, table, contests = partial(_says, words_of(document)), document.table(), contests_in(document)
    axes = [
        axis
        for axis, named in enumerate((f"{_ALONG}|{_DISTANCE}|behind|above|below", _ACROSS))
        if said(named)
    ]
    mentioned = [name for name, body in table.items() if said(_nouns(body.shape.name))]
    by_distance, by_centre = said(f"{_DISTANCE}|between"), said(f"{_CENTRAL}|corner|edge")

    order = list(table)
    own = np.array([order.index(contest[0]) for contest in contests], int)
    rivalry = np.array([[name in contest[1:] for name in order] for contest in contests], bool).reshape(
        -1, len(order)
    )
    named = np.array([name in mentioned for name in order], bool)
    others = named & (np.arange(len(order)) != own[:, None])
    """bool (contest, object): what else is named."""

    def signature(places: Mapping[str, Point]) -> list[object]:
        at, found = np.array([places[name] for name in order]).reshape(-1, 2), list[Ints]()

        def ranks(values: Floats) -> Ints:
            """From float (..., object) to the rivals before and after, int (2, ..., contest)."""
            return (_sides(values[..., None, :] - values[..., own, None]) & rivalry).sum(-1)

        found += [ranks(at[:, axis]) for axis in ((0, 1) if by_centre else axes)]
        if by_centre:
            found.append(ranks(np.linalg.norm(at - CENTRE, axis=1)))
        if by_distance:
            found.append(ranks(np.linalg.norm(at[:, None] - at, axis=-1)) * others.T)
        for axis in axes:  # "the block left of the bowl": it and its rivals stay on their sides of the bowl
            sides = _sides(at[:, None, axis] - at[:, axis]).astype(int)
            found += [each * (others & ~rivalry) for each in (sides[:, own], rivalry @ sides)]
        return [each.tolist() for each in found]

    return signature


def _sides(differences: Floats) -> Mask:
    """Which are clearly less, and which clearly more."""
    return np.stack([differences < -_LEVEL, differences > _LEVEL])
