"""The stored form of a run. It holds all that viewing needs, so viewing loads no model.

Libraries keep these, so a new field needs a default, and any other change a new `format`.
"""

import hashlib
import json
import math
from collections.abc import Iterator
from functools import lru_cache
from operator import not_
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, Field, PlainSerializer, computed_field, model_validator
from pydantic_core import to_json

from vima_core.external.replies import Remarks, View
from vima_core.models.interface import Declined, Reason
from vima_core.prompt import Document
from vima_core.prompt.document import MAX_STEPS
from vima_core.prompt.text import split_text
from vima_core.utils.arrays import Point
from vima_core.world.scene import Quaternion

Verdict = Literal["success", "failure", "unscored"]
Ending = Literal["stopped", "limit", "goal", "error"]
Value = TypeVar("Value")


def _pause(value: Value) -> Value:
    """A record can hold millions of numbers, and other threads run only when Python code is called."""
    return value


_Weights = list[list[list[list[float]]]]
Weights = Annotated[_Weights, AfterValidator(_pause), PlainSerializer(_pause, _Weights)]
"""Attention by block, head, query and key; see `models.learned.LearnedDecision`."""
Png = Annotated[str, Field(pattern="^data:image/png;base64,")]
"""A record may come from a stranger, and must not make a browser fetch anything."""

Sentence = Annotated[str, AfterValidator(lambda text: (split_text(text), text)[1])]

Traceback = Annotated[str, Field(exclude=True)]
"""Of a user's policy. It is for the owner's eyes, so it is never stored or sent with its run."""

MAX_FALSE_DETECTIONS = 5

RECORDED = "recorded"
"""Stands for the policy in a run that is a recording from VIMA-Bench."""


class _Brief(BaseModel):
    """Its repr leaves out what is long, such as pictures and attention."""

    def __repr_args__(self) -> Iterator[tuple[str | None, object]]:
        return ((name, value if len(repr(value)) <= 300 else ...) for name, value in super().__repr_args__())


class ObjectState(BaseModel):
    at: Point
    z: float
    yaw: float
    quaternion: Quaternion


class ViewRecord(_Brief):
    """One camera's picture. `masks` is grey, with each detection's number from 1 as its value."""

    image: Png
    masks: Png
    boxes: list[tuple[int, int, int, int]]
    """First row, first column, last row and last column of each detection."""
    scores: list[float]


class SightRecord(_Brief):
    views: list[ViewRecord]
    """Top, then front."""
    labels: list[tuple[int, int]]
    """For each object token, its number in each view's masks, or 0."""
    crops: Png | None = None
    """What the encoder got for each token, in a row of squares."""
    patches: bool = False
    """Whether the detections are the cells of a grid, which no masks or scores chose."""


class ReadingRecord(_Brief):
    """The prompt as the policy read it."""

    pieces: list[str | None]
    """The text of each T5 token, or None for a picture."""
    pictures: list[SightRecord]


class Option(BaseModel):
    """One of the likeliest choices of a head. Places and turns are those of the likeliest pick."""

    head: str
    """`go`, `pick`, `place` or `turn`."""
    text: str
    probability: float


class Refusal(BaseModel):
    """The policy's own reason for taking no step, or for leaving a part undone."""

    reason: Reason
    message: str

    @classmethod
    def of(cls, declined: Declined | None) -> Self | None:
        return cls(**declined._asdict()) if declined else None


class DecisionRecord(_Brief):
    stops: bool
    confidence: float
    sight: SightRecord
    on_prompt: Weights
    on_history: Weights
    on_objects: Weights
    picks: list[float]
    pick_map: Png | None
    """The paper's 50 x 100 grid, grey, with the likeliest cell at 255; likewise `place_map`."""
    place_map: Png | None
    intent: str = ""
    """The decision in words, with `{name}` for each object."""
    options: list[Option] = []
    aim: tuple[Point, Point] | None = None
    """Where it is about to pick and to place, which a live view shows before the step is over."""


