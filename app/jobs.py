"""One run, with its video. The command line performs jobs itself; the server sends them to workers."""

import gc
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from pydantic import BaseModel

from vima_core.pools import Pool, cluster
from vima_core.prompt import Document, read_document
from vima_core.record import DecisionRecord, ReadingRecord, RunRecord, StepRecord
from vima_core.workspace import FRAME_RATE, MaskSource

from .examples import FOLDER
from .line import Ticket
from .refusals import storing

Value = TypeVar("Value")

_SECONDS_PER_UPDATE = 0.1
_FIRST_FRAMES = 4


@dataclass(frozen=True)
class Job:
    document: Document
    policy: str
    masks: MaskSource
    video: Path | None = None
    live: bool = False
    """Whether updates carry the video's frames."""


class Update(BaseModel):
    """What has happened since the last update."""

    position: int = 0
    """Its place in the queue, from 1, while it waits for a worker."""
    first_frame: int = 0
    frames: list[str] = []
    """JPEG data URIs."""
    reading: ReadingRecord | None = None
    decisions: list[DecisionRecord] = []
    steps: list[StepRecord] = []


Events = Generator[Update | RunRecord]
"""Updates, and the whole record last. Closing the generator stops the run."""


class Performer:
    """Does the heavy work in this process."""

    count = 1
    """How much it can do at once."""

    def perform(self, job: Job, ticket: Ticket | None = None) -> Events:
        return perform(job)

    def call(self, errand: Callable[[], Value], ticket: Ticket | None = None) -> Value:
        from vima_core.compute import use_one_thread

        use_one_thread()
        return errand()

    @contextmanager
    def pool(self, ticket: Ticket, ray: str | None, files: Sequence[str]) -> Iterator[Pool]:
        """For many errands. A Ray cluster is sent those of the `files` that are paths."""
        if ray:
            with cluster(ray, files) as pool:
                yield pool
            return
        with ThreadPoolExecutor(self.count) as threads:
            yield Pool(lambda errand: threads.submit(self.call, errand, ticket), self.count)


def perform(job: Job) -> Events:
    """Draw each frame once, for both the live view and the video."""
    # These take seconds to import, which the server's own process is spared.
    from vima_core.compute import release_memory, use_one_thread
    from vima_core.recorder import record
    from vima_core.render.files import VIDEO_SIZE, data_uri, video_writer
    from vima_core.render.showcase import Stage

    use_one_thread()
    update, sent_at, drawn, stage = Update(), time.monotonic(), 0, None
    with storing("the data folder"), ExitStack() as stack:
        film = stack.enter_context(video_writer(job.video, VIDEO_SIZE, FRAME_RATE)) if job.video else None
        for event in record(job.document, job.policy, job.masks):
            if isinstance(event, RunRecord):
                finished = event
            elif isinstance(event, ReadingRecord):
                update.reading = event
            elif isinstance(event, DecisionRecord):
                update.decisions.append(event)
            elif isinstance(event, StepRecord):
                update.steps.append(event)
            elif film or job.live:
                stage = stage or Stage(event.scene, job.document.tool)
                picture, drawn = stage.draw(*event), drawn + 1
                if job.live:
                    update.frames.append(data_uri(picture, "jpeg"))
                if drawn == _FIRST_FRAMES or time.monotonic() - sent_at > _SECONDS_PER_UPDATE:
                    yield update
                    update, sent_at = Update(first_frame=drawn), time.monotonic()
                if film:
                    film(picture)
        yield update
    release_memory()
    yield finished


class Rehearsal(NamedTuple):
    """Loads a policy and the compiled code, so that the first real run is as quick as the rest."""

    policy: str
    masks: MaskSource

    def perform(self) -> None:
        import av  # noqa: F401

        document = read_document(FOLDER / "star-into-bowl.yaml").model_copy(update={"max_steps": 1})
        list(perform(Job(document, *self)))
        with closing(perform(Job(document, *self, live=True))) as events:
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
