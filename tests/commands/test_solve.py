from dataclasses import replace

import pytest

from appliance.commands import solve
from appliance.errors import BuzzwordError
from appliance.settings import Settings
from appliance.table.preferences import Preferences
from tests.storage.helpers import remember


@pytest.fixture
def solved(tmp_path, capsys):
    def run(game, letters, words=None, **changes):
        solve.run(replace(Settings(data_folder=tmp_path), **changes), game, letters, words)
        return capsys.readouterr()

    return run


def test_words_come_one_a_line_in_lower_case(solved):
    assert solved("add-letters", "ATSRENV") == ("servant\ntaverns\nversant\n", "")


def test_the_order_of_the_cards_decides_the_three_letter_words(solved):
    assert "sat" not in solved("add-letters", "ATSR").out.split()
    assert "sat" in solved("add-letters", "RATS").out.split()
    loose = Preferences(three_letter_words="any")
    assert "sat" in solved("add-letters", "ATSR", preferences=loose).out.split()


@pytest.mark.parametrize("typed", ["atsr", "A T S R", "a,t,s,r", "ÀtSr"])
def test_letters_can_be_typed_any_way(solved, typed):
    assert solved("Add-Letters", typed) == solved("add-letters", "ATSR")


def test_no_word_is_no_error(solved):
    assert solved("add-letters", "RTEWZ") == solved("wrd-gem", "QQQ") == ("", "")


def test_a_free_letter_can_be_given_or_left_open(solved):
    assert "strainer" in solved("add-letters", "AEINRSTR").out.split()
    assert len(solved("add-letters", "AEINRST?").out.split()) == 85


def test_a_rude_word_is_listed_but_a_barred_one_is_not(solved):
    found = solved("add-letters", "HITS", banned_words=("this",)).out.split()
    assert "shit" in found
    assert "this" not in found


def test_a_supplied_list_is_used_and_reported_on(solved, tmp_path):
    mine = tmp_path / "mine.txt"
    mine.write_text("WORD\nsword\ndraw\nwrd\nit\n")
    out, err = solved("wrd-gem", "wrd", mine, house_words=("swurd",), reports=("house: fine",))
    assert out.split() == ["sword", "swurd", "word"]
    assert err.splitlines() == [
        "mine.txt: took 4 words; skipped 1 (1 under 3 letters)",
        '  Read as one word on each line. Taken: WORD, SWORD, DRAW, WRD. Skipped: "it".',
        "house: fine",
    ]


def test_a_long_list_shows_its_progress(solved, tmp_path):
    mine = tmp_path / "mine.txt"
    mine.write_text("sword\n" * 100_000)
    lines = solved("wrd-gem", "wrd", mine).err.splitlines()
    assert lines[:2] == ["Reading mine.txt: 0%", "Reading mine.txt: 25%"]
    assert lines[-3] == "Reading mine.txt: 100%"


def test_menu_choices_that_would_change_the_answer_are_pointed_out(solved, tmp_path):
    settings = Settings(data_folder=tmp_path)
    chosen = {"word_list": "everyday", "three_letter_words": "any", "volume": 1}
    remember(settings, settings.preferences._replace(**chosen))
    out, err = solved("add-letters", "ATSR")
    assert "sat" not in out.split()
    assert err.splitlines() == [
        f"This uses {setting} from the settings, but the box plays with {choice}, "
        "which was chosen in its menus."
        for setting, choice in [
            ('word_list = "full"', '"everyday"'),
            ('three_letter_words = "fourth"', '"any"'),
        ]
    ]
    assert "three_letter_words" not in solved("wrd-gem", "WRD").err


@pytest.mark.parametrize(
    ("game", "letters", "cause"),
    [
        ("chess", "ATSR", 'Unknown game "chess"'),
        ("add-letters", "ATS", "4 to 45 cards.*not 3"),
        ("add-letters", "A" * 46, "not 46"),
        ("add-letters", "ATS4", "A to Z, not 4"),
        ("add-letters", "ATSR?", "only after card 7"),
        ("wrd-gem", "WORD", "3 tiles.*not 4"),
        ("wrd-gem", "", "not 0"),
        ("wrd-gem", "W.D", "A to Z"),
    ],
)
def test_a_mistake_is_explained(solved, game, letters, cause):
    with pytest.raises(BuzzwordError, match=cause):
        solved(game, letters)
