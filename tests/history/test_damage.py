import dataclasses
import shutil
import sqlite3
from contextlib import closing
from random import Random
from zlib import crc32

import pytest

from appliance.games.wrd_gem.moves import Awarded, Erased
from appliance.history import database
from appliance.history.codec import NAMES, encode
from appliance.history.journal import Journal
from appliance.history.records import read_records
from appliance.history.records_text import columns
from tests.history.evening import (
    FINISHED,
    OPENING,
    UNFINISHED,
    snapshot,
    spoil_page,
    spoil_root,
    store,
    stored,
    tamper,
    win,
)

SET_ASIDE = ["A damaged journal was set aside"]
ASIDE = "journal.damaged-1.sqlite3"


def edit(script):
    return lambda path: tamper(path, script)


def replace_a_move(move):
    return edit(f"REPLACE INTO moves VALUES {(1, 7, *encode(move))!r}")


DAMAGE = {
    "not a database": lambda path: path.write_bytes(b"junk" * 2000),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "zeroed pages": lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(40960, b"\0")),
    "somebody else's": edit("PRAGMA user_version = 0"),
    "a table gone": edit("DROP TABLE moves"),
}
DAMAGE_TO_A_MATCH = {
    "a bad checksum": edit("UPDATE moves SET checksum = 0 WHERE match = 1 AND place = 7"),
    "a move gone": edit("DELETE FROM moves WHERE match = 1 AND place = 8"),
    "the last move gone": edit(
        f"DELETE FROM moves WHERE match = 1 AND place = {len(UNFINISHED) - 1}"
    ),
    "a move altered": edit("UPDATE moves SET fields = replace(fields, 'yw', 'yv') WHERE match = 1"),
    "not UTF-8": edit(
        "UPDATE moves SET fields = CAST(x'ff' AS TEXT) WHERE match = 1 AND place = 3"
    ),
    "no JSON": edit(f"REPLACE INTO moves VALUES (1, 7, 'Ended', '[', {crc32(b'Ended[')})"),
    "its date garbled": edit("UPDATE matches SET started = CAST(x'ff' AS TEXT) WHERE id = 1"),
    "does not replay": replace_a_move(Erased(1, "never")),
    "names a stranger": replace_a_move(Awarded("longest", 99, "word", 4, "")),
}


def rows_of(path, match_id):
    with database.reading(path) as connection:
        queries = "SELECT * FROM matches WHERE id = ?", "SELECT * FROM moves WHERE match = ?"
        return [connection.execute(query, (match_id,)).fetchall() for query in queries]


@pytest.mark.parametrize("damage", DAMAGE_TO_A_MATCH.values(), ids=DAMAGE_TO_A_MATCH)
def test_a_damaged_latest_match_is_reported_and_left_where_it_is(open_journal, tmp_path, damage):
    path = store(tmp_path, UNFINISHED)
    damage(path)
    before = rows_of(path, 1)
    journal = open_journal()
    assert (journal.unfinished(), journal.notices()) == (None, ["Saved match 1 is damaged"])
    journal.start(FINISHED)
    journal.close()
    assert (rows_of(path, 1), journal.notices()) == (before, [])
    records = read_records(tmp_path)
    assert (records.champions, records.damaged_matches) == ((("Zoë", 1),), {1})
    assert not (tmp_path / ASIDE).exists()


def test_one_bad_checksum_in_the_latest_of_1000_matches_costs_no_other(open_journal, tmp_path):
    path = store(tmp_path, *[win("Ada")] * 999, UNFINISHED)
    tamper(path, "UPDATE moves SET checksum = 0 WHERE match = 1000 AND place = 7")
    assert open_journal().notices() == ["Saved match 1000 is damaged"]
    assert read_records(tmp_path).champions == (("Ada", 999),)


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_journal_is_kept_as_it_was_and_a_new_one_begun(open_journal, tmp_path, damage):
    path = store(tmp_path, UNFINISHED)
    damage(path)
    damaged = path.read_bytes()
    journal = open_journal()
    journal.flush()
    assert journal.unfinished() is None and journal.notices()[0].startswith(SET_ASIDE[0])
    assert (tmp_path / ASIDE).read_bytes() == damaged
    journal.start(FINISHED)
    journal.flush()
    assert (stored(path)[-1], journal.notices()) == (FINISHED, [])


@pytest.mark.parametrize("remains", [b"", b"junk" * 2000], ids=["emptied", "overwritten"])
def test_its_log_goes_with_it_and_no_earlier_one_is_overwritten(open_journal, tmp_path, remains):
    (tmp_path / ASIDE).write_bytes(b"earlier")
    for suffix, content in {"": remains, "-wal": b"log" * 99, "-shm": b"index"}.items():
        (tmp_path / f"journal.sqlite3{suffix}").write_bytes(content)
    open_journal().close()
    files = snapshot(tmp_path)
    assert files[ASIDE] == b"earlier"
    assert files["journal.damaged-2.sqlite3"] == remains
    assert files["journal.damaged-2.sqlite3-wal"] == b"log" * 99
    assert "journal.damaged-2.sqlite3-shm" in files


def test_damage_met_during_a_match_moves_the_whole_match_to_a_new_journal(open_journal, tmp_path):
    journal = open_journal()
    save = journal.start(FINISHED[:-1])
    journal.flush()
    tamper(journal.path, "DROP TABLE words")
    save(FINISHED[-1])
    journal.flush()
    assert journal.notices() == [f"{SET_ASIDE[0]}: kept 1 of 1 matches"]
    assert stored(journal.path) == [FINISHED]
    assert stored(tmp_path / ASIDE) == [FINISHED[:-1]]


