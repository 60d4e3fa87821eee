"""The rules of a goal, as a prompt file writes them. `tasks.goals` gives them their meaning."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_serializer, model_validator

from vima_core.prompt.fields import MAX_OBJECTS, Degrees, Name, Part, Place, lowered

Area = Literal[
    "middle",
    "any corner",
    "back left corner",
    "back right corner",
    "front left corner",
    "front right corner",
    "left edge",
    "right edge",
    "back edge",
    "front edge",
]
Side = Literal["left", "right", "back", "front"]
Direction = Literal["any", "horizontal", "vertical", "diagonal"]
Metres = Annotated[float, Field(ge=0, le=1)]
Some = Annotated[tuple[Name, ...], Field(min_length=1, max_length=MAX_OBJECTS)]
Several = Annotated[tuple[Name, ...], Field(min_length=2, max_length=MAX_OBJECTS)]


class Options(Part):
    """The value of a rule that has named fields."""

    NAMING: ClassVar[tuple[str, ...]]
    """The fields that name objects. The first has those to move."""


class Listing(Options):
    """A plain list stands for `{of: [...]}`."""

    of: Several

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, data: object) -> object:
        return {"of": data} if isinstance(data, list | tuple) else data


class Sweep(Options):
    """Push `count` of the objects that look like `blocks`, or all of them, into a marked zone."""

    NAMING = ("blocks", "into", "avoiding")
    blocks: Name
    into: Name
    count: Annotated[int, Field(ge=1, le=MAX_OBJECTS)] | None = None
    avoiding: Name | None = None


class TowerOptions(Listing):
    """If `ordered`, they go from the bottom up. It may have to be `on` something, or in an `area`."""

    NAMING = ("of", "on")
    ordered: bool = False
    on: Name | None = None
    area: Annotated[Area, BeforeValidator(lowered)] | None = None

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if self.on and self.area:
            raise ValueError("give `on` or `area`, and not both")
        return self


class LineOptions(Listing):
    """`listed` is from left to right or, in a vertical line, from back to front."""

    NAMING = ("of",)
    direction: Annotated[Direction, BeforeValidator(lowered)] = "any"
    order: Annotated[Literal["any", "listed", "either way"], BeforeValidator(lowered)] = "any"


class CircleOptions(Listing):
    NAMING = ("of", "around")
    of: Annotated[tuple[Name, ...], Field(min_length=3, max_length=MAX_OBJECTS)]
    around: Name | None = None


class OffsetOptions(Options):
    """`by` is a length or a range: from its own start or, with `of`, the gap to that object."""

    NAMING = ("object", "of")
    object: Name
    direction: Annotated[Side, BeforeValidator(lowered)]
    by: Metres | tuple[Metres, Metres]
    of: Name | None = None

    @model_validator(mode="after")
    def _is_measurable(self) -> Self:
        if isinstance(self.by, tuple) and self.by[1] - self.by[0] < 0.0299:
            raise ValueError("give `by` as [least, most], at least 0.03 m apart")
        if not self.of and (self.by[0] if isinstance(self.by, tuple) else self.by) < 0.02:
            raise ValueError("give `by` as 0.02 m or more")
        return self


class Rule(Part):
    """One condition of a goal. Exactly one field is set."""

    inside: tuple[Name, Name] | None = None
    on: tuple[Name, Name] | None = None
    inside_any: Annotated[tuple[Name, ...], Field(min_length=3, max_length=MAX_OBJECTS)] | None = None
    left_of: tuple[Name, Name] | None = None
    right_of: tuple[Name, Name] | None = None
    behind: tuple[Name, Name] | None = None
    in_front_of: tuple[Name, Name] | None = None
    next_to: tuple[Name, Name] | None = None
    out_of: tuple[Name, Name] | None = None
    between: tuple[Name, Name, Name] | None = None
    closer: tuple[Name, Name] | None = None
    farther: tuple[Name, Name] | None = None
    offset: OffsetOptions | None = None
    in_area: tuple[Name, Annotated[Area, BeforeValidator(lowered)]] | None = None
    at: tuple[Name, Place] | None = None
    swapped: tuple[Name, Name] | None = None
    back: Name | None = None
    turned: tuple[Name, Degrees] | None = None
    tower: TowerOptions | None = None
    unstacked: Some | None = None
    line: LineOptions | None = None
    spelt: Several | None = None
    circle: CircleOptions | None = None
    corners: Annotated[tuple[Name, ...], Field(min_length=2, max_length=4)] | None = None
    grouped: Annotated[tuple[Some, ...], Field(min_length=1, max_length=MAX_OBJECTS)] | None = None
    like: Name | None = None
    swept: Sweep | None = None
    either: Several | None = None
    exactly: Name | None = None
    idle: bool | None = None

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError(f"give each item exactly one of {', '.join(Rule.model_fields)}")
        if self.idle is False:
            raise ValueError("write `idle: true`, or leave the item out")
        return self

    @model_serializer
    def _only_its_kind(self) -> dict[str, object]:
        return {self.kind: self.value}

    @property
    def kind(self) -> str:
        return next(kind for kind, value in self if value is not None)

    @property
    def value(self) -> Any:
        return getattr(self, self.kind)

    @property
    def objects(self) -> list[str]:
        """The objects that it names, those to move first."""
        names: list[str] = []

        def note(name: str) -> str:
            names.append(name)
            return name

        self._with_objects(note)
        return names

    @property
    def arranges(self) -> bool:
        """Whether it is about several objects together."""
        return bool(self.tower or self.line or self.spelt or self.circle or self.corners or self.grouped)

    @property
    def movers(self) -> list[str]:
        """The objects that it asks to move."""
        if isinstance(self.value, Listing):
            return list(self.value.of)
        if self.either or self.exactly:
            return []
        every = self.swapped or self.unstacked or self.arranges
        return self.objects if every else self.objects[:1]

    def renamed(self, rename: Callable[[str], str]) -> Self:
        """With the name of each of its objects changed."""
        return self.model_copy(update={self.kind: self._with_objects(rename)})

    def _with_objects(self, change: Callable[[str], str]) -> object:
        def changed(names: Any) -> Any:
            return tuple(map(changed, names)) if isinstance(names, tuple) else names and change(names)

        value = self.value
        if self.like or self.idle:
            return value
        if isinstance(value, Options):
            return value.model_copy(update={key: changed(getattr(value, key)) for key in value.NAMING})
        if self.at or self.turned or self.in_area:
            return change(value[0]), value[1]
        return changed(value)


OPTIONS: dict[str, type[Options]] = {
    "swept": Sweep,
    "tower": TowerOptions,
    "line": LineOptions,
    "circle": CircleOptions,
    "offset": OffsetOptions,
}
"""The fields of the rules that have them."""
