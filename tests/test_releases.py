"""What each release stored and printed. The fixtures came from them: never make them again.

Each `data` is the data folder of a box that stopped during a claim. Release 2's has every small
file, and every kind of move. Some of its moves were recorded by a script, not through the menus.
"""

import csv
import json
import shutil
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest

from appliance.buzzers.usb.seat_plan import UsbBuzzer
from appliance.cli import main
from appliance.history.codec import NAMES
from appliance.history.records import read_personal_best
from appliance.phones.saved_seats import phones_file
from appliance.settings import Settings
from appliance.settings.keys import KEYS
from appliance.settings.remembered import recall
from appliance.settings.usb import usb_seats_file
from appliance.table.regulars import Regular
from tests.flows.party import Party
from tests.history.evening import stored
from tests.phones.handsets import Handset, PhoneParty
from tests.storage.helpers import live_box

FIXTURES = Path(__file__).with_name("fixtures")
RELEASE_1 = FIXTURES / "release-1"
RELEASE_2 = FIXTURES / "release-2"
ZOES_PHONE = "GzIax79qxLSmHgDkKasEG9ScT3PcVlFC"  # its token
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
    return shutil.copytree(RELEASE_1 / "data", tmp_path / "data")


@pytest.fixture
def second(tmp_path):
    return shutil.copytree(RELEASE_2 / "data", tmp_path / "data")


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def printed(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


def golden(name, release=RELEASE_1):
    return (release / "printed" / name).read_text(encoding="utf-8")


def without_new_keys(now, then):
    if isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in then}
    if isinstance(then, list):
        return [without_new_keys(*pair) for pair in zip(now, then, strict=True)]
    return now


def assert_exports(capsys, name, release=RELEASE_1):
    rows = list(csv.DictReader(printed(capsys, "history", "--csv").splitlines()))
    rows_then = list(csv.DictReader(golden(f"{name}.csv", release).splitlines()))
    assert without_new_keys(rows, rows_then) == rows_then
    then = json.loads(golden(f"{name}.json", release))
    assert without_new_keys(json.loads(printed(capsys, "history", "--json")), then) == then


def test_a_killed_box_exports_all_that_it_did(killed, capsys):
    assert_exports(capsys, "killed-history")


def test_the_first_journal_exports_all_that_it_did(tmp_path, capsys):
    (tmp_path / "data").mkdir()
    shutil.copyfile(FIXTURES / "journal-format-1.sqlite3", tmp_path / "data" / "journal.sqlite3")
    assert_exports(capsys, "journal-history")


def test_release_2_exports_all_that_it_did(second, capsys):
    assert_exports(capsys, "history", RELEASE_2)


def test_keys_that_were_left_out_when_empty_are_always_printed(killed, capsys):
    for match in json.loads(printed(capsys, "history", "--json"))["matches"]:
        assert (match["solo"], match["untitled"]) == (False, [])
        assert {player["bot"] for player in match["players"]} == {0}


def test_release_2_has_every_kind_of_move_and_each_is_read(second):
    matches = stored(second / "journal.sqlite3")
    assert len(matches) == 7
    assert len({NAMES[type(move)] for match in matches for move in match}) == 29
    assert read_personal_best(second, "Ada", "wrd-gem", 1) == 14


def test_a_killed_box_resumes_at_its_claim_and_plays_to_a_champion(killed, stack):
    party = Party(make_box=partial(live_box, stack, Settings()))
    chosen = party.box.preferences
    assert (chosen.rounds, chosen.dealer, chosen.volume) == (2, "shuffle", 3)
    party.choose("Resume the match")
    assert play_to_the_end(party) == ["Zoë", "Bear"]


def test_release_2_resumes_with_its_phone_and_plays_to_a_champion(second, stack):
    phones = phones_file(second).value
    party = PhoneParty(make_box=partial(live_box, stack, Settings()), remembered=phones.by_key)
    party.choose("Resume the match")
    phone = Handset(party)
    phone.ask("hello", token=ZOES_PHONE, code="")
    assert (phone.view["you"]["number"], phone.view["you"]["name"]) == (2, "Zoë")
    assert play_to_the_end(party) == ["Zoë", "Cy"]
    assert len(stored(second / "journal.sqlite3")) == 7


def play_to_the_end(party):
    """Both releases stopped at the same claim. Returns the champions."""
    assert (party.scores, party.queue, party.scene.cards) == ({2: 4, 3: 9}, [2], "atsre")
    assert "tras" in party.box.words
    party.enter("rates")
    party.pause()
    party.choose("End the match", "Yes, end it")
    party.box.memory.flush()
    assert party.view.notices == ()
    return [player.name for player in party.table.match.champions]


def test_every_small_file_of_release_2_is_read(second, stack):
    box = Party(make_box=partial(live_box, stack, Settings(house_words=("yeet", "zorb")))).box
    chosen = box.preferences
    assert (chosen.rounds, chosen.volume, chosen.gamemaster) == (2, 3, "turns")
    assert box.word_lists.house_words() == ["tras", "yeet"]
    assert list(box.memory.regulars) == [
        Regular("Ada", 1, False, 30),
        Regular("Cy", 3),
        Regular("Zoë", 2),
    ]
    assert box.memory.past_deals == {"add-letters": ["atsrenv"]}
    device = "054c:0002  usb-1.2/input0"
    assert usb_seats_file(second).value == {11: UsbBuzzer(device, 0), 12: UsbBuzzer(device, 1)}
    assert box.box.notices() == []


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


def test_every_choice_is_read_under_its_name(killed):
    choices = {key: {"chosen": new, "instead_of": old} for key, (new, old) in EVERY_CHOICE.items()}
    (killed / "choices.json").write_text(json.dumps({"format": 1, "choices": choices}))
    chosen, _ = recall(Settings())
    assert [key for key, (new, _) in EVERY_CHOICE.items() if getattr(chosen, key) != new] == []


def test_every_key_of_the_settings_is_still_known():
    assert set(SETTINGS_KEYS) <= KEYS.keys()