def test_a_garbled_summary_costs_only_its_own_line_of_the_records(tmp_path):
    tamper(store(tmp_path, FINISHED, UNFINISHED), "UPDATE words SET name = NULL WHERE match = 1")
    records = read_records(tmp_path)
    assert [best.word for best in records.best_words] == ["wayward"]
    assert (len(records.recent), records.damaged_matches) == (2, {1})


@pytest.mark.parametrize("table", ["matches", "standings", "longest", "closest"])
def test_a_corrupt_page_that_holds_no_moves_loses_no_match(open_journal, tmp_path, table):
    path = store(tmp_path, FINISHED, UNFINISHED)
    spoil_root(path, table)
    damaged = path.read_bytes()
    assert read_records(tmp_path).is_damaged
    journal = open_journal()
    journal.report_damage()
    journal.flush()
    assert journal.notices() == [f"{SET_ASIDE[0]}: kept 2 of 2 matches"]
    assert stored(path) == [FINISHED, UNFINISHED]
    assert read_records(tmp_path).champions == (("Zoë", 1),)
    assert (tmp_path / ASIDE).read_bytes() == damaged


def test_a_corrupt_page_of_moves_loses_only_the_matches_on_it(open_journal, tmp_path):
    matches = [win(f"Player {number}") for number in range(100)]
    path = store(tmp_path, *matches)
    spoil_page(path, b'"Player 99"')
    open_journal().close()
    kept = stored(path)
    assert 90 <= len(kept) < 100 and kept == matches[: len(kept)]
    records = read_records(tmp_path)
    assert records.champions[0] == ("Player 99", 1) and 100 in records.damaged_matches


def test_a_match_in_progress_outlives_the_loss_of_its_stored_moves(open_journal, tmp_path):
    journal = open_journal()
    save = journal.start(FINISHED[:-1])
    journal.flush()
    tamper(journal.path, "DROP TABLE moves")
    save(FINISHED[-1])
    journal.flush()
    assert (stored(journal.path), len(read_records(tmp_path).recent)) == ([FINISHED], 1)


def test_a_file_cut_short_keeps_its_earlier_matches(tmp_path):
    """Now and then the cut takes a page that leads to others, which then go with it."""
    shares = []
    for count in (90, 100, 110):
        matches = [win(f"Player {number}") for number in range(count)]
        path = store(tmp_path / str(count), *matches)
        path.write_bytes(path.read_bytes()[:-8192])
        Journal(path.parent).close()
        kept = stored(path)
        assert kept and all(match in matches for match in kept)
        shares.append(len(kept) / count)
    assert sorted(shares)[1] >= 0.8


def test_a_salvage_that_is_cut_short_is_finished_at_the_next_start(open_journal, tmp_path):
    path = store(tmp_path, FINISHED, UNFINISHED)
    path.rename(tmp_path / "journal.salvaged.sqlite3")
    assert open_journal().unfinished()[0].moves == UNFINISHED


def test_a_false_report_of_damage_costs_nothing(open_journal, tmp_path):
    store(tmp_path, FINISHED, UNFINISHED)
    journal = open_journal()
    journal.report_damage()
    journal.flush()
    assert (journal.notices(), stored(journal.path)) == ([], [FINISHED, UNFINISHED])


@pytest.mark.parametrize("seed", range(25))
def test_garbled_bytes_never_raise_or_resume_a_different_match(open_journal, tmp_path, seed):
    path, rng = store(tmp_path, FINISHED, UNFINISHED), Random(seed)
    content = bytearray(path.read_bytes())
    for place in rng.sample([place for place, byte in enumerate(content) if byte], 3):
        content[place] = rng.randrange(256)
    path.write_bytes(content)
    assert len(columns(read_records(tmp_path))) == 4
    journal = open_journal()
    if offer := journal.unfinished():
        assert offer[0].moves == UNFINISHED
    journal.start(FINISHED)
    journal.flush()


def play_beside_a_newer_journal(journal):
    assert journal.unfinished() is None
    journal.start(OPENING)
    journal.flush()
    assert journal.notices() == ["Not saving: the journal is from a newer Buzzword"]
    journal.close()


def test_a_newer_format_is_left_untouched(open_journal, tmp_path):
    tamper(store(tmp_path, UNFINISHED), "PRAGMA user_version = 2")
    before = snapshot(tmp_path)
    play_beside_a_newer_journal(open_journal())
    assert snapshot(tmp_path) == before


def test_so_is_one_whose_upgrade_is_still_in_its_log(open_journal, tmp_path):
    with closing(sqlite3.connect(store(tmp_path / "running", UNFINISHED))) as newer:
        newer.execute("PRAGMA user_version = 2")
        folder = shutil.copytree(tmp_path / "running", tmp_path / "crashed")
    before = snapshot(folder)
    play_beside_a_newer_journal(open_journal(folder))
    after = snapshot(folder)
    assert after.keys() == before.keys()
    for name in ("journal.sqlite3", "journal.sqlite3-wal"):  # any reader rebuilds the -shm index
        assert after[name] == before[name]


def test_so_is_one_with_a_kind_of_move_that_we_lack(open_journal, tmp_path, monkeypatch):
    whistled = dataclasses.make_dataclass("Whistled", ["player"])
    monkeypatch.setitem(NAMES, whistled, "Whistled")
    replace_a_move(whistled(1))(store(tmp_path, UNFINISHED))
    before = snapshot(tmp_path)
    play_beside_a_newer_journal(open_journal())
    assert snapshot(tmp_path) == before
