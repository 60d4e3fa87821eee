"""Opens the library's database, brings its tables up to date, and runs transactions on it."""

import errno
import hmac
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, select
from sqlalchemy.exc import ArgumentError, DatabaseError, DBAPIError, OperationalError
from sqlalchemy.orm import Session

from vima_core.errors import UserError

from ..errors import IF_FULL, StorageError, storing
from ..home import Home
from .media import Media, name_of
from .tables import RunRow, SettingRow, now

REVISIONS = ("001", "002", "003", "004")
_WRITE_LOCK = int.from_bytes(b"VIMA")
_PRAGMAS = (
    "busy_timeout = 60000",
    "journal_mode = DELETE",  # WAL needs shared memory, which network file systems do not give
    "cache_spill = 20000",  # readers can go on during a long write, until it has changed this many pages
    "foreign_keys = ON",
    "synchronous = EXTRA",
)


class Database:
    """A writer holds a lock, on every kind of database, so what it reads stays true until it commits.

    Media files are added and removed under the same lock, and before the rows that name them.
    On SQLite a reader holds up a commit, so no transaction may stay open for long.
    """

    def __init__(self, home: Home) -> None:
        self.engine, self.media = engine_of(home), Media(home.subfolder("media"))
        self._writer = self.engine.execution_options(writes=True)
        self.file = sqlite_file(self.engine)
        if (
            self.file
            and self.file.exists()
            and not self.file.stat().st_size
            and any(self.media.folder.iterdir())
        ):
            raise StorageError(
                f"{self.file} is empty, though the library has media. Move it away, and restore a backup."
            )
        try:
            with storing("the data folder"):
                upgraded = self._migrate(home)
                with self.engine.connect() as connection:
                    self.secret = str(
                        connection.scalar(select(SettingRow.value).where(SettingRow.name == "secret"))
                    )
                    """It is in the database, so that several servers accept each other's sessions."""
                if upgraded:
                    self.media.claim(self.identity)
        except DBAPIError as error:
            where, cause = self.file or self.engine.url.render_as_string(), str(error.orig).strip()
            raise StorageError(f"The library at {where} cannot be opened: {cause}.") from error

    @property
    def identity(self) -> str:
        """A backup, and a library restored from it, have the same."""
        return name_of(self.secret.encode(), "")[:16]

    def derived_id(self, user_id: str, source: str) -> str:
        """The same each time for one user, and not to be guessed by another."""
        message = f"{user_id} {source}".encode(errors="replace")
        return hmac.new(self.secret.encode(), message, "sha256").hexdigest()[:20]

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with _explained(), Session(self.engine) as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        added: list[str] = []

        def note(name: str) -> None:
            self.media.claim(self.identity)
            added.extend([name] * (not self.media.path(name).exists()))

        with _explained(), storing("the library"):
            try:
                with Session(self._writer) as session, session.begin():
                    session.connection()
                    self.media.on_adding = note
                    yield session
            except BaseException:
                self._discard(added)
                raise

    def _discard(self, names: list[str]) -> None:
        """The lock was lost with the failed write, and another writer may have come to use a file since."""
        with suppress(DBAPIError, OSError), Session(self._writer) as session, session.begin():
            for name in names:
                if not session.scalar(
                    select(RunRow.id).where((RunRow.record == name) | (RunRow.video == name)).limit(1)
                ):
                    self.media.path(name).unlink(missing_ok=True)

    def _migrate(self, home: Home) -> bool:
        """Return whether there was an older library."""
        with self.engine.connect() as connection:
            if _revision(connection) == REVISIONS[-1]:
                return False
        from alembic import command
        from alembic.config import Config

        with self._writer.begin() as connection:
            revision = _revision(connection)
            if self.file and revision is None:
                self.file.chmod(0o600)  # whoever reads the secret can sign in as the owner
            elif self.file and revision != REVISIONS[-1]:
                copy_sqlite(
                    self.file, home.subfolder("backups") / f"library-{revision}-{now():%Y%m%d-%H%M%S}.db"
                )
            config, scripts = (
                Config(attributes={"connection": connection}),
                Path(__file__).with_name("migrations"),
            )
            config.set_main_option("script_location", str(scripts).replace("%", "%%"))
            command.upgrade(config, "head")
        return revision is not None


def engine_of(home: Home) -> Engine:
    url = home.database_url or URL.create("sqlite", database=str(home.subfolder("") / "library.db"))
    if isinstance(url, str) and url.startswith(("postgres://", "postgresql://")):
        url = "postgresql+psycopg:" + url.partition(":")[2]
    try:
        engine = create_engine(
            url, pool_pre_ping=bool(home.database_url), max_overflow=25, json_deserializer=_from_json
        )
    except (ArgumentError, ImportError, TypeError, ValueError) as error:
        # The error's own text may quote the URL, and so a password.
        cause = "it is not the URL of a PostgreSQL database or an SQLite file"
        raise UserError(f"VIMA_STUDIO_DATABASE_URL cannot be used: {cause}.") from error
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", _begin)
    return engine


def _from_json(text: str | bytes) -> Any:
    """One damaged row must not break a list. `library check` names it."""
    try:
        return json.loads(text)
    except ValueError:
        return {}


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    """Left to itself, Python's driver would run a migration's DDL outside any transaction."""
    connection.isolation_level = None
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def sqlite_file(engine: Engine) -> Path | None:
    return Path(engine.url.database) if engine.dialect.name == "sqlite" and engine.url.database else None


def copy_sqlite(source: Path, target: Path) -> None:
    """The source may be in use, or on a read-only disk. Nothing is written beside it."""
    try:
        with source.open("rb") as file:
            # An earlier release's file is in WAL mode. Without its log, nobody has it open.
            at_rest = file.read(20)[18:] == b"\2\2" and not Path(f"{source}-wal").exists()
    except OSError as error:
        raise StorageError(f"{source} cannot be read ({error.strerror}).") from error
    target.touch(0o600)
    uri = f"{source.resolve().as_uri()}?{'immutable=1' if at_rest else 'mode=rw'}"
    try:
        with closing(sqlite3.connect(uri, 60, uri=True)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)
    except sqlite3.Error as error:
        if error.sqlite_errorname in ("SQLITE_FULL", "SQLITE_IOERR_WRITE"):
            raise OSError(errno.ENOSPC, str(error)) from error
        raise StorageError(f"{source} cannot be read ({error}).") from error


def _begin(connection: Connection) -> None:
    """A reader sees one state of the library throughout."""
    writes = connection.get_execution_options().get("writes")
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
    elif writes:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})")
    else:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision and revision not in REVISIONS:
        raise UserError(
            "The library was written by a newer VIMA Studio. Upgrade to open it; it is unchanged."
        )
    return revision


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        cause = str(error.orig).strip().partition("\n")[0]
        if isinstance(error, OperationalError):
            raise StorageError(
                f"The library's database failed ({cause}). {IF_FULL} What was saved before is safe."
            ) from error
        if type(error) is DatabaseError:
            raise StorageError(f"The library's database is damaged ({cause}). Restore a backup.") from error
        raise
