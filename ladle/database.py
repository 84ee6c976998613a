"""SQL for every service: SQLite or PostgreSQL, migrated at start and kept off the event loop."""

import asyncio
import contextvars
import errno
import secrets
import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cache, partial
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from ladle.settings import Settings
from ladle.sqlite_files import newest_revision

P = ParamSpec("P")
T = TypeVar("T")

DISK_FULL = "Ladle's disk is full, so nothing can be saved. It carries on once there is room."

_LEAST_FREE_BYTES = 2**20
_POSTGRES_DISK_FULL = "53100"
# SQLite reports a spent quota as a failed write.
_SQLITE_OUT_OF_ROOM = {
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR_WRITE,
    sqlite3.SQLITE_IOERR_SHMSIZE,
}
# Together they stay within the pool's 15 connections.
_READERS, _WRITERS = 10, 5
# Alembic keeps the migration under way in a global of its own.
_ONE_MIGRATION = threading.Lock()


class Database:
    """Runs a plain function as one transaction, in a thread.

    A transaction that has begun therefore finishes even if the request behind it is cancelled.
    The threads are its own, so that no read queues behind writes or other work.
    """

    def __init__(self, settings: Settings, name: str) -> None:
        """`name` is the SQLite file's stem, and keeps services' revisions apart in PostgreSQL."""
        self.name = name
        self._has_run_out = False
        self._readers = ThreadPoolExecutor(_READERS, "sql-read")
        self._writers = ThreadPoolExecutor(_WRITERS, "sql-write")
        self._one_writer: AbstractContextManager[object]
        self._folder: Path | None
        if settings.database_url:
            url = sa.make_url(settings.database_url.get_secret_value())
            self._engine = sa.create_engine(
                url.set(drivername="postgresql+psycopg"),
                pool_pre_ping=True,
                hide_parameters=True,
                connect_args={"connect_timeout": 5},
            )
            self._one_writer = nullcontext()
            self._folder = None
        else:
            settings.ladle_data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder = settings.ladle_data_dir
            path = self._folder / f"{name}.db"
            self._engine = sa.create_engine(
                sa.URL.create("sqlite", database=str(path)), hide_parameters=True
            )
            sa.event.listen(self._engine, "connect", _configure_sqlite)
            # Set once, here: connections that switch together fail instead of waiting.
            with self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            # SQLite's own waiting sleeps and retries; a lock hands over at once.
            self._one_writer = threading.Lock()

    @classmethod
    def in_folder(cls, folder: Path, name: str) -> Self:
        """The SQLite file there, whatever the settings name. Blocks."""
        return cls(Settings.model_construct(ladle_data_dir=folder, database_url=None), name)

    @property
    def is_sqlite(self) -> bool:
        return self._engine.dialect.name == "sqlite"

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """A view of one moment. Blocks: it is for work that is already in a thread."""
        with self._engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    async def read(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self.reading() as connection:
                return work(connection, *args, **kwargs)

        return await _in_thread(self._readers, run)

    async def write(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._write(lambda connection: work(connection, *args, **kwargs), "FULL")

    async def write_unsynced(self, work: Callable[[sa.Connection], T]) -> T:
        """For what a power cut may lose, such as a lease. SQLite then waits for no disk."""
        return await self._write(work, "NORMAL")

    async def _write(self, work: Callable[[sa.Connection], T], synchronous: str) -> T:
        def run() -> T:
            try:
                with self._one_writer, self._engine.begin() as connection:
                    if self.is_sqlite:
                        connection.exec_driver_sql(f"PRAGMA synchronous={synchronous}")
                        connection.exec_driver_sql("BEGIN IMMEDIATE")
                    return work(connection)
            except sa.exc.DBAPIError as error:
                self._has_run_out |= is_out_of_room(error)
                raise

        return await asyncio.shield(_in_thread(self._writers, run))

    async def has_room(self) -> bool:
        """False while the disk is all but full, or refuses writes."""
        if self._folder:
            usage = await _in_thread(self._readers, partial(shutil.disk_usage, self._folder))
            if usage.free < _LEAST_FREE_BYTES:
                return False
        if self._has_run_out:
            with suppress(sa.exc.DBAPIError):
                await self.write(_use_some_room)
                self._has_run_out = False
        return not self._has_run_out

    async def revision(self) -> str | None:
        """The last revision that was applied, if any."""

        def read(connection: sa.Connection) -> str | None:
            if not sa.inspect(connection).has_table(self.version_table):
                return None
            applied = sa.table(self.version_table, sa.column("version_num", sa.String))
            return connection.scalar(sa.select(applied))

        return await self.read(read)

    @property
    def version_table(self) -> str:
        return f"alembic_version_{self.name}"

    async def migrate(self, versions: Path, revision: str = "head") -> None:
        """Apply the Alembic revisions in `versions`. Replicas that start together take turns."""

        def upgrade(connection: sa.Connection) -> None:
            # Imported late, since most starts have nothing to apply.
            from alembic import command
            from alembic.config import Config

            config = Config(attributes={"connection": connection, "table": self.version_table})
            config.set_main_option("path_separator", "newline")
            config.set_main_option("script_location", "ladle:alembic_env")
            config.set_main_option("version_locations", str(versions).replace("%", "%%"))
            with _ONE_MIGRATION:
                lock(connection, "migrations")
                command.upgrade(config, revision)

        if await self.revision() != await asyncio.to_thread(newest_revision, versions):
            await self.write(upgrade)

    async def copy_file(self, path: Path) -> None:
        """Write a SQLite database, as it is at one moment, to a new file."""

        def run() -> None:
            with self._engine.connect() as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (str(path),))

        await _in_thread(self._readers, run)

    async def purge_log(self) -> None:
        """Empty SQLite's write-ahead log, where deleted text would otherwise linger."""

        def run() -> None:
            with self._one_writer, self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

        if self.is_sqlite:
            await _in_thread(self._writers, run)

    def close(self) -> None:
        self._engine.dispose()


def lock(connection: sa.Connection, key: str) -> None:
    """Hold `key` until this write ends. SQLite has one writer at a time, so it needs no lock."""
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext(key))))


