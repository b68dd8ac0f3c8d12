import json
from dataclasses import replace

import pytest

from appliance.settings.house_words import house_word_reports, recall_house_words
from appliance.settings.remembered import recall
from appliance.settings.settings import DEFAULT_PREFERENCES
from tests.storage.helpers import drop_house_word, keep_house_word, remember


@pytest.fixture
def settings(load):
    settings = load("")
    settings.data_folder.mkdir()
    return settings


@pytest.fixture
def choices(settings):
    return settings.data_folder / "choices.json"


@pytest.fixture
def kept(settings):
    return settings.data_folder / "house-words.txt"


def test_a_new_box_recalls_the_file_and_writes_nothing(load):
    settings = load("rounds = 3")
    assert recall(settings) == (DEFAULT_PREFERENCES._replace(rounds=3), [])
    assert recall_house_words(settings) == ()
    assert not settings.data_folder.exists()


def test_a_menu_choice_overrides_the_file_until_that_key_is_edited(load):
    remember(
        load("rounds = 3"), DEFAULT_PREFERENCES._replace(rounds=7, volume=0, word_list="everyday")
    )
    assert recall(load("rounds = 3"))[0] == DEFAULT_PREFERENCES._replace(
        rounds=7, volume=0, word_list="everyday"
    )
    assert recall(load("rounds = 4"))[0] == DEFAULT_PREFERENCES._replace(
        rounds=4, volume=0, word_list="everyday"
    )


def test_format_1_is_still_read(settings, choices):
    choices.write_text('{"format": 1, "choices": {"rounds": {"chosen": 9, "instead_of": 5}}}')
    assert recall(settings) == (DEFAULT_PREFERENCES._replace(rounds=9), [])


def test_a_choice_that_is_no_longer_on_offer_is_dropped_alone(settings):
    remember(
        settings, DEFAULT_PREFERENCES._replace(rounds=7, dealer="crooked", word_list="/gone.txt")
    )
    assert recall(settings) == (DEFAULT_PREFERENCES._replace(rounds=7), [])


@pytest.mark.parametrize(
    "damage", [b"", b'{"format": 1, "cho', b"\xff\0", b"[]", b'{"format": 1}', b"[" * 9999], ids=len
)
@pytest.mark.usefixtures("no_garbage")
def test_damaged_choices_are_set_aside_and_never_deleted(settings, choices, damage):
    for number in (1, 2):
        choices.write_bytes(damage)
        assert recall(settings) == (DEFAULT_PREFERENCES, ["choices.json is damaged"])
        assert choices.read_bytes() == damage  # only the box moves it
        (notice,) = remember(settings, DEFAULT_PREFERENCES)
        assert f"choices.json.damaged-{number}" in notice
    assert [path.read_bytes() for path in settings.data_folder.glob("choices*")] == [damage] * 2


def test_a_newer_format_is_left_untouched(settings, choices):
    choices.write_text('{"format": 2}')
    assert "newer Buzzword" in recall(settings)[1][0]
    assert "newer Buzzword" in remember(settings, DEFAULT_PREFERENCES._replace(rounds=7))[0]
    assert json.loads(choices.read_text()) == {"format": 2}


def test_a_failed_write_is_reported_and_leaves_the_old_file(settings, choices, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    remember(settings, DEFAULT_PREFERENCES._replace(rounds=7))
    monkeypatch.setattr("os.fsync", fail)
    assert "No space" in remember(settings, DEFAULT_PREFERENCES._replace(rounds=8))[0]
    assert "No space" in keep_house_word(settings, "zorble")[0]
    assert recall(settings)[0].rounds == 7
    assert {path.name for path in settings.data_folder.iterdir()} == {choices.name, "journal.lock"}


def test_an_impossible_data_folder_still_gives_preferences(settings):
    settings = replace(settings, data_folder=settings.path / "data")
    assert recall(settings)[0] == DEFAULT_PREFERENCES
    notices = remember(settings, DEFAULT_PREFERENCES._replace(rounds=7))
    assert notices == ["Choices are not saved: Not a directory"]


def test_house_words_are_kept_once_each(settings):
    for word in ("Zorble", "blorf", "zorble"):
        keep_house_word(settings, word)
    assert recall_house_words(settings) == ("zorble", "blorf")


def test_keeping_a_word_leaves_the_tables_own_edits(settings, kept):
    kept.write_text("# Gran's\r\nSNARG", encoding="utf-16", newline="")
    keep_house_word(settings, "blorf")
    assert kept.read_text() == "# Gran's\nSNARG\nblorf\n"


def test_unreadable_house_words_are_noticed_and_not_overwritten(settings, kept):
    kept.write_bytes(b"\0\1\2")
    assert recall_house_words(settings) == ()
    assert "house-words.txt is not a text file" in recall(settings)[1][0]
    assert "not a text file" in keep_house_word(settings, "blorf")[0]
    assert kept.read_bytes() == b"\0\1\2"


def test_dropping_a_word_takes_only_its_lines(settings, kept):
    kept.write_text('# zorb was Gran\'s\r\nZORB,,\r\n\r\n"ZORBS"\r\n Zörb', "utf-16")
    drop_house_word(settings, "zorb")
    assert kept.read_text().split("\n")[0] == "# zorb was Gran's"
    assert recall_house_words(settings) == ("zorbs",)


@pytest.mark.parametrize("line", ["zorb, yeet", "zorb yeet", '["zorb"]', "yeet - to throw a zorb"])
def test_a_line_that_is_not_one_word_is_reported_and_left_as_it_is(settings, kept, line):
    kept.write_text(f"{line}\nzorb\nsnarg")
    drop_house_word(settings, "zorb")
    keep_house_word(settings, "blorf")
    assert recall_house_words(settings) == ("snarg", "blorf")
    assert kept.read_text().splitlines() == [line, "snarg", "blorf"]
    (report,) = house_word_reports(settings)
    assert (report.layout, report.skipped) == ("one word on each line", [line])


@pytest.mark.parametrize(("chosen", "in_force"), [(False, "nobody"), ("turns", "turns")])
def test_a_gamemaster_that_was_stored_as_true_or_false_keeps_its_meaning(load, chosen, in_force):
    settings = load("gamemaster = true")
    assert settings.preferences.gamemaster == "winner"
    choices = {"gamemaster": {"chosen": chosen, "instead_of": True}}
    settings.data_folder.mkdir(parents=True, exist_ok=True)
    (settings.data_folder / "choices.json").write_text(
        json.dumps({"format": 1, "choices": choices})
    )
    assert recall(settings)[0].gamemaster == in_force
