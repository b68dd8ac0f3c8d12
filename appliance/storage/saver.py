"""Saves off the main loop, and keeps trying for as long as the disk refuses."""

from collections.abc import Callable
from threading import Event, Lock, Thread

from appliance.errors import BuzzwordError

GATHER_SECONDS = 0.1  # changes that come together share one sync, which spares the SD card
RETRY_SECONDS = 2.0


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


class Saver:
    """Calls `write` on a thread of its own until it succeeds.

    `write` saves whatever is unsaved, which may be nothing. If it raises `OSError` or
    `BuzzwordError`, `trouble` says why until a later call succeeds.
    """

    def __init__(self, name: str, write: Callable[[], None]) -> None:
        self.trouble = ""
        self._write = write
        self._is_closed = False
        self._writing, self._has_work, self._closing = Lock(), Event(), Event()
        self._thread = Thread(target=self._keep_writing, name=name, daemon=True)
        self._thread.start()

    def save_soon(self) -> None:
        self._has_work.set()

    def flush(self) -> None:
        """Try now, and return once everything is on the disk or `trouble` says why not."""
        with self._writing:
            if self._is_closed:
                return
            try:
                self._write()
                self.trouble = ""
            except (OSError, BuzzwordError) as error:
                self.trouble = cause_of(error)
                self.save_soon()

    def close(self) -> None:
        """Makes one last try."""
        self._closing.set()
        self._has_work.set()
        self._thread.join()
        self.flush()
        with self._writing:
            self._is_closed = True

    def _keep_writing(self) -> None:
        try:
            while self._wait_for_work():
                self._has_work.clear()
                self.flush()
        except Exception:
            self.trouble = "the writer has failed"
            raise

    def _wait_for_work(self) -> bool:
        """False once closing."""
        if not self._closing.is_set():
            self._has_work.wait()
        return not self._closing.wait(RETRY_SECONDS if self.trouble else GATHER_SECONDS)