def insert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
    return insert_in(connection.dialect.name, table)


def insert_in(dialect: str, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """For a statement that is built once. Building one takes longer than running it."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def insert_if_new(connection: sa.Connection, table: sa.Table, row: Mapping[str, object]) -> bool:
    """Returns whether it was."""
    return connection.scalar(_if_new(connection.dialect.name, table), row) is not None


@cache
def _if_new(dialect: str, table: sa.Table) -> sa.Executable:
    return insert_in(dialect, table).on_conflict_do_nothing().returning(*table.primary_key)


def is_out_of_room(error: BaseException) -> bool:
    """Whether a file or a database could not be written for lack of space or quota."""
    cause = error.orig if isinstance(error, sa.exc.DBAPIError) else error
    return (
        getattr(cause, "errno", None) in {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
        or getattr(cause, "sqlite_errorcode", None) in _SQLITE_OUT_OF_ROOM
        or getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL
    )


def _use_some_room(connection: sa.Connection) -> None:
    trial = sa.Table("room_trial", sa.MetaData(), sa.Column("filler", sa.Text))
    lock(connection, trial.name)
    trial.create(connection)
    connection.execute(sa.insert(trial), {"filler": secrets.token_hex(2**15)})
    trial.drop(connection)


def _in_thread(threads: ThreadPoolExecutor, work: Callable[[], T]) -> asyncio.Future[T]:
    # The context carries the trace that a log line names.
    return asyncio.get_running_loop().run_in_executor(threads, contextvars.copy_context().run, work)


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # The driver would begin transactions late, and never for reads or DDL.
    connection.isolation_level = None
    for pragma in ("busy_timeout=30000", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
