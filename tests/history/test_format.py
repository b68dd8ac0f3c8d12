"""The fixture was written by format 1 and is never made again: old journals must keep opening."""

import shutil
from dataclasses import fields
from pathlib import Path

import pytest

from appliance.games.registry import GAMES
from appliance.history.codec import KINDS, decode, encode
from appliance.history.records import read_records
from appliance.match.moves import SHARED_MOVES, Move
from tests.history.evening import ADA, FINISHED, UNFINISHED, stored

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "journal-format-1.sqlite3"

# Each stored name and its fields. This may only grow.
RELEASE_1 = {
    "Joined": "player name seat",
    "Left": "player",
    "Renamed": "player name",
    "Handicapped": "player junior extra_seconds",
    "Began": "game rounds three_letter_words pay_gamemaster word_list timing dead_heat_ns",
    "Corrected": "player points",
    "RoundEnded": "gamemaster_pay",
    "Ended": "",
    "Undone": "start stop",
    "Buzzed": "player seat at_ns starts_race dead_heat toss",
    "Accepted": "player points word letter",
    "Refused": "player word reason",
    "Dealt": "cards gamemaster",
    "Turned": "cards free_letter",
    "TakenBack": "claim",
    "StageClosed": "",
    "Drawn": "tiles",
    "Clocked": "elapsed_seconds",
    "Wrote": "player word",
    "Erased": "player word",
    "PensDown": "to_hand_in",
    "HandedIn": "players on_paper",
    "Awarded": "point winner word length reason",
}

STORED = RELEASE_1 | {
    "Joined": RELEASE_1["Joined"] + " bot is_named",
    "Renamed": "player name is_named",
    "Refused": "player word reason code",
    "Dealt": "cards gamemaster is_hosted",
    "Began": RELEASE_1["Began"] + " family_filter is_solo best_to_beat",
    "Ended": "titles_need_names fixes_result",
    "Buzzed": RELEASE_1["Buzzed"] + " timing dead_heat_ns",
    "StageClosed": "by_box",
    "PensDown": "to_hand_in by_box",
    "Awarded": RELEASE_1["Awarded"] + " by_box points code",
    "Accepted": RELEASE_1["Accepted"] + " by_microphone by_bot is_short",
    "add-letters.respelled": "claim word",
    "add-letters.left-queue": "player",
    "ChoseScoring": "on_paper by_box",
    "HostChanged": "player",
    "Teamed": "player team",
    "Allowed": "word",
    "BestRuledOut": "why",
    "add-letters.reinstated": "player word",
    "quiz.asked": "host has_host source place of style question answer category points options "
    "jumble also_right",
    "quiz.shown": "hints",
    "quiz.revealed": "",
    "quiz.skipped": "",
}


@pytest.fixture
def old_journal(tmp_path):
    return shutil.copyfile(FORMAT_1, tmp_path / "journal.sqlite3")


def test_a_journal_of_format_1_opens_whole(old_journal):
    assert stored(old_journal) == [FINISHED, UNFINISHED]
    assert read_records(old_journal.parent).champions == (("Zoë", 1),)


def test_moves_are_stored_under_these_names():
    names = {name: " ".join(each.name for each in fields(kind)) for name, kind in KINDS.items()}
    assert names == STORED


def test_every_move_has_a_name_of_its_own():
    tables = [SHARED_MOVES, *(game.moves for game in GAMES.values())]
    assert sum(map(len, tables)) == len(KINDS)
    ours = {kind for kind in Move.__subclasses__() if kind.__module__.startswith("appliance.")}
    assert ours == set(KINDS.values())


def test_its_unfinished_match_resumes(old_journal, open_journal):
    journal = open_journal()
    match, _ = journal.unfinished()
    assert (match.scores[ADA], match.round.tiles, match.round.elapsed_seconds) == (1, "gem", 42)
    assert journal.notices() == []


def test_every_move_survives_being_stored():
    played = FINISHED + UNFINISHED
    assert [decode(*encode(move)) for move in played] == played
