"""The journal's file: its format, reading it without a trace, and setting it aside."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from zlib import crc32

from appliance.games.registry import replay
from appliance.history.codec import decode
from appliance.history.errors import DamagedError, DamagedMatchError, NewerError, diagnosed
from appliance.history.summary import summarise
from appliance.match.match import Match
from appliance.match.moves import Move

FILE_NAME = "journal.sqlite3"
SUFFIXES = ("-wal", "-shm", "-journal", "")
BUSY_SECONDS = 0.5
FORMAT = 1

SCHEMA = f"""
BEGIN;
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, started TEXT NOT NULL,
    moves INTEGER NOT NULL DEFAULT 0, game TEXT NOT NULL DEFAULT '',
    timing TEXT NOT NULL DEFAULT '', rounds INTEGER NOT NULL DEFAULT 0,
    is_over INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE moves (
    match INTEGER, place INTEGER, kind TEXT, fields TEXT, checksum INTEGER,
    PRIMARY KEY (match, place)
) WITHOUT ROWID;
CREATE TABLE standings (
    match INTEGER, place INTEGER, name TEXT, seat INTEGER, points INTEGER, is_champion INTEGER,
    PRIMARY KEY (match, place)
) WITHOUT ROWID;
CREATE TABLE words (
    match INTEGER, place INTEGER, word TEXT, name TEXT,
    PRIMARY KEY (match, place)
) WITHOUT ROWID;
CREATE TABLE finishes (
    match INTEGER, place INTEGER, margin_ns INTEGER, winner TEXT, runner_up TEXT, dead_heat INTEGER,
    PRIMARY KEY (match, place)
) WITHOUT ROWID;
CREATE INDEX titles ON standings (name) WHERE is_champion AND points > 0;
CREATE INDEX longest ON words (length(word) DESC);
CREATE INDEX closest ON finishes (margin_ns);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
# The oldest journals of format 1 lack these. Any further change needs a numbered migration.
LATER_TABLES = {
    "untitled": "name TEXT",
    "solo_players": (
        "name TEXT, bot INTEGER, whole_rounds INTEGER, points INTEGER, may_be_best INTEGER"
    ),
}


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection | None]:
    """One consistent, read-only view of the journal; None if nothing was ever saved."""
    with diagnosed():
        if not _size(path) and not _size(_with_suffix(path, "-wal")):
            yield None
            return
        with opened_read_only(path) as connection:
            connection.execute("BEGIN")
            if is_blank(connection):
                yield None
            else:
                add_later_tables(connection, "temp")
                yield connection


def add_later_tables(connection: sqlite3.Connection, schema: str = "main") -> None:
    """Those that the journal lacks. A reader puts them in "temp", which leaves the file alone."""
    for table, columns in LATER_TABLES.items():
        query = "SELECT 1 FROM sqlite_master WHERE name = ?"
        if not connection.execute(query, (table,)).fetchone():
            connection.execute(
                f"CREATE TABLE {schema}.{table} (match INTEGER, place INTEGER, {columns},"
                " PRIMARY KEY (match, place)) WITHOUT ROWID"
            )


def opened_read_only(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    if not _size(path):  # SQLite would delete its orphaned log
        raise DamagedError
    # With no log, nobody is writing, and a plain reader would leave a new log behind.
    mode = "mode=ro" if _with_suffix(path, "-wal").exists() else "immutable=1"
    uri = f"{path.absolute().as_uri()}?{mode}"
    connection = sqlite3.connect(uri, timeout=BUSY_SECONDS, uri=True)
    connection.text_factory = _text_or_bytes
    return closing(connection)


def _text_or_bytes(stored: bytes) -> str | bytes:
    """So that garbled text spoils its own row, and not the whole query."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def is_blank(connection: sqlite3.Connection) -> bool:
    """Raises unless the database is either blank or in our format."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise NewerError
    has_tables = connection.execute("SELECT 1 FROM sqlite_master").fetchone() is not None
    if version != (FORMAT if has_tables else 0):
        raise DamagedError
    return not has_tables


def read_match(connection: sqlite3.Connection, match_id: int) -> tuple[list[Move], Match]:
    """Every stored move of a match, and the match that replaying them gives."""
    moves, match = read_moves(connection, match_id)
    expected = connection.execute("SELECT moves FROM matches WHERE id = ?", (match_id,)).fetchone()
    if expected != (len(moves),):
        raise DamagedMatchError(match_id)
    return moves, match


def read_moves(connection: sqlite3.Connection, match_id: int) -> tuple[list[Move], Match]:
    """The same, but it cannot tell if the last moves are missing."""
    rows = connection.execute(
        "SELECT place, kind, fields, checksum FROM moves WHERE match = ? ORDER BY place",
        (match_id,),
    ).fetchall()
    if any(row[0] != place for place, row in enumerate(rows)):
        raise DamagedMatchError(match_id)
    try:
        moves = [decode(*row[1:]) for row in rows]
        match = replay(moves)
        summarise(match)  # looks up the players whom the moves name
    except NewerError:
        raise
    except Exception as error:  # a wrong move can trip the rules in any way
        raise DamagedMatchError(match_id) from error
    return moves, match


def is_whole(connection: sqlite3.Connection, match_id: int) -> bool:
    try:
        with suppress(NewerError):  # its checksums are right, so it is no sign of damage
            read_match(connection, match_id)
    except DamagedMatchError:
        return False
    return True


def with_damaged_rows(connection: sqlite3.Connection) -> set[int]:
    """The matches with a move that is missing or garbled. It replays none, so it is quick."""
    connection.create_function("crc32", 1, crc32)
    rows = connection.execute(
        "SELECT id FROM matches WHERE moves IS NOT (SELECT count(*) FROM moves"
        " WHERE match = id AND place BETWEEN 0 AND matches.moves - 1"
        " AND checksum = crc32(CAST(ifnull(kind || fields, '') AS BLOB)))"
    )
    return {id_ for (id_,) in rows}


def set_aside(path: Path) -> None:
    """Rename a journal and its side files, so that SQLite's own tools still see them as one."""
    names = (path.with_stem(f"{path.stem}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not _files_of(name))
    for suffix, file in _files_of(path).items():
        file.rename(_with_suffix(aside, suffix))


def _files_of(path: Path) -> dict[str, Path]:
    files = {suffix: _with_suffix(path, suffix) for suffix in SUFFIXES}
    return {suffix: file for suffix, file in files.items() if file.exists()}


def _with_suffix(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0
