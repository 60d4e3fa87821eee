"""A worded prompt, which knows what each of its phrases stands for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from vima_core.prompt.text import Slot, split_text
from vima_core.tasks.language.patterns import (
    colourless,
    set_aside,
    set_aside_prompts,
    set_aside_templates,
    skeleton,
)
from vima_core.tasks.language.plan import Ref, Role, Way

_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_DOUBLED = {"put", "set", "get", "let", "drop", "pop", "plop", "slip", "drag", "grab", "swap", "swop", "flip"}
_DOUBLED |= {"spin", "sit", "fit", "top", "cap", "rid", "split", "transfer", "swivel", "shovel"}
_PARTICIPLES = {
    **{verb: verb for verb in ("put", "set", "let", "rid", "split", "reset", "fit")},
    "take": "taken",
    "get": "got",
    "bring": "brought",
    "lay": "laid",
    "stick": "stuck",
    "leave": "left",
    "send": "sent",
    "throw": "thrown",
    "slide": "slid",
    "find": "found",
    "choose": "chosen",
    "go": "gone",
    "make": "made",
    "have": "had",
    "give": "given",
    "feed": "fed",
    "build": "built",
    "sit": "sat",
    "stand": "stood",
    "hide": "hidden",
    "spin": "spun",
    "swing": "swung",
    "do": "done",
    "undo": "undone",
    "see": "seen",
    "sweep": "swept",
    "drive": "driven",
    "withdraw": "withdrawn",
}


@dataclass(eq=False)
class Mention:
    ref: Ref
    way: Way | None
    parts: list[tuple[int, Role]] = field(default_factory=list)
    """Each is the index of a clause, and the role in it."""


@dataclass
class Piece:
    text: str
    mention: Mention | None = None
    picture: str | None = None
    filled: bool = False
    """Whether a slot gave it, and not the pattern."""


class Utterance:
    def __init__(self, pieces: list[Piece]) -> None:
        """Patterns leave spare spaces where a choice is empty."""
        self.pieces: list[Piece] = []
        for piece in pieces:
            last = self.pieces[-1] if self.pieces else None
            if not last or last.text.endswith(" "):
                piece.text = piece.text.lstrip(" ")
                if last and re.match(r"[,.;:!?]( |$)", piece.text):
                    last.text = last.text[:-1]
            if piece.text or piece.picture:
                self.pieces.append(piece)
        if self.pieces:
            self.pieces[-1].text = self.pieces[-1].text.rstrip()

    @property
    def text(self) -> str:
        return "".join(f"{{{piece.picture}}}" if piece.picture else piece.text for piece in self.pieces)

    @property
    def wording(self) -> tuple[str | None, ...]:
        """Runs of words, and None for each picture."""
        return tuple(None if isinstance(part, Slot) else part for part in split_text(self.text))

    def type_up(self, random: Random, sloppy: bool) -> None:
        """Add the letter case and the slips of a person at a keyboard. A `sloppy` one has more kinds."""
        worded = [piece for piece in self.pieces if re.search(r"[a-z]{3}", piece.text)]
        for _ in range(random.choices((0, 1, 2), (84, 12, 4))[0] if worded else 0):
            piece = random.choice(worded)
            if words := list(re.finditer(r"[a-z]{3,}", piece.text)):
                word = random.choice(words)
                piece.text = (
                    piece.text[: word.start()] + _mistyped(word[0], random, sloppy) + piece.text[word.end() :]
                )
        if sloppy and random.random() < 0.05:
            for piece in self.pieces:
                piece.text = re.sub(r"\bthe ", "", piece.text)
        case, fresh = random.choices(("sentence", "lower", "upper"), (65, 30, 5))[0], True
        for piece in self.pieces:
            if case != "sentence":
                piece.text = piece.text.upper() if case == "upper" else piece.text.lower()
            elif fresh:
                piece.text = piece.text[:1].upper() + piece.text[1:]
            fresh = bool(re.search(r"[.!?] $", piece.text))


def skeletons(pieces: Sequence[Piece]) -> set[str]:
    """With every phrase as a slot; with the subjects' own words left in; and with only colours as slots."""

    def hidden(piece: Piece, whole: bool) -> bool:
        phrase = piece.mention and (whole or all(role != Role.SUBJECT for _, role in piece.mention.parts))
        return bool(piece.filled or piece.picture or phrase)

    return {
        skeleton("".join("{x}" if hidden(piece, whole) else piece.text for piece in pieces))
        for whole in (True, False)
    } | {_as_typed(pieces)}


def _as_typed(pieces: Sequence[Piece]) -> str:
    return colourless("".join("{x}" if piece.picture else piece.text for piece in pieces))


def is_set_aside(pieces: Sequence[Piece], broadly: bool) -> bool:
    """Whether it fills a set-aside template, or is a set-aside prompt but for its colours and pictures.

    Taken `broadly`, a prompt's pictures stand for any phrase, so "put {a} in {b}" bars every "put … in …".
    """
    barred = set_aside() if broadly else set_aside_templates()
    return not barred.isdisjoint(skeletons(pieces)) or _as_typed(pieces) in set_aside_prompts()


def _mistyped(word: str, random: Random, sloppy: bool) -> str:
    at = random.randrange(1, len(word) - 1)
    row = next(row for row in _KEYS if word[at] in row)
    beside = row[min(max(row.index(word[at]) + random.choice((-1, 1)), 0), len(row) - 1)]
    swapped, doubled = word[:at] + word[at + 1] + word[at] + word[at + 2 :], word[:at] + word[at] + word[at:]
    if len(word) == 3:
        return random.choice((swapped, swapped, doubled))
    if sloppy and random.random() < 0.15:  # spelt by ear
        return (
            re.sub(r"[aeiouw]+", random.choice("aeiou"), word, count=1)
            if word[0] not in "aeiouw"
            else doubled
        )
    return random.choice(
        (swapped, swapped, doubled, word[:at] + word[at + 1 :], word[:at] + beside + word[at + 1 :])
    )


def inflect(pieces: list[Piece], form: str) -> None:
    """Turn an order's verbs, the first word and each after "and", into gerunds (`doing`) or participles."""
    due = True
    for piece in pieces:
        if piece.mention or piece.picture or piece.filled:
            due = False
            continue
        words = re.split(r"([A-Za-z-]+)", piece.text)
        for index in range(1, len(words), 2):
            word = words[index]
            if due and word not in ("the", "vice", "not", "it", "that", "them"):
                words[index] = _gerund(word) if form == "doing" else _participle(word)
            due = word == "and"
        piece.text = "".join(words)


def _gerund(verb: str) -> str:
    return re.sub(r"(?<!e)e$", "", verb) + verb[-1] * (verb in _DOUBLED) + "ing"


def _participle(verb: str) -> str:
    return (
        _PARTICIPLES.get(verb) or re.sub(r"(?<![aeiou])y$", "i", _gerund(verb)[:-3]).removesuffix("e") + "ed"
    )
