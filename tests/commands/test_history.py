import csv
import json

import pytest

from appliance.commands import history
from appliance.errors import BuzzwordError
from appliance.match import moves
from appliance.settings import Settings
from tests.history.evening import (
    FINISHED,
    UNFINISHED,
    snapshot,
    spoil_page,
    spoil_root,
    store,
    tamper,
    win,
)

FORMS = ["text", "json", "csv"]


@pytest.fixture
def show(tmp_path, capsys):
    def run(form):
        settings = Settings(data_folder=tmp_path)
        history.run(settings, as_json=form == "json", as_csv=form == "csv")
        printed, run.errors = capsys.readouterr()
        return printed

    return run


def test_no_history_yet_is_no_error(show, tmp_path):
    assert show("text") == "No matches yet.\n"
    assert json.loads(show("json"))["matches"] == []
    assert (
        show("csv")
        == "match,started,game,rounds,finished,name,seat,points,champion,solo,bot,team\n"
    )
    assert snapshot(tmp_path) == {}


def test_the_text_gives_matches_then_records(show, tmp_path):
    tamper(store(tmp_path, FINISHED, UNFINISHED), "UPDATE matches SET started = '2026-05-01T20:00'")
    assert show("text").splitlines() == [
        "Recent matches",
        "  2. 2026-05-01  WRD GEM, 2 rounds, unfinished",
        "     Ada 1, Zoë 0, Cyrus 0, Dee 0",
        "  1. 2026-05-01  Add Letters, 1 round",
        "     Zoë 10 (champion), Cy 4, Ada 0",
        "",
        "Champions",
        "  Zoë  1 title",
        "",
        "Best words",
        "  WAYWARD  Ada, 7 letters",
        "  STARE    Zoë, 5 letters",
        "  STAR     Zoë, 4 letters",
        "",
        "Closest finishes",
        "  0.10 ms, tossed  Cy over Zoë",
        "  0.84 ms          Zoë over Cy",
    ]


def test_the_json_gives_scores_and_champions_latest_first(show, tmp_path):
    store(tmp_path, FINISHED, UNFINISHED)
    report = json.loads(show("json"))
    gem, letters = report["matches"]
    assert (letters["scores"], letters["champions"]) == ({"Ada": 0, "Zoë": 10, "Cy": 4}, ["Zoë"])
    assert (gem["finished"], gem["champions"]) == (False, [])
    assert gem["rounds"][0]["written"] == [{"player": 1, "words": ["wayward"]}]
    assert report["records"]["champions"] == [{"name": "Zoë", "titles": 1}]


def test_a_score_can_be_added_up_again_from_the_json(show, tmp_path):
    store(tmp_path, FINISHED)
    (match,) = json.loads(show("json"))["matches"]
    claims = [claim for stage in match["rounds"][0]["stages"] for claim in stage["claims"]]
    for player in match["players"]:
        theirs = [
            entry for entry in claims + match["corrections"] if entry["player"] == player["id"]
        ]
        assert sum(entry["points"] for entry in theirs) == match["scores"][player["name"]]


def test_a_race_can_be_checked_from_the_json(show, tmp_path):
    store(tmp_path, FINISHED)
    (match,) = json.loads(show("json"))["matches"]
    assert match["rounds"][0]["stages"][0]["races"][1] == {
        "dead_heat_ns": 250_000,
        "presses": [
            {"player": 3, "seat": 3, "at_ns": 9_100_000, "dead_heat": True, "toss": 0.25},
            {"player": 2, "seat": 2, "at_ns": 9_000_000, "dead_heat": True, "toss": 0.75},
        ],
        "refusals": [],
    }


def test_players_with_one_name_keep_their_own_scores(show, tmp_path):
    store(tmp_path, win("Cy"))
    (match,) = json.loads(show("json"))["matches"]
    assert match["scores"] == {"Ada": 0, "Cy (player 2)": 4, "Cy (player 3)": 0}


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("a;=1+1", "a;'=1+1"),
        ("a\t@x;-1", "a\t'@x;'-1"),
        ('a; "=1', "a;' \"=1"),
        ("Jo-Jo", "Jo-Jo"),
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@x", "'@x"),
        ('A, "B"', 'A, "B"'),
    ],
)
def test_in_the_csv_a_name_stays_text_and_points_stay_numbers(show, tmp_path, name, cell):
    store(tmp_path, [*win(name), moves.Corrected(3, -2)])
    rows = csv.DictReader(show("csv").splitlines())
    assert [(row["name"], row["points"], row["champion"]) for row in rows] == [
        (cell, "4", "1"),
        ("Ada", "0", "0"),
        ("Cy", "-2", "0"),
    ]


