"""Backs a library up, restores it, checks it, and clears away the media that nothing uses."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from filecmp import cmp
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import delete, func, insert, select, text
from sqlalchemy.orm import Session

from vima_core.errors import UserError
from vima_core.utils.files import write_atomically

from ..errors import StorageError, storing
from ..home import TAUGHT, Home
from . import search
from .access import CURATED, OWNER
from .database import Database, copy_sqlite, engine_of, sqlite_file
from .entries import Shown, entry_of
from .media import RECORD, VIDEO, Media
from .store import Library
from .tables import WORKS, Base, PromptRow, RunRow, TermRow, UserRow

_OURS = re.compile(r"[0-9a-f]{64}(\.json\.gz|\.mp4)|\.[0-9a-f]{32}\.partial")


def back_up(home: Home, folder: Path) -> list[str]:
    """Write a whole data folder, with its database as SQLite. The library may be in use, or read-only.

    Return a sentence for each media file that could not be copied; likewise for `restore`.
    """
    with storing(folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise UserError(f"{folder} is not empty. Give a new folder for the backup.")
        folder.mkdir(0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix=".") as name:
            scratch, file = Path(name), sqlite_file(engine_of(home))
            if file and file.exists():
                copy = _opened_copy(file, scratch)
            else:
                source, copy = Database(home), Database(Home(scratch))
                with copy.writing() as session:
                    _copy_rows(source, session)
                copy.secret = source.secret
            with copy.reading() as session:
                used = _used(session)
            copy.engine.dispose()
            lacking = _copy_media(used, Media(home.folder / "media"), Media(copy.media.folder))
            copy.media.claim(copy.identity)
            _copy_taught(home.folder, folder)
            for part in ("media", "library.db"):  # without the last, it is no backup
                (scratch / part).rename(folder / part)
    return lacking


def restore(library: Library, folder: Path) -> list[str]:
    """Fill a library that has no work of its own from a backup, which is only read."""
    if not (folder / "library.db").is_file():
        raise UserError(f"{folder} is not a backup: it has no library.db.")
    target = library.database
    home = target.media.folder.parent
    with storing("the data folder"), TemporaryDirectory(dir=home, prefix=".") as scratch:
        source = _opened_copy(folder / "library.db", Path(scratch))
        with target.writing() as session:
            works = (select(table.id).where(table.author_id != CURATED) for table in WORKS)
            people = select(UserRow.id).where(UserRow.id.not_in((CURATED, OWNER.id)))
            kept = _taught(folder)
            clashes = any(
                not cmp(it, kept[name], False) for name, it in _taught(home).items() if name in kept
            )
            if clashes or any(session.scalar(query.limit(1)) for query in (*works, people)):
                raise UserError("This library has work or accounts of its own. Restore into a new one.")
            _copy_rows(source, session)
            lacking = _copy_media(_used(session), Media(folder / "media"), target.media)
            _copy_taught(folder, home)
        source.engine.dispose()
        target.media.claim(source.identity, instead_of=target.identity)
    target.secret = source.secret
    return lacking


def _opened_copy(file: Path, folder: Path) -> Database:
    """Opening a database migrates it, and would make a new library of an empty one."""
    copy_sqlite(file, copy := folder / "library.db")
    with closing(sqlite3.connect(copy)) as connection:
        try:
            (fault,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            connection.execute("SELECT version_num FROM alembic_version")
        except sqlite3.OperationalError:
            fault = "it is empty, or is another program's"
        except sqlite3.DatabaseError as error:
            fault = str(error)
    if fault != "ok":
        raise StorageError(f"{file} is damaged ({' '.join(fault.split())}), so nothing was copied.")
    return Database(Home(folder))


def _copy_rows(source: Database, target: Session) -> None:
    with source.reading() as old:
        for table in reversed(Base.metadata.sorted_tables):
            target.execute(delete(table))
        for table in Base.metadata.sorted_tables:
            for rows in old.execute(select(table).execution_options(yield_per=2000)).mappings().partitions():
                target.execute(insert(table), [*map(dict, rows)])


def _copy_media(names: set[str], source: Media, target: Media) -> list[str]:
    lacking = []
    for name in sorted(names):
        try:
            content = source.read(name)
        except UserError:
            lacking.append(f"media/{name} is missing or damaged, and was left out.")
        else:
            target.add(content, VIDEO if name.endswith(VIDEO) else RECORD)
    return lacking


def _taught(home: Path) -> dict[str, Path]:
    """The files of the taught policies, but for those that are being written."""
    return {path.name: path for path in (home / TAUGHT).glob("[!.]*")}


def _copy_taught(source: Path, target: Path) -> None:
    for name, path in _taught(source).items():
        write_atomically(target / TAUGHT / name, path.read_bytes())


def check(library: Library) -> Iterator[str]:
    """Yield a sentence for each fault."""
    database = library.database
    if (claims := library.media.claims()) and database.identity not in claims:
        yield "The media are another database's. If this one was lost or replaced, restore a backup."
    try:
        with database.reading() as session:
            for pragma in ("integrity_check", "foreign_key_check") if database.file else ():
                faults = [row for row in session.execute(text(f"PRAGMA {pragma}")) if row != ("ok",)]
                yield from (f"The database is damaged: {' '.join(map(str, row))}" for row in faults)
            used, ids = _used(session), session.scalars(select(PromptRow.id)).all()
        for key in ids:
            with database.reading() as session:
                yield from _check_prompt(session, key)
    except StorageError as error:
        yield str(error)
        return
    for name in sorted(used):
        try:
            library.media.read(name)
        except UserError as error:
            yield str(error)


def _check_prompt(session: Session, key: str) -> Iterator[str]:
    if not (prompt := session.get(PromptRow, key)):
        return
    if prompt.head is None:
        yield f"The prompt {key} has no version."
        return
    if session.scalar(select(func.count()).where(TermRow.prompt_id == key)) != len(search.terms_of(prompt)):
        yield f"The search index is wrong about the prompt {key}."
    for version in prompt.versions:
        try:
            entry_of(session, OWNER, Shown(prompt, version, None)).parsed()
        except StorageError as error:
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
