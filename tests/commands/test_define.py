import pytest

from appliance.cli import main
from appliance.settings import load_settings
from tests.storage.helpers import remember


@pytest.fixture
def define(tmp_path, capsys):
    def run(word, settings=""):
        (path := tmp_path / "settings.toml").write_text(settings)
        assert main(["define", word, "--config", str(path)]) == 0
        return capsys.readouterr().out.splitlines()

    return run


def test_any_case_and_accents_will_do(define):
    verdict, meaning = define(" CaFÉs ")
    assert verdict.startswith("CAFES counts")
    assert meaning.startswith("  (noun) plural of CAFE: a small restaurant")


@pytest.mark.parametrize(
    ("word", "settings", "verdict"),
    [
        ("star", "", "counts: it is an everyday word"),
        ("sterna", "", "counts: it is in the word list"),
        ("sterna", 'word_list = "everyday"', "does not count: it is not in the word list"),
        ("zorbx", 'house_words = ["zorbx"]', "counts: it is a house word"),
        ("star", 'banned_words = ["star"]', "does not count: the settings ban it"),
        ("ox", "", "does not count: it is under 3 letters"),
        ("dago", "", "does not count: the family filter refuses it"),
    ],
)
def test_it_says_whether_the_word_counts(define, word, settings, verdict):
    assert verdict in define(word, settings)[0]


def test_a_list_chosen_in_the_menus_decides(define):
    settings = load_settings(None)
    remember(settings, settings.preferences._replace(word_list="everyday"))
    assert "does not count" in define("sterna")[0]


def test_an_offensive_word_is_never_explained(define):
    assert define("dago", "family_filter = false")[1:] == [
        "  The box has no meaning to show for it."
    ]


@pytest.mark.parametrize("typed", ["", "ice cream", "r2d2", "李", "it's"])
def test_anything_but_one_word_is_refused(capsys, typed):
    assert main(["define", typed]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and "Give one word" in printed.err
