import os

import pytest

from appliance.errors import BuzzwordError
from appliance.jobs import finish
from appliance.questions.folders import MOST_SENT, QuestionFolders
from appliance.questions.question import Question
from appliance.questions.store import Bookmark, QuestionFile
from appliance.storage.folder import DataFolder
from tests.questions.files import as_csv


def files_under(folder):
    return [path for path in folder.rglob("*") if path.is_file() and "lock" not in path.name]


def test_files_beside_the_settings_are_listed_without_other_programs_clutter(store, tmp_path):
    (folder := tmp_path / "Questions").mkdir()
    for name in ("b.csv", "A.txt", "._b.csv", "~$b.xlsx", "Thumbs.db"):
        (folder / name).write_bytes(as_csv())
    finish(store.look())
    assert [file.name for file in store.files] == ["A.txt", "b.csv"]
    finish(store.remove(store.files[0]))
    assert (folder / "A.txt").exists()


@pytest.mark.parametrize(
    "name", ["../../x.csv", "/etc/x.csv", "..\\x.csv", "..", "", "a\0b", "é" * 500, "CON"]
)
def test_the_name_of_an_upload_never_chooses_its_path(store, tmp_path, name):
    store.receive(name, as_csv())
    [path] = files_under(tmp_path)
    assert path.parent == tmp_path / "data/sent-questions"
    assert len(finish(store.read(store.files[0].key)).questions) == 3
    finish(store.remove(store.files[0]))
    assert not store.files and not files_under(tmp_path)


def test_a_failed_upload_leaves_nothing_behind_and_the_old_file_whole(store, tmp_path, monkeypatch):
    store.receive("quiz.csv", as_csv())
    with pytest.raises(BuzzwordError, match="no headings"):
        store.receive("quiz.csv", b"one, two\nthree, four")

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BuzzwordError, match="could not be saved"):
        store.receive("quiz.csv", b"Q: One?\nA: Two")
    assert [path.read_bytes() for path in files_under(tmp_path)] == [as_csv()]


def test_only_so_many_uploads_are_kept(store):
    for number in range(MOST_SENT):
        store.receive(f"{number}.csv", as_csv())
    assert "is replaced" in store.receive("0.csv", as_csv())
    with pytest.raises(BuzzwordError, match="Remove one first"):
        store.receive("more.csv", as_csv())


def test_what_was_asked_is_remembered_after_a_restart(tmp_path):
    key, bookmark = QuestionFile("quiz.csv").key, Bookmark(2, 1234)
    store = QuestionFolders(tmp_path, data := DataFolder(tmp_path))
    store.remember_place(key, bookmark)
    store.remember_clue("apple")
    data.close()
    asked = QuestionFolders(tmp_path, data := DataFolder(tmp_path)).asked
    data.close()
    assert asked == ({key: bookmark}, ["apple"])


def test_a_bookmark_follows_its_question_when_the_file_is_edited():
    one, two, three = (Question(f"{n}?", str(n)) for n in (1, 2, 3))
    bookmark = Bookmark.at(2, two)
    edits = ([one, two, three], [three, one, two], [one, three])
    assert [bookmark.place_in(questions) for questions in edits] == [2, 3, 0]
