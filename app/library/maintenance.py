"""Backs a library up, restores it, checks it, and clears away the media that nothing uses."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import delete, func, insert, select, text
from sqlalchemy.orm import Session

from vima_core.errors import UserError

from ..errors import storing
from ..home import Home
from . import search
from .access import CURATED, OWNER
from .database import Database
from .media import RECORD, VIDEO
from .store import Library
from .tables import WORKS, Base, PromptRow, RunRow, TermRow, UserRow, new_id

_OURS = re.compile(r"[0-9a-f]{64}(\.json\.gz|\.mp4)|\.[0-9a-f]{32}\.partial")


def back_up(library: Library, folder: Path) -> list[str]:
    """Write a whole data folder, with its database as SQLite. The library may be in use meanwhile.

    Return a sentence for each media file that could not be copied; likewise for `restore`.
    """
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} is not empty. Give a new folder for the backup.")
    unfinished = folder.resolve().with_name(f".{new_id()}.partial")
    try:
        target = Database(Home(unfinished))
        lacking = _copy(library.database, target)
        target.engine.dispose()
        with storing(folder):
            unfinished.replace(folder)
        return lacking
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def restore(library: Library, folder: Path) -> list[str]:
    """Fill a library that has no work of its own from a backup."""
    if not (folder / "library.db").is_file():
        raise UserError(f"{folder} is not a backup: it has no library.db.")
    return _copy(Database(Home(folder)), library.database)


def _copy(source: Database, target: Database) -> list[str]:
    lacking = []
    with source.reading() as old, target.writing() as new:
        works = (select(table.id).where(table.author_id != CURATED) for table in WORKS)
        people = select(UserRow.id).where(UserRow.id.not_in((CURATED, OWNER.id)))
        if any(new.scalar(query.limit(1)) for query in (*works, people)):
            raise UserError("This library has work or accounts of its own. Restore into a new one.")
        for table in reversed(Base.metadata.sorted_tables):
            new.execute(delete(table))
        for table in Base.metadata.sorted_tables:
            for rows in old.execute(select(table).execution_options(yield_per=2000)).mappings().partitions():
                new.execute(insert(table), [*map(dict, rows)])
        for name in sorted(_used(old)):
            try:
                content = source.media.read(name)
            except UserError:
                lacking.append(f"media/{name} is missing or damaged, and was left out.")
            else:
                target.media.add(content, VIDEO if name.endswith(VIDEO) else RECORD)
    target.media.claim(source.identity, instead_of=target.identity)
    target.secret = source.secret
    return lacking


def check(library: Library) -> Iterator[str]:
    """Yield a sentence for each fault."""
    with library.database.reading() as session:
        if library.database.engine.dialect.name == "sqlite":
            for pragma in ("integrity_check", "foreign_key_check"):
                faults = (row for row in session.execute(text(f"PRAGMA {pragma}")) if row != ("ok",))
                yield from (f"The database is damaged: {' '.join(map(str, row))}" for row in faults)
        for prompt in session.scalars(select(PromptRow).execution_options(yield_per=500)):
            indexed = select(func.count()).where(TermRow.prompt_id == prompt.id)
            if prompt.head is None:
                yield f"The prompt {prompt.id} has no version."
            elif session.scalar(indexed) != len(search.terms_of(prompt)):
                yield f"The search index is wrong about the prompt {prompt.id}."
        for name in sorted(_used(session)):
            try:
                library.media.read(name)
            except UserError as error:
                yield str(error)


def clean(library: Library) -> tuple[int, int]:
    """Return how many files went, and their bytes."""
    with library.database.writing() as session:
        used = _used(session)
        if library.media.claims() - {library.database.identity}:
            raise UserError(
                f"{library.media.folder} also holds the media of another database, so nothing was removed. "
                "Give each database a data folder of its own."
            )
        unused = [
            it for it in library.media.folder.iterdir() if _OURS.fullmatch(it.name) and it.name not in used
        ]
        size = sum(path.stat().st_size for path in unused)
        for path in unused:
            path.unlink()
        return len(unused), size


def _used(session: Session) -> set[str]:
    return {name for row in session.execute(select(RunRow.record, RunRow.video)) for name in row if name}
