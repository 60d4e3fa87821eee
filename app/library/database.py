"""Opens the library's database and brings its tables up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection as SqliteConnection

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.orm import Session

from vima_core.errors import UserError

from ..home import Home


def open_database(home: Home) -> Engine:
    folder = home.subfolder("")
    try:
        engine = create_engine(home.database_url or URL.create("sqlite", database=str(folder / "library.db")))
    except (ArgumentError, ImportError, ValueError) as error:
        # The error's own text may quote the URL, and so a password.
        cause = (
            f"its driver {error.name} is not installed"
            if isinstance(error, ImportError)
            else "it is not a database URL"
        )
        raise UserError(f"VIMA_STUDIO_DATABASE_URL cannot be used: {cause}.") from error
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _prepare_sqlite)
        event.listen(engine, "begin", _begin)
    try:
        with FileLock(folder / "library.lock"), engine.begin() as connection:
            _migrate(connection)
    except DBAPIError as error:
        where = engine.url.database if engine.dialect.name == "sqlite" else engine.url.render_as_string()
        raise UserError(f"The library at {where} cannot be opened: {str(error.orig).strip()}.") from error
    return engine


def _begin(connection: Connection) -> None:
    """A transaction that reads and then writes must take the lock first, or SQLite would not wait for it."""
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN"
    )


@contextmanager
def writing(engine: Engine) -> Iterator[Session]:
    with Session(engine.execution_options(writes=True)) as session, session.begin():
        yield session


def _prepare_sqlite(connection: SqliteConnection, _: object) -> None:
    """Left to itself, Python's driver would run a migration's DDL outside any transaction."""
    connection.isolation_level = None
    for pragma in ("busy_timeout = 30000", "journal_mode = WAL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in known:
        raise UserError(
            "The library was written by a newer VIMA Studio. Upgrade to open it; it is unchanged."
        )
    if current != known[0]:
        command.upgrade(config, "head")
