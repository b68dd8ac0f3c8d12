"""The host's controls, by buzzer alone unless a test types."""

import pytest

from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.scenes import StageScene
from appliance.games.registry import replay
from appliance.menus.attract import Attract
from appliance.menus.lobby import Lobby
from appliance.menus.pause import PauseMenu
from appliance.menus.results import RoundResult
from appliance.screen.keyboard import BuzzerKey, Closed, Typed
from appliance.table.hearing import Guess
from appliance.table.services import Seating
from appliance.views.view import Status
from tests.flows.party import Party
from tests.screen.typical import PAGE


@pytest.fixture
def party():
    return Party(4).deal("ATSRQ", "RTEWZ")


def test_a_press_joins_and_lights_the_seat():
    party = Party()
    party.tap(7)
    assert party.lit == {7}
    assert [slot.badge.name for slot in party.scene.slots if slot.joined] == ["Koala"]


def test_an_empty_lobby_is_still_then_shows_the_demo_until_a_press():
    party = Party()
    first = party.view
    party.wait(59)
    assert party.view == first
    party.wait(5)
    assert party.is_at(Attract) and isinstance(party.scene, StageScene)
    party.tap(3)
    assert party.is_at(Lobby) and party.lit == {3}


def test_the_demo_shows_the_code_that_a_phone_asks_for():
    party = Party()
    party.table.services.box.invitations = lambda: (PAGE,)
    party.wait(70)
    assert party.is_at(Attract) and party.view.invitations == (PAGE,)


def test_the_demo_plays_both_games_in_turn_and_saves_nothing():
    party = Party()
    for _ in range(60):
        party.wait(10)
        if party.view.heading == "Demo · WRD GEM":
            break
    assert party.view.heading == "Demo · WRD GEM"
    assert party.box.saved == party.box.cues == []


def test_the_practice_card_is_neither_scored_nor_saved():
    party = Party(3)
    party.choose("Play Add Letters", "Show us how")
    party.tap(1, times=2)
    party.until(Open)
    party.claim(2, party.table.flow.words_left.possible[0])
    assert party.scores
    party.close_stage()
    party.wait(10)
    assert party.box.saved == []
    party.choose("Start the match")
    assert party.scores == {} and party.view.heading == "Add Letters · Round 1 of 5"


def test_a_pause_stops_the_stage_clock(party):
    party.pause()
    party.wait(600)
    party.choose("Back to the game")
    party.until(Open)
    assert party.scene.countdown.seconds_left == 22


def test_a_pause_stops_the_writing_clock():
    party = Party(2).start("WRD GEM", "WRD")
    party.pause()
    party.wait(600)
    party.choose("Back to the game")
    assert party.scene.countdown.seconds_left == 117


def test_only_the_gamemaster_can_pause(party):
    party.lean(2, seconds=4)
    assert not party.is_at(PauseMenu)


def test_an_undone_ruling_is_made_again(party):
    party.claim(2, "star")
    party.pause()
    assert party.scene.caption == "Undo: Takes back Owl's 4 points for STAR."
    party.choose("Undo", "Back to the game")
    assert (party.scores, party.queue) == ({}, [2])


def test_undo_reaches_back_across_a_card_and_the_end_of_a_round(party):
    party.claim(2, "star")
    party.until(RoundResult)
    party.choose("Next round")
    party.claim(3, "wet")
    party.pause()
    while party.scores:
        party.choose("Undo")
    party.choose("Back to the game")
    assert (party.scene.cards, party.queue, party.host) == ("atsr", [2], 1)
    assert replay(party.box.saved).moves == party.table.match.moves


def test_a_score_can_be_corrected(party):
    party.pause()
    party.choose("Correct a score", "Bear", "Add 5", "Take off 1")
    assert party.scores == {3: 4}


def test_a_gamemaster_who_leaves_hands_over(party):
    party.pause()
    party.choose("Players", "Fox", "Leave the game", "Back", "Back to the game")
    assert party.status(2) is Status.GAMEMASTER


@pytest.mark.parametrize(
    ("choices", "game"),
    [(["Rematch"], "Add Letters"), (["Play WRD GEM", "Skip: we know it"], "WRD GEM")],
)
def test_the_same_players_play_again_from_nothing(party, choices, game):
    party.claim(2, "star")
    party.pause()
    party.choose("End the match", "Yes, end it", *choices)
    assert party.view.heading == f"{game} · Round 1 of 5"
    assert [row.score for row in party.view.rows] == [0, 0, 0, 0]


def test_a_keyboard_sets_any_name_and_its_digits_do_not_buzz():
    party = Party(2, seating=Seating(keys={1: "1", 2: "4", 3: "7"}))
    party.choose("Players", "Owl", "Name")
    party.send(Typed("Zoë "), BuzzerKey(3, True), Typed("7"))
    party.wait(0.1)
    party.send(BuzzerKey(3, False))
    party.key("enter")
    assert party.scene.title == "Zoë 7"
    assert party.buzzers.condition(3).presses == 0


def test_keys_buzz_on_a_laptop_and_stay_out_of_a_typed_word():
    party = Party(3, seating=Seating(keys={1: "1", 2: "4", 3: "7"})).deal("ATSRENV")
    party.send(BuzzerKey(2, True), Typed("4"))
    party.wait(0.1)
    party.send(Typed("st"), BuzzerKey(3, True), Typed("7"), Typed("ar"))
    party.wait(0.1)
    assert (party.queue, party.scene.typed) == ([2, 3], "star")


def test_a_keyboard_cannot_race_against_wired_buzzers(party):
    party.send(BuzzerKey(2, True))
    party.wait(0.1)
    assert party.queue == []


def test_a_restarted_box_resumes_mid_claim(party):
    party.claim(2, "star")
    party.until(Open)
    party.tap(3)
    restarted = Party(saved=party.box.saved)
    restarted.choose("Resume the match")
    assert (restarted.scene.cards, restarted.queue, restarted.host) == ("atsr", [3], 1)
    restarted.enter("star")
    assert restarted.scene.ruling.text == "already claimed by Owl"
    assert restarted.scores == {2: 4}


def test_switching_off_asks_first():
    party = Party(1)
    party.choose("More", "Quit")
    assert party.table.services.box.is_on
    party.choose("Yes, quit")
    assert not party.table.services.box.is_on


def test_closing_the_window_ends_the_loop(party):
    party.send(Closed())
    assert not party.table.services.box.is_on


def test_the_self_test_shows_the_microphones_level_and_times_a_word():
    party = Party(1, listening="on")
    party.choose("More", "Self-test")
    assert party.scene.checks[-1].finding == "level 50% · say star, seven or yellow"
    party.table.guessed(party.table.step_id, Guess("seven", True, took_ns=310_000_000))
    assert party.scene.checks[-1].finding == "level 50% · heard SEVEN, in 0.31 s"
