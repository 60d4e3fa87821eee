"""The use cases that the page, the HTTP API and the command line share: run a prompt, and save it."""

from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from vima_core.advice import warnings
from vima_core.prompt import Document
from vima_core.record import ObjectState, RunRecord
from vima_core.workspace import MaskSource

from .home import Home
from .jobs import Events, Job, Update, perform
from .library import Entry, Library
from .unsaved import Unsaved


@dataclass(frozen=True)
class HeldRun:
    """A finished run that `Studio.save` can still put in the library."""

    token: str
    record: RunRecord


@dataclass(frozen=True)
class Result:
    record: RunRecord
    warnings: list[str]
    id: str | None
    video: Path | None

    def summary(self) -> dict[str, Any]:
        """The public form, which `run --json` prints and `POST /api/run` answers."""

        def public(states: Mapping[str, ObjectState]) -> dict[str, Any]:
            return {name: {"at": each.at, "z": each.z, "yaw": each.yaw} for name, each in states.items()}

        steps = [
            {"pose0": step.pose0, "pose1": step.pose1, "turn": step.turn, "objects": public(step.objects)}
            for step in self.record.steps
        ]
        return {
            "id": self.id,
            "verdict": self.record.verdict,
            "ended": self.record.ended,
            "sure": self.record.sureness_of_stop(),
            "faults": self.record.faults,
            "warnings": self.warnings,
            "steps": steps,
            "objects": steps[-1]["objects"] if steps else public(self.record.start),
            "video": self.video and str(self.video),
        }


class Studio:
    def __init__(self, home: Home, performer: Callable[[Job], Events] = perform) -> None:
        self._home, self._perform = home, performer

    @cached_property
    def library(self) -> Library:
        return Library(self._home)

    @cached_property
    def unsaved(self) -> Unsaved:
        return Unsaved(self._home)

    def run(self, document: Document, policy: str, masks: MaskSource, video: bool, save: bool) -> Result:
        advice = warnings(document, policy)
        library = self.library if save else None  # refuse a broken library before the work, not after it
        path = self.unsaved.video(self.unsaved.new_token()) if video else None
        *_, record = self._perform(Job(document, policy, masks, path))
        assert isinstance(record, RunRecord)
        if library is None:
            return Result(record, advice, None, path)
        entry = library.add(document, record, path)
        if path:
            path.unlink()
        return Result(record, advice, entry.id, library.media.path(entry.video) if entry.video else None)

    def watch(self, document: Document, policy: str, masks: MaskSource) -> Generator[Update | HeldRun]:
        """Run with live frames. Closing the generator stops the run."""
        token = self.unsaved.new_token()
        with closing(
            self._perform(Job(document, policy, masks, self.unsaved.video(token), live=True))
        ) as events:
            for event in events:
                if isinstance(event, Update):
                    yield event
                else:
                    self.unsaved.keep(token, event)
                    yield HeldRun(token, event)

    def save(self, document: Document, token: str | None) -> Entry:
        """Save a prompt, with the held run if that is a run of this very prompt."""
        if token:
            record = self.unsaved.record(token)
            if record.document.model_copy(update={"title": document.title}) == document:
                titled = record.model_copy(update={"document": document})
                return self.library.add(document, titled, self.unsaved.video(token))
        return self.library.add(document)
