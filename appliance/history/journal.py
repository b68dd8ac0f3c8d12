"""Saves every move off the input path, and carries on whatever the disk does."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from appliance.games.registry import replay
from appliance.history.backlog import MOST_UNSAVED, Backlog, Log
from appliance.history.database import FILE_NAME
from appliance.history.errors import DamagedError, DamagedMatchError, JournalError
from appliance.history.store import Store
from appliance.match.match import Match
from appliance.match.moves import Move
from appliance.storage.saver import Saver

Save = Callable[[Move], None]


class Journal:
    """Saves the moves of each match in the background.

    Its maker holds the `DataFolder`, so that no other copy of the box writes here.
    Never raises for disk trouble: `notices` tells of it, and the moves wait in memory.
    """

    def __init__(self, folder: Path, most_unsaved: int = MOST_UNSAVED) -> None:
        self.path = folder / FILE_NAME
        self._store = Store(self.path)
        self._backlog = Backlog(most_unsaved)
        self._damage = ""  # a notice, until the next match
        self._is_suspect = self._may_salvage = False
        self._latest = self._find_latest()
        self._saver = Saver("journal", self._write)
        self.flush()
        self._may_salvage = True  # it replays every match, which must not hold up the start

    def start(self, moves: Sequence[Move]) -> Save:
        """Begin a match with these moves, and return what saves the rest."""
        self._latest, self._damage = Log(), ""
        save = partial(self._queue, self._latest)
        for move in moves:
            save(move)
        return save

    def unfinished(self) -> tuple[Match, Save] | None:
        """The latest match, unless it is over, and what saves the rest of it."""
        if self._latest is None:
            return None
        match = replay(self._latest.moves)
        if match.is_over or not match.began:
            return None
        return match, partial(self._queue, self._latest)

    def notices(self) -> list[str]:
        if self._saver.trouble:
            return [f"Not saving: {self._saver.trouble}"]
        if self._latest and self._latest.is_cut_off:
            return ["Not saving until the next match"]
        return [self._damage] if self._damage else []

    def report_damage(self) -> None:
        """The records could not be read. The writer looks too, and sets the journal aside."""
        self._is_suspect = True
        self._saver.save_soon()

    def report_damaged_matches(self, ids: Collection[int]) -> None:
        if len(ids) == 1:
            self._damage = f"Saved match {min(ids)} is damaged"
        elif ids:
            self._damage = f"{len(ids):,} saved matches are damaged"

    def flush(self) -> None:
        """Try now, and return once every move so far is on the disk or `notices` says why not."""
        self._saver.flush()

    def close(self) -> None:
        self._saver.close()
        self._store.close()

    def _find_latest(self) -> Log | None:
        with suppress(JournalError):  # a read-only disk can still offer its match
            self._store.prepare()
        try:
            return self._store.latest()
        except DamagedMatchError as error:
            self.report_damaged_matches([error.match_id])
        except JournalError:
            pass  # the first flush meets it again, and reports it
        return None

    def _queue(self, log: Log, move: Move) -> None:
        self._backlog.add(log, move)
        self._saver.save_soon()

    def _write(self) -> None:
        try:
            self._write_or_start_afresh()
        except JournalError:
            self._store.close()
            raise

    def _write_or_start_afresh(self) -> None:
        try:
            if self._is_suspect:
                self._store.check_records()
                self._is_suspect = False
            self._write_backlog()
        except DamagedError:
            if not self._may_salvage:
                raise
            if self._latest:
                self._backlog.mark_saved(self._latest, 0)
            in_memory = {log.token for log, _ in self._backlog.waiting()}
            kept, lost = self._store.start_afresh(in_memory)
            self._is_suspect = False
            self._damage = "A damaged journal was set aside"
            if kept:  # otherwise there is no telling how many it held
                self._damage += f": kept {kept:,} of {kept + len(lost):,} matches"
            self._write_backlog()

    def _write_backlog(self) -> None:
        self._store.connect()
        for log, length in self._backlog.waiting():
            self._store.write(log, length)
            self._backlog.mark_saved(log, length)
