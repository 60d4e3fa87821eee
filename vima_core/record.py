"""The stored form of a run. It holds all that viewing needs, so viewing loads no model.

Libraries keep these, so a new field needs a default, and any other change a new `format`.
Pictures are PNG data URIs.
"""

from typing import Literal

from pydantic import BaseModel, Field

from vima_core.arrays import Point
from vima_core.prompt import Document
from vima_core.scene import Quaternion

Verdict = Literal["success", "failure", "unscored"]
Ending = Literal["stopped", "limit"]
Weights = list[list[list[list[float]]]]
"""Attention by block, head, query and key; see `policy.controller.Decision`."""


class ObjectState(BaseModel):
    at: Point
    z: float
    yaw: float
    quaternion: Quaternion


class ViewRecord(BaseModel):
    """One camera's picture. `masks` is grey, with each detection's number from 1 as its value."""

    image: str
    masks: str
    boxes: list[tuple[int, int, int, int]]
    """First row, first column, last row and last column of each detection."""
    scores: list[float]


class SightRecord(BaseModel):
    views: list[ViewRecord]
    """Top, then front."""
    labels: list[tuple[int, int]]
    """For each object token, its number in each view's masks, or 0."""
    crops: str | None = None
    """What the encoder got for each token, in a row of squares."""


class ReadingRecord(BaseModel):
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


class DecisionRecord(BaseModel):
    stops: bool
    confidence: float
    sight: SightRecord
    on_prompt: Weights
    on_history: Weights
    on_objects: Weights
    picks: list[float]
    pick_map: str | None
    """The paper's 50 x 100 grid, grey, with the likeliest cell at 255; likewise `place_map`."""
    place_map: str | None
    intent: str = ""
    """The decision in words, with `{name}` for each object."""
    options: list[Option] = []


class StepRecord(BaseModel):
    pose0: Point
    pose1: Point
    turn: float
    objects: dict[str, ObjectState]
    sentence: str
    """What happened, with `{name}` for each object, as in a prompt's text."""
    last_frame: int
    touches: list[int] = []
    """The video's frames in which the tool picks and places, or begins and ends its stroke."""


class Blame(BaseModel):
    cause: Literal["detection", "reading", "choice", "execution"]
    step: int
    """The first decision that went wrong, from 0."""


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
    frames: int
    blame: Blame | None = None

    def sureness_of_stop(self) -> float | None:
        """The probability that a learned policy gave to stopping where it did."""
        return self.decisions[-1].confidence if self.decisions and self.decisions[-1].stops else None


class WhatIf(BaseModel):
    """A change to what the policy sees at one step. Steps, pictures and detections count from 0."""

    step: int = 0
    masks: str | None = Field(None, description="The default is the run's own.")
    hidden: list[int] = Field([], description="Detections on the table to leave out.")
    hidden_in_pictures: dict[int, list[int]] = Field({}, description="The same for the prompt's pictures.")


class Answer(BaseModel):
    reading: ReadingRecord
    decision: DecisionRecord


class Removal(BaseModel):
    """What becomes of a decision without one word or chip."""

    text: str
    chip: bool
    shift: float = Field(description="The share of the decision's probability that is lost, from 0 to 1.")
    instead: str | None = Field(description="What it then decides, if the shift is over a half.")


class Attempt(BaseModel):
    """A run in brief. Running its document again gives the whole of it."""

    document: Document
    verdict: Verdict
    faults: list[str]
    blame: Blame | None
    steps: int
    objects: dict[str, ObjectState]
