from random import Random
from string import digits

import pytest

from appliance.games.quiz.clue_words import EASY, HARDER
from appliance.games.quiz.steps import HINT_EVERY, AnswerShown, QuestionOpen
from appliance.games.quiz.word_questions import clue_for, gives_away, next_clue
from appliance.questions.store import QuestionStore
from appliance.table.still_looking import StillLooking
from appliance.units import SECOND
from appliance.views.view import Status
from appliance.words.meaning import words_in
from tests.flows.party import Party
from tests.games.quiz.asking import answer_of, choose_file, from_a_file, go_on, open_the_buzzers

SPELLINGS = b"listen\nfriend\nisland"


def clues(players=2, **choices):
    party = Party(players, **choices).start("Quiz")
    party.until_done_working()
    party.choose("Word clues")
    if players > 1:
        party.choose("Nobody")
        party.until(QuestionOpen)
    return party


def next_hint(party):
    party.wait(HINT_EVERY / SECOND)


def test_every_clue_is_for_a_harmless_everyday_word_that_it_does_not_contain(words):
    for entry in EASY + HARDER:
        word, clue = clue_for(entry, words)
        assert word == entry.rstrip(digits) and words.is_everyday(word) and words.is_harmless(word)
        assert word not in clue.lower() and not any(map(words.is_offensive, words_in(clue)))


@pytest.mark.parametrize(
    ("word", "definition"),
    [
        ("baker", "one who bakes"),
        ("musician", "a musical person"),
        ("sunrise", "when the sun is up"),
    ],
)
def test_a_form_or_a_part_of_the_word_gives_it_away(words, word, definition):
    meaning = words.meanings("apple")[0]
    assert gives_away(word, meaning._replace(definition=definition))
    assert not gives_away(word, meaning)


@pytest.mark.parametrize("is_easy", [True, False])
def test_clues_do_not_repeat_within_500(words, is_easy):
    store, rng, asked = QuestionStore(), Random(1), []
    for _ in range(800):
        word, _ = next_clue(words, store.asked.clues, rng, is_easy=is_easy)
        assert word not in asked[-500:]
        store.remember_clue(word)
        asked.append(word)


def test_a_clue_shows_its_length_and_then_its_letters_one_by_one():
    party = clues()
    word = answer_of(party)
    assert party.scene.cards == "." * len(word)
    next_hint(party)
    assert party.scene.cards == word[0].ljust(len(word), ".")
    party.until(AnswerShown)
    assert party.scene.cards == word


def test_with_no_host_the_box_judges_what_is_typed():
    party = clues()
    party.race({1: 0, 2: 3})
    party.enter("wrong")
    assert party.status(1) is Status.BLOCKED and party.queue == [2]
    party.settle()
    party.enter(answer_of(party).upper())
    assert party.scores == {2: 1}


def test_the_microphone_scores_only_the_first_thing_said():
    party = clues(listening="auto")
    party.tap(1)
    party.say(answer_of(party), sure=False)
    assert not party.scores and party.table.step.expectation() is None
    party = clues(listening="auto")
    party.tap(2)
    party.say(answer_of(party))
    assert party.scores == {2: 1}


def test_a_spelling_is_jumbled_then_has_its_meaning_and_first_letters_as_hints(store):
    party = from_a_file(store, "Nobody", SPELLINGS)
    open_the_buzzers(party)
    cards = party.scene.cards
    assert sorted(cards) == sorted("listen") and cards not in party.box.words
    assert party.scene.text == "Unscramble the letters"
    next_hint(party)
    assert "hear" in party.scene.text.lower() and not party.scene.beginning
    next_hint(party)
    assert party.scene.beginning == "l"


@pytest.mark.parametrize(
    ("word", "scores"), [("listen", {1: 1}), ("silent", {1: 1}), ("litsen", {})]
)
def test_any_word_with_those_letters_is_right(store, word, scores):
    party = from_a_file(store, "Nobody", SPELLINGS)
    open_the_buzzers(party)
    party.tap(1)
    party.enter(word)
    assert party.scores == scores


def test_one_person_plays_alone_and_may_try_again():
    party = clues(1)
    first = answer_of(party)
    party.settle()
    party.enter("wrong")
    party.enter(first)
    assert party.scores == {1: 1}
    go_on(party)
    second = answer_of(party)
    resumed = Party(saved=party.box.saved)
    resumed.choose("Resume the match")
    resumed.until(AnswerShown)
    assert resumed.scene.cards == second != first and resumed.scores == {1: 1}


def test_one_person_is_told_that_a_files_questions_need_a_second(store):
    party = choose_file(Party(1), store)
    assert "need a second player" in party.scene.paragraphs[0]


def test_with_no_host_and_no_clock_buzzers_can_move_on():
    party = clues(stage_seconds=0)
    party.until(StillLooking)
    party.choose("Keep looking")
    party.until(QuestionOpen)
    party.until(StillLooking)
    party.choose("Move on")
    assert party.is_at(AnswerShown)


@pytest.mark.parametrize("players", [2, 12])
def test_the_first_host_on_offer_is_never_the_way_back(players):
    party = Party(players).start("Quiz")
    party.until_done_working()
    party.choose("Word clues")
    assert party.table.step.selection().label == "Nobody"
