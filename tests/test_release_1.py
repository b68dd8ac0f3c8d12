"""What release 1 stored and printed. The fixtures came from that release: never make them again.

`fixtures/release-1/data` is the data folder of a box that was killed during a claim.
"""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from appliance.cli import main
from appliance.history.journal import Journal
from appliance.phones.saved_seats import SavedSeats
from appliance.services import Devices, LiveServices
from appliance.settings import Settings
from appliance.settings.house_words import keep_house_word
from appliance.settings.keys import KEYS
from appliance.settings.remembered import recall, remember
from appliance.settings.words import open_words
from tests.flows.party import Party

FIXTURES = Path(__file__).with_name("fixtures")
RELEASE = FIXTURES / "release-1"
SETTINGS_KEYS = """
    format game rounds dealer three_letter_words pay_gamemaster speak_seconds stage_seconds
    writing_seconds head_start_seconds junior_extra_seconds word_list family_filter volume phones
    junior_seats house_words banned_words buttons lamps pin_factory dead_heat_ms screen fullscreen
    data_folder listen wifi_name wifi_password
""".split()
EVERY_CHOICE = {
    "game": ("wrd-gem", "add-letters"),
    "rounds": (2, 5),
    "dealer": ("shuffle", "lively"),
    "three_letter_words": ("any", "fourth"),
    "pay_gamemaster": (True, False),
    "speak_seconds": (5, 3),
    "stage_seconds": (40, 25),
    "writing_seconds": (60, 120),
    "head_start_seconds": (1, 2),
    "junior_extra_seconds": (15, 30),
    "word_list": ("everyday", "full"),
    "family_filter": (False, True),
    "volume": (3, 7),
    "phones": (True, False),
}


@pytest.fixture
def killed(tmp_path):
    return shutil.copytree(RELEASE / "data", tmp_path / "data")


@pytest.fixture
def elsewhere(tmp_path):
    return Settings(data_folder=tmp_path / "elsewhere")


def printed(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


def golden(name):
    return (RELEASE / "printed" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("form", ["json", "csv"])
def test_a_killed_box_exports_the_same(killed, capsys, form):
    assert printed(capsys, "history", f"--{form}") == golden(f"killed-history.{form}")


@pytest.mark.parametrize("form", ["json", "csv"])
def test_a_journal_with_every_kind_of_move_exports_the_same(tmp_path, capsys, form):
    (tmp_path / "data").mkdir()
    shutil.copyfile(FIXTURES / "journal-format-1.sqlite3", tmp_path / "data" / "journal.sqlite3")
    assert printed(capsys, "history", f"--{form}") == golden(f"journal-history.{form}")


def test_a_killed_box_resumes_at_its_claim_and_plays_to_a_champion(killed):
    settings = Settings()
    preferences, notices = recall(settings)
    words = open_words(settings, preferences)
    with closing(Journal(killed)) as journal:
        party = Party(
            make_box=lambda pins: LiveServices(words, preferences, Devices(settings, pins, journal))
        )
        party.choose("Resume the match")
        assert (party.scores, party.queue, party.scene.cards) == ({2: 4, 3: 9}, [2], "atsre")
        assert (preferences.rounds, preferences.dealer, preferences.volume) == (2, "shuffle", 3)
        assert "tras" in words
        party.enter("rates")
        party.pause()
        party.choose("End the match", "Yes, end it")
        assert [player.name for player in party.table.match.champions] == ["Zoë", "Bear"]
        assert (notices, party.view.notices) == ([], ())


def test_judge_prints_the_same(capsys):
    papers = "Ann=word,wayward,draw", "Bo=ward,wayward", "Cy=wizard,wrdx"
    assert printed(capsys, "judge", "WRD", *papers, "--json") == golden("judge.json")


def test_the_demo_prints_the_same_keys(capsys):
    result = json.loads(printed(capsys, "demo", "--headless", "--json", "--seed", "1"))
    assert list(result) == ["game", "seed", "rounds", "scores", "champions"]


def test_the_buzzers_announce_themselves_the_same(tmp_path, capsys):
    (config := tmp_path / "keys.toml").write_text('pin_factory = "keys"')
    assert printed(capsys, "buzzers", "--json", "--seconds", "0", "--config", str(config)) == (
        '{"event": "ready", "timing": "software", "backend": "keys", "seats": 12, '
        '"dead_heat_ns": 15000000}\n'
    )


def test_choices_are_written_the_same(killed, elsewhere):
    remember(elsewhere, recall(Settings())[0])
    assert_same_file("choices.json", killed, elsewhere.data_folder)


def test_every_choice_is_read_and_written_under_its_name(killed, elsewhere):
    choices = {key: {"chosen": new, "instead_of": old} for key, (new, old) in EVERY_CHOICE.items()}
    text = json.dumps({"format": 1, "choices": choices}, indent=2)
    (killed / "choices.json").write_text(text + "\n")
    remember(elsewhere, recall(Settings())[0])
    assert_same_file("choices.json", killed, elsewhere.data_folder)


def test_house_words_are_written_the_same(killed, elsewhere):
    keep_house_word(elsewhere, "tras")
    assert_same_file("house-words.txt", killed, elsewhere.data_folder)


def test_the_seats_of_phones_are_read_and_kept(killed, elsewhere):
    with closing(SavedSeats(killed)) as old, closing(SavedSeats(elsewhere.data_folder)) as new:
        new.keep(old.by_key)
    with closing(SavedSeats(elsewhere.data_folder)) as again:
        assert again.by_key == old.by_key != {}


def test_every_key_of_the_settings_is_still_known():
    assert set(SETTINGS_KEYS) <= KEYS.keys()


def assert_same_file(name, folder, other_folder):
    assert (folder / name).read_bytes() == (other_folder / name).read_bytes()
