import pytest

from appliance.games.quiz.answering import Answering
from appliance.games.quiz.steps import QuestionOpen, QuestionPause, ReadingQuestion
from appliance.history.export import export_match
from appliance.menus.results import Finale
from appliance.views.view import Status
from tests.flows.party import Party


def ask(party):
    party.wait(1)
    party.tap(party.host)
    party.until(QuestionOpen)


def rule(party, gesture):
    party.wait(1)
    gesture(party.host)


@pytest.fixture
def party():
    """Seat 1 is the host, and the first question is open."""
    party = Party(4).start("Quiz")
    party.choose("From a book", "Fox")
    ask(party)
    return party


def test_a_right_answer_scores_a_point_and_ends_the_question(party):
    party.race({3: 0, 2: 0.4})
    assert (party.queue, party.lit) == ([3, 2], {3})
    assert party.scene.finish.headline == "Bear by 0.40 ms"
    rule(party, party.tap)
    assert party.scores == {3: 1}
    assert party.is_at(ReadingQuestion) and party.scene.title == "Question 2"


def test_a_wrong_answer_passes_the_turn_down_the_queue(party):
    party.race({3: 0, 2: 5})
    rule(party, party.hold)
    assert party.queue == [2]
    rule(party, party.tap)
    assert party.scores == {2: 1}


def test_a_wrong_answer_shuts_the_player_out_of_that_question_alone(party):
    party.tap(3)
    rule(party, party.hold)
    party.until(QuestionOpen)
    party.wait(60)
    party.race({3: 0, 4: 5})
    assert party.queue == [4] and party.status(3) is Status.BLOCKED
    rule(party, party.tap)
    ask(party)
    party.tap(3)
    assert party.queue == [3]


def test_the_question_ends_when_everyone_is_shut_out_and_one_undo_reopens_it(party):
    party.race({2: 0, 3: 1, 4: 2})
    for _ in range(3):
        rule(party, party.hold)
    assert party.scene.title == "Question 2" and not party.scores
    party.pause()
    party.choose("Undo", "Back to the game")
    assert party.is_at(Answering) and party.queue == [4]


def test_the_host_cannot_race_and_can_skip_a_question(party):
    party.tap(1)
    assert party.is_at(QuestionOpen) and party.status(1) is Status.HOST
    party.hold(1)
    assert party.scene.title == "Question 2"


def test_a_press_while_the_host_reads_costs_nothing_but_one_in_the_pause_does(party):
    party.hold(1)
    party.tap(2)
    party.wait(1)
    party.tap(1)
    assert party.is_at(QuestionPause)
    party.tap(3)
    party.until(QuestionOpen)
    party.race({3: 0, 2: 100})
    assert party.queue == [2]


def test_anybody_can_be_the_host_and_is_never_the_champion():
    party = Party(3).start("Quiz")
    party.choose("From a book", "Bear")
    ask(party)
    party.tap(1)
    rule(party, party.tap)
    rule(party, party.hold)
    party.choose("Yes, crown the champion")
    assert party.is_at(Finale)
    assert [row.badge.name for row in party.scene.standings] == ["Fox", "Owl"]
    assert [badge.name for badge in party.scene.champions] == ["Fox"]


def test_a_match_resumes_with_its_host_queue_and_shut_out_players(party):
    party.race({3: 0, 2: 5})
    rule(party, party.hold)
    resumed = Party(saved=party.box.saved)
    resumed.choose("Resume the match")
    assert (resumed.host, resumed.queue, resumed.status(3)) == (1, [2], Status.BLOCKED)
    rule(resumed, resumed.hold)
    ask(resumed)
    resumed.race({2: 0, 3: 1, 4: 2})
    assert resumed.queue == [4] and resumed.scene.title == "Question 1"


def test_the_next_seat_asks_once_the_host_has_left(party):
    party.pause()
    party.choose("Players", "Fox", "Leave the game", "Back", "Back to the game")
    ask(party)
    party.race({2: 0, 3: 1})
    assert party.queue == [3]
    rule(party, party.tap)
    ask(party)
    assert party.table.match.gamemaster.seat == 2


def test_the_lesson_has_one_practice_question_that_is_not_saved():
    party = Party(3)
    party.choose("Play Quiz", "Show us how")
    party.tap(1)
    party.choose("Fox")
    ask(party)
    party.tap(2)
    for _ in ("show the answer", "accept", "go on"):
        rule(party, party.tap)
    assert party.scene.title == "Ready?" and not party.box.saved


def test_history_has_each_question_with_its_races(party):
    party.race({3: 0, 2: 5})
    rule(party, party.hold)
    rule(party, party.tap)
    [question] = export_match(party.table.match)["rounds"]
    assert (question["host"], question["winner"], question["finished"]) == (1, 2, True)
    [race] = question["races"]
    assert [press["seat"] for press in race["presses"]] == [3, 2]
    assert race["refusals"] == [{"player": 3, "word": None, "reason": "", "code": ""}]
