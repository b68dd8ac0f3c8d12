"""Nobody rules on their own claim, and no rival has the last word."""

import pytest

from appliance.buzzers.presses import Fault, Trouble
from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.word_check import Appeal, WordCheck
from appliance.games.quiz.steps import QuestionOpen
from appliance.games.registry import replay
from appliance.games.wrd_gem.handing_in import HowToHandIn
from appliance.views.view import Status
from tests.flows.party import Party


def answering(players, host):
    """The lowest seat has buzzed."""
    party = Party(players).start("Quiz")
    party.choose("From a book", host)
    party.wait(1)
    party.tap(party.host)
    party.until(QuestionOpen)
    party.tap(1)
    return party


def kill(party, seat):
    party.table.handle(Fault(seat, Trouble.UNPLUGGED), party.clock())


def leave(party, seat):
    party.pause()
    party.choose("Players", party.table.match.player_at(seat).name, "Leave the game")
    party.lean(party.host, seconds=3.1)


@pytest.mark.parametrize("lose", [kill, leave])
def test_when_the_quiz_host_is_lost_somebody_else_rules_on_the_lowest_seat(lose):
    party = answering(4, "Otter")
    lose(party, 4)
    party.wait(3)
    party.tap(1)
    assert (party.scores, party.queue) == ({}, [1])
    party.tap(2)
    assert party.scores == {1: 1}


def test_with_nobody_else_a_dead_hosts_ruling_needs_a_spare_buzzer():
    party = answering(2, "Owl")
    kill(party, 2)
    party.wait(3)
    party.tap(1)
    assert not party.scores
    party.tap(7)
    assert party.scores == {1: 1}


def test_a_claimant_with_the_only_buzzer_has_the_box_check_the_word():
    party = Party(2).deal("ATSRENV")
    kill(party, 2)
    party.tap(1)
    party.wait(3)
    party.tap(1)
    party.choose("r", "a", "t", "Done")
    assert party.scores == {1: 3}


def test_the_referee_and_not_the_claimant_decides_on_a_house_word():
    party = Party(2).deal("ATSRENV")
    party.claim(1, "tras")
    assert party.table.step.operator().seats == {2}


def test_the_host_does_not_say_whether_their_own_word_on_paper_counts():
    party = Party(2).start("WRD GEM", "WRD")
    party.until(HowToHandIn)
    party.choose("Score on paper")
    party.work_it_out()
    party.tap(1, times=3)
    party.hold(1, 2)
    party.hold(1)
    assert not party.scores
    party.hold(2)
    assert party.scores == {1: 1}


@pytest.fixture
def refused():
    party = Party(2).deal("ATSRENV")
    party.tap(2)
    party.wait(3)
    party.hold(1)
    party.settle()
    assert party.is_at(Appeal)
    return party


def test_a_word_that_a_rival_refuses_can_be_checked_by_the_box(refused):
    refused.tap(2)
    refused.choose("s", "t", "a", "r", "Done")
    refused.until(Open)
    assert refused.scores == +replay(refused.box.saved).scores == {2: 4}
    assert refused.status(2) is Status.NONE


def test_the_word_can_be_typed_instead(refused):
    refused.enter("rats")
    assert refused.scores == {2: 4}


@pytest.mark.parametrize("word", ["tras", "sat"])
def test_an_appeal_that_fails_leaves_one_refusal_and_no_second_try(refused, word):
    refused.enter(word)
    assert not refused.is_at(Appeal) and not refused.scores
    refused.until(Open)
    assert refused.status(2) is Status.BLOCKED and refused.table.flow.stage.penalties(2) == 1


def test_the_rival_cannot_cut_an_appeal_short(refused):
    refused.tap(1)
    refused.hold(1)
    assert refused.is_at(Appeal)


def test_the_speller_finds_no_word_and_leaves_little_time_to_think(refused):
    refused.tap(2)
    assert [item.label for item in refused.scene.choices.items] == ["a", "t", "s", "r", "Back"]
    refused.wait(19)
    assert refused.is_at(WordCheck)
    refused.until(Open)
    assert refused.status(2) is Status.BLOCKED


def test_a_gamemasters_refusal_is_final():
    party = Party(3).deal("ATSRENV")
    party.tap(2)
    party.hold(1)
    assert not party.is_at(Appeal)
