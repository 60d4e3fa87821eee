"""`Studio`, with a method for each thing that a user can do."""

import copy
import hashlib
import shutil
from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Literal, Self

from pydantic import ValidationError

from vima_core.analysis.advice import Advice, advise, warnings
from vima_core.analysis.sweep import Sweep
from vima_core.errors import UserError, suggest
from vima_core.external.calls import ErrorLog
from vima_core.models.checkpoint import DEFAULT_POLICY, is_published, locate
from vima_core.models.perception import mask_sources
from vima_core.prompt import Document
from vima_core.prompt.document import Photo
from vima_core.prompt.identity import substance
from vima_core.prompt.reading import DocumentLike, as_document
from vima_core.runs.demonstration import Move, Person, as_prompt, with_table_of
from vima_core.runs.policies import PolicyLike, is_learned
from vima_core.runs.record import Answer, ReadBackRecord, Removal, RunRecord, WhatIf
from vima_core.runs.task_sources import PromptsTask
from vima_core.tasks.benchmark import TASKS
from vima_core.tasks.shuffle import shuffled
from vima_core.teaching.course import Course
from vima_core.teaching.report import Report, Stage
from vima_core.utils.seeds import Stream
from vima_core.world.pictures.cutout import cut_out
from vima_core.world.pictures.marks import Marks
from vima_core.world.pictures.photos import camera_pair
from vima_core.world.render.display import VIDEO_SCALES
from vima_core.world.render.orbit import camera_of
from vima_core.world.render.packing import PackedPose
from vima_core.world.workspace import FRAME_RATE

from ..errors import MissingError, storing
from ..exchange.exporting import export
from ..exchange.importing import Imported, import_as, import_file
from ..home import Home
from ..library import OWNER, Entry, Library, User
from ..library.experiment_record import Episodes, Setup
from ..library.tables import new_id
from ..library.unsaved import TOKEN_LENGTH, Unsaved, is_token
from ..share_pages import presentation, write_site
from ..workers import jobs
from ..workers.executor import Executor
from ..workers.queue import Priority, Ticket
from ..workers.run_job import RunJob, Update
from .comparison import Difference, compare, difference
from .experimenter import Experimenter
from .experiments import by_name, to_csv
from .results import Experiment, Result

MEASURED_LAYOUTS = 20
_LONGEST_LARGE_GIF = 20
"""In seconds. All of a GIF's frames are held until its palette is chosen."""


@dataclass(frozen=True)
class HeldRun:
    """A finished run that `Studio.save` can still put in the library."""

    token: str
    record: RunRecord


