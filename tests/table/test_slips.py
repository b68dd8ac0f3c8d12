"""Every slip can be put right, where it happens."""

import pytest

from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.games.registry import replay
from appliance.games.wrd_gem.handing_in import HowToHandIn
from appliance.menus.results import RoundResult
from appliance.views.cues import Cue
from tests.flows.party import Party


@pytest.fixture
def party():
    return Party(4).deal("ATSRENV")


def undo(party):
    """Returns what the menu said beforehand."""
    party.pause()
    caption = party.scene.caption.removeprefix("Undo: ")
    party.choose("Undo", "Back to the game")
    return caption


def test_one_undo_takes_back_the_word_that_closed_the_stage(party):
    *others, last = party.table.flow.words_left.possible
    party.claim(2, *others)
    party.claim(3, last)
    party.until(StageEnd)
    assert undo(party) == (
        f"Takes back Bear's {len(last)} points for {last.upper()}, "
        "and with it the end of the stage."
    )
    assert party.queue == [3] and 3 not in party.scores


def test_undo_keeps_a_claim_that_is_waiting(party):
    party.claim(2, "star")
    party.until(Open)
    party.tap(3)
    undo(party)
    assert party.queue == [2, 3]
    party.enter("rat")
    party.enter("star")
    assert party.scores == +replay(party.box.saved).scores == {2: 3, 3: 4}


def test_undo_names_a_waiting_claim_that_it_cannot_keep(party):
    party.next_card()
    party.tap(3)
    assert undo(party) == (
        "Takes back the end of the stage, and with it card 5 and Bear's waiting claim."
    )


def test_undoing_a_house_word_removes_it(party):
    party.claim(2, "tras")
    party.choose("Allow it")
    assert undo(party) == "Takes back the house word TRAS, and with it Owl's 4 points for TRAS."
    assert ("tras" in party.box.words, party.scores, party.queue) == (False, {}, [2])


def test_one_undo_takes_back_a_house_word_and_the_points_that_the_box_then_gave():
    party = Party(2).start("WRD GEM", "WRD")
    party.until(HowToHandIn)
    party.choose("Type the words")
    party.enter("wrdy")
    party.key("enter")
    party.wait(1)
    party.key("enter")
    party.choose("Allow it")
    party.settle()
    party.key("enter")
    assert party.scores == {1: 2}
    undo(party)
    assert "wrdy" not in party.box.words and party.scene.title == "WRDY is not in the list"
    undo(party)
    assert party.scene.title == "Owl, type your words"


def test_the_closing_list_awards_a_word_that_was_wrongly_refused(party):
    party.tap(2)
    party.hold(1)
    party.close_stage()
    party.choose("Award a refused word", "STAR")
    assert party.scores == {2: 4} and party.table.match.round.ranking() == [2]
    assert "Award a refused word" not in [item.label for item in party.scene.choices.items]
    assert undo(party) == "Takes back the award of STAR to Owl." and not party.scores


def test_an_awarded_word_fixes_the_free_letter_and_the_round_goes_on():
    party = Party(3).deal("RAINSTE")
    party.next_card(3)
    party.claim(2, "retains")
    party.next_card()
    party.tap(3)
    party.hold(1)
    party.close_stage()
    party.choose("Award a refused word", "STRAINED", "Carry on")
    party.until(Open)
    assert party.scene.cards == "rainsted?"


def test_an_unlisted_word_that_was_refused_can_be_awarded_as_a_house_word(party):
    party.claim(2, "tras")
    party.choose("It does not count")
    party.claim(3, "sat")
    party.close_stage()
    party.choose("Award a refused word", "Owl", "TRAS")
    assert party.scores == {2: 4} and "tras" in party.box.words


def test_a_queued_player_whose_word_was_taken_passes(party):
    party.race({2: 0, 3: 10})
    party.enter("star")
    party.wait(1)
    party.hold(3)
    assert party.queue == [3]
    party.hold(1)
    assert (party.scene.ruling.text, party.scene.ruling.is_pass) == ("passes", True)
    assert Cue.REFUSE not in party.box.cues


def on_paper(first_taps, second_taps):
    party = Party(2).start("WRD GEM", "WRD")
    party.until(HowToHandIn)
    party.choose("Score on paper")
    party.work_it_out()
    party.tap(1, times=first_taps)
    party.tap(2, times=second_taps)
    party.hold(1, 2)
    return party


def test_a_word_that_is_read_out_can_simply_not_count():
    party = on_paper(3, 2)
    party.choose("It does not count")
    party.hold(1)
    party.choose("It counts")
    assert party.scores == {2: 1}


def test_having_the_same_word_is_one_choice():
    party = on_paper(2, 2)
    party.hold(1, 2)
    party.hold(1, 2)
    party.tap(2, times=2)
    party.hold(2)
    party.choose("It counts")
    assert party.scene.reason == "Two or more players had the same word" and not party.scores


def test_stopping_early_asks_first_and_nobody_is_champion_with_no_points():
    party = Party(3).deal("RTEWZ")
    party.until(RoundResult)
    party.choose("Stop here", "No, go back")
    assert party.is_at(RoundResult)
    party.choose("Stop here", "Yes, end it")
    assert (party.scene.champions, party.lit) == ((), set())
