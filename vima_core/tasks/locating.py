"""Spots the words of a prompt that tell an object by its place, such as "the left bowl".

The judge and the shuffler use this, to know when a place is part of what was asked. No policy does.
"""

import re

from vima_core.prompt import Document
from vima_core.prompt.text import Slot

ACROSS = r"left|right|west|east"
ALONG = r"front|back|rear|top|bottom|upper|lower|north|south|behind"
CENTRAL = r"middle|cent(?:re|er|ral)"
DISTANCE = r"near(?:er|est)?|close(?:r|st)?|f[au]r(?:ther|thest)?|next to|beside"
ANY_THING = r"one|object|thing|item|shape|piece"

_PLACE = rf"(?:{ACROSS}|{ALONG}|{CENTRAL}|{DISTANCE}|corner|edge|between|above|below)(?:-?most|-hand)?"
_ADJECTIVE = r"(?!(?:an?|the|of|to|from|in|into|on|onto|at|and|then|with|it)\b)[\w-]+"
_LINK = r"(?:that|which|is|s|lies|lying|sitting|on|at|in|to|by|from|the|my|your|very)"
_SYNONYMS = {"block": "cube|brick|box", "round": "circle|disc|disk", "container": "box|bin", "pan": "pot"}


def words_of(document: Document) -> str:
    """The text in lower case, with the name of its shape for each object's chip."""

    def word(slot: Slot) -> str:
        return f" {(thing.shape or 'thing') if (thing := document.objects.get(slot.name)) else 'frame'} "

    text = "".join(word(part) if isinstance(part, Slot) else part for part in document.parts())
    return re.sub(r"[\s'\u2019]+", " ", text.casefold())


def is_located(words: str, shape: str, goes_to_a_place: bool) -> bool:
    """Whether the words tell which object of this shape they mean, by where it is.

    In "put the star on the left", the place is where it is to go. So if it `goes_to_a_place`, a place after
    its noun counts only when the sentence has another.
    """
    nouns = shape.casefold().split()
    noun = (
        rf"(?:{'|'.join([ANY_THING, *map(re.escape, nouns), *(_SYNONYMS.get(it, 'one') for it in nouns)])})"
    )
    if re.search(rf"\b{_PLACE} (?:{_ADJECTIVE} ){{0,4}}{noun}\b", words):
        return True
    after = rf"\b{noun} (?:{_LINK} ){{0,4}}{_PLACE}\b(?: {_PLACE}\b)*([^.;!?]*)"
    return any(not goes_to_a_place or re.search(rf"\b{_PLACE}\b", rest) for rest in re.findall(after, words))
