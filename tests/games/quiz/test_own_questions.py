import pytest

from appliance.games.quiz.answering import Answering
from appliance.games.quiz.steps import AnswerShown, QuestionOpen, QuestionUp
from appliance.history.export import export_match
from appliance.jobs import finish
from appliance.menus.results import Finale
from appliance.views.view import Status
from tests.flows.monkey import Monkey, finish_the_match
from tests.flows.party import Party
from tests.games.quiz.asking import (
    NO_BUZZER,
    answer_of,
    choose_file,
    from_a_file,
    go_on,
    host_does,
    open_the_buzzers,
)
from tests.phones.handsets import PhoneParty
from tests.speech.speaking.audience import Audience
from tests.table.test_teams import in_teams


@pytest.fixture
def party(store):
    """Seat 1 is the host, and the first question is open."""
    party = from_a_file(store, "Fox")
    open_the_buzzers(party)
    return party


def undo(party):
    party.pause()
    party.choose("Undo", "Back to the game")


def test_the_question_is_on_the_tv_and_the_answer_is_not_until_the_host_shows_it(party):
    assert (party.scene.title, party.scene.text) == (
        "Question 1 of 3",
        "What is the capital of Peru?",
    )
    party.race({2: 0, 3: 4})
    assert "Lima" not in repr(party.view)
    host_does(party, party.tap)
    assert party.scene.answer == "Lima" and not party.scores
    host_does(party, party.tap)
    assert party.is_at(AnswerShown) and party.scores == {2: 1}


def test_showing_the_answer_closes_the_question_even_after_an_undo(party):
    party.race({2: 0, 3: 4})
    host_does(party, party.tap)
    host_does(party, party.hold)
    assert party.is_at(AnswerShown) and not party.scores
    undo(party)
    assert party.queue == [2] and party.scene.answer == "Lima"
    host_does(party, party.hold)
    assert party.is_at(AnswerShown)


def test_a_refusal_with_the_answer_hidden_passes_the_turn_on(party):
    party.race({2: 0, 3: 4})
    host_does(party, party.hold)
    assert party.queue == [3] and party.status(2) is Status.BLOCKED
    assert "Lima" not in repr(party.view)


def test_a_question_scores_its_points(store):
    party = from_a_file(store, NO_BUZZER, b"q,a,points\nPeru?,Lima,5")
    open_the_buzzers(party)
    party.tap(1)
    party.click("accept")
    assert party.scores == {1: 5}


def test_a_question_that_nobody_answers_times_out_and_shows_its_answer(party):
    party.wait(party.box.preferences.stage_seconds - 1)
    assert party.is_at(QuestionOpen)
    party.wait(2)
    assert party.is_at(AnswerShown) and party.scene.answer == "Lima"


def test_the_buzzers_wait_for_the_host_or_open_as_the_question_appears(store):
    party = from_a_file(store, "Fox")
    party.wait(60)
    party.tap(2)
    assert party.is_at(QuestionUp) and party.scene.text
    party = from_a_file(store, "Fox", b"q,a\nChad?,N'Djamena", buzzers_open="question")
    assert not party.scene.text
    party.until(QuestionOpen)
    assert party.scene.text == "Chad?"


def test_a_file_is_asked_in_order_to_its_end(party):
    answers = []
    for _ in range(3):
        party.until(AnswerShown)
        answers.append(party.scene.answer)
        go_on(party)
        if party.is_at(QuestionUp):
            open_the_buzzers(party)
    party.choose("Finish the quiz")
    assert answers == ["Lima", "Accra", "Oslo"] and party.is_at(Finale)
    rounds = export_match(party.table.match)["rounds"]
    assert (rounds[1]["question"], rounds[1]["answer"]) == (
        "What is the capital of Ghana?",
        "Accra",
    )


@pytest.mark.parametrize(
    ("way", "answer"), [("From question 2", "Accra"), ("From the beginning", "Lima")]
)
def test_a_later_match_offers_to_carry_on(party, store, way, answer):
    later = choose_file(Party(3), store)
    later.choose(way, "Fox")
    assert answer_of(later) == answer


def test_skipped_rows_are_shown_before_the_first_question(store):
    party = choose_file(Party(3), store, b"q,a\nPeru?,\nChad?,N'Djamena")
    assert "Row 2: it has no answer." in party.scene.paragraphs


def test_a_match_resumes_when_its_file_has_gone(party, store):
    party.tap(2)
    finish(store.remove(store.files[0]))
    resumed = Party(saved=party.box.saved)
    resumed.box.questions = store
    resumed.choose("Resume the match")
    assert resumed.is_at(Answering) and resumed.scene.text == "What is the capital of Peru?"
    for _ in range(3):
        host_does(resumed, resumed.tap)
    assert resumed.scores == {2: 1} and "has gone" in resumed.scene.paragraphs[0]
    go_on(resumed)
    resumed.until_done_working()
    resumed.choose("Word clues", "Fox")
    assert resumed.is_at(QuestionUp) and resumed.scores == {2: 1}


def test_a_wrong_answer_shuts_out_the_whole_team(store):
    party = from_a_file(store, NO_BUZZER, party=in_teams())
    open_the_buzzers(party)
    party.tap(1)
    party.click("refuse")
    assert [party.status(seat) is Status.BLOCKED for seat in (1, 2, 3, 4)].count(True) == 2


def test_a_junior_has_a_head_start(store):
    party = Party(3)
    party.choose("Players", "Bear", "Junior", "Back", "Back")
    open_the_buzzers(from_a_file(store, NO_BUZZER, party=party))
    party.race({1: 0, 3: 50})
    assert party.queue[0] == 3


def test_only_the_phone_of_a_host_who_does_not_race_is_sent_the_answer(store):
    party = PhoneParty(3)
    racer, guest, host = party.phone_at(2), party.scan(), party.host_phone()
    open_the_buzzers(from_a_file(store, NO_BUZZER, party=party))
    party.tap(2)
    assert host.remote["answer"] == "Lima"
    assert "Lima" not in repr((racer.heard, guest.heard, party.view))


@pytest.mark.parametrize("asker", ["Fox", "Nobody", NO_BUZZER])
def test_a_racer_does_not_get_the_answer_by_having_the_hosts_phone(store, asker):
    party = PhoneParty(3)
    phone = party.host_phone(party.phone_at(2))
    open_the_buzzers(from_a_file(store, asker, party=party))
    party.tap(3)
    assert "Peru" in repr(phone.heard) and "Lima" not in repr(phone.heard)


def test_the_voice_reads_the_question_and_gives_the_answer_only_at_the_end(store):
    party = from_a_file(store, "Fox", party=Audience("calls", 3))
    said = party.hear(8)
    assert "What is the capital of Peru?" in said and "Lima" not in said
    open_the_buzzers(party)
    assert "The answer is Lima" in party.hear(60)


@pytest.mark.parametrize("dead", [1, 2])
@pytest.mark.parametrize("host", ["Fox", "Nobody", NO_BUZZER])
def test_buzzers_alone_finish_it_with_any_one_dead(store, host, dead):
    party = from_a_file(store, host)
    finish_the_match(party, "quiz", dead=dead)
    assert party.is_at(Finale)


@pytest.mark.parametrize("content", [None, b"listen\nfriend\nisland\npeople"])
@pytest.mark.parametrize("host", ["Fox", "Nobody"])
def test_random_input_leaves_a_match_that_can_be_finished(store, host, content):
    party = from_a_file(store, host, content)
    Monkey(party, seed=3).mash(400)
    finish_the_match(party, "quiz")
    assert party.is_at(Finale)
