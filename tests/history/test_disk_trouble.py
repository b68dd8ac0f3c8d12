import os
import resource
import tempfile
from contextlib import contextmanager
from pathlib import Path
from threading import Event

import pytest

from appliance.history.store import Store
from appliance.match import moves
from tests.history.evening import FINISHED, OPENING, UNFINISHED, store, stored, win

NOBODY = 65534
UNOPENABLE = ["Not saving: the data folder cannot be opened"]


@contextmanager
def no_file_may_grow():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    """Root may write anywhere, so it steps down for the while."""
    user = os.geteuid()
    modes = {path: path.stat().st_mode for path in (*folder.iterdir(), folder)}
    for path in modes:
        path.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path, mode in modes.items():
            path.chmod(mode)


@pytest.fixture
def blocked(tmp_path):
    """A data folder that cannot be made until the file in its place is removed."""
    (tmp_path / "data").touch()
    return tmp_path / "data"


def test_a_full_disk_is_reported_and_then_caught_up_with(open_journal, monkeypatch):
    journal = open_journal()
    save = journal.start(OPENING)
    journal.flush()
    connect = Store.connect

    def cramped(self):
        connection = connect(self)
        connection.execute("PRAGMA max_page_count = 1")  # means no more than it has
        return connection

    played = [moves.Renamed(1, f"Ada {number}") for number in range(500)]
    with monkeypatch.context() as patch:
        patch.setattr(Store, "connect", cramped)
        for move in played:
            save(move)
        journal.flush()
        assert journal.notices() == ["Not saving: the disk is full"]
    journal.flush()
    assert journal.notices() == []
    assert stored(journal.path) == [OPENING + played]


def test_matches_played_while_writes_fail_are_saved_later_in_order(open_journal):
    journal = open_journal()
    save = journal.start(FINISHED[:9])
    journal.flush()
    with no_file_may_grow():
        for move in FINISHED[9:]:
            save(move)
        journal.flush()
        journal.start(UNFINISHED)
        journal.flush()
        (notice,) = journal.notices()
    assert notice.startswith("Not saving: the disk")
    journal.flush()
    assert stored(journal.path) == [FINISHED, UNFINISHED]


def test_a_box_that_starts_with_no_room_still_offers_its_match(open_journal, tmp_path):
    store(tmp_path, UNFINISHED)
    with no_file_may_grow():
        journal = open_journal()
        notices, (match, _) = journal.notices(), journal.unfinished()
    assert notices[0].startswith("Not saving: the disk")
    assert match.moves == UNFINISHED


def test_a_read_only_disk_offers_its_match_and_says_that_it_is_not_saving(open_journal):
    with tempfile.TemporaryDirectory() as name:  # others cannot reach into tmp_path
        path = store(Path(name), FINISHED[:-1])
        with read_only(path.parent):
            journal = open_journal(path.parent)
            assert journal.notices() == ["Not saving: the data folder is read-only"]
            _, save = journal.unfinished()
            save(FINISHED[-1])
            journal.flush()
        journal.close()
        assert stored(path) == [FINISHED]


def test_the_writer_retries_with_no_new_move_to_prompt_it(open_journal, blocked, monkeypatch):
    written, write = Event(), Store.write
    monkeypatch.setattr(Store, "write", lambda *arguments: (write(*arguments), written.set()))
    monkeypatch.setattr("appliance.storage.saver.RETRY_SECONDS", 0.01)
    journal = open_journal(blocked)
    journal.start(FINISHED)
    journal.flush()
    assert journal.notices() == UNOPENABLE
    blocked.unlink()
    assert written.wait(30)
    assert stored(journal.path) == [FINISHED]


def test_past_the_bound_the_oldest_waiting_match_gives_way(open_journal, blocked):
    journal = open_journal(blocked, most_unsaved=2 * len(win("Ada")))
    for name in ("First", "Second", "Third"):
        journal.start(win(name))
    blocked.unlink()
    journal.flush()
    assert stored(journal.path) == [win("Second"), win("Third")]


def test_a_match_that_alone_passes_the_bound_is_cut_off_without_a_gap(open_journal, blocked):
    journal = open_journal(blocked, most_unsaved=20)
    save = journal.start(FINISHED[:-1])
    blocked.unlink()
    journal.flush()
    save(FINISHED[-1])
    journal.flush()
    assert stored(journal.path) == [FINISHED[:20]]
    assert journal.notices() == ["Not saving until the next match"]
    journal.start(OPENING)
    assert journal.notices() == []
