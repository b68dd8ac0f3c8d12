"""Starts a quiz from a file or from the box's clues."""

from appliance.games.quiz.steps import QuestionOpen, QuestionUp
from tests.flows.party import Party
from tests.questions.files import as_csv

NO_BUZZER = "A host with no buzzer"


def choose_file(party, store, content=None):
    party.box.questions = store
    store.receive("quiz", content or as_csv())
    party.start("Quiz").until_done_working()
    party.choose("quiz")
    party.until_done_working()
    return party


def from_a_file(store, host, content=None, party=None, **choices):
    party = choose_file(party or Party(3, **choices), store, content)
    party.choose(host)
    return party


def open_the_buzzers(party):
    if party.is_at(QuestionUp):
        party.settle()
        party.key("enter")
    party.until(QuestionOpen)


def host_does(party, gesture):
    party.wait(1.5)
    gesture(party.host)
    party.until_done_working()


def go_on(party):
    party.settle()
    party.key("enter")
    party.until_done_working()


def answer_of(party):
    return party.table.match.round.asked.answer
