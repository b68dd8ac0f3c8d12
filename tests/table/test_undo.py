"""An undo takes back one thing, and nobody gains by what they saw before it."""

import pytest

from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.games.wrd_gem.writing import Writing
from appliance.menus.results import RoundResult
from appliance.views.view import Status
from tests.flows.party import Party


@pytest.fixture
def party():
    return Party(4).deal("ATSRENV")


def undo(party):
    party.key("escape")
    party.choose("Undo")
    if party.table.step.offers("yes"):
        party.choose("Yes, undo")
    party.choose("Back to the game")


def refuse(party):
    party.wait(1)
    party.hold(1)


def test_undoing_one_refusal_leaves_the_other_players_block(party):
    party.race({2: 0, 3: 10})
    refuse(party)
    refuse(party)
    undo(party)
    party.enter("star")
    party.until(Open)
    assert (party.status(2), party.status(3)) == (Status.BLOCKED, Status.NONE)
    party.wait(3.1)
    assert party.status(2) is Status.NONE


def test_somebody_leaving_lifts_no_block(party):
    party.tap(2)
    refuse(party)
    party.until(Open)
    party.wait(1)
    party.key("escape")
    party.choose("Players", "Otter", "Leave the game", "Back", "Back to the game")
    party.until(Open)
    party.wait(1.8)
    assert party.status(2) is Status.BLOCKED
    party.wait(0.3)
    assert party.status(2) is Status.NONE


@pytest.mark.parametrize("is_restarted", [False, True])
def test_the_words_that_the_closing_list_showed_are_closed_after_an_undo(party, is_restarted):
    assert "star" in party.close_stage()
    undo(party)
    if is_restarted:
        party = Party(saved=party.box.saved)
        party.choose("Resume the match")
    left = party.table.flow.words_left
    assert "star" in left.shown and not left.everyday_left
    assert not any(map(party.box.words.is_harmless, left.unnamed))
    party.wait(6)
    party.tap(2)
    party.enter("star")
    assert not party.scores


def test_a_claim_that_an_undo_puts_back_keeps_its_word_but_cannot_take_a_shown_one(party):
    party.claim(2, "rat")
    party.until(StageEnd)
    undo(party)
    party.enter("star")
    assert party.scene.ruling.text == "the closing list has shown it"
    undo(party)
    party.enter("rat")
    assert party.scores == {2: 3}


def test_the_next_cards_words_stay_open(party):
    party.close_stage()
    undo(party)
    party.until(StageEnd)
    party.claim(2, "stare")
    assert party.scores == {2: 5}


def test_alone_too_a_shown_word_is_closed():
    party = Party(1).start_alone("Add Letters", "Your personal best", "ATSRENV")
    party.wait(2)
    party.key("right")
    undo(party)
    party.enter("star")
    assert not party.scores


def test_the_best_words_of_wrd_gem_cannot_be_written_after_an_undo():
    party = Party(1).start_alone("WRD GEM", "Your personal best", "WRD")
    party.until(Writing)
    party.enter("sword")
    while not party.is_at(RoundResult):
        best = getattr(party.scene, "showcases", None) or None
        shown = best[0].words[0].word if best else None
        party.settle()
        party.key("enter")
        party.until_done_working()
    undo(party)
    party.until_done_working()
    party.enter(shown)
    assert party.scene.notepad.refusal == "That word has been shown"
    party.enter("swords")
    assert party.scene.notepad.words == ("sword", "swords")
