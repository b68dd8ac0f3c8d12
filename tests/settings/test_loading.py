import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

import appliance.settings
from appliance.buzzers.pinmap import PinMap
from appliance.errors import BuzzwordError
from appliance.settings import Settings, load_settings, parse_listen
from appliance.settings.keys import KEYS, PREFERENCES
from appliance.table.preferences import Preferences

ROOT = Path(__file__).parents[2]
FORMAT_1 = ROOT / "tests/fixtures/settings-format-1.toml"
TEMPLATE = Path(appliance.settings.__file__).with_name("template.toml").read_text()
UNCOMMENTED = re.sub(r"(?m)^# (\w+ = )", r"\1", TEMPLATE)


def test_format_1_is_still_read():
    assert load_settings(FORMAT_1) == Settings(
        preferences=Preferences(
            game="wrd-gem",
            rounds=3,
            dealer="shuffle",
            three_letter_words="any",
            pay_gamemaster=True,
            speak_seconds=5,
            stage_seconds=0,
            writing_seconds=90,
            head_start_seconds=1,
            junior_extra_seconds=45,
            word_list="everyday",
            family_filter=False,
            volume=4,
            phones=True,
        ),
        pins=PinMap(buttons=(17, 27, 22), lamps=(5, 6)),
        backend="keys",
        dead_heat_ns=500_000,
        house_words=("yeet", "creme"),
        banned_words=("rats", "tsar"),
        screen_size=(1280, 720),
        fullscreen=False,
        data_folder=FORMAT_1.with_name("saved"),
        listen=("127.0.0.1", 9000),
        wifi_name="Zoë's Box",
        wifi_password="Tile #3 = Gem",
        junior_seats=(2, 3),
        path=FORMAT_1,
    )


def test_the_fixture_uses_every_key():
    added_later = {
        "sound_output",
        "listening",
        "voice",
        "speech_folder",
        "gamemaster",
        "hints",
        "usb_encoders",
        "buzzers_open",
    }
    assert tomllib.loads(FORMAT_1.read_text(encoding="utf-8")).keys() == KEYS.keys() - added_later


def test_every_preference_is_a_key():
    assert set(PREFERENCES) == set(Preferences._fields)


def test_the_template_gives_every_key_with_its_default(load):
    assert tomllib.loads(TEMPLATE) == {}
    assert tomllib.loads(UNCOMMENTED).keys() == KEYS.keys()
    assert replace(load(UNCOMMENTED), path=None) == Settings()


def test_the_manual_gives_every_key_with_its_default():
    manual = (ROOT / "docs/settings.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `(\w+)` \| `(.+?)` \|", manual)
    assert tomllib.loads("\n".join(map(" = ".join, rows))) == tomllib.loads(UNCOMMENTED)


def test_the_file_is_the_one_given_else_the_one_named_else_the_users_own(tmp_path, monkeypatch):
    assert load_settings(None) == Settings()
    (tmp_path / "config").mkdir()
    (tmp_path / "config/settings.toml").write_text("rounds = 8")
    assert load_settings(None).preferences.rounds == 8
    monkeypatch.setenv("BUZZWORD_CONFIG", str(tmp_path / "gone.toml"))
    with pytest.raises(BuzzwordError, match=r"gone\.toml does not exist"):
        load_settings(None)
    assert load_settings(FORMAT_1).preferences.rounds == 3


def test_the_data_folder_is_ours_else_systemds_else_the_users_own(tmp_path, monkeypatch):
    monkeypatch.setenv("STATE_DIRECTORY", "/var/lib/first:/var/lib/second")
    assert Settings().data_folder == tmp_path / "data"
    monkeypatch.delenv("BUZZWORD_DATA")
    assert Settings().data_folder == Path("/var/lib/first")
    monkeypatch.delenv("STATE_DIRECTORY")
    assert Settings().data_folder.name == "buzzword"


def test_fewer_buttons_get_as_many_of_the_usual_lamps(load):
    assert load("buttons = [4, 5, 6]").pins.lamps == (16, 17, 18)


def test_a_button_on_a_usual_lamp_pin_means_no_lamps_and_says_so(load):
    settings = load("buttons = [17, 27]")
    assert settings.pins == PinMap((17, 27), ())
    assert "No lamps" in settings.reports[0]


def test_the_wifi_password_is_never_shown(load):
    assert "sesame" not in repr(load('wifi_password = "open sesame"'))
    for written in ('"sesame"', "open sesame", '"open sesame'):
        with pytest.raises(BuzzwordError) as refusal:
            load(f"wifi_password = {written}")
        assert "sesame" not in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "address"),
    [("box.local:80", ("box.local", 80)), ("[::1]:0", ("::1", 0)), (":81", ("0.0.0.0", 81))],
)
def test_addresses(text, address):
    assert parse_listen(text) == address


@pytest.mark.parametrize("text", ["8080", "box:", "box:65536", "box:http", "http://box:80", ""])
def test_a_bad_address_is_explained(text):
    with pytest.raises(BuzzwordError, match="HOST:PORT"):
        parse_listen(text)