class Report(Remarks, _Brief):
    """One decision of a user's policy: what it was shown, and what it told of itself."""

    images: dict[View, Png]
    attention: dict[View, Png]
    """Grey, with the most attended pixel at 255."""


class StepRecord(BaseModel):
    pose0: Point
    pose1: Point
    turn: float
    objects: dict[str, ObjectState]
    sentence: Sentence
    """What happened, with `{name}` for each object, as in a prompt's text."""
    last_frame: int
    touches: list[int] = []
    """The video's frames in which the tool picks and places, or begins and ends its stroke."""
    prompt: int = 0
    """0 for the document's text, 1 for its first turn, and so on."""


class EventRecord(BaseModel):
    """One of the document's events, as it happened."""

    index: int
    after: int
    prompt: int
    objects: dict[str, ObjectState]
    sentence: Sentence
    last_frame: int


class TurnRecord(BaseModel):
    """How one prompt of a conversation was read, and how it ended."""

    verdict: Verdict
    ended: Ending
    faults: list[str]
    declined: Refusal | None
    reading: ReadingRecord | None
    stop: DecisionRecord | None
    """The decision to stop. That of the last prompt ends the run's own `decisions`, and is not here."""
    report: Report | None
    """The same from a user's policy."""
    last_frame: int


class Blame(BaseModel):
    cause: Literal["detection", "reading", "choice", "execution"]
    step: int
    """The first decision that went wrong, from 0."""
    prompt: Annotated[int, Field(exclude_if=not_)] = 0


class Shot(_Brief):
    """Top, then front. The masks number the objects from 1."""

    rgb: tuple[Png, Png]
    masks: tuple[Png, Png]


class Footage(_Brief):
    """What another world's cameras showed: the table before each step and at the end, and each slot."""

    shots: list[Shot]
    pictures: dict[str, Shot]


class RunRecord(BaseModel):
    format: Literal[1] = 1
    document: Document
    policy: str
    masks: str
    checkpoint_sha256: str | None
    versions: dict[str, str]
    verdict: Verdict
    ended: Ending
    faults: list[str]
    start: dict[str, ObjectState]
    steps: list[StepRecord]
    reading: ReadingRecord | None
    decisions: list[DecisionRecord]
    """One for each step, and one more if the policy stopped. The scripted expert has none."""
    reports: list[Report] = []
    """In place of those, from a user's policy."""
    traceback: Traceback = ""
    frames: int
    blame: Blame | None = None
    stops: bool = True
    """Whether the policy has an action for that. The paper's has none."""
    footage: Footage | None = None
    inspected_by: str | None = None
    """The policy that was shown the footage. The decisions are its own, and the steps the recording's."""
    declined: Refusal | None = None
    """In a conversation, the latest."""
    turns: list[TurnRecord] = []
    """In a conversation, one for each prompt, the first included."""
    events: list[EventRecord] = []

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        on_table = {name for name, thing in self.document.objects.items() if thing.at}
        handled = {event.name for event in self.document.events}
        if (
            len(self.steps) > MAX_STEPS
            or any((set(it) ^ on_table) - handled for it in self.states())
            or len(self.turns) > len(self.document.turns) + 1
            or any(not 0 <= step.prompt < (len(self.turns) or 1) for step in self.steps)
        ):
            raise ValueError("the steps do not fit the prompt")
        if self.footage and (
            len(self.footage.shots) != len(self.steps) + 1
            or set(self.document.slots()) - set(self.footage.pictures)
        ):
            raise ValueError("the footage does not fit the steps")
        return self

    @classmethod
    def from_json(cls, content: bytes) -> Self:
        """Unlike `model_validate_json`, it lets other threads run, and holds equal numbers once."""
        return cls.model_validate(
            json.loads(content, object_hook=_pause, parse_float=lru_cache(2**14)(float))
        )

    def __repr_args__(self) -> Iterator[tuple[str | None, object]]:
        yield from (("text", self.document.text), ("policy", self.policy), ("verdict", self.verdict))
        yield from (("ended", self.ended), ("steps", len(self.steps)), ("faults", self.faults))

    @property
    def decider(self) -> str:
        return self.inspected_by or self.policy

    @computed_field  # type: ignore[prop-decorator]
    @property
    def confidence(self) -> float | None:
        """How likely the whole run is to be what was asked, by the policy's own estimate."""
        if self.footage or not self.decisions:
            return None
        stops = (turn.stop for turn in self.turns if turn.stop)
        return round(math.prod(each.confidence for each in (*self.decisions, *stops)), 4)

    def states(self) -> list[dict[str, ObjectState]]:
        """The table at the start, and after each step and each event, in order."""
        changes: list[StepRecord | EventRecord] = [*self.steps, *self.events]
        return [self.start, *(each.objects for each in sorted(changes, key=lambda each: each.last_frame))]

    def motion_until(self, frame: int) -> str:
        """Where it is the same for two runs, their videos are the same before that frame."""
        rests = {self.frames - 1, *(it.last_frame for it in self.turns)}  # the arm has gone home
        ends = sorted({*rests, *(it.last_frame for it in self.steps), *(it.last_frame for it in self.events)})
        last = next((it for it in ends if it >= frame - 1), ends[-1])
        steps = [it for it in self.steps if it.last_frame <= last]
        events = [(self.document.events[it.index], it) for it in self.events if it.last_frame <= last]
        table = self.document.objects, self.document.tool, self.start, bool(self.footage)
        return hashlib.sha256(to_json([table, steps, events, ends[: ends.index(last) + 1]])).hexdigest()

    def decisions_of(self, prompt: int) -> list[DecisionRecord]:
        """Those for one prompt of a conversation, with its stop."""
        prompts = [*(step.prompt for step in self.steps), len(self.document.turns)]
        stops = [turn.stop for turn in self.turns[prompt : prompt + 1] if turn.stop]
        return [*(it for it, own in zip(self.decisions, prompts, strict=False) if own == prompt), *stops]

    def sureness_of_step(self, index: int) -> float | None:
        return None if self.confidence is None else self.decisions[index].confidence

    def sureness_of_stop(self) -> float | None:
        """The probability that a learned policy gave to stopping where it did."""
        return self.decisions[-1].confidence if self.decisions and self.decisions[-1].stops else None


