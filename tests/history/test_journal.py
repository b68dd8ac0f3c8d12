import shutil
import sqlite3
from threading import Event, current_thread

import pytest

from appliance.history.records import read_records
from appliance.history.store import Store
from appliance.match import moves
from tests.history.evening import FINISHED, OPENING, UNFINISHED, ZOE, store, stored, win


def test_a_new_box_has_nothing_to_resume_or_report(open_journal, tmp_path):
    journal = open_journal(tmp_path / "not" / "made #1?")
    assert journal.unfinished() is None
    assert journal.notices() == []
    assert stored(journal.path) == []


def test_a_match_resumes_where_it_was_and_goes_on(open_journal, tmp_path):
    store(tmp_path, FINISHED[:9])
    journal = open_journal()
    match, save = journal.unfinished()
    assert match.scores[ZOE] == 4
    assert match.gamemaster.name == "Ada"
    assert match.round.stage.claim_of("star").player == ZOE
    for move in FINISHED[9:]:
        save(move)
    journal.flush()
    assert stored(journal.path) == [FINISHED]


@pytest.mark.parametrize(
    ("afterwards", "is_offered"),
    [
        ([], False),
        ([moves.Renamed(ZOE, "Zed")], False),
        ([moves.Undone(len(OPENING), len(OPENING) + 1)], True),
    ],
)
def test_only_a_match_whose_end_stands_is_over(open_journal, tmp_path, afterwards, is_offered):
    store(tmp_path, [*OPENING, moves.Ended(), *afterwards])
    assert (open_journal().unfinished() is not None) == is_offered


def test_a_new_match_withdraws_the_offer_of_an_older_one(open_journal, tmp_path):
    store(tmp_path, UNFINISHED)
    journal = open_journal()
    journal.start(FINISHED)
    assert journal.unfinished() is None
    journal.close()
    assert open_journal().unfinished() is None


def test_the_writer_thread_saves_unasked_while_the_table_plays_on(open_journal, monkeypatch):
    writing, disk_answers, writers = Event(), Event(), []
    write = Store.write

    def stalled_write(*arguments):
        writers.append(current_thread().name)
        writing.set()
        assert disk_answers.wait(30)
        write(*arguments)

    monkeypatch.setattr(Store, "write", stalled_write)
    journal = open_journal()
    save = journal.start(OPENING)
    assert writing.wait(30)
    for move in FINISHED[len(OPENING) :]:
        save(move)
    assert (writers, journal.notices(), stored(journal.path)) == (["journal"], [], [])
    disk_answers.set()
    journal.flush()
    assert stored(journal.path) == [FINISHED]


def test_commits_are_synced_to_a_write_ahead_log(tmp_path):
    writer = Store(tmp_path / "journal.sqlite3")
    pragmas = "SELECT * FROM pragma_journal_mode, pragma_synchronous"
    assert writer.connect().execute(pragmas).fetchone() == ("wal", 2)  # 2 is FULL
    writer.close()


def test_the_files_that_a_crash_leaves_are_enough_to_resume(open_journal, tmp_path):
    journal = open_journal(tmp_path / "running")
    journal.start(UNFINISHED)
    journal.flush()
    match, _ = open_journal(shutil.copytree(tmp_path / "running", tmp_path / "left")).unfinished()
    assert match.moves == UNFINISHED


def test_start_and_resume_do_no_more_work_for_a_long_history(open_journal, tmp_path, monkeypatch):
    store(tmp_path / "short", win("Ada"), OPENING)
    store(tmp_path / "long", *[win("Ada")] * 50, OPENING)
    steps, connect = [], sqlite3.connect

    def counting(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_progress_handler(lambda: steps.append(1), 1)
        return connection

    def steps_to_resume(folder):
        steps.clear()
        journal = open_journal(folder)
        _, save = journal.unfinished()
        save(moves.Ended())
        journal.close()
        return len(steps)

    monkeypatch.setattr(sqlite3, "connect", counting)
    assert 0 < steps_to_resume(tmp_path / "long") <= 1.05 * steps_to_resume(tmp_path / "short")


def test_a_journal_removed_during_a_match_is_written_again(open_journal, tmp_path):
    journal = open_journal(tmp_path / "data")
    save = journal.start(FINISHED[:-1])
    journal.flush()
    shutil.rmtree(tmp_path / "data")
    save(FINISHED[-1])
    journal.flush()
    assert stored(journal.path) == [FINISHED]
    assert read_records(tmp_path / "data").champions == (("Zoë", 1),)
