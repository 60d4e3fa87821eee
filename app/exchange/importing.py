"""Adds a bundle, a prompt file or an episode to a library: all of it or nothing, and nothing twice."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlalchemy.orm import Session

from vima_core.errors import UserError
from vima_core.prompt import Document, read_document

from ..errors import storing
from ..home import Home
from ..library import Library, User, search
from ..library.access import CURATED, take_from_bin
from ..library.accounts import named, new_user
from ..library.collections import MAX_ITEMS, fill, items_of, new_collection
from ..library.entries import Shown
from ..library.experiments import new_experiment, put_cell, setup_of
from ..library.history import (
    LONGEST_TITLE,
    MAX_NOTES,
    Draft,
    add_run,
    add_version,
    content_of,
    new_prompt,
    packed,
    storable,
)
from ..library.tables import Base, CollectionRow, ExperimentRow, PromptRow, RateRow, RunRow, VersionRow, Work
from . import bundle as bundles
from . import manifest as m

if TYPE_CHECKING:
    from .recording import RecordedEpisode

_SUFFIXES = (".zip", ".npz", ".yaml", ".yml", ".json")


@dataclass
class Imported:
    """How much was new, and the ids that the file's works have in this library."""

    prompts: int = 0
    versions: int = 0
    runs: int = 0
    collections: int = 0
    experiments: int = 0
    restored: int = 0
    """How many were in the bin."""
    ids: list[str] = field(default_factory=list)


def files_in(path: Path) -> Iterator[Path]:
    """A folder stands for all that can be imported from it and from its own folders."""
    if not path.is_dir() or _is_episode(path):
        yield path
        return
    for each in sorted(path.glob("*")):
        if each.name.startswith((".", "__MACOSX")) or each.name == "collections.yaml":
            continue
        if (each.is_dir() and not each.is_symlink()) or (each.suffix.lower() in _SUFFIXES and each.is_file()):
            yield from files_in(each)


def _is_episode(folder: Path) -> bool:
    """Whether it is one in the layout of VIMA's published data."""
    return any((folder / f"{name}.pkl").exists() for name in ("trajectory", "obs", "action"))


def import_file(library: Library, path: Path) -> Imported:
    """What comes in is private."""
    library.user.require("author")
    if path.is_dir() and _is_episode(path):
        from .published_import import read_published

        return _Intake(library).episode(read_published(path))
    if not path.is_file():
        raise UserError(
            "is not a file. Give a bundle, a prompt file, a recorded episode or a folder of them."
        )
    if path.suffix.lower() == ".zip":
        with bundles.opened(path) as bundle:
            return _Intake(library).bundle(bundle)
    if path.suffix.lower() == ".npz":
        from .episode_import import read_npz

        return _Intake(library).episode(read_npz(path))
    return _Intake(library).document(read_document(path))


def import_as(home: Home, user: User, path: Path) -> Imported:
    """`import_file`, for a process that has not opened the library."""
    library = Library(home)
    try:
        return import_file(library.acting_as(user), path)
    finally:
        library.database.engine.dispose()


def _stored(time: datetime) -> datetime:
    return time.astimezone(UTC).replace(tzinfo=None)