class Studio:
    """It acts as the owner. With a `ray` address, experiments go to that cluster."""

    as_prompt = staticmethod(as_prompt)
    compare = staticmethod(compare)
    cut_out = staticmethod(cut_out)
    to_csv = staticmethod(to_csv)

    def __init__(
        self, home: Home | None = None, executor: Executor | None = None, ray: str | None = None
    ) -> None:
        self._home, self._executor = home or Home.from_environment(), executor or Executor()
        self.user, self._ticket, self._ray = OWNER, Ticket(), ray

    def acting_as(self, user: User, ticket: Ticket | None = None) -> Self:
        library, unsaved, other = (
            self.library.acting_as(user),
            self.unsaved.of(user.id, ticket.who if ticket and not user.id else ""),
            copy.copy(self),
        )
        other.user, other._ticket, other.library, other.unsaved = user, ticket or Ticket(), library, unsaved
        return other

    @cached_property
    def library(self) -> Library:
        return Library(self._home)

    @cached_property
    def unsaved(self) -> Unsaved:
        return Unsaved(self._home, OWNER.id)

    @property
    def experimenter(self) -> Experimenter:
        return Experimenter(lambda: self.library, self._executor, self._ticket, self._ray)

    def cut_out_marked(self, content: bytes, marks: dict[str, object] | str) -> str:
        """Cut a thing out of any background, given a rough `box` around it or points to `keep` and `drop`."""
        job = partial(jobs.cut_out_marked, content, Marks.read(marks))
        return self._executor.call(job, self._ticket)

    @staticmethod
    def photo(contents: Sequence[bytes]) -> Photo:
        top, front = camera_pair(contents)
        return Photo(top=top, front=front)

    @staticmethod
    def advise(document: DocumentLike, policy: str = DEFAULT_POLICY) -> list[Advice]:
        return advise(as_document(document), policy)

    def read_back(
        self, document: DocumentLike, policy: str = DEFAULT_POLICY, masks: str = "detector"
    ) -> ReadBackRecord | None:
        """What each phrase means to the policy, and whether it would decline; None if it cannot tell."""
        job = partial(jobs.read_back, as_document(document), policy, mask_sources.check(masks))
        if not is_learned(policy) or is_published(locate(policy)):
            return None
        return self._executor.call(job, self._ticket._replace(priority=Priority.IDLE))

    @staticmethod
    def shuffle(document: DocumentLike, seed: int) -> Document:
        return shuffled(as_document(document), Stream.EXAMPLES.rng(seed))

    @staticmethod
    def take_frame(document: DocumentLike, record: RunRecord, steps: int) -> Document:
        """Add a frame of the run's table, as it was after so many steps."""
        if not 0 <= steps <= len(record.steps):
            raise UserError(f"steps: give 0 to {len(record.steps)} for this run, not {steps}.")
        states = record.steps[steps - 1].objects if steps else record.start
        return with_table_of(as_document(document), record, states)

    @staticmethod
    def person(document: DocumentLike, moves: Sequence[Move | dict[str, object]]) -> Person:
        """A policy for `run` and `watch` that makes these moves, each with a `pick` and a `place`."""
        try:
            return Person(as_document(document), [*map(Move.model_validate, moves)])
        except ValidationError as error:
            raise UserError("moves: give each as {pick: [x, y], place: [x, y]}, on the table.") from error

    def demonstrate(
        self,
        document: DocumentLike,
        moves: Sequence[Move | dict[str, object]],
        video: bool = True,
        save: bool = True,
    ) -> Result:
        """Take the arm. `as_prompt` turns the run into demo frames and a goal."""
        return self.run(document, self.person(document, moves), video=video, save=save)

    def run(
        self,
        document: DocumentLike,
        policy: PolicyLike = DEFAULT_POLICY,
        masks: str = "detector",
        video: bool = True,
        save: bool = True,
    ) -> Result:
        document = as_document(document)
        source, advice = mask_sources.check(masks), warnings(document, policy)
        library = self.library if save else None  # refuse a broken library before the work, not after it
        path = self.unsaved.video(self.unsaved.new_token()) if video else None
        *_, record = self._executor.run(RunJob(document, policy, source, path), self._ticket)
        assert isinstance(record, RunRecord)
        self._tell_owner(record)
        if library is None:
            return Result(record, advice, None, path)
        try:
            entry = library.add(document, record, path)
        finally:
            if path:
                path.unlink()
        return Result(
            record, advice, entry.id, library.media.path(entry.video) if entry.video else None, entry.run
        )

    def watch(
        self,
        document: DocumentLike,
        policy: PolicyLike,
        masks: str = "detector",
        live: bool = True,
        from_frame: int = 0,
        after: str | None = None,
        patches: bool = False,
    ) -> Generator[Update | HeldRun]:
        """Run with a video, and with `live` frames. Closing the generator stops the run.

        To go on with a run, add turns or events to its document, and give the first frame that is new.
        With that run's id as `after`, its frames are not drawn again. See `RunJob` for `patches`.
        """
        token, earlier = self.unsaved.new_token(), None
        with suppress(MissingError):
            if after and from_frame and is_token(after) and (video := self.video(after)):
                earlier = video, self.record(after).motion_until(from_frame)
        job = RunJob(
            as_document(document),
            policy,
            mask_sources.check(masks),
            self.unsaved.video(token),
            live,
            from_frame,
            earlier,
            patches,
        )
        with closing(self._executor.run(job, self._ticket)) as events:
            for event in events:
                if isinstance(event, Update):
                    yield event
                else:
                    self._tell_owner(event)
                    if event.traceback:
                        yield Update(traceback=event.traceback)
                    self.unsaved.keep(token, event)
                    yield HeldRun(token, event)

    def hold(self, result: Result) -> str:
        """Return an id by which `record` finds the run."""
        if result.run:
            return result.run
        token = result.video.stem if result.video else self.unsaved.new_token()
        self.unsaved.keep(token, result.record)
        return token

    def record(self, run: str) -> RunRecord:
        """`run` is the id of a held run, or of a run, a version or a prompt in the library."""
        if is_token(run):
            return self.unsaved.record(run)
        if record := self.library.record(self.library.entry(run)):
            return record
        raise UserError("That prompt was saved without a run.")

    def video(self, run: str) -> Path | None:
        """The video that was made during a run."""
        if is_token(run):
            return path if (path := self.unsaved.video(run)).exists() else None
        name = self.library.entry(run).video
        return self.library.media.path(name) if name else None

    def save(
        self,
        document: DocumentLike,
        run: str | None = None,
        source: str | None = None,
        task: str | None = None,
        *,
        key: str | None = None,
        edit: bool = False,
        revert: bool = False,
    ) -> Entry:
        """Save a prompt, with the run if that is still at hand and is one of this very prompt.

        `Library.add` tells of the other arguments.
        """
        if task and task not in TASKS:
            raise UserError(f"There is no task {task[:80]!r}. {suggest(task[:80], TASKS)}")
        record, video, stored = self._run_of(document := as_document(document), run)
        return self.library.add(
            document, record, video, source, task, run=stored, key=key, edit=edit, revert=revert
        )

    def revise(self, ref: str, document: DocumentLike, run: str | None = None) -> Entry:
        """Save an edit of a prompt or of one of its versions, and likewise the run."""
        return self.save(document, run, self.library.kept(ref, to_edit=True).version, edit=True)

    def diff(self, first: str, second: str) -> Difference:
        """How two saved prompts or versions differ."""
        return difference(*map(self.library.entry, (first, second)))

    def measure(self, ref: str, policy: str = DEFAULT_POLICY, masks: str = "detector") -> Entry:
        """Run a saved prompt on new layouts, and keep its success rate."""
        entry = self.library.kept(ref)
        document = entry.parsed()
        if not any(prompt.goal for prompt in document.prompts()):
            raise UserError("A success rate needs a goal, and this prompt has none.")
        *_, last = self.experiment([document], MEASURED_LAYOUTS, [policy], masks, save=False)
        if not last.tally.judged:
            raise UserError(last.faults[0])
        return self.library.rate(entry.version, last.policy, last.tally.successes, last.tally.judged)

    def inspect(self, run: str, policy: str = DEFAULT_POLICY, masks: str = "detector") -> HeldRun:
        """Show a recorded episode's pictures to a policy, and hold what it sees and decides at each step."""
        job = partial(jobs.inspect, self.record(run), policy, mask_sources.check(masks))
        held = HeldRun(self.unsaved.new_token(), self._executor.call(job, self._ticket))
        if video := self.video(run):
            with storing("the data folder"):
                shutil.copyfile(video, self.unsaved.video(held.token))
        self.unsaved.keep(held.token, held.record)
        return held

    def what_if(self, record: RunRecord, question: WhatIf, policy: str | None = None) -> Answer:
        """Decide one step again, with other masks or without some detections."""
        return self._executor.call(
            partial(jobs.what_if, record, policy or record.decider, question), self._ticket
        )

    def evidence(
        self,
        record: RunRecord,
        step: int,
        policy: str | None = None,
        masks: str | None = None,
        prompt: int = 0,
    ) -> list[Removal]:
        """Decide one step again without each word and chip in turn."""
        return [*self.watch_evidence(record, step, policy, masks, prompt)]

    def watch_evidence(
        self,
        record: RunRecord,
        step: int,
        policy: str | None = None,
        masks: str | None = None,
        prompt: int = 0,
    ) -> Generator[Removal]:
        """The same, each as it is found. Closing the generator stops the work."""
        job = partial(jobs.evidence, record, policy or record.decider, step, masks, prompt)
        return self._executor.stream(job, self._ticket)

    def film(
        self,
        record: RunRecord,
        kind: Literal["mp4", "gif"] = "mp4",
        camera: str = "front",
        caption: bool = True,
        size: str = "360p",
    ) -> Path:
        """`camera` is a name, or a free camera's "azimuth,elevation,width". The file is kept for a week."""
        for value, choices in ((size, tuple(VIDEO_SCALES)), (kind, ("mp4", "gif"))):
            if value not in choices:
                raise UserError(f"A video cannot be {value!r}. {suggest(value, choices)}")
        if (kind, size) == ("gif", "720p") and record.frames > _LONGEST_LARGE_GIF * FRAME_RATE:
            raise UserError(f"A GIF in 720p may last {_LONGEST_LARGE_GIF} seconds. Take an MP4, or 360p.")
        how = camera_of(camera), VIDEO_SCALES[size], caption
        content = f"{record.model_dump_json(include={'document', 'steps', 'footage'})} {how}"
        return self.unsaved.film(
            f"{hashlib.sha256(content.encode()).hexdigest()[:TOKEN_LENGTH]}.{kind}",
            lambda path: self._executor.call(partial(jobs.film, record, *how, path), self._ticket),
        )

    def motion(self, record: RunRecord) -> list[PackedPose]:
        """The pose of the arm and of each object in every frame of the video."""
        if record.footage:
            raise UserError("A recorded episode has only its cameras' pictures.")
        return self._executor.call(partial(jobs.motion, record), self._ticket)

    def experiment(
        self,
        prompts: Sequence[DocumentLike | Episodes],
        layouts: int,
        policies: Sequence[PolicyLike] = (DEFAULT_POLICY,),
        masks: str = "detector",
        seed: int = 0,
        save: bool = True,
        perturb: str | Sweep | None = None,
    ) -> Experiment:
        """Prompts that share a table and a goal meet the same layouts. `perturb` is as `--perturb`."""
        documents = [each if isinstance(each, Episodes) else as_document(each) for each in prompts]
        named = by_name(policies)
        setup = Setup(
            prompts=documents,
            layouts=layouts,
            policies=[*named],
            masks=masks,
            seed=seed,
            perturb=Sweep.parse(perturb) if isinstance(perturb, str) else perturb,
        )
        return Experiment(setup, self.experimenter.conduct(setup, new_id() if save else None, policies=named))

    def teach(
        self,
        prompts: Sequence[DocumentLike],
        out: Path | str,
        policy: str = DEFAULT_POLICY,
        minutes: float = 3,
    ) -> Report:
        """Write a checkpoint that has learned that these prompts ask for their goals."""
        with storing(out):
            *_, report = self.teaching(Course.of([*map(as_document, prompts)], policy, minutes), Path(out))
        assert isinstance(report, Report)
        return report

    def teaching(self, course: Course, out: Path) -> Generator[Stage | Report]:
        """`teach`, with its progress. It gives way to all other work."""
        with self._executor.pool(self._ticket._replace(priority=Priority.IDLE), None, ()) as pool:
            yield from course.run(out, pool)

    def task(self, collection: str) -> PromptsTask:
        """A collection, by its id or its title, as a task for the Gymnasium environment."""
        collections = self.library.collections
        titled = [it.id for it in collections.all(items=0) if it.title.casefold() == collection.casefold()]
        if len(titled) > 1:
            raise UserError(
                f"Several collections are called {collection!r}. Give an id: {', '.join(titled)}."
            )
        found = collections.get(titled[0] if titled else collection)
        return PromptsTask.of(found.title, ((it.title or it.text, it.parsed()) for it in found.items))

    def present(self, collection: str, offline: bool = True) -> str:
        """A web page that steps through a collection. An `offline` one holds its runs and videos."""
        return presentation(self.library, self.library.collections.get(collection), offline)

    def export(
        self,
        path: Path | str,
        prompts: Sequence[str] = (),
        collections: Sequence[str] = (),
        experiments: Sequence[str] = (),
    ) -> None:
        """Write a bundle of these or, with none, of everything."""
        export(self.library, Path(path), prompts, collections, experiments)

    def export_site(self, collection: str, path: Path | str) -> None:
        """Write a collection as a static site: a folder, or a zip if the path ends so."""
        write_site(self.library, self.library.collections.get(collection), Path(path))

    def import_file(self, path: Path | str) -> Imported:
        """Take in a bundle, a prompt file or a recorded episode."""
        return import_file(self.library, Path(path))

    def import_upload(self, path: Path) -> Imported:
        """The same for a server, which leaves archives to its workers: they can be huge."""
        if path.suffix not in (".zip", ".npz"):
            return self.import_file(path)
        return self._executor.call(partial(import_as, self._home, self.user, path), self._ticket)

    def _tell_owner(self, record: RunRecord) -> None:
        """Log a policy's error, and keep its traceback from all others."""
        if record.ended == "error":
            ErrorLog().add(record.faults[0], record.traceback)
        if self.user.role != "owner":
            record.traceback = ""

    def _run_of(
        self, document: Document, run: str | None
    ) -> tuple[RunRecord | None, Path | None, str | None]:
        """Its record, its video, and its id if it is in the library."""
        with suppress(MissingError):
            stored = None if not run or is_token(run) else self.library.entry(run).run
            if run and (stored or is_token(run)):
                record = self.record(run)
                if substance(record.document) == substance(document):
                    return record, self.video(run), stored
        return None, None, None
