"""Files as people save them, and the mistakes that they make."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.errors import BuzzwordError
from appliance.settings import load_settings
from appliance.settings.keys import KEYS

CLEAN = (Path(__file__).parents[1] / "fixtures/settings-format-1.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r", " \t\n\n  "])
def test_any_encoding_and_line_ending(load, encoding, ending):
    assert load(CLEAN.replace("\n", ending), encoding) == load(CLEAN)


def test_a_word_processors_quotes(load):
    assert load(re.sub('"(.*?)"', r"“\1”", CLEAN)) == load(CLEAN)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ('Three-Letter Words="ANY"', 'three_letter_words = "any"'),
        ('"rounds" = "3"', "rounds = 3"),
        ("rounds\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}03  # short", "rounds = 3"),
        ("FAMILY_FILTER = False", "family_filter = false"),
        ("```toml\nrounds = \N{FULLWIDTH DIGIT THREE}\n```", "rounds = 3"),
        ('wifi_name = "A\N{NO-BREAK SPACE}B"', r'wifi_name = "A\u00a0B"'),
        ("phones = yes", "phones = true"),
        ("stage_seconds = Off", "stage_seconds = 0"),
        ("game = WRD GEM", 'game = "wrd-gem"'),
        ("pin_factory = 'RPi.GPIO'", 'pin_factory = "rpigpio"'),
        ("dealer = \u2018shuffle\u2019", 'dealer = "shuffle"'),
        ('dealer = "shuffle” # “honest”', 'dealer = "shuffle"'),
        ("dead_heat_ms = 0,5", "dead_heat_ms = 0.5"),
        ("screen = 1280 X 720", 'screen = "1280x720"'),
        ("buttons = 4, 5, 6", "buttons = [4, 5, 6]"),
        ("junior_seats = 3", "junior_seats = [3]"),
        ("house_words = [Yeet, zorb]", 'house_words = ["yeet", "zorb"]'),
        ('WORD_LIST = "Everyday"', 'word_list = "everyday"'),
        ("wifi_name = “Bo\u2019s “Box””", 'wifi_name = "Bo\u2019s “Box”"'),
    ],
)
def test_loose_spelling(load, typed, clean):
    assert load(typed) == load(clean) != load("")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ronds = 3", 'unknown key "ronds". Did you mean rounds?'),
        ("colour = 3", 'unknown key "colour"'),
        ("rounds = many", 'rounds must be a whole number from 1 to 99, not "many"'),
        ("rounds = 0", "from 1 to 99, not 0"),
        ("rounds = true", "not true"),
        ("rounds = 2.5", "not 2.5"),
        ("rounds = nan", "not nan"),
        ("rounds = 0x" + "f" * 5000, "not a huge number"),
        ("rounds =", "rounds needs a value"),
        ("writing_seconds = 1,000", "whole seconds"),
        ("speak_seconds = -1", 'whole seconds up to 60, or "off"'),
        ("phones = 2", "phones must be true or false"),
        ('dealer = "fair"', 'dealer must be "lively", "easy" or "shuffle", not "fair"'),
        ("dead_heat_ms = 0", "dead_heat_ms must be milliseconds from"),
        ('screen = "1x1"', "screen must be a size"),
        ('listen = "8080"', "listen must be HOST:PORT"),
        ('wifi_password = "short"', "8 to 63 characters"),
        ("wifi_password = 12345678", "in quotes"),
        ("buttons = [4, 5, 4]", "buttons has pin 4 twice"),
        ("buttons = [4, 14]", "pin 14, which is reserved"),
        ("buttons = [4, 40]", "BCM pin numbers from 2 to 27, not 40"),
        ("buttons = [4]", "2 to 12 pins"),
        (f"buttons = {[*range(2, 14), 16]}", "not 13"),
        ("lamps = [16, 5]", "lamps has pin 5, which buttons gives to seat 2"),
        ("lamps = [16, 17, 18]\nbuttons = [4, 5]", "3 pins, for only 2 buttons"),
        ("junior_seats = [3]\nbuttons = [4, 5]", "seat 3, but there are only 2 buttons"),
        ('house_words = ["ice9"]', '"ice9", which cannot be played'),
        ('word_list = "gone.txt"', 'word_list names "gone.txt", which was not found'),
        ('dealer = "lively', "dealer is not valid TOML"),
        ("buttons = [4, 5\nrounds = 3", "buttons is not valid TOML"),
        ("buttons = " + "[" * 5000, "buttons is not valid TOML"),
        ("rounds 3", "not valid TOML"),
        ("[buzzers]", "no [sections]"),
        ("VOLUME = 4", "volume is already set on line 2"),
    ],
    ids=lambda text: text[:30],
)
@pytest.mark.usefixtures("no_garbage")
def test_a_mistake_is_named_with_its_line(load, text, cause):
    with pytest.raises(BuzzwordError) as refusal:
        load(f"# Ours\nvolume = 3\n{text}\n")
    message = str(refusal.value)
    assert "settings.toml, line 3: " in message
    assert cause in message
    assert message.count("\n") <= 1


def test_a_newer_format_is_refused_as_that_whatever_else_it_holds(load):
    with pytest.raises(BuzzwordError, match="format is 2, but this Buzzword reads format 1"):
        load("holograms = true\nformat = 2")


def test_an_oversized_file_is_refused(load):
    with pytest.raises(BuzzwordError, match="the limit is 64,000 bytes"):
        load("#" * 64_001)


fragments = st.sampled_from(
    [*"\"'“”[]{},#=\\/~. \n-4", "1e999", "true", "off", "C:", "1979-05-27", '"""', "\\u0000", "é"]
)
values = st.lists(fragments | st.text(max_size=2), max_size=6).map("".join)
lines = st.builds("{} = {}\n".format, st.sampled_from(list(KEYS)), values)
spliced = st.builds(lambda at, text: CLEAN[:at] + text + CLEAN[at:], st.integers(0, 700), values)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(data=st.binary() | (lines | spliced).map(str.encode))
def test_any_file_gives_settings_or_a_short_refusal(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "fuzz.toml"
    path.write_bytes(data)
    try:
        pins = load_settings(path).pins
    except BuzzwordError as refusal:
        assert str(path) in str(refusal)
        assert len(str(refusal).splitlines()) <= 2
    else:
        assert len({*pins.buttons, *pins.lamps}) == len(pins.buttons) + len(pins.lamps)
