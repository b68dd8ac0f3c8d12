import subprocess
import sys
import threading
from contextlib import closing

import pytest

from appliance.cli import main
from appliance.settings import Settings
from appliance.settings.regulars_file import regulars_file
from appliance.settings.saved_deals import deals_file
from appliance.storage.folder import LOCK_FILE, DataFolder, FolderInUseError
from appliance.table.regulars import Regular
from tests.history.evening import FINISHED, snapshot, store

FIRST_COPY = """
import pathlib, sys
from appliance.storage.folder import DataFolder
folder = DataFolder(pathlib.Path(sys.argv[1]))
print("running", flush=True)
input()
"""


@pytest.fixture
def data():
    return Settings().data_folder


def test_a_second_copy_is_refused_until_the_first_is_killed(data, capsys):
    command = [sys.executable, "-c", FIRST_COPY, data]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert first.stdout.readline().strip() == b"running"
        with pytest.raises(FolderInUseError):
            DataFolder(data)
        assert main(["play"]) != 0
        assert f"already running with the data folder {data}" in capsys.readouterr().err
        first.kill()
    DataFolder(data).close()


def test_junk_in_the_lock_file_does_not_stop_it_locking(data):
    data.mkdir()
    (data / LOCK_FILE).write_bytes(b"junk" * 2000)
    with closing(DataFolder(data)), pytest.raises(FolderInUseError):
        DataFolder(data)


def test_a_folder_that_comes_late_is_locked_before_anything_is_saved_there(data):
    data.touch()
    with closing(DataFolder(data)) as folder:
        folder.open(deals_file(data)).keep({"quiz": ["abc"]})
        folder.flush()
        assert folder.notices() == ["Past deals are not saved: File exists"]
        data.unlink()
        folder.flush()
        assert (folder.notices(), deals_file(data).value) == ([], {"quiz": ["abc"]})
        with pytest.raises(FolderInUseError):
            DataFolder(data)


def test_trouble_with_one_file_does_not_hold_up_another(data):
    with closing(DataFolder(data)) as folder:
        deals, regulars = folder.open(deals_file(data)), folder.open(regulars_file(data))
        (data / "deals.json").mkdir()
        deals.keep({"quiz": ["abc"]})
        regulars.keep((Regular("Ada"),))
    assert folder.notices() == ["Past deals are not saved: Is a directory"]
    assert regulars_file(data).value == (Regular("Ada"),)


@pytest.mark.parametrize("command", ["history", "define star", "solve add-letters ATSR"])
def test_a_command_that_only_reads_runs_beside_the_box(data, command, monkeypatch):
    store(data, FINISHED)
    (data / "choices.json").write_text("damaged")
    with closing(DataFolder(data)), monkeypatch.context() as patch:
        patch.setattr(threading.Thread, "start", lambda _: pytest.fail("it started a thread"))
        before = snapshot(data)
        assert main(command.split()) == 0
        assert snapshot(data) == before
