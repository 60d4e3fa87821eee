"""The classes that the reader chooses among. A checkpoint stores them by position, so only append to them."""

from enum import IntEnum
from typing import NamedTuple, Self

from vima_core.models.interface import Reason
from vima_core.world.workspace import SIDES as HEADINGS

MAX_CLAUSES, MAX_LETTERS, MAX_RANK = 8, 8, 8
RELATIVE = ("left_of", "right_of", "behind", "in_front_of")
REFUSALS: dict[str, Reason] = {
    **dict.fromkeys(("question", "chat"), "not_a_request"),
    **dict.fromkeys(("no place", "vague", "unfinished"), "unclear"),
    "foreign": "language",
    "impossible": "cannot",
    "forbidden": "forbidden",
}
ACTIONS = (
    "end",
    *("into", "out_of", "empty", *RELATIVE, "next_to", "between", "area", "swap", "turn", "upright"),
    *("picture", "demo", "twist", "sweep", "back", "undo", "in place of"),
    *("tower", "unstack", "line", "spell", "circle", "corners", "match", "mismatch", "tidy"),
    *("sort colour", "sort shape", "sort size"),
    *("shift", "gap", "closer", "farther", "nearest corner", "farthest corner", "across", "aside"),
    *("reset", "again", "reverse"),
    *REFUSALS,
)
WITH_A_PLACE = ("into", *RELATIVE, "next_to", "swap", "in place of", "gap", "closer", "farther")
"""Those that need a second object."""
WITH_FRAMES = ("picture", "demo", "twist")
SIDES = ("", *HEADINGS)
AREAS = (
    *("", "middle", "any corner"),
    *(f"{end} {side} corner" for end in ("back", "front") for side in ("left", "right")),
    *(f"{side} edge" for side in HEADINGS),
)
TURN_STEP = 5
CLAUSE_FIELDS: dict[str, tuple[object, ...]] = {
    "action": ACTIONS,
    "area": AREAS,
    "side": SIDES,
    "heading": ("", "horizontal", "vertical", "diagonal"),
    "degrees": tuple(range(0, 360, TURN_STEP)),
    "length": ("", "bit", "lot", *range(2, 51)),
    "count": tuple(range(9)),
    "guard": ("", "if", "unless"),
}
POINTERS = ("subject", "first", "second", "spared", "guard")
"""The phrases that a clause can point at."""

SELECTORS = (
    *(
        "",
        "back",
        "front",
        "left",
        "right",
        "small",
        "large",
        "short",
        "tall",
        "nearest",
        "farthest",
        "middle",
    ),
    *(
        "on",
        "under",
        "next_to",
        *RELATIVE,
        "between",
        "top",
        "bottom",
        "alone",
        "empty",
        "full",
        "area",
        "odd",
    ),
    *("same colour", "other colour", "same shape", "not colour", "not shape", "rest"),
    *("it", "them", "there", "other", "shown", "more", "less", "example", "itself"),
)
PHRASE_FIELDS: dict[str, tuple[object, ...]] = {
    "selector": SELECTORS,
    "number": tuple(range(1, 10)),
    "area": AREAS,
    "order": ("", "growing", "shrinking", "alphabet", "spelt"),
    "plural": (False, True),
}
LINKS = ("anchor", "second anchor", "next")
"""The phrases that a phrase can point at: its landmarks, and the next one in its list."""


class Verdict(IntEnum):
    FOUND = 0
    ABSENT = 1
    UNNAMED = 2
    """Such as "it", with nothing before."""
    FIXED = 3
    EXAMPLE = 4
    """A picture that only defines a word."""


class Part(IntEnum):
    """The bits of what an object token is to the clause in hand. Its rank, from 1, follows them."""

    SUBJECT = 1
    FIRST = 2
    SECOND = 4
    EARLIER = 8
    RANK = 16


_ACROSS = {"left": "right", "left_of": "right_of"}
_ALONG = {"back": "front", "behind": "in_front_of"}


class Instruction(NamedTuple):
    """A clause without its objects. `degrees` are counter-clockwise, and a `length` is in centimetres."""

    action: str
    area: str = ""
    side: str = ""
    heading: str = ""
    degrees: int = 0
    length: int | str = ""
    count: int = 0  # type: ignore[assignment]
    """How many of the subject's objects to take, or 0 for all."""
    guard: str = ""

    def classes(self) -> list[int]:
        binned = self._replace(degrees=round(self.degrees / TURN_STEP) * TURN_STEP % 360)
        return [values.index(value) for values, value in zip(CLAUSE_FIELDS.values(), binned, strict=True)]

    @classmethod
    def of(cls, classes: list[int]) -> Self:
        return cls._make(values[index] for values, index in zip(CLAUSE_FIELDS.values(), classes, strict=True))

    def mirrored(self, across: bool, along: bool) -> Self:
        """With left and right exchanged, or back and front, or both."""
        pairs = [*_ACROSS.items()] * across + [*_ALONG.items()] * along
        swaps = dict(pairs) | {second: first for first, second in pairs}
        return self._replace(
            action=swaps.get(self.action, self.action) if self.action in RELATIVE else self.action,
            area=" ".join(swaps.get(word, word) for word in self.area.split()),
            side=swaps.get(self.side, self.side),
            degrees=-self.degrees if across != along else self.degrees,
        )


def letters_of(text: str) -> list[int]:
    """A phrase's first letters, as 1 for A to 26 for Z, 27 for any other, and 0 after its end."""
    codes = [ord(it) - 96 if "a" <= it <= "z" else 27 for it in text.lower() if it.isalnum()]
    return (codes + [0] * MAX_LETTERS)[:MAX_LETTERS]
