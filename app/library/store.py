"""Saves prompts with their versions and runs, and finds them again."""

import copy
import gzip
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from ..errors import MissingError
from ..home import Home
from . import curated, search
from .access import CURATED, OWNER, Standing, User
from .accounts import Accounts
from .collections import Collections
from .database import Database
from .entries import Entry, Shown, entry_of, find, runs_of
from .history import (
    LONGEST_TITLE,
    Draft,
    add_run,
    add_version,
    content_of,
    new_prompt,
    packed,
    storable,
    tidy_tags,
)
from .search import Query
from .tables import CollectionRow, ItemRow, PromptRow, RateRow, RunRow

if TYPE_CHECKING:  # listing the library needs no geometry, which is slow to import
    from vima_core.prompt import Document
    from vima_core.runs.record import RunRecord

_BATCH = 500


class Library:
    """The library as one `user` may see and change it. A `ref` is the id of a prompt, a version or a run."""

    def __init__(self, home: Home) -> None:
        self.database, self.user = Database(home), OWNER
        self.media = self.database.media
        for is_stale, refresh in ((search.is_stale, search.rebuild), (curated.is_stale, curated.refresh)):
            with self.database.reading() as session:
                stale = is_stale(session)
            if stale:
                with self.database.writing() as session:
                    refresh(session)

    def acting_as(self, user: User) -> Self:
        other = copy.copy(self)
        other.user = user
        vars(other).pop("accounts", None)
        return other

    @cached_property
    def accounts(self) -> Accounts:
        return Accounts(self.database, self.user)

    @property
    def collections(self) -> Collections:
        return Collections(self.database, self.user)

    def add(
        self,
        document: "Document",
        record: "RunRecord | None" = None,
        video: Path | None = None,
        source: str | None = None,
        task: str | None = None,
    ) -> Entry:
        """A fork of a `source` takes over its task and tags."""
        self.user.require("author")
        with self.database.writing() as session:
            origin = find(session, self.user, source) if source else None
            prompt = new_prompt(session, self.user.id, task=task)
            if origin:
                prompt.source_id, prompt.source_version = origin.prompt.id, origin.version.id
                prompt.task = task or origin.prompt.task
            add_version(
                prompt, Draft(document.model_dump(mode="json"), tags=origin.version.tags if origin else ())
            )
            return self._finish(session, Shown.of(prompt), record, video)

    def edit(
        self,
        ref: str,
        document: "Document | None" = None,
        *,
        title: str | None = None,
        notes: str | None = None,
        tags: Sequence[str] | None = None,
        record: "RunRecord | None" = None,
        video: Path | None = None,
    ) -> Entry:
        """Make a version, unless nothing changes. Of the latest version, it keeps what this edit left alone.

        A `record` must be a run of the `document` or, without one, of the version that `ref` names.
        """
        self.user.require("author")
        with self.database.writing() as session:
            prompt, base, _ = find(session, self.user, ref)
            self.user.require_editor(prompt)
            head, given = prompt.head, document.model_dump(mode="json") if document else None
            body = given or head.document
            title = given["title"] if given and title is None else title
            draft = Draft(
                body | {"title": head.document["title"]},
                head.notes if notes in (None, base.notes) else notes or "",
                head.tags if tags is None or tidy_tags(tags) == base.tags else tidy_tags(tags),
            )
            if title is not None and title != base.document["title"]:
                draft.document["title"] = storable("title", title.strip(), LONGEST_TITLE)
            if draft != (head.document, head.notes, head.tags) or content_of(draft[0]) != head.content:
                add_version(prompt, draft, base.number)
            behind = record and not given and base.content != prompt.head.content
            return self._finish(
                session, Shown.at(prompt, base) if behind else Shown.of(prompt), record, video
            )

    def annotate(self, ref: str, notes: str) -> Entry:
        return self.edit(ref, notes=notes)

    def revert(self, ref: str) -> Entry:
        """Go back to a version, by making a new one like it."""
        self.user.require("author")
        with self.database.writing() as session:
            prompt, version, _ = find(session, self.user, ref)
            self.user.require_editor(prompt)
            if version is not prompt.head:
                add_version(prompt, Draft(version.document, version.notes, version.tags), version.number)
            return self._finish(session, Shown.of(prompt))

    def add_run(self, ref: str, record: "RunRecord", video: Path | None = None) -> Entry:
        """The record must be a run of that version."""
        with self.database.writing() as session:
            shown = find(session, self.user, ref)
            self.user.require_keeper(shown.prompt)
            return self._finish(session, shown, record, video)

    def rate(self, ref: str, policy: str, successes: int, judged: int) -> Entry:
        with self.database.writing() as session:
            prompt, version, _ = shown = find(session, self.user, ref)
            self.user.require_keeper(prompt)
            key = {"prompt_id": prompt.id, "content": version.content}
            session.merge(RateRow(**key, policy=policy, successes=successes, judged=judged))
            session.flush()
            session.refresh(prompt)
            return entry_of(session, self.user, shown)

    def set_standing(self, ref: str, standing: Standing) -> Entry:
        """Share, publish, feature, delete or restore a prompt."""
        self.user.require("author")
        with self.database.writing() as session:
            shown = find(session, self.user, ref)
            standing.apply(self.user, shown.prompt)
            return self._finish(session, shown)

    def empty_bin(self) -> int:
        """Remove one's own deleted work for good, and return how much. The owner's bin has everyone's."""
        self.user.require("author")
        with self.database.writing() as session:
            count = 0
            for table in (CollectionRow, PromptRow):
                for work in session.scalars(
                    select(table).where(table.deleted, table.author_id != CURATED)
                ).all():
                    assert isinstance(work, CollectionRow | PromptRow)
                    if self.user.keeps(work):
                        if isinstance(work, PromptRow):
                            search.forget(session, work)
                            session.execute(delete(ItemRow).where(ItemRow.prompt_id == work.id))
                        session.delete(work)
                        count += 1
                session.flush()
            return count

    def entries(self, limit: int | None = None, offset: int = 0, query: Query | None = None) -> list[Entry]:
        """Newest first, with the curated prompts last."""
        with self.database.reading() as session:
            ids, found = search.search(session, self.user, query or Query(), limit, offset), {}
            for start in range(0, len(ids), _BATCH):
                for prompt in session.scalars(
                    select(PromptRow).where(PromptRow.id.in_(ids[start : start + _BATCH]))
                ):
                    found[prompt.id] = entry_of(session, self.user, Shown.of(prompt))
            return [found[each] for each in ids]

    def entry(self, ref: str) -> Entry:
        with self.database.reading() as session:
            return entry_of(session, self.user, find(session, self.user, ref))

    def kept(self, ref: str) -> Entry:
        """The same, for one who is about to change it."""
        self.user.require("author")
        with self.database.reading() as session:
            self.user.require_keeper((shown := find(session, self.user, ref)).prompt)
            return entry_of(session, self.user, shown)

    def versions(self, ref: str) -> list[Entry]:
        """Oldest first. Only its author sees what a prompt once said."""
        with self.database.reading() as session:
            prompt, *_ = shown = find(session, self.user, ref)
            known = (
                [Shown.at(prompt, each) for each in prompt.versions] if self.user.keeps(prompt) else [shown]
            )
            return [entry_of(session, self.user, each) for each in known]

    def runs(self, ref: str) -> list[Entry]:
        """The saved runs of a version, oldest first."""
        with self.database.reading() as session:
            prompt, version, run = find(session, self.user, ref)
            runs = runs_of(prompt, version) if self.user.may_read(prompt) else [run] * bool(run)
            return [entry_of(session, self.user, Shown(prompt, version, each)) for each in runs]

    def record_json(self, entry: Entry) -> bytes | None:
        return gzip.decompress(self.media.read(entry.record)) if entry.record else None

    def video(self, name: str) -> Path:
        """The file, if a run that the user may see has it."""
        with self.database.reading() as session:
            for run in session.scalars(select(RunRow.id).where(RunRow.video == name)).all():
                try:
                    find(session, self.user, run)
                except MissingError:
                    continue
                if self.media.path(name).exists():
                    return self.media.path(name)
        raise MissingError("There is no such video.")

    def _finish(
        self, session: Session, shown: Shown, record: "RunRecord | None" = None, video: Path | None = None
    ) -> Entry:
        prompt, version, run = shown
        if record:
            film = video.read_bytes() if video else None
            run = add_run(
                self.media,
                prompt,
                version,
                packed(record),
                film,
                policy=record.policy,
                verdict=record.verdict,
            )
        search.index(session, [prompt])
        return entry_of(session, self.user, Shown(prompt, version, run))
