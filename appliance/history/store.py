"""The one writer of a data folder's journal. Every method may raise `JournalError`."""

import os
import sqlite3
from collections.abc import Container
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from appliance.history import database
from appliance.history.backlog import Log
from appliance.history.errors import DamagedError, DamagedMatchError, diagnosed
from appliance.history.records import records_in
from appliance.history.salvage import Salvaged, salvage
from appliance.history.summary import Summary
from appliance.history.writing import append_moves, replace_summary


class Store:
    """The connection that writes to the journal's file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._salvaged = path.with_stem(f"{path.stem}.salvaged")
        self._connection: sqlite3.Connection | None = None
        self._summarised: tuple[int, Summary] | None = None

    def prepare(self) -> None:
        with diagnosed():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._salvaged.exists() and not self._path.exists():
                self._salvaged.rename(self._path)  # `start_afresh` was cut short

    def latest(self) -> Log | None:
        with database.reading(self._path) as connection:
            query = "SELECT id, token, started FROM matches ORDER BY id DESC LIMIT 1"
            if not connection or not (row := connection.execute(query).fetchone()):
                return None
            match_id, token, started = row
            moves, _ = database.read_match(connection, match_id)
            if not (isinstance(token, str) and isinstance(started, str)):
                raise DamagedMatchError(match_id)
            return Log(moves, token, started, saved=len(moves))

    def check_records(self) -> None:
        with database.reading(self._path) as connection:
            if connection:
                records_in(connection)
                connection.execute("SELECT max(points) FROM solo_players")  # personal bests

    def connect(self) -> sqlite3.Connection:
        if self._connection and not os.access(self._path, os.F_OK):
            self.close()  # somebody removed it, and writes to it would vanish without an error
        if self._connection is None:
            self.prepare()
            with suppress(DamagedMatchError):  # its rows are left as they are
                self.latest()  # a reader looks first, as a writer changes the file by closing it
            with diagnosed():
                self._connection = _open_for_writing(self._path)
        return self._connection

    def write(self, log: Log, length: int) -> None:
        """Bring a match up to `length` moves, from wherever the file says that it stands."""
        connection, summary = self.connect(), log.summary(length)
        with diagnosed(), connection:
            connection.execute("BEGIN IMMEDIATE")
            match_id, stored = _find_or_add(connection, log)
            append_moves(connection, match_id, stored, log.moves[stored:length])
            if summary and (match_id, summary) != self._summarised:
                replace_summary(connection, match_id, summary)
                self._summarised = (match_id, summary)

    def start_afresh(self, in_memory: Container[str]) -> Salvaged:
        """Set the file aside, for one with the matches that can still be read."""
        self.close()
        self.prepare()
        with diagnosed():
            building = self._salvaged.with_suffix(".part")
            building.unlink(missing_ok=True)
            try:
                with closing(_open(building, 0, "PRAGMA journal_mode = MEMORY;")) as blank:
                    salvaged = salvage(self._path, blank, in_memory)
                building.replace(self._salvaged)
            finally:
                building.unlink(missing_ok=True)
            database.set_aside(self._path)
            self._salvaged.rename(self._path)
        return salvaged

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._summarised = None


def _open_for_writing(path: Path) -> sqlite3.Connection:
    durable = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
    # SQLite opens a read-only file without a word. Try a write, so that the lobby can say so.
    trial = f"BEGIN; PRAGMA user_version = {database.FORMAT}; ROLLBACK;"
    with ExitStack() as on_failure:
        connection = _open(path, database.BUSY_SECONDS, durable)
        on_failure.callback(connection.close)
        connection.executescript(database.SCHEMA if database.is_blank(connection) else trial)
        on_failure.pop_all()
    return connection


def _open(path: Path, timeout: float, script: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=timeout, isolation_level=None, check_same_thread=False
    )
    try:
        connection.executescript(script)
    except BaseException:
        connection.close()
        raise
    return connection


def _find_or_add(connection: sqlite3.Connection, log: Log) -> tuple[int, int]:
    """A match's id, and how many of its moves are stored."""
    connection.execute(
        "INSERT OR IGNORE INTO matches (token, started) VALUES (?, ?)", (log.token, log.started)
    )
    query = "SELECT id, moves FROM matches WHERE token = ?"
    match connection.execute(query, (log.token,)).fetchone():
        case (int(match_id), int(stored)) if 0 <= stored <= len(log.moves):
            return match_id, stored
    raise DamagedError
