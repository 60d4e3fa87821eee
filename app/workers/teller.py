"""Gathers the parts of a run into updates, and has its frames drawn."""

import math
import time
from collections import deque
from collections.abc import Iterator

from vima_core.runs.record import (
    DecisionRecord,
    EventRecord,
    ReadingRecord,
    RunRecord,
    StepRecord,
    TurnRecord,
)
from vima_core.runs.recorder import Part
from vima_core.world.render.changes import Changes, Patch
from vima_core.world.render.encoding import data_uri
from vima_core.world.render.packing import packed_pose
from vima_core.world.sim import Moment
from vima_core.world.workspace import FRAME_RATE

from .run_film import RunFilm
from .run_job import RunJob, RunResult, Update

_SECONDS_PER_UPDATE, _LEAD_SECONDS = 0.1, 0.6
_FIRST_FRAMES = 4
_LISTS = {DecisionRecord: "decisions", StepRecord: "steps", EventRecord: "events", TurnRecord: "turns"}


class Teller:
    """Until the result is told, it draws only the frames that a viewer will soon see."""

    def __init__(self, job: RunJob, film: RunFilm) -> None:
        self._job, self._film, self._update = job, film, Update()
        self._undrawn, self._changes = deque[Moment](), Changes()
        self._sent_at = self._heard_at = time.monotonic()
        self._shown_at: float | None = None
        self._longest_wait = 0.0

    def take(self, part: Part) -> Iterator[Update]:
        job, film, update, now = self._job, self._film, self._update, time.monotonic()
        self._longest_wait = max(self._longest_wait, now - self._heard_at)
        if isinstance(part, RunRecord):
            update.result = RunResult(verdict=part.verdict, ended=part.ended, faults=part.faults)
            yield self._sent()
        elif isinstance(part, ReadingRecord):
            update.reading = part
        elif not isinstance(part, Moment):
            getattr(update, _LISTS[type(part)]).append(part)
        elif film.frames < job.from_frame:
            film.skip(part)
            update.first_frame = film.frames
        elif job.video or job.live:
            self._undrawn.append(part)
        if job.live:
            seconds = now - (self._shown_at or now) + _LEAD_SECONDS + 2 * self._longest_wait
            yield from self._draw(job.from_frame + seconds * FRAME_RATE)
        if job.live and isinstance(part, StepRecord | EventRecord | TurnRecord):  # a decision may be slow
            yield self._sent()
        self._heard_at = time.monotonic()

    def finish(self) -> Iterator[Update]:
        yield from self._draw(math.inf)
        yield self._sent()

    def _draw(self, until: float) -> Iterator[Update]:
        job, film = self._job, self._film
        while self._undrawn and film.frames < until:
            picture = film.shoot(moment := self._undrawn.popleft())
            if job.live:
                patch = self._changes.patch(picture) if job.patches else Patch(0, 0, picture)
                self._update.frames.append(data_uri(patch.pixels, "jpeg"))
                self._update.corners.append((patch.left, patch.top))
                self._update.poses.append(packed_pose(*moment))
            if film.frames == job.from_frame + _FIRST_FRAMES:
                self._shown_at = time.monotonic()
                yield self._sent()
            elif time.monotonic() - self._sent_at > _SECONDS_PER_UPDATE:
                yield self._sent()

    def _sent(self) -> Update:
        update, self._update = self._update, Update(first_frame=self._film.frames)
        self._sent_at = time.monotonic()
        return update
