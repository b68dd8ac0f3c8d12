"""Who may run the game, with spare buzzers and dead ones about."""

import pytest

from appliance.games.add_letters.racing import Open
from appliance.games.wrd_gem.handing_in import HowToHandIn
from appliance.games.wrd_gem.polling import Polling
from appliance.match import moves
from appliance.menus.pause import PauseMenu
from appliance.menus.results import Finale
from appliance.table.newcomers import JoinQuestion
from appliance.table.services import Seating
from appliance.views.view import Status
from tests.flows.party import Party


def seats(party):
    return [player.seat for player in party.table.match.seated]


@pytest.fixture
def gem():
    party = Party()
    for seat in (3, 4, 5):
        party.tap(seat)
    return party.start("WRD GEM", "WRD")


def test_a_spare_buzzer_can_only_ask_to_join(gem):
    gem.hold(1)
    assert "Seat 1 asks to join" in gem.view.tip
    gem.lean(1, seconds=4)
    assert (seats(gem), gem.host, gem.table.paused_step) == ([3, 4, 5], 3, None)


def test_a_newcomer_needs_the_hosts_tap_and_does_not_become_the_host(gem):
    gem.hold(1)
    gem.pause()
    gem.wait(1)
    gem.tap(1, 4)
    assert gem.is_at(JoinQuestion)
    gem.tap(3)
    assert gem.is_at(PauseMenu) and (seats(gem), gem.host) == ([1, 3, 4, 5], 3)
    gem.choose("End the match", "Yes, end it", "Rematch")
    assert gem.host == 3


def test_a_refused_newcomer_cannot_keep_asking(gem):
    gem.pause()
    gem.hold(1)
    gem.wait(1)
    gem.hold(3)
    gem.hold(1)
    assert gem.is_at(PauseMenu) and seats(gem) == [3, 4, 5]


def test_a_tap_meant_for_the_menu_does_not_let_a_newcomer_in(gem):
    gem.pause()
    gem.hold(1)
    gem.tap(3)
    assert gem.is_at(JoinQuestion)


def test_a_newcomer_is_asked_about_at_the_closing_list_and_then_races():
    party = Party(3).deal("ATSRENV")
    party.hold(9)
    party.hold(1)
    party.until(JoinQuestion)
    party.wait(1)
    party.tap(1)
    party.claim(9, "stare")
    assert party.scores == {9: 5}


def test_a_spare_buzzer_cannot_rule_for_one_of_two_players():
    party = Party()
    party.tap(2, 3)
    party.deal("ATSRENV").hold(1)
    party.tap(2)
    party.wait(3)
    party.tap(1)
    party.wait(2)
    assert (party.scores, party.queue) == ({}, [2])


def test_a_spare_buzzer_does_nothing_at_the_finale(gem):
    gem.pause()
    gem.choose("End the match", "Yes, end it")
    gem.wait(1)
    gem.hold(1)
    assert gem.is_at(Finale) and "in the lobby" in gem.view.tip


def test_the_host_hands_over_on_purpose_and_the_screen_says_so():
    party = Party(4).deal("ATSRENV")
    party.pause()
    party.choose("Players", "Bear", "Make them the host")
    assert party.view.tip == "Bear is now the host"
    party.choose("Back to the game")
    party.claim(1, "star")
    assert (party.status(3), party.scores) == (Status.GAMEMASTER, {1: 4})


def test_the_others_play_on_without_a_dead_gamemaster_until_that_buzzer_is_pressed():
    party = Party(3).deal("ATSRENV")
    party.tap(2)
    party.lean(3, seconds=3.2)
    assert not party.table.paused_step
    party.wait(30)
    assert party.view.tip == "Waiting for Fox. If a buzzer is dead, hold another for 3 s"
    party.lean(3, seconds=3.2)
    party.choose("Play on without Fox's buzzer")
    assert party.view.notices == ("Seat 1 is silent", "Owl is standing in for Fox")
    party.tap(3)
    party.wait(1)
    assert party.scores == {2: 3}
    party.tap(1)
    assert (party.host, party.view.notices) == (1, ())


def test_a_match_resumed_with_fewer_buttons_has_a_stand_in():
    party = Party()
    party.tap(1, 2, 9)
    party.deal("ATSRENV").table.record(moves.HostChanged(party.table.match.player_at(9).id))
    resumed = Party(saved=party.box.saved, seating=Seating(seats=range(1, 5)))
    resumed.choose("Resume the match")
    assert resumed.view.notices == ("No buzzer for Moose", "Fox is standing in for Moose")
    resumed.pause()
    assert resumed.is_at(PauseMenu)


@pytest.fixture
def poll(gem):
    """Seats 3 and 4 have answered 5 and 4 letters, and seat 5 has not."""
    gem.until(HowToHandIn)
    gem.choose("Score on paper")
    gem.work_it_out()
    gem.tap(3, 4)
    gem.tap(3)
    gem.hold(3, 4)
    return gem


def answers(party):
    return [answer.value for answer in party.scene.answers]


def test_a_poll_with_a_silent_seat_goes_on_with_the_answers_given(poll):
    poll.wait(30)
    poll.lean(4, seconds=3.2)
    poll.choose("Play on without Lynx's buzzer")
    assert poll.is_at(Polling) and answers(poll) == ["5", "4", "none"]
    poll.hold(3)
    assert poll.scene.title == "Bear, read out your word"


@pytest.mark.parametrize(
    "choices", [("Otter", "Make them the host"), ("Lynx", "Leave the game", "Back")]
)
def test_a_poll_keeps_its_answers_when_the_players_change(poll, choices):
    poll.pause()
    poll.choose("Players", *choices, "Back to the game")
    assert answers(poll) == ["5", "4", "none"]


@pytest.mark.parametrize("delays", [[0.9], [1.5], [2.1], [0.9, 0.7, 0.7, 0.7]])
def test_with_two_players_a_late_buzz_is_never_a_ruling(delays):
    party = Party(2).deal("ATSRENV")
    party.tap(1)
    for delay in delays:
        party.wait(delay)
        party.tap(2)
    party.wait(5)
    assert (party.scores, party.queue, party.scene.typed) == ({}, [1], "")


def test_a_claimant_cannot_dodge_a_refusal_by_holding_too():
    party = Party(2).deal("ATSRENV")
    party.tap(2)
    party.wait(3)
    party.hold(1, 2)
    assert party.scene.ruling.text == "refused"
    party.until(Open)
