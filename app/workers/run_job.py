"""The job of one run, and the updates that come of it."""

from collections.abc import Generator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel

from vima_core.prompt import Document
from vima_core.runs.record import (
    DecisionRecord,
    Ending,
    EventRecord,
    ReadingRecord,
    RunRecord,
    StepRecord,
    TurnRecord,
    Verdict,
)
from vima_core.world.render.packing import PackedPose
from vima_core.world.workspace import MaskSource

if TYPE_CHECKING:
    from vima_core.runs.policies import PolicyLike


@dataclass(frozen=True)
class RunJob:
    document: Document
    policy: "PolicyLike"
    masks: MaskSource
    video: Path | None = None
    live: bool = False
    """Whether updates carry the video's frames."""
    from_frame: int = 0
    """The frames before it have been seen in an earlier run, which this one repeats and goes on with."""
    earlier: tuple[Path, str] | None = None
    """That run's video, and its `RunRecord.motion_until` that frame."""
    patches: bool = False
    """Whether a live frame is only the part that has changed."""


class RunResult(BaseModel):
    verdict: Verdict
    ended: Ending
    faults: list[str]


class Update(BaseModel):
    """What has happened since the last update."""

    position: int = 0
    """Its place in the queue, from 1, while it waits for a worker."""
    first_frame: int = 0
    frames: list[str] = []
    """JPEG data URIs."""
    corners: list[tuple[int, int]] = []
    """The x and y at which each frame is drawn over the one before; 0 unless it is a patch."""
    poses: list[PackedPose] = []
    """One for each frame, from which the page draws a free camera's view."""
    reading: ReadingRecord | None = None
    decisions: list[DecisionRecord] = []
    steps: list[StepRecord] = []
    events: list[EventRecord] = []
    turns: list[TurnRecord] = []
    result: RunResult | None = None
    """As soon as the run is over, which is long before its last frame is drawn."""
    traceback: str = ""
    """For the owner alone: that of a user's policy which ended the run with an error."""


Events = Generator[Update | RunRecord]
"""Updates, and the whole record last. Closing the generator stops the run."""
