"""What a prompt means. `to_goal` turns a tree into a document's goal, and `speaker` into words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal, NamedTuple, get_args

from vima_core.prompt.document import Appearance
from vima_core.prompt.rules import Area
from vima_core.tasks.language.descriptions import ANY_FORM, ANY_SURFACE, Surface

MAX_CLAUSES = 4
SIDES = ("left_of", "right_of", "behind", "in_front_of")
AREAS: tuple[Area, ...] = get_args(Area)
ACTIONS = (
    *("into", "onto", "out_of", *SIDES, "next_to", "between", *AREAS),
    *("swap", "turn", "back", "picture", "demo", "sweep"),
)


class Role(IntEnum):
    NONE = 0
    SUBJECT = 1
    FIRST = 2
    SECOND = 3
    SPARED = 4
    COLOUR_MODEL = 5
    SHAPE_MODEL = 6
    HOLDER = 7


class Way(NamedTuple):
    """One way to refer to something: a picture or words, and perhaps its extreme among `rivals`."""

    picture: str | None = None
    surface: Surface = ANY_SURFACE
    form: str = ANY_FORM
    extreme: str | None = None
    rivals: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Ref:
    """Some objects as a prompt refers to them: in one of `ways`, by a `link`, or as a list of `members`."""

    names: tuple[str, ...]
    ways: tuple[Way, ...] = ()
    quantity: Literal["one", "all", "some"] = "one"
    count: int = 0
    """How many of them `some` asks for."""
    link: tuple[Role, "Ref"] | None = None
    members: tuple["Ref", ...] = ()
    frames: tuple[str, ...] = ()
    """The frames that stand in the prompt for what they move."""
    rest: bool = False
    """Whether it is all that earlier clauses leave."""

    @property
    def plural(self) -> bool:
        return self.count > 1 if self.quantity == "some" else self.quantity == "all"

    def leaves(self, role: Role) -> Iterator[tuple["Ref", Role]]:
        """The phrases that make it up, each with its role."""
        for member in self.members:
            yield from member.leaves(role)
        if not self.members:
            yield self, role
        if self.link:
            yield self.link[1], self.link[0]


@dataclass(frozen=True, eq=False)
class Clause:
    action: str
    subject: Ref
    others: tuple[Ref, ...] = ()
    degrees: int = 0
    """Counter-clockwise."""
    spared: tuple[Ref, ...] = ()
    """Exceptions from the subject."""
    forbidden: bool = False

    @property
    def movers(self) -> list[str]:
        spared = {name for ref in self.spared for name in ref.names}
        names = self.subject.names + (self.others[0].names if self.action == "swap" else ())
        return [] if self.forbidden else [name for name in names if name not in spared]

    def leaves(self) -> Iterator[tuple[Ref, Role]]:
        yield from self.subject.leaves(Role.SPARED if self.forbidden else Role.SUBJECT)
        for other, role in zip(self.others, (Role.FIRST, Role.SECOND), strict=False):
            yield other, Role.NONE if self.forbidden else role
        for ref in self.spared:
            yield ref, Role.SPARED


@dataclass(frozen=True, eq=False)
class Plan:
    """Clauses in the order in which they must happen. Without any, the prompt is nonsense."""

    clauses: tuple[Clause, ...]
    frames: dict[str, dict[str, Appearance]] = field(default_factory=dict)
    idle: bool = False
    """Whether there is nothing to do."""
    meaning: str | None = None
    """Its heading in the lists of whole sentences, whose slots `slots` fills."""
    slots: dict[str, Ref] = field(default_factory=dict)
    mirror: int = 0
    """See `mirror.mirrored`."""
