"""The structure of a prompt document. `reading` checks the names in one that a user wrote."""

from collections.abc import Iterator
from operator import not_
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from vima_core.prompt.fields import MAX_OBJECTS, Degrees, Height, Name, Part, Place, Size, Source, lowered
from vima_core.prompt.rules import Rule
from vima_core.prompt.text import Slot, spelt_out, split_text
from vima_core.world.pictures.traced import traced
from vima_core.world.scene import Body, Pose, Scene, stacked
from vima_core.world.shapes import get_shape
from vima_core.world.workspace import CENTRE, Tool

MAX_CHARACTERS = 1500
MAX_SLOTS = 32
MAX_FRAMES = 12
MAX_STEPS = 50
MAX_TURNS = 12
MAX_EVENTS = 50
DEFAULT_STEPS = 12
THEN: Literal["then"] = "then"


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


def _as_list(goal: object) -> object:
    if isinstance(goal, list):
        return [*map(lowered, goal)]
    return [goal] if isinstance(goal, dict) else goal


Rules = Annotated[list[Rule | Literal["then"]], BeforeValidator(_as_list), Field(max_length=200)]


class Turn(Part):
    """A later prompt, which is given once the policy has stopped. A plain text stands for `{text: ...}`."""

    text: str
    goal: Rules = []

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: object) -> object:
        return {"text": data} if isinstance(data, str) else data


class Event(Part):
    """What a person does to the table, once the run has had so many steps and has come to that prompt."""

    after: Annotated[int, Field(ge=0, le=MAX_STEPS)] = 0
    prompt: Annotated[int, Field(ge=0)] = 0
    move: Name | None = None
    add: Name | None = None
    remove: Name | None = None
    to: Place | None = None
    yaw: Degrees | None = None

    @model_validator(mode="after")
    def _is_one_deed(self) -> Self:
        if sum(map(bool, (self.move, self.add, self.remove))) != 1:
            raise ValueError("give each event exactly one of move, add, remove")
        if self.remove and (self.to or self.yaw is not None):
            raise ValueError("`remove` takes no `to` and no `yaw`")
        if not self.remove and not self.to:
            raise ValueError("say where it goes, as  to: [x, y]")
        return self

    @property
    def kind(self) -> str:
        return "move" if self.move else "add" if self.add else "remove"

    @property
    def name(self) -> str:
        return self.move or self.add or self.remove or ""


class Document(Part):
    format: Annotated[int, Field(ge=1, le=1)] = 1
    title: Annotated[str, Field(max_length=200)] = ""
    text: str
    tool: Annotated[Tool, BeforeValidator(lowered)] = "suction"
    objects: Annotated[dict[Name, Thing], Field(max_length=MAX_OBJECTS)]
    frames: Annotated[dict[Name, dict[Name, Appearance]], Field(max_length=MAX_FRAMES)] = {}
    photos: Annotated[dict[Name, Photo], Field(max_length=MAX_FRAMES)] = {}
    goal: Rules = []
    max_steps: Annotated[int, Field(ge=1, le=MAX_STEPS)] = DEFAULT_STEPS
    # Libraries know a prompt by a hash of its fields, so these two are written only if they are used.
    turns: Annotated[list[Turn], Field(max_length=MAX_TURNS, exclude_if=not_)] = []
    events: Annotated[list[Event], Field(max_length=MAX_EVENTS, exclude_if=not_)] = []

    def prompts(self) -> list["Document"]:
        """The first prompt and each turn, as documents with that text and that goal."""
        if not self.turns:
            return [self]
        changes = [{}, *map(dict, self.turns)]
        return [self.model_copy(update={**change, "turns": []}) for change in changes]

    def _repr_html_(self) -> str:
        """For notebooks."""
        from vima_core.prompt.chips import with_chips  # drawing is slow to import

        return "".join(
            f'<p style="font-size: 1.2em">{with_chips(self, it.text)}</p>' for it in self.prompts()
        )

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