class _Intake:
    def __init__(self, library: Library) -> None:
        self._library, self._user = library, library.user
        self._done, self._new = Imported(), set[PromptRow]()

    def document(self, document: Document) -> Imported:
        draft = Draft(document.model_dump(mode="json"))
        with self._library.database.writing() as session:
            search.index(session, [self._single(session, self._own_id(json.dumps(draft.document)), draft)])
        return self._done

    def episode(self, episode: "RecordedEpisode") -> Imported:
        with storing("the temporary folder"):
            video = episode.video()
        draft = Draft(episode.record.document.model_dump(mode="json"), episode.notes, episode.tags)
        with self._library.database.writing() as session:
            prompt = self._single(session, self._own_id(episode.digest), draft, episode.task)
            if self._done.prompts:
                outcome = {"policy": episode.record.policy, "verdict": episode.record.verdict}
                add_run(self._library.media, prompt, prompt.head, packed(episode.record), video, **outcome)
                self._done.runs += 1
            search.index(session, [prompt])
        return self._done

    def bundle(self, bundle: bundles.Bundle) -> Imported:
        with self._library.database.writing() as session:
            shown = {item.prompt for each in bundle.manifest.collections for item in each.items}
            wanted = [
                each
                for each in bundle.manifest.prompts
                if each.id in shown or not self._lent(session, each.id)
            ]
            keys = {each.id: self._key(session, PromptRow, each.id) for each in wanted}
            prompts = {each.id: self._prompt(session, bundle, each, keys) for each in wanted}
            search.index(session, [prompt for prompt, _ in prompts.values()])
            for collection in bundle.manifest.collections:
                self._collection(session, collection, prompts)
            for experiment in bundle.manifest.experiments:
                self._experiment(session, bundle, experiment)
        return self._done

    def _own_id(self, source: str) -> str:
        return self._library.database.derived_id(self._user.id, source)

    def _key(self, session: Session, table: type[Work], given: str) -> str:
        """The owner keeps ids, and so links. Others get copies of what is not theirs already."""
        known = session.get(table, given)
        if self._user.keeps(known) if known else self._user.role == "owner" and self._is_free(session, given):
            return given
        return self._own_id(given)

    def _lent(self, session: Session, key: str) -> bool:
        """Whether it is a curated prompt, which an author has already and needs no copy of."""
        known = session.get(PromptRow, key)
        return known is not None and known.author_id == CURATED and not self._user.keeps(known)

    def _is_free(self, session: Session, key: str) -> bool:
        tables: tuple[type[Base], ...] = (PromptRow, VersionRow, RunRow)
        return not any(session.get(table, key) for table in tables)

    def _part_id(self, session: Session, prompt: PromptRow, given: str, known: set[str]) -> str:
        keeps = given in known or (self._user.role == "owner" and self._is_free(session, given))
        return given if keeps else self._own_id(f"{prompt.id} {given}")

    def _author(self, session: Session, name: str) -> str:
        """The owner keeps the credit, on an account that cannot sign in. A namesake who can gets nothing."""
        if self._user.role != "owner":
            return self._user.id
        if not (row := named(session, name)):
            session.add(row := new_user(name))
            session.flush()
        return row.id if row.role == "visitor" and row.id != CURATED else self._user.id

    def _single(self, session: Session, key: str, draft: Draft, task: str | None = None) -> PromptRow:
        if not (prompt := session.get(PromptRow, key)):
            add_version(prompt := new_prompt(session, self._user.id, id=key, task=task), draft)
            self._done.prompts = self._done.versions = 1
        self._done.restored += take_from_bin(prompt)
        self._done.ids.append(key)
        return prompt

    def _prompt(
        self, session: Session, bundle: bundles.Bundle, given: m.Prompt, keys: dict[str, str]
    ) -> tuple[PromptRow, dict[str, RunRow]]:
        """Return it with its runs, by their ids in the bundle."""
        if prompt := session.get(PromptRow, keys[given.id]):
            head = prompt.head
            self._done.restored += take_from_bin(prompt)
        else:
            source = given.source and keys.get(given.source, given.source)
            lineage = {
                "source_id": source,
                "source_version": given.source_version if source == given.source else None,
            }
            fields = {"id": keys[given.id], "created": _stored(given.created), "task": given.task, **lineage}
            prompt, head = new_prompt(session, self._author(session, given.author), **fields), None
            self._done.prompts += 1
            self._new.add(prompt)
        numbered = {it.number: it for it in prompt.versions}
        parents = {it: numbered.get(it.parent or 0) for it in prompt.versions}
        versions, runs = {it.id: it for it in prompt.versions}, {it.id: it for it in prompt.runs}
        for version in given.versions:
            key = self._part_id(session, prompt, version.id, set(versions))
            if key not in versions:
                draft = Draft(bundle.documents[version.id], version.notes, version.tags)
                versions[key] = add_version(prompt, draft, None, key, _stored(version.created))
                self._done.versions += 1
            elif not _same(versions[key], bundle.documents[version.id]):
                raise UserError(
                    f"{version.file} differs from the version that the library has under that id."
                )
            row = versions[version.id] = versions[key]
            parents[row] = parents.get(row) or versions.get(version.parent or "")
            for run in version.runs:
                key = self._part_id(session, prompt, run.id, set(runs))
                if key not in runs:
                    files = bundle.media(run.record), bundle.media(run.video) if run.video else None
                    facts: dict[str, Any] = {
                        "id": key,
                        "created": _stored(run.created),
                        **bundle.outcomes[run.id],
                    }
                    runs[key] = add_run(self._library.media, prompt, row, *files, **facts)
                    self._done.runs += 1
                runs[run.id] = runs[key]
            if version.rate and all(rate.content != row.content for rate in prompt.rates):
                policy = storable("policy", version.rate.policy, 255)
                prompt.rates.append(
                    RateRow(**version.rate.model_dump() | {"policy": policy}, content=row.content)
                )
        if head and (prompt.author_id == CURATED or head.created > prompt.head.created):
            prompt.head = head
        if prompt.author_id != CURATED:
            _renumber(prompt, parents)
        prompt.runs.sort(key=lambda run: run.created)
        self._done.ids.append(prompt.id)
        return prompt, runs

    def _collection(
        self, session: Session, given: m.Collection, prompts: dict[str, tuple[PromptRow, dict[str, RunRow]]]
    ) -> None:
        """One that is here may have been changed since. It only gets back the prompts that were deleted."""
        key = self._key(session, CollectionRow, given.id)
        self._done.ids.append(key)
        found = [(*prompts[item.prompt], item.run) for item in given.items]
        items = [Shown(prompt, prompt.head, runs[run] if run else None) for prompt, runs, run in found]
        if row := session.get(CollectionRow, key):
            self._done.restored += take_from_bin(row)
            if row.author_id != CURATED:
                fill(session, row, _with_returning(items_of(row), items, self._new))
            return
        title, notes = (
            storable("title", given.title, LONGEST_TITLE),
            storable("notes", given.notes, MAX_NOTES),
        )
        author = self._author(session, given.author)
        row = new_collection(
            session, author, id=key, created=_stored(given.created), title=title, notes=notes
        )
        fill(session, row, items)
        self._done.collections += 1

    def _experiment(self, session: Session, bundle: bundles.Bundle, given: m.Experiment) -> None:
        """One that is here gains the cells that it lacks."""
        key, (setup, cells) = self._key(session, ExperimentRow, given.id), bundle.experiment(given)
        self._done.ids.append(key)
        if row := session.get(ExperimentRow, key):
            self._done.restored += take_from_bin(row)
            if setup_of(row).model_copy(update={"title": setup.title}) != setup:
                raise UserError(
                    f"{given.file} differs from the experiment that the library has under that id."
                )
        else:
            new_experiment(
                session, self._author(session, given.author), setup, id=key, created=_stored(given.created)
            )
            self._done.experiments += 1
        for position, cell in enumerate(cells):
            put_cell(session, key, position, cell)


def _with_returning(present: list[Shown], given: list[Shown], new: set[PromptRow]) -> list[Shown]:
    """Each new prompt goes after the item that it followed, as far as there is room."""
    place = 0
    for item in given:
        if item.prompt in new and len(present) < MAX_ITEMS:
            present.insert(place, item)
            place += 1
        else:
            place = next((at + 1 for at, each in enumerate(present) if each.prompt is item.prompt), place)
    return present


def _renumber(prompt: PromptRow, parents: dict[VersionRow, VersionRow | None]) -> None:
    """Versions may arrive in any order, and are numbered by their age."""
    prompt.versions.sort(key=lambda version: (version.created, version.number))
    for number, version in enumerate(prompt.versions, 1):
        version.number = number
    for version, parent in parents.items():
        version.parent = parent.number if parent else None


def _same(version: VersionRow, document: dict[str, object]) -> bool:
    """A version from an earlier release may lack fields that have defaults."""
    return content_of(Document.model_validate(version.document).model_dump(mode="json")) == content_of(
        document
    )
