"""What can go wrong with the journal, in words short enough for a corner of the screen."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from appliance.errors import BuzzwordError


class JournalError(BuzzwordError):
    pass


class DamagedError(JournalError):
    def __init__(self) -> None:
        super().__init__("the journal is damaged")


class DamagedMatchError(DamagedError):
    """One match's rows are wrong, in a file that is otherwise sound."""

    def __init__(self, match_id: int) -> None:
        super().__init__()
        self.match_id = match_id


class NewerError(JournalError):
    def __init__(self) -> None:
        super().__init__("the journal is from a newer Buzzword")


FULL = "the disk is full"
READ_ONLY = "the data folder is read-only"
UNOPENABLE = "the data folder cannot be opened"
FAILING = "the disk reports an error"

OS_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: FULL,
    errno.EDQUOT: FULL,
    errno.EROFS: READ_ONLY,
    errno.EIO: FAILING,
}
SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is using the journal",
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR_SHMSIZE: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: UNOPENABLE,
}
# Our statements are fixed, so a plain error means that a table or a column has gone.
SIGNS_OF_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_ERROR,
}


@contextmanager
def diagnosed() -> Iterator[None]:
    """Turns whatever the disk or SQLite raises into a `JournalError`."""
    try:
        yield
    except OSError as error:
        raise JournalError(OS_CAUSES.get(error.errno, UNOPENABLE)) from error
    except sqlite3.Error as error:
        raise _diagnose(error) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quoted a garbled schema
        raise DamagedError from error


def _diagnose(error: sqlite3.Error) -> JournalError:
    code = getattr(error, "sqlite_errorcode", None)
    if code is None:  # Python's own complaint, about a bad value
        return JournalError(FAILING)
    family = code & 0xFF
    if family in SIGNS_OF_DAMAGE:
        return DamagedError()
    return JournalError(SQLITE_CAUSES.get(code) or SQLITE_CAUSES.get(family, FAILING))
