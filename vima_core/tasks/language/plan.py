"""What a prompt means. `to_goal` turns a tree into a document's goal, and `speaker` into words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal, NamedTuple, get_args

from vima_core.prompt.document import Appearance
from vima_core.prompt.rules import Area
from vima_core.tasks.language.descriptions import ANY_FORM, ANY_SURFACE, Surface

MAX_CLAUSES = MAX_IN_A_SET = 8
SIDES = ("left_of", "right_of", "behind", "in_front_of")
AREAS: tuple[Area, ...] = get_args(Area)


class Role(IntEnum):
    NONE = 0
    SUBJECT = 1
    FIRST = 2
    SECOND = 3
    SPARED = 4
    COLOUR_MODEL = 5
    SHAPE_MODEL = 6
    HOLDER = 7
    GUARD = 8


class Way(NamedTuple):
    """One way to refer to something: a picture or words, and perhaps what singles it out among `rivals`."""

    picture: str | None = None
    surface: Surface = ANY_SURFACE
    form: str = ANY_FORM
    extreme: str | None = None
    rivals: tuple[str, ...] = ()
    relation: str = ""
    """See `relational`. It may need `anchors`, a `number` or an `area`."""
    anchors: tuple["Ref", ...] = ()
    implied: bool = False
    """Whether its landmark is the clause's subject, and is "it" or goes unsaid."""
    number: int = 0
    area: str = ""
    text: str = ""
    """A word that the objects are the letters of."""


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


NOBODY = Ref(())
"""The subject of a clause that names none."""


class Memory(NamedTuple):
    """Of the last turn: what it moved, where to, and all that its words for the subject fitted."""

    moved: tuple[str, ...] = ()
    place: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()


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
    topic: str = ""
    """The name of its rules in the grammar, if that is not the action's."""
    area: str = ""
    side: str = ""
    heading: str = ""
    length: int | str = ""
    """Centimetres, `bit` or `lot`."""
    order: str = ""
    """What puts the subject's names in their order, if the words do not list them."""
    guard: Ref | None = None
    """It is done only if this matches something or, with `unless`, only if it does not."""
    unless: bool = False

    @property
    def ranked(self) -> bool:
        """Whether the order of the subject's names matters."""
        return self.action in ("tower", "line", "spell") and bool(self.order or self.subject.members)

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
    topic: str = ""
    """The grammar's rule for the whole of it, if it is not said clause by clause."""
    decoy: Clause | None = None
    """An order whose words it may borrow, without asking for that."""
