"""The job of one run, with its live frames and its video."""

import gc
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pydantic import BaseModel

from vima_core.prompt import Document, read_document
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

from ..errors import storing
from ..library.examples import FOLDER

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


def run_job(job: RunJob) -> Events:
    """The run goes ahead of its frames. Each is drawn once, for both the live view and the video."""
    # These take seconds to import, which the server's own process is spared.
    from vima_core.models.device import release_memory, use_one_thread
    from vima_core.runs.recent import record_and_keep
    from vima_core.runs.recorder import record

    from .run_film import RunFilm
    from .teller import Teller

    use_one_thread()
    with storing("the data folder"), ExitStack() as stack:
        film = RunFilm(job.video, job.document.tool, stack)
        teller = Teller(job, film)
        for event in (record_and_keep if job.live else record)(job.document, job.policy, job.masks):
            yield from teller.take(event)
        assert isinstance(event, RunRecord)
        yield from teller.finish()
        film.finish(event, job.earlier)
    release_memory()
    yield event


class WarmUp(NamedTuple):
    """Loads a policy and the compiled code, so that the first real run is as quick as the rest."""

    policy: str
    masks: MaskSource

    def run(self) -> None:
        document = read_document(FOLDER / "star-into-bowl.yaml").model_copy(update={"max_steps": 1})
        list(run_job(RunJob(document, *self)))
        with closing(run_job(RunJob(document, *self, live=True))) as events:
            next(events)


@contextmanager
def loading() -> Iterator[None]:
    """What is imported and loaded here lives for good, so the collector need never look at it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(700)
        gc.enable()
