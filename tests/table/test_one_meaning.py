"""A press that races means nothing else, and no gesture has a harmful neighbour."""

from random import Random

import pytest

from appliance.games.add_letters.claims import Claiming
from appliance.games.add_letters.racing import Open, Reopening
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.games.wrd_gem.handing_in import HowToHandIn
from appliance.games.wrd_gem.writing import Writing
from appliance.menus.lobby import Lobby
from appliance.menus.pause import PauseMenu
from appliance.table.menu import MOST_LINES
from appliance.table.regulars import Regular
from appliance.table.still_looking import StillLooking
from appliance.views.view import Gesture, Status
from tests.buzzers.worn import waveform, worn_press
from tests.flows.party import Party
from tests.flows.test_worn_switches import play


@pytest.mark.parametrize("seconds", [1, 1.7, 3.5])
@pytest.mark.parametrize("players", [2, 4])
def test_racers_who_keep_their_buttons_down_wait_in_order(players, seconds):
    party = Party(players, gamemaster="nobody").deal("ATSRENV")
    party.switch(2, True)
    party.wait(0.01)
    party.lean(1, seconds=seconds)
    party.switch(2, False)
    party.wait(0.1)
    assert party.is_at(Claiming) and party.queue == [2, 1]


def test_a_racing_host_who_buzzes_and_holds_keeps_the_claim_and_is_blocked_for_it():
    party = Party(2).deal("ATSRENV")
    assert "pause" not in [prompt.action for prompt in party.view.prompts]
    party.lean(1, seconds=3.5)
    assert party.queue == [1]
    party.hold(2)
    party.until(Open)
    assert party.status(1) is Status.BLOCKED


def test_a_pause_keeps_a_waiting_claim_and_offers_no_way_round_it():
    party = Party(2).deal("ATSRENV")
    party.tap(1)
    party.wait(3)
    party.pause()
    assert not party.table.step.offers("move-on")
    party.hold(1)
    assert party.queue == [1]


def test_with_no_gamemaster_the_host_moves_on_from_a_pause_between_races():
    party = Party(2).deal("ATSRENV")
    party.claim(2, "star")
    party.wait(1)
    assert party.is_at(Reopening)
    party.pause()
    party.choose("Move on")
    assert party.is_at(StageEnd)


def test_with_no_gamemaster_and_no_clock_the_box_asks_whether_to_move_on():
    party = Party(2, stage_seconds=0).deal("ATSRENV")
    party.until(StillLooking)
    party.choose("Keep looking")
    party.claim(2, "star")
    party.until(StillLooking)
    party.choose("Move on")
    assert party.is_at(StageEnd) and party.scores == {2: 4}


@pytest.fixture
def lobby():
    """On the lobby's fourth line, which is Players."""
    party = Party(2)
    party.tap(1, times=3)
    return party


def outcome(party):
    return party.scene.choices.selected if party.is_at(Lobby) else party.scene.title


@pytest.mark.parametrize(
    ("seconds", "expected"), [(0.59, 4), (0.61, "Players"), (1.7, "Players"), (4, "Players")]
)
def test_a_hold_of_any_length_chooses(lobby, seconds, expected):
    lobby.lean(1, seconds=seconds)
    assert outcome(lobby) == expected


def test_quick_taps_all_go_forward_and_a_hold_straight_after_them_chooses(lobby):
    play(lobby, waveform(1, [40, 35, 40, 35, 700], lobby.clock()))
    assert outcome(lobby) == "More"


@pytest.mark.parametrize("seed", range(10))
def test_a_hold_on_any_worn_switch_chooses(lobby, seed):
    play(lobby, worn_press(1, lobby.clock(), 1550, Random(seed)))
    assert outcome(lobby) == "Players"


def test_a_slow_hold_confirms_a_length():
    party = Party(2).start("WRD GEM", "WRD")
    party.until(HowToHandIn)
    party.choose("Score on paper")
    party.work_it_out()
    party.tap(1, times=4)
    party.lean(1, seconds=1.7)
    assert party.scene.answers[0][1:3] == ("7", True)


def test_a_long_menu_comes_in_pages_that_a_buzzer_can_go_round():
    party = Party(2)
    for number in range(30):
        party.box.memory.regulars.remember(Regular(f"Name {number}"))
    party.choose("Players", "Forget a regular")
    assert [len(page) for page in party.table.step.pages()] == [MOST_LINES] * 3 + [8]
    party.choose("Name 0", "Yes, forget them")
    assert party.box.memory.regulars.find("Name 0") is None and len(party.box.memory.regulars) == 29


def by_keys(party):
    party.key("escape", "enter")


def by_buzzer(party):
    party.pause()
    party.hold(party.host)


@pytest.mark.parametrize("pause_and_choose", [by_keys, by_buzzer])
def test_choosing_straight_after_a_pause_resumes(pause_and_choose):
    party = Party(3).deal("ATSRENV")
    party.claim(2, "star")
    pause_and_choose(party)
    assert not party.table.paused_step and party.scores == {2: 4}


def test_an_undo_that_would_wipe_words_asks_first():
    party = Party(1).start_alone("WRD GEM", "Your personal best", "WRD")
    party.until(Writing)
    party.enter("sword")
    party.key("escape")
    party.choose("Undo")
    assert party.scene.title == "Throw away the words that are written?"
    party.key("enter")
    assert party.is_at(PauseMenu) and party.table.match.round.written == {1: ["sword"]}
    party.choose("Undo", "Yes, undo")
    assert party.is_at(PauseMenu) and party.table.match.round is None


def test_undoing_the_tiles_asks_too_since_the_words_are_on_paper():
    party = Party(2).start("WRD GEM", "WRD")
    party.until(Writing)
    party.pause()
    party.choose("Undo", "No, go back", "Back to the game")
    assert party.scene.tiles == "wrd"


def test_a_host_who_has_finished_writing_cannot_end_the_others_time_by_a_hold():
    party = Party(3).start("WRD GEM", "WRD")
    party.wait(10)
    party.tap(1)
    party.hold(1)
    party.wait(100)
    assert party.is_at(Writing) and party.lit == {2, 3}
    assert Gesture.HOLD not in [prompt.gesture for prompt in party.view.prompts]


def test_ending_the_writing_asks_first_and_the_question_costs_no_time():
    party = Party(3).start("WRD GEM", "WRD")
    party.until(Writing)
    party.key("right")
    party.wait(20)
    assert party.scene.caption == "Still writing: Fox, Owl and Bear."
    party.key("enter")
    assert party.scene.countdown.seconds_left == 120
    party.pause()
    party.choose("End the writing", "Yes, pens down")
    assert party.is_at(HowToHandIn) and not party.table.paused_step
