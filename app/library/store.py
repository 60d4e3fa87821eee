"""Saves prompts with their versions and runs, and finds them again."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from vima_core.utils.cancellation import stop_if_cancelled

from ..errors import MissingError
from ..home import Home
from . import curated, edits, search
from .access import CURATED, OWNER, Standing, User, take_from_bin
from .accounts import Accounts
from .collections import Collections
from .database import Database
from .entries import Entry, Shown, entry_of, find, look_up, runs_of
from .experiments import Experiments
from .history import Draft, add_version, new_prompt, titled, unpacked
from .search import Query
from .tables import WORKS, ItemRow, PromptRow, RateRow, RunRow, new_id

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

    @property
    def experiments(self) -> Experiments:
        return Experiments(self.database, self.user)

    def add(
        self,
        document: "Document",
        record: "RunRecord | None" = None,
        video: Path | None = None,
        source: str | None = None,
        task: str | None = None,
        *,
        run: str | None = None,
        key: str | None = None,
        edit: bool = False,
        revert: bool = False,
    ) -> Entry:
        """Save a prompt, and answer with just what was saved.

        Args:
            source: What it was made from. A fork takes over its task and tags. It may be gone by now.
            run: The id of the `record`, if that is from the library.
            key: Saves with the same one go to the same prompt, so that one can be repeated.
            edit: Make a version of the `source` and not a fork, if it is the user's to change.
            revert: Make an earlier version the latest even if the document is just that version.
        """
        self.user.require("author")
        own = self.database.derived_id(self.user.id, f"prompt {key}") if key else new_id()
        with self.database.writing() as session:
            origin = look_up(session, self.user, source) if source else None
            if edit and origin and self.user.keeps(origin.prompt) and origin.prompt.author_id != CURATED:
                base = origin
            elif prompt := session.get(PromptRow, own):
                base = Shown.of(prompt)
            else:
                prompt = new_prompt(session, self.user.id, id=own, task=task)
                if origin:
                    prompt.source_id, prompt.source_version = origin.prompt.id, origin.version.id
                    prompt.task = task or origin.prompt.task
                draft = Draft(document.model_dump(mode="json"), tags=origin.version.tags if origin else ())
                shown = Shown(prompt, add_version(prompt, draft), None)
                return self._finish(session, shown, record, video, added=["prompt", "version"])
            added, count = ["restored"] * take_from_bin(base.prompt), len(base.prompt.versions)
            version = edits.save(base.prompt, base.version, document, revert)
            added += ["version"] * (len(base.prompt.versions) > count)
            return self._finish(session, Shown(base.prompt, version, None), record, video, run, added)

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
            given = document.model_dump(mode="json") if document else None
            edits.merge(
                prompt, base, given, given["title"] if given and title is None else title, notes, tags
            )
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
            edits.make_latest(prompt, Draft(version.document, version.notes, version.tags), version)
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
        """Remove one's own deleted work for good, and return how much. The owner's bin has everyone's.

        What comes with the studio stays, as it could not be had back.
        """
        self.user.require("author")
        with self.database.writing() as session:
            count = 0
            for table in WORKS:
                for work in session.scalars(
                    select(table).where(table.deleted, table.author_id != CURATED)
                ).all():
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
            stop_if_cancelled()
            with self.database.reading() as session:
                for prompt in session.scalars(
                    select(PromptRow).where(PromptRow.id.in_(ids[start : start + _BATCH]))
                ):
                    if prompt.head and self.user.may_read(prompt):
                        found[prompt.id] = entry_of(session, self.user, Shown.of(prompt))
        return [found[each] for each in ids if each in found]

    def entry(self, ref: str) -> Entry:
        with self.database.reading() as session:
            return entry_of(session, self.user, find(session, self.user, ref))

    def kept(self, ref: str, to_edit: bool = False) -> Entry:
        """The same, for one who is about to add to it or to edit it."""
        self.user.require("author")
        with self.database.reading() as session:
            require = self.user.require_editor if to_edit else self.user.require_keeper
            require((shown := find(session, self.user, ref)).prompt)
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

    def record(self, entry: Entry) -> "RunRecord | None":
        """With the title of the entry's version, and not the one that it had when it was run."""
        stop_if_cancelled()
        return (
            titled(unpacked(self.media.read(entry.record)), entry.document["title"]) if entry.record else None
        )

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
        self,
        session: Session,
        shown: Shown,
        record: "RunRecord | None" = None,
        video: Path | None = None,
        run_id: str | None = None,
        added: Sequence[str] = (),
    ) -> Entry:
        prompt, version, run = shown
        if record:
            count = len(prompt.runs)
            run = edits.keep_run(self.media, prompt, version, record, video, run_id)
            added = [*added, *["run"] * (len(prompt.runs) > count)]
        search.index(session, [prompt])
        return replace(entry_of(session, self.user, Shown(prompt, version, run)), added=[*added])
