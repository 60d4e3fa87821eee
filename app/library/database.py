"""Opens the library's database, brings its tables up to date, and runs transactions on it."""

import hmac
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, select
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError
from sqlalchemy.orm import Session

from vima_core.errors import UserError

from ..errors import StorageError, storing
from ..home import Home
from .media import Media, name_of
from .tables import RunRow, SettingRow, now

REVISIONS = ("001", "002", "003", "004")
_WRITE_LOCK = int.from_bytes(b"VIMA")


class Database:
    """Writers take turns, on every kind of database, so what one of them reads stays true until it commits.

    Media files are added and removed under the same lock, and before the rows that name them.
    """

    def __init__(self, home: Home) -> None:
        self.engine, self.media = _engine(home), Media(home.subfolder("media"))
        self._writer = self.engine.execution_options(writes=True)
        url = self.engine.url
        try:
            with storing("the data folder"), FileLock(home.folder / "library.lock"):
                upgraded = self._migrate(home)
                with self.engine.connect() as connection:
                    self.secret = str(
                        connection.scalar(select(SettingRow.value).where(SettingRow.name == "secret"))
                    )
                    """It is in the database, so that several servers accept each other's sessions."""
                if upgraded:
                    self.media.claim(self.identity)
        except (DBAPIError, sqlite3.Error) as error:
            where = url.database if self.engine.dialect.name == "sqlite" else url.render_as_string()
            cause = str(getattr(error, "orig", error)).strip()
            raise UserError(f"The library at {where} cannot be opened: {cause}.") from error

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
            if revision and self.engine.dialect.name == "sqlite":
                copy = home.subfolder("backups") / f"library-{revision}-{now():%Y%m%d-%H%M%S}.db"
                with (
                    closing(sqlite3.connect(str(self.engine.url.database))) as source,
                    closing(sqlite3.connect(copy)) as target,
                ):
                    source.backup(target)
            config, scripts = (
                Config(attributes={"connection": connection}),
                Path(__file__).with_name("migrations"),
            )
            config.set_main_option("script_location", str(scripts).replace("%", "%%"))
            command.upgrade(config, "head")
        return revision is not None


def _engine(home: Home) -> Engine:
    url = home.database_url or URL.create("sqlite", database=str(home.subfolder("") / "library.db"))
    if isinstance(url, str) and url.startswith(("postgres://", "postgresql://")):
        url = "postgresql+psycopg:" + url.partition(":")[2]
    try:
        engine = create_engine(url, pool_pre_ping=bool(home.database_url), max_overflow=25)
    except (ArgumentError, ImportError, TypeError, ValueError) as error:
        # The error's own text may quote the URL, and so a password.
        cause = "it is not the URL of a PostgreSQL database or an SQLite file"
        raise UserError(f"VIMA_STUDIO_DATABASE_URL cannot be used: {cause}.") from error
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", _begin)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    """Left to itself, Python's driver would run a migration's DDL outside any transaction."""
    connection.isolation_level = None
    for pragma in ("busy_timeout = 60000", "journal_mode = WAL", "foreign_keys = ON", "synchronous = FULL"):
        connection.execute(f"PRAGMA {pragma}")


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
    except OperationalError as error:
        cause = str(error.orig).strip().partition("\n")[0]
        raise StorageError(
            f"The library's database failed ({cause}). If the disk is full, free some space and try again. "
            "What was saved before is safe."
        ) from error
