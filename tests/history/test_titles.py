"""Who gets a title, and what a match played alone leaves in the history."""

import json
import shutil
from pathlib import Path

import pytest

from appliance.cli import main
from appliance.games.registry import replay
from appliance.history.journal import Journal
from appliance.history.records import read_personal_best, read_records
from appliance.history.records_text import columns
from appliance.match import moves
from appliance.table.names import title_advice
from tests.history.evening import (
    BOT,
    ENDED,
    FOX,
    OPENING,
    ZOE,
    buzz,
    round_won,
    snapshot,
    solo,
    spoil_root,
    store,
    win,
)


def won_by(name):
    return [*win(name)[:-1], ENDED]


def printed(capsys, *options):
    assert main(["history", *options]) == 0
    return capsys.readouterr().out


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.mark.parametrize(
    ("name", "has_title"), [("Owl", False), ("Owl 2", False), ("Raven", True), ("Owlet", True)]
)
def test_a_title_needs_a_name_of_ones_own(data, name, has_title):
    store(data, won_by(name))
    records = read_records(data)
    assert records.champions == (((name, 1),) if has_title else ())
    assert columns(records)[0].lines == ((name, "Add Letters, 4 points"),)
    assert bool(title_advice(replay(won_by(name)))) != has_title


def test_a_phones_guest_gets_no_title(data):
    guest = [moves.Joined(5, "Guest 2", None), moves.Began("wrd-gem", 1)]
    store(data, [*guest, *round_won(5), ENDED])
    assert read_records(data).champions == ()


def test_an_animal_keeps_its_old_titles_and_gains_none(data, capsys):
    store(data, win("Owl"), won_by("Owl"))
    exported = json.loads(printed(capsys, "--json"))
    assert exported["records"]["champions"] == [{"name": "Owl", "titles": 1}]
    assert [match["untitled"] for match in exported["matches"]] == [["Owl"], []]


def test_a_name_taken_at_the_finale_earns_that_title(data):
    assert title_advice(replay(won_by("Owl"))) == [
        "Owl, take a name in Players to keep your titles"
    ]
    store(data, [*won_by("Owl"), moves.Renamed(ZOE, "Mum")])
    assert read_records(data).champions == (("Mum", 1),)


def test_a_journal_of_release_1_is_read_untouched_and_then_takes_new_matches(data):
    data.mkdir()
    old = Path(__file__).parents[1] / "fixtures" / "journal-format-1.sqlite3"
    shutil.copyfile(old, data / "journal.sqlite3")
    before = snapshot(data)
    assert read_personal_best(data, "Fox", "wrd-gem", 1) == 0 and snapshot(data) == before
    store(data, won_by("Owl"), solo(*round_won(), *round_won(), ENDED))
    assert read_records(data).champions == (("Zoë", 1),)
    assert read_personal_best(data, "Fox", "wrd-gem", 2) == 2


def test_a_match_against_a_bot_is_marked_and_only_the_persons_words_are_records(data, capsys):
    rounds = [*round_won(BOT, "wayward"), *round_won(BOT, "word"), *round_won(FOX, "word")]
    store(data, solo(*rounds, ENDED, bot=True, name="Mum"))
    recent, champions, best_words, _ = columns(read_records(data))
    assert recent.lines == (("Mum, 1 to 2", "WRD GEM, against a bot"),)
    assert (champions.lines, best_words.lines) == ((), (("WORD", "Mum, 4 letters"),))
    assert "WRD GEM, 3 rounds, solo\n     Robo (bot) 2, Mum 1\n" in printed(capsys)
    [match] = json.loads(printed(capsys, "--json"))["matches"]
    assert (match["solo"], match["champions"]) == (True, [])
    assert [player["bot"] for player in match["players"]] == [0, 2]


def test_a_race_with_a_bot_is_no_close_finish(data):
    race = [buzz(ZOE, 0, first=True), buzz(9, 100)]
    store(data, [moves.Joined(9, "Robo", None, bot=1), *OPENING, *race, ENDED])
    assert read_records(data).closest_finishes == ()


ONE_OF_TWO, TWO_OF_TWO = [*round_won(), *round_won(None)], [*round_won(), *round_won()]


@pytest.mark.parametrize(
    ("other", "best"),
    [
        (solo(*TWO_OF_TWO, ENDED), 2),
        (solo(*TWO_OF_TWO, moves.Corrected(FOX, 5), moves.Undone(8, 9), ENDED), 1),
        (solo(*TWO_OF_TWO), 1),
        (solo(*TWO_OF_TWO, ENDED, bot=True), 1),
        (solo(*TWO_OF_TWO, ENDED, name="Mum"), 1),
        (solo(*TWO_OF_TWO, moves.Corrected(FOX, 1), ENDED), 1),
        (solo(*TWO_OF_TWO, *round_won(), ENDED), 1),
        (solo(*TWO_OF_TWO[:-1], ENDED), 1),
        (solo(*ONE_OF_TWO, *round_won()[:-1], ENDED), 1),
        ([moves.Joined(FOX, "Fox", 1), moves.Began("wrd-gem", 2), *TWO_OF_TWO, ENDED], 1),
    ],
    ids="better undone unfinished bot other corrected longer cut-short half-round table".split(),
)
def test_what_counts_as_a_personal_best(data, other, best):
    store(data, solo(*ONE_OF_TWO, ENDED), other)
    assert read_personal_best(data, "Fox", "wrd-gem", 2) == best
    assert read_personal_best(data, "Fox", "add-letters", 2) == 0


def test_bests_and_withheld_titles_outlive_a_damaged_file(data):
    spoil_root(store(data, won_by("Owl"), solo(*TWO_OF_TWO, ENDED)), "solo_players")
    journal = Journal(data)
    journal.report_damage()
    journal.close()
    assert read_personal_best(data, "Fox", "wrd-gem", 2) == 2
    assert read_records(data).champions == ()
