"""The use cases that the page, the HTTP API, the command line and users' own Python share."""

import hashlib
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal

from vima_core.advice import advise, warnings
from vima_core.checkpoint import DEFAULT_POLICY, EXPERT, locate
from vima_core.errors import UserError, suggest
from vima_core.pictures.cutout import cut_out
from vima_core.pictures.photos import camera_pair
from vima_core.prompt import Document
from vima_core.prompt.document import Photo
from vima_core.prompt.editing import with_frame
from vima_core.record import Answer, Attempt, ObjectState, Removal, RunRecord, WhatIf
from vima_core.render.showcase import CAMERAS
from vima_core.seeds import Stream
from vima_core.tasks import tasks_of
from vima_core.tasks.shuffle import shuffled
from vima_core.workspace import mask_source

from . import errands
from .comparison import compare, substance
from .errands import Episodes
from .experiments import Cell, cells, check_size, to_csv
from .home import Home
from .jobs import Job, Performer, Update
from .library import Entry, Library
from .presentation import presentation
from .unsaved import Unsaved

__all__ = ["Episodes", "HeldRun", "Result", "Studio", "WhatIf"]

_TOKEN_LENGTH = 32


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
            "blame": self.record.blame and self.record.blame.model_dump(),
            "warnings": self.warnings,
            "steps": steps,
            "objects": steps[-1]["objects"] if steps else public(self.record.start),
            "video": self.video and str(self.video),
        }


class Studio:
    advise = staticmethod(advise)
    compare = staticmethod(compare)
    cut_out = staticmethod(cut_out)
    to_csv = staticmethod(to_csv)

    def __init__(self, home: Home | None = None) -> None:
        self._home, self.performer = home or Home.from_environment(), Performer()

    @cached_property
    def library(self) -> Library:
        return Library(self._home)

    @cached_property
    def unsaved(self) -> Unsaved:
        return Unsaved(self._home)

    @staticmethod
    def photo(contents: Sequence[bytes]) -> Photo:
        top, front = camera_pair(contents)
        return Photo(top=top, front=front)

    @staticmethod
    def shuffle(document: Document, seed: int) -> Document:
        return shuffled(document, Stream.EXAMPLES.rng(seed))

    @staticmethod
    def take_frame(document: Document, record: RunRecord, steps: int) -> Document:
        """Add a frame of the run's table, as it was after so many steps."""
        if not 0 <= steps <= len(record.steps):
            raise UserError(f"steps: give 0 to {len(record.steps)} for this run, not {steps}.")
        states = record.steps[steps - 1].objects if steps else record.start
        upwards = sorted(states.items(), key=lambda item: item[1].z)
        return with_frame(document, record.document, {name: (each.at, each.yaw) for name, each in upwards})

    def run(
        self,
        document: Document,
        policy: str = DEFAULT_POLICY,
        masks: str = "detector",
        video: bool = True,
        save: bool = True,
    ) -> Result:
        source, advice = mask_source(masks), warnings(document, policy)
        library = self.library if save else None  # refuse a broken library before the work, not after it
        path = self.unsaved.video(self.unsaved.new_token()) if video else None
        *_, record = self.performer.perform(Job(document, policy, source, path))
        assert isinstance(record, RunRecord)
        if library is None:
            return Result(record, advice, None, path)
        entry = library.add(document, record, path)
        if path:
            path.unlink()
        return Result(record, advice, entry.id, library.media.path(entry.video) if entry.video else None)

    def watch(self, document: Document, policy: str, masks: str) -> Generator[Update | HeldRun]:
        """Run with live frames. Closing the generator stops the run."""
        token = self.unsaved.new_token()
        job = Job(document, policy, mask_source(masks), self.unsaved.video(token), live=True)
        with closing(self.performer.perform(job)) as events:
            for event in events:
                if isinstance(event, Update):
                    yield event
                else:
                    self.unsaved.keep(token, event)
                    yield HeldRun(token, event)

    def hold(self, result: Result) -> str:
        """Return an id by which `record` finds the run."""
        if result.id:
            return result.id
        token = result.video.stem if result.video else self.unsaved.new_token()
        self.unsaved.keep(token, result.record)
        return token

    def record(self, run: str) -> RunRecord:
        """`run` is the id of a library entry, or of a held run."""
        if len(run) == _TOKEN_LENGTH:
            return self.unsaved.record(run)
        if stored := self.library.record_json(self.library.entry(run)):
            return RunRecord.model_validate_json(stored)
        raise UserError("That prompt was saved without a run.")

    def video(self, run: str) -> Path | None:
        """The video that was made during a run."""
        if len(run) == _TOKEN_LENGTH:
            return path if (path := self.unsaved.video(run)).exists() else None
        name = self.library.entry(run).video
        return self.library.media.path(name) if name else None

    def save(self, document: Document, run: str | None = None, source: str | None = None) -> Entry:
        """Save a prompt, with the run if that is one of this very prompt. `source` makes it a fork."""
        if run:
            record = self.record(run)
            if substance(record.document) == substance(document):
                titled = record.model_copy(update={"document": document})
                return self.library.add(document, titled, self.video(run), source)
        return self.library.add(document, source=source)

    def what_if(self, record: RunRecord, question: WhatIf, policy: str | None = None) -> Answer:
        """Decide one step again, with other masks or without some detections."""
        return self.performer.call(partial(errands.what_if, record, policy or record.policy, question))

    def evidence(self, record: RunRecord, step: int, policy: str | None = None) -> list[Removal]:
        """Decide one step again without each word and chip in turn."""
        return self.performer.call(partial(errands.evidence, record, policy or record.policy, step))

    def film(
        self,
        record: RunRecord,
        kind: Literal["mp4", "gif"] = "mp4",
        camera: str = "front",
        caption: bool = True,
    ) -> Path:
        """The file is kept for a week."""
        for value, choices in ((camera, tuple(CAMERAS)), (kind, ("mp4", "gif"))):
            if value not in choices:
                raise UserError(f"A video cannot be {value!r}. {suggest(value, choices)}")
        content = f"{record.model_dump_json(include={'document', 'steps'})} {camera} {caption}"
        return self.unsaved.film(
            f"{hashlib.sha256(content.encode()).hexdigest()[:_TOKEN_LENGTH]}.{kind}",
            lambda path: self.performer.call(partial(errands.film, record, camera, caption, path)),
        )

    def experiment(
        self,
        prompts: Sequence[Document | Episodes],
        layouts: int,
        policies: Sequence[str] = (DEFAULT_POLICY,),
        masks: str = "detector",
        seed: int = 0,
    ) -> Generator[Cell]:
        """Prompts that share a table and a goal meet the same layouts. Closing the generator cancels."""
        policies, source = list(dict.fromkeys(policies)), mask_source(masks)
        check_size(len(prompts), layouts, len(policies))
        for prompt in prompts:
            if isinstance(prompt, Episodes):
                tasks_of(prompt.level, [prompt.task])
            elif EXPERT in policies and not prompt.goal:
                raise UserError(
                    "The scripted expert follows goals, and a prompt has none. Add one, or leave it out."
                )
        for policy in set(policies) - {EXPERT}:
            locate(policy)

        def attempt(layout: int, prompt: int, policy: str) -> Attempt:
            return self.performer.call(
                partial(errands.attempt, prompts[prompt], seed, layout, policy, source)
            )

        return cells(attempt, len(prompts), layouts, policies, self.performer.count)

    def present(self, collection: str, offline: bool = True) -> str:
        """A web page that steps through a collection. An `offline` one holds its videos."""
        return presentation(self.library, self.library.collections.get(collection), offline)