class Phrase(BaseModel):
    text: str
    start: int = Field(description="Its place in the prompt's text, in characters; likewise `end`.")
    end: int
    objects: list[str] = Field(description="What it means to the policy; none if it matches nothing.")
    moves: bool = Field(description="Whether those are to be moved, and not a place or a landmark.")


class ReadBackRecord(BaseModel):
    """What a policy makes of a prompt, before it moves."""

    text: str
    phrases: list[Phrase]
    declined: Refusal | None
    confidence: float


class WhatIf(BaseModel):
    """A change to what the policy sees at one step. Steps, pictures and detections count from 0."""

    step: int = Field(0, description="In a conversation, it counts within the `prompt`.")
    prompt: int = Field(0, description="0 for the text, 1 for the first turn, and so on.")
    masks: str | None = Field(None, description="The default is the run's own.")
    false_detections: int = Field(
        0,
        ge=0,
        le=MAX_FALSE_DETECTIONS,
        description="Patches of bare table to take for objects. `hidden` counts them.",
    )
    hidden: list[int] = Field([], fail_fast=True, description="Detections on the table to leave out.")
    hidden_in_pictures: dict[int, Annotated[list[int], Field(fail_fast=True)]] = Field(
        {}, description="The same for the prompt's pictures."
    )


class Answer(BaseModel):
    reading: ReadingRecord
    decision: DecisionRecord


class Removal(BaseModel):
    """What becomes of a decision without one word or chip."""

    text: str
    chip: bool
    shift: float = Field(description="The share of the decision's probability that is lost, from 0 to 1.")
    instead: str | None = Field(description="What it then decides, if that is something else.")


class Attempt(_Brief):
    """A run in brief. Running its document again gives the whole of it."""

    document: Document
    verdict: Verdict
    faults: list[str]
    blame: Blame | None
    steps: int
    objects: dict[str, ObjectState]
    traceback: Traceback = ""
