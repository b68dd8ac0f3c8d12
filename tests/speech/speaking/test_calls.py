import pytest

from appliance.games.add_letters.racing import GetReady, Open
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.menus.attract import Attract
from appliance.table.hearing import Expectation
from appliance.table.racing import OpenBuzzers
from tests.speech.speaking.audience import Audience


@pytest.fixture
def party():
    party = Audience("calls", 3, rounds=1).deal("atsrenv")
    party.hear(2)
    return party


def test_three_cards_are_called_and_the_fourth_once_the_buzzers_are_open():
    party = Audience("calls", 3).start("Add Letters", "atsrenv")
    party.until(Open)
    assert party.hear(0) == "A, T, S. R, for Romeo."  # the wait of no time is one more turn
    assert party.voice.changes[-1] >= party.table.flow.lockout.opened_at


@pytest.mark.parametrize("game", ["add-letters", "quiz"])
def test_nothing_starts_or_stops_between_a_card_and_its_opening(game):
    party = Audience("everything", rounds=1, dealer="lively")
    narrator, openings = party.app.tasks.pop(), []

    class Watch:
        def turn(self, table):
            before = len(party.voice.changes)
            narrator.turn(table)
            if isinstance(table.step, OpenBuzzers) and not table.step.is_shown:
                openings.append(len(party.voice.changes) - before)

    party.app.tasks.append(Watch())
    party.watch_bots(game)
    assert set(openings) == {0}


def test_a_score_has_the_name_the_word_and_the_points(party):
    party.claim(2, "star")
    assert party.hear(6) == "Owl. Star. 4 points."


def test_a_score_by_ear_has_no_word(party):
    party.tap(3)
    party.tap(1)
    assert party.hear(6) == "Bear. 3 points."


def test_each_later_card_is_called(party):
    party.next_card()
    assert party.hear(1) == "E, for Echo."


def test_an_offensive_word_scores_unsaid():
    party = Audience("everything", 3, family_filter=False).deal("hist")
    party.claim(2, "shit")
    party.close_stage()
    said = party.hear(8).lower()
    assert party.scores == {2: 4}
    assert "owl. 4 points" in said and "shit" not in said


def test_any_press_cuts_a_call_short(party):
    party.claim(2, "star")
    party.switch(9, True)  # nobody's seat
    party.wait(0.05)
    assert not party.voice.is_busy
    assert party.hear(6) == "Owl."


def test_undo_takes_back_what_was_still_to_be_said(party):
    party.claim(2, "star")
    party.table.undo()
    party.table.continue_match()
    assert party.hear(6) == "Owl."


def test_nothing_is_called_again_after_undo_or_a_pause(party):
    party.claim(2, "star", "rats")
    party.hear(5)
    party.pause()
    party.choose("Undo", "Back to the game")
    assert party.hear(10) == ""


def test_nothing_is_called_again_in_a_resumed_match(party):
    party.claim(2, "star")
    resumed = Audience("calls", saved=party.box.saved)
    resumed.choose("Resume the match")
    assert resumed.hear(10) == ""
    resumed.claim(3, "rats")
    assert resumed.hear(5) == "Bear. Rats. 4 points."


def test_the_winners_are_called_even_if_a_newcomer_interrupts():
    party = Audience("calls", 3, rounds=1).deal("atsrqqq")
    party.claim(2, "star")
    party.close_stage()
    party.until(GetReady)
    party.until(StageEnd)
    party.hear(1)
    party.table.flow.leave_stage()
    party.table.newcomers.controls()[1].run(7)
    assert party.hear(3) == "Owl wins round 1."
    party.hold(party.host)
    party.choose("Crown the champion")
    assert party.hear(5) == "Owl is the champion, with 4 points."


def test_scores_wait_while_the_box_listens(party, monkeypatch):
    party.table.services.box.microphone_level = lambda: 0.1
    party.race({2: 0, 3: 5})
    monkeypatch.setattr(type(party.table.step), "expectation", lambda _: Expectation(("rat",), 0))
    party.enter("star")
    assert party.hear(3) == ""
    party.tap(1)
    assert party.hear(8) == "Owl. Star. 4 points. Bear. 3 points."


@pytest.mark.parametrize("level", ["calls", "everything"])
def test_the_demo_is_silent(level):
    party = Audience(level)
    party.until(Attract)
    party.hear()
    assert party.hear(60) == ""


def test_tiles_and_points_are_called():
    said = Audience("calls", rounds=1, dealer="lively").watch_bots("wrd-gem")
    assert said.startswith("The tiles are ")
    assert "Pens down! Longest word." in said and "Shortest word." in said


def test_quiz_has_scores_and_a_champion():
    party = Audience("calls", 3).start("Quiz")
    party.choose("From a book", "Fox")
    party.wait(1)
    party.tap(1)
    party.until(OpenBuzzers)
    party.tap(2)
    party.tap(1)
    assert party.hear(3) == "Owl. 1 point."
    party.hold(1)
    party.choose("Yes, crown the champion")
    assert party.hear(5) == "Owl is the champion, with 1 point."
