"""The data folder of a running box: its lock, and the thread that saves its small files."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Protocol, TypeVar

from appliance.errors import BuzzwordError
from appliance.storage.saver import Saver, cause_of

LOCK_FILE = "journal.lock"


class SmallFile(Protocol):
    what: str  # its contents, in the plural
    on_change: Callable[[], None]

    @property
    def needs_saving(self) -> bool: ...

    def save(self) -> None: ...

    def notices(self) -> list[str]: ...


File = TypeVar("File", bound=SmallFile)


class FolderInUseError(BuzzwordError):
    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"Buzzword is already running with the data folder {folder}.\n"
            "Close that copy first, or give this one another data_folder in its settings."
        )


class DataFolder:
    """Keeps other copies of the box out until it is closed, or its process dies.

    Raises only `FolderInUseError`. Disk trouble goes into `notices`, and saving is tried again.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._files: list[SmallFile] = []
        self._troubles: dict[SmallFile, str] = {}
        self._lock: sqlite3.Connection | None = None
        with suppress(OSError):  # the box plays on, and the first save says what is wrong
            self._take_lock()
        self._saver = Saver("small-files", self._save)

    def open(self, file: File) -> File:
        """From now on, its changes are saved. If it is damaged, it is set aside at once."""
        file.on_change = self._saver.save_soon
        self._files.append(file)
        self.flush()
        return file

    def notices(self) -> list[str]:
        notices = []
        for file in self._files:
            why = self._troubles.get(file)
            notices += [f"{file.what} are not saved: {why}"] if why else file.notices()
        return notices

    def flush(self) -> None:
        """Try now, and return once everything is on the disk or `notices` says why not."""
        self._saver.flush()

    def close(self) -> None:
        self._saver.close()
        if self._lock:
            self._lock.close()

    def _take_lock(self) -> None:
        if self._lock is None:
            self.path.mkdir(parents=True, exist_ok=True)
            self._lock = _hold(self.path / LOCK_FILE)

    def _save(self) -> None:
        """One file's trouble does not hold up the others."""
        troubles = {}
        for file in self._files:
            try:
                if file.needs_saving:
                    self._take_lock()
                    file.save()
            except Exception as error:
                troubles[file] = cause_of(error)
        self._troubles = troubles
        if troubles:
            raise OSError("; ".join(troubles.values()))  # so that the saver tries again


def _hold(lock: Path) -> sqlite3.Connection:
    """An open transaction on an empty database is a lock that works on every system."""
    if lock.exists() and lock.stat().st_size:  # only damage puts anything in it
        lock.unlink()
    try:
        with ExitStack() as on_failure:
            connection = sqlite3.connect(lock, timeout=0, check_same_thread=False)
            on_failure.enter_context(closing(connection)).executescript(
                "PRAGMA journal_mode = OFF; BEGIN IMMEDIATE; PRAGMA user_version = 1;"
            )
            on_failure.pop_all()
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise FolderInUseError(lock.parent) from None
        raise OSError(f"{lock.name} cannot be written") from error
    return connection
