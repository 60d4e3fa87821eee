"""The structure of a prompt document. `reading` checks the names in one that a user wrote."""

import re
from collections.abc import Container, Iterator
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_serializer, model_validator

from vima_core.prompt.text import Slot, spelt_out, split_text
from vima_core.world.pictures.traced import traced
from vima_core.world.scene import Body, Pose, Scene, stacked
from vima_core.world.shapes import get_shape
from vima_core.world.workspace import CENTRE, X_RANGE, Y_RANGE, Tool

MOST_CHARACTERS = 1500
MOST_SLOTS = 32
MOST_OBJECTS = 24
MOST_FRAMES = 12
MOST_STEPS = 50
DEFAULT_STEPS = 12
THEN: Literal["then"] = "then"

Name = Annotated[str, Field(min_length=1, max_length=80)]
Source = Annotated[str, Field(min_length=1)]
"""The name of a picture file, or a data URI."""
Degrees = Annotated[float, Field(ge=-3600, le=3600)]
Height = Annotated[float, Field(ge=0.25, le=3)]
"""A factor on a shape's usual height."""
Size = Annotated[float, Field(ge=0.6, le=1.5)]
"""A factor on its usual width."""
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
Place = tuple[
    Annotated[float, Field(ge=X_RANGE[0], le=X_RANGE[1])],
    Annotated[float, Field(ge=Y_RANGE[0], le=Y_RANGE[1])],
]


def _lowered(value: object) -> object:
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def _with_field_names(data: dict[object, object], fields: Container[str]) -> dict[object, object]:
    spelt: dict[object, object] = {}
    for key, value in data.items():
        field = re.sub(r"[ -]", "_", str(_lowered(key)))
        if (name := field if field in fields else key) in spelt:
            raise ValueError(f"give `{name}` once, and not also as `{key}`")
        spelt[name] = value
    return spelt


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: object) -> object:
        """A field left blank is a field left out. A field's name may be in any case, and have spaces."""
        if isinstance(data, dict):
            if not data.keys() <= cls.model_fields.keys():
                data = _with_field_names(data, cls.model_fields)
            blank = [key for key in cls.model_fields if data.get(key) is None]
            blank += [key for key in ("shape", "texture") if data.get("image") and data.get(key) == ""]
            return {key: value for key, value in data.items() if key not in blank}
        return {} if data is None else data


class Thing(Part):
    """An object. Without `at` it is only pictured, and is not on the table."""

    shape: Name = ""
    texture: Name = ""
    image: Source | None = None
    """In place of those two; once read, a data URI of its cut-out."""
    at: Place | None = None
    yaw: Degrees = 0.0
    height: Height = 1.0
    size: Size = 1.0

    def body(self) -> Body:
        if self.image:
            shape = traced(self.image, self.height, self.size)
        else:
            shape = get_shape(self.shape, self.height, self.size)
        return Body(shape, self.texture, Pose.flat(self.at or CENTRE, self.yaw))


class Appearance(Part):
    """An object in a demo frame. What is left out is as on the table."""

    shape: Name | None = None
    texture: Name | None = None
    at: Place | None = None
    yaw: Degrees | None = None


class Photo(Part):
    """A demo frame that is given as its two camera pictures."""

    top: Source
    front: Source


class Sweep(Part):
    """Push `count` of the objects that look like `blocks`, or all of them, into a marked zone."""

    blocks: Name
    into: Name
    count: Annotated[int, Field(ge=1, le=MOST_OBJECTS)] | None = None
    avoiding: Name | None = None


class Rule(Part):
    """One condition of a goal. Exactly one field is set."""

    inside: tuple[Name, Name] | None = None
    on: tuple[Name, Name] | None = None
    left_of: tuple[Name, Name] | None = None
    right_of: tuple[Name, Name] | None = None
    behind: tuple[Name, Name] | None = None
    in_front_of: tuple[Name, Name] | None = None
    next_to: tuple[Name, Name] | None = None
    out_of: tuple[Name, Name] | None = None
    between: tuple[Name, Name, Name] | None = None
    in_area: tuple[Name, Annotated[Area, BeforeValidator(_lowered)]] | None = None
    at: tuple[Name, Place] | None = None
    swapped: tuple[Name, Name] | None = None
    back: Name | None = None
    turned: tuple[Name, Degrees] | None = None
    like: Name | None = None
    swept: Sweep | None = None
    either: Annotated[tuple[Name, ...], Field(min_length=2, max_length=MOST_OBJECTS)] | None = None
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
        return {self.kind: getattr(self, self.kind)}

    @property
    def kind(self) -> str:
        return next(kind for kind, value in self if value is not None)

    @property
    def objects(self) -> list[str]:
        """The objects that it names, the one to move first."""
        if self.swept:
            return [name for name in (self.swept.blocks, self.swept.into, self.swept.avoiding) if name]
        if self.like or self.idle:
            return []
        values = getattr(self, self.kind)
        if isinstance(values, str):
            return [values]
        return [values[0]] if self.at or self.turned or self.in_area else list(values)


def _as_list(goal: object) -> object:
    if isinstance(goal, list):
        return [*map(_lowered, goal)]
    return [goal] if isinstance(goal, dict) else goal


class Document(Part):
    format: Annotated[int, Field(ge=1, le=1)] = 1
    title: Annotated[str, Field(max_length=200)] = ""
    text: Annotated[str, Field(max_length=MOST_CHARACTERS)]
    tool: Annotated[Tool, BeforeValidator(_lowered)] = "suction"
    objects: Annotated[dict[Name, Thing], Field(max_length=MOST_OBJECTS)]
    frames: Annotated[dict[Name, dict[Name, Appearance]], Field(max_length=MOST_FRAMES)] = {}
    photos: Annotated[dict[Name, Photo], Field(max_length=MOST_FRAMES)] = {}
    goal: Annotated[list[Rule | Literal["then"]], BeforeValidator(_as_list), Field(max_length=200)] = []
    max_steps: Annotated[int, Field(ge=1, le=MOST_STEPS)] = DEFAULT_STEPS

    def parts(self) -> list[str | Slot]:
        return split_text(self.text)

    def spelt_out(self) -> str:
        return spelt_out(self.text)

    def slots(self) -> list[str]:
        return [part.name for part in self.parts() if isinstance(part, Slot)]

    def table(self) -> Scene:
        return stacked({name: thing.body() for name, thing in self.objects.items() if thing.at})

    def frame(self, name: str) -> Scene:
        """Those that keep the table's place go down first, then the others in the frame's order."""
        listed = self.frames[name]
        kept = [key for key in self.objects if key in listed and listed[key].at is None]
        placed = [key for key in listed if listed[key].at is not None]
        return stacked(
            {
                key: self.objects[key].model_copy(update=listed[key].model_dump(exclude_none=True)).body()
                for key in [*kept, *placed]
            }
        )

    def stages(self) -> Iterator[list[Rule]]:
        """Split the goal at each `then`."""
        stage: list[Rule] = []
        for item in [*self.goal, THEN]:
            if isinstance(item, Rule):
                stage.append(item)
            elif stage:
                yield stage
                stage = []
