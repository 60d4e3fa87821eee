"""Finds a saved prompt by the id of itself, a version or a run, and hands it out."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from ..errors import MissingError, StorageError
from .access import CURATED, User, by_id, is_shared
from .tables import CollectionRow, ExperimentRow, ItemRow, PromptRow, RunRow, VersionRow

if TYPE_CHECKING:  # listing the library needs no geometry, which is slow to import
    from vima_core.prompt import Document

_LISTED = ("id", "title", "text", "notes", "tags", "task", "author", "curated", "visibility", "source")


@dataclass(frozen=True)
class Rate:
    """Of a measurement on new `layouts` or, without one, of the saved runs by this policy."""

    successes: int
    judged: int
    policy: str
    layouts: bool


@dataclass(frozen=True)
class Heading:
    """What a prompt, a collection and an experiment have in common."""

    id: str
    created: datetime
    title: str
    author: str
    curated: bool
    visibility: str
    featured: bool
    deleted: bool
    editable: bool


@dataclass(frozen=True)
class Entry(Heading):
    """One version of a saved prompt, with one of its runs if it has any."""

    task: str | None
    fork: bool
    source: str | None
    """With `source_version`, what it is a fork of. Others are told only if that is published."""
    source_version: str | None

    ref: str
    """The id that shows just this version with this run."""
    version: str
    number: int
    parent: int | None
    latest: bool
    edited: datetime
    text: str
    notes: str
    tags: list[str]
    document: dict[str, Any]
    rate: Rate | None

    run: str | None = None
    ran: datetime | None = None
    policy: str | None = None
    verdict: str | None = None
    record: str | None = None
    video: str | None = None

    hidden: str | None = None
    """For an item of a collection: why those whom the collection is shared with will not see it."""
    added: list[str] = field(default_factory=list, compare=False)
    """After a save, what was new: any of prompt, version, run and restored."""

    def parsed(self) -> "Document":
        from vima_core.prompt import Document

        try:
            return Document.model_validate(self.document)
        except ValueError as error:
            raise StorageError(f"The version {self.version} of the prompt {self.id} is damaged.") from error

    def summary(self) -> dict[str, Any]:
        """The public form, which `library list --json` prints and `GET /api/library` answers."""
        fields = {name: getattr(self, name) for name in (*_LISTED, "version", "run", "policy", "verdict")}
        return {**fields, "created": self.created.isoformat(timespec="seconds")}


class Shown(NamedTuple):
    prompt: PromptRow
    version: VersionRow
    run: RunRow | None

    @property
    def ref(self) -> str:
        if self.run is None:
            return self.version.id
        alone = Shown.of(self.prompt, self.run).version is self.version
        return self.run.id if alone else f"{self.version.id}_{self.run.id}"

    @classmethod
    def of(cls, prompt: PromptRow, run: RunRow | None = None) -> "Shown":
        """The latest version and its newest run; or a given run, with the latest version that it fits."""
        if run is None:
            return cls(prompt, prompt.head, next(reversed(runs_of(prompt, prompt.head)), None))
        if run.content == prompt.head.content:
            return cls(prompt, prompt.head, run)
        return cls(prompt, next(each for each in prompt.versions[::-1] if each.content == run.content), run)

    @classmethod
    def at(cls, prompt: PromptRow, version: VersionRow) -> "Shown":
        """A version keeps its first run, so that its link always shows the same."""
        return cls(prompt, version, next(iter(runs_of(prompt, version)), None))


def runs_of(prompt: PromptRow, version: VersionRow) -> list[RunRow]:
    return [run for run in prompt.runs if run.content == version.content]


def find(session: Session, user: User, ref: str) -> Shown:
    if found := look_up(session, user, ref):
        return found
    raise MissingError(f"The library has no prompt {ref[:41]!r}, or it is private.")


def look_up(session: Session, user: User, ref: str) -> Shown | None:
    """`VERSION_RUN` names a run with one of the several versions that it fits."""
    if ref.count("_") == 1:
        first, second = (look_up(session, user, each) for each in ref.split("_"))
        if first and second and second.run in runs_of(first.prompt, first.version):
            return first._replace(run=second.run)
    found = by_id(session, PromptRow, ref) or by_id(session, RunRow, ref) or by_id(session, VersionRow, ref)
    if found:
        prompt = found if isinstance(found, PromptRow) else session.get_one(PromptRow, found.prompt_id)
        if user.may_read(prompt):
            if isinstance(found, VersionRow):
                return Shown.at(prompt, found)
            return Shown.of(prompt, found if isinstance(found, RunRow) else None)
        for shown in _lent(session, prompt):
            if found in (shown.version, shown.run) or (found is prompt and shown.version is prompt.head):
                return shown
    return None


def _lent(session: Session, prompt: PromptRow) -> list[Shown]:
    """A shared collection opens just what it shows of its own author's private prompts."""
    pairs = session.execute(
        select(ItemRow, CollectionRow)
        .join(CollectionRow)
        .where(ItemRow.prompt_id == prompt.id, CollectionRow.author_id == prompt.author_id)
    )
    return [Shown.of(prompt, item.pinned) for item, held in pairs if is_shared(held) and not prompt.deleted]


def heading(user: User, work: PromptRow | CollectionRow | ExperimentRow, title: str) -> dict[str, Any]:
    return {
        **{name: getattr(work, name) for name in ("id", "visibility", "featured", "deleted")},
        "created": work.created.replace(tzinfo=UTC),
        "title": title,
        "author": work.author.name,
        "curated": work.author_id == CURATED,
        "editable": user.may_edit(work),
    }


def entry_of(session: Session, user: User, shown: Shown) -> Entry:
    prompt, version, run = shown
    source = session.get(PromptRow, prompt.source_id) if prompt.source_id and not user.keeps(prompt) else None
    told = user.keeps(prompt) or (source is not None and source.visibility == "public" and not source.deleted)
    of_run = run and (run.id, run.created.replace(tzinfo=UTC), run.policy, run.verdict, run.record, run.video)
    return Entry(
        **heading(user, prompt, version.title),
        task=prompt.task,
        fork=prompt.source_id is not None,
        source=prompt.source_id if told else None,
        source_version=prompt.source_version if user.keeps(prompt) else None,
        ref=shown.ref,
        version=version.id,
        number=version.number,
        parent=version.parent,
        latest=version is prompt.head,
        edited=version.created.replace(tzinfo=UTC),
        text=version.document.get("text", ""),
        notes=version.notes,
        tags=version.tags,
        document=version.document,
        rate=_rate(shown),
        **dict(zip(("run", "ran", "policy", "verdict", "record", "video"), of_run or (), strict=False)),  # type: ignore[arg-type]
    )


def _rate(shown: Shown) -> Rate | None:
    prompt, version, run = shown
    for rate in prompt.rates:
        if rate.content == version.content:
            return Rate(rate.successes, rate.judged, rate.policy, layouts=True)
    if run is None or run.verdict == "unscored":
        return None
    verdicts = [each.verdict for each in runs_of(prompt, version) if each.policy == run.policy]
    return Rate(verdicts.count("success"), len(verdicts), run.policy, layouts=False)