def test_the_csv_marks_bots_and_matches_played_alone(show, tmp_path):
    players = [moves.Joined(1, "Ann", 1), moves.Joined(2, "Easy bot", None, bot=1)]
    store(tmp_path, win("Bo"), [*players, moves.Began("add-letters", 1, is_solo=True)])
    rows = [
        (row["name"], row["solo"], row["bot"]) for row in csv.DictReader(show("csv").splitlines())
    ]
    assert rows[:3] == [("Ann", "1", "0"), ("Easy bot", "1", "1"), ("Bo", "0", "0")]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("script", "cause"),
    [("PRAGMA user_version = 2", "newer"), ("DROP TABLE moves; DROP TABLE matches", "damaged")],
)
def test_an_unreadable_journal_is_named_and_left_alone(show, tmp_path, form, script, cause):
    tamper(store(tmp_path, FINISHED), script)
    before = snapshot(tmp_path)
    with pytest.raises(BuzzwordError, match=rf"journal\.sqlite3: .*{cause}"):
        show(form)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("damaged", [1, 5, 10], ids=["oldest", "older", "latest"])
def test_a_damaged_match_is_named_and_costs_no_other(show, tmp_path, form, damaged):
    path = store(tmp_path, *[win(f"Player {number}") for number in range(1, 11)])
    whole = show(form)
    assert show.errors == ""
    tamper(path, f"UPDATE moves SET checksum = 0 WHERE match = {damaged} AND place = 7")
    before, printed = snapshot(tmp_path), show(form)
    assert show.errors == f"Match {damaged} is damaged in {path}.\n"
    assert snapshot(tmp_path) == before
    if form == "json":
        expected = json.loads(whole)
        assert "damaged" not in expected
        del expected["matches"][10 - damaged]
        assert json.loads(printed) == {**expected, "damaged": [damaged]}
    else:
        assert printed == whole


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM moves",
        "UPDATE moves SET place = 99",
        "UPDATE moves SET kind = NULL",
        "UPDATE moves SET fields = CAST(x'ff' AS TEXT)",
    ],
)
def test_the_text_names_an_old_match_with_any_damaged_row(show, tmp_path, damage):
    path = store(tmp_path, *[win("Ada")] * 10)
    tamper(path, f"{damage} WHERE match = 1 AND place = 7")
    assert "Ada" in show("text") and show.errors == f"Match 1 is damaged in {path}.\n"


@pytest.mark.parametrize("form", ["json", "csv"])
def test_a_long_export_shows_its_progress_apart_from_its_output(show, tmp_path, form, monkeypatch):
    store(tmp_path, *[win("Ada")] * 4)
    quiet = show(form)
    monkeypatch.setattr(history, "FEW_MATCHES", 3)
    assert show(form) == quiet
    assert show.errors.splitlines() == [
        f"Reading journal.sqlite3: {percent}%" for percent in (0, 25, 50, 75, 100)
    ]


@pytest.mark.parametrize("form", FORMS)
def test_a_corrupt_index_changes_nothing_that_is_printed(show, tmp_path, form):
    path = store(tmp_path, FINISHED, UNFINISHED)
    whole = show(form)
    spoil_root(path, "longest")
    before = snapshot(tmp_path)
    assert (show(form), snapshot(tmp_path)) == (whole, before)
    assert "is damaged" in show.errors


def test_a_corrupt_page_of_moves_costs_only_the_matches_on_it(show, tmp_path):
    spoil_page(store(tmp_path, *[win(f"Player {number}") for number in range(100)]), b'"Player 50"')
    report = json.loads(show("json"))
    assert 51 in report["damaged"] and len(report["damaged"]) < 15
    ids = [match["id"] for match in report["matches"]]
    assert sorted(ids + report["damaged"]) == list(range(1, 101))


@pytest.mark.parametrize("form", ["text", "csv"])
def test_the_summaries_outlive_the_loss_of_every_move(show, tmp_path, form):
    path = store(tmp_path, FINISHED, UNFINISHED)
    whole = show(form)
    spoil_root(path, "moves")
    assert show(form) == whole and "Matches 1, 2 are damaged" in show.errors
