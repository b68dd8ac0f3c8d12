"""A host who has no buzzer, and the keys and the pointer that they use."""

import pytest

from appliance.games.add_letters.claims import Claiming
from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.games.quiz.steps import QuestionOpen, ReadingQuestion
from appliance.games.registry import replay
from appliance.games.wrd_gem.handing_in import HowToHandIn
from appliance.history.export import export_match
from appliance.menus.attract import Attract
from appliance.menus.lobby import Lobby
from appliance.menus.results import Finale, RoundResult
from appliance.screen.keyboard import SEAT_KEYS, Clicked
from appliance.table.services import Seating
from appliance.views.view import ANYWHERE
from tests.flows.monkey import finish_the_match
from tests.flows.party import Party


@pytest.fixture
def party():
    return Party(4, gamemaster="host").deal("ATSRENV")


def hosted_quiz(players=4):
    party = Party(players).start("Quiz")
    party.click("From a book", "A host with no buzzer")
    return party


def test_with_a_host_every_buzzer_races_and_none_rules(party):
    party.race({1: 0, 2: 5, 3: 10, 4: 15})
    party.wait(3)
    party.tap(1, 2, 3, 4)
    party.lean(1, 2, 3, 4, seconds=3.2)
    assert (party.queue, party.scores) == ([1, 2, 3, 4], {})
    party.click("accept")
    party.wait(1.1)
    party.click("pass")
    assert (party.queue, party.scores) == ([3, 4], {1: 3})


def test_the_host_has_no_place_in_the_match_and_is_still_there_after_a_restart(party):
    party.claim(1, "star")
    stored = export_match(replay(party.box.saved))
    assert len(stored["players"]) == 4 and stored["rounds"][0]["gamemaster"] is None
    again = Party(saved=party.box.saved)
    again.choose("Resume the match")
    assert again.table.is_hosted and again.table.host is None


def test_every_buzzer_answers_in_a_hosted_quiz():
    party = hosted_quiz()
    for seat in (1, 4):
        party.click("open the buzzers")
        party.until(QuestionOpen)
        party.tap(seat)
        party.click("accept")
    assert party.scores == {1: 1, 4: 1}


def test_a_quiz_host_who_has_a_buzzer_cannot_be_given_points():
    party = Party(3).start("Quiz")
    party.choose("From a book", "Fox")
    party.pause()
    party.choose("Correct a score")
    assert [item.label for item in party.scene.choices.items] == ["Back", "Owl", "Bear"]


@pytest.mark.parametrize("dead", [0, 1])
def test_buzzers_can_finish_a_match_whose_host_has_gone(party, dead):
    finish_the_match(party, dead=dead)
    quiz = hosted_quiz()
    finish_the_match(quiz, "quiz", dead=dead)
    assert party.is_at(Finale) and quiz.is_at(Finale)


def test_a_host_who_comes_back_takes_over_again(party):
    party.tap(2)
    party.wait(31)
    assert "Waiting for the host" in party.view.tip
    party.lean(3, seconds=3.1)
    party.choose("Play on without the host")
    assert party.view.notices == ("Fox is standing in for the host",)
    party.key("down")
    assert party.table.is_hosted and not party.view.notices


@pytest.mark.parametrize("host", ["Fox", "A host with no buzzer"])
def test_a_host_who_reads_for_a_minute_is_not_told_of_a_dead_buzzer(host):
    party = Party(3).start("Quiz")
    party.click("From a book", host)
    party.wait(60)
    assert party.is_at(ReadingQuestion) and "Waiting" not in party.view.tip
    assert "no answer" not in [prompt.action for prompt in party.view.prompts]
    party.wait(61)
    assert "Waiting" in party.view.tip


@pytest.mark.parametrize(("choice", "order"), [("turns", [1, 2, 3, 1]), ("winner", [1, 3, 1, 3])])
def test_the_gamemaster_of_each_round(choice, order):
    party = Party(3, gamemaster=choice).deal(*["RTEWZ"] * 4)
    gamemasters = []
    for _ in order:
        party.until(Open)
        gamemasters.append(party.host)
        party.claim(1 if party.host == 3 else 3, "wet")
        party.until(RoundResult)
        party.choose("Next round")
    assert gamemasters == order


def press(party, *keys):
    for key in keys:
        party.settle()
        party.key(key)


def test_a_clickers_two_buttons_can_host():
    party = Party(2, gamemaster="host", rounds=1)
    party.deck.deals = ["RTEWZ"]
    press(party, "pagedown", "pageup", "pagedown")  # play, and skip the lesson
    party.until(Open)
    party.race({1: 0, 2: 5})
    press(party, "pageup", "space")
    party.until(Open)
    press(party, "pageup", "pagedown")  # pause, and resume
    party.until(Open)
    while not party.is_at(Finale):
        party.wait(1)
        press(party, "pagedown")
    assert party.scores == {2: 3}


def test_a_key_meant_for_moving_on_does_not_accept_a_claim_that_has_just_arrived(party):
    party.switch(2, True)
    party.wait(0.05)
    party.key("pagedown")
    party.wait(2)
    assert party.is_at(Claiming) and not party.scores


def test_a_click_on_the_screen_before_does_nothing(party):
    party.race({2: 0, 3: 10})
    party.wait(1)
    seen = party.table.step_id
    party.enter("star")
    party.wait(1)
    party.table.inputs.click(seen, "refuse")
    assert party.queue == [3]


def test_a_pointer_never_races_or_joins(party):
    party.send(Clicked("claim"))
    assert party.is_at(Open)
    assert [prompt.action for prompt in party.view.prompts if not prompt.is_button] == [
        "claim a word"
    ]


def test_a_pointer_can_have_a_word_checked(party):
    party.tap(2)
    party.click("the word and Enter", "s", "t", "a", "r", "Done")
    assert party.scene.found[0].word == "star"


def test_the_words_of_the_closing_list_can_be_clicked(party):
    party.claim(2, "rat")
    party.until(Open)
    party.tap(3)
    party.click("refuse")
    party.close_stage()
    party.settle()
    party.send(Clicked(next(word.id for word in party.scene.missed if word.word == "star")))
    party.click("Award it to Bear")
    party.settle()
    party.send(Clicked(party.scene.found[0].id))
    party.click("Take it back")
    assert party.is_at(StageEnd) and party.scores == {3: 4}


def test_a_pointer_answers_for_anybody_in_a_poll():
    party = Party(2).start("WRD GEM", "WRD")
    party.until(HowToHandIn)
    party.click("Score on paper", "other answers", "Work it out for us")
    before, confirm, after = party.scene.answers[1].ids
    party.send(*map(Clicked, (after, after, after, before, confirm)))
    assert [answer[1:3] for answer in party.scene.answers] == [("none", False), ("5", True)]


def test_a_touch_ends_the_demo_and_shows_the_lobbys_menu():
    party = Party()
    party.until(Attract)
    party.send(Clicked(ANYWHERE))
    assert party.is_at(Lobby)
    party.click("Options", "Rounds", "3")
    assert party.box.preferences.rounds == 3


def test_a_laptops_prompts_name_the_keys_and_a_boxs_do_not():
    def prompts(seating):
        party = Party(3, seating=seating).deal("ATSRENV")
        party.tap(2)
        return {prompt.action: prompt.key for prompt in party.view.prompts}

    on_a_laptop = {"accept": "up", "refuse": "down", "the word and Enter": "", "pause": "escape"}
    assert prompts(Seating(keys=SEAT_KEYS)) == on_a_laptop
    assert prompts(Seating()) == dict.fromkeys(on_a_laptop, "")
