from random import Random
from statistics import mean

import pytest

from appliance.games.wrd_gem.solo import WritingAlone, think_of_words
from appliance.screen.keyboard import Typed
from appliance.table.solo import Strength
from tests.flows.party import Party
from tests.games.helpers import finish
from tests.phones.handsets import PhoneParty


def alone(opponent="Your personal best", party=None):
    party = party or Party(1, rounds=1)
    party.start_alone("WRD GEM", opponent, "wrd").until_done_working()
    assert party.is_at(WritingAlone)
    return party


def to_the_end(party):
    for _ in range(20):
        if not party.table.match.is_over:
            party.wait(1)
            party.key("enter")
    return party.scene


@pytest.mark.parametrize(
    ("words", "score"),
    [(["word", "wayward"], 17), (["sword"], 14), ([], 0), (["straightforward"], 15 + 1)],
)
def test_a_best_is_scored_by_the_lengths(words, score):
    party = alone()
    for word in words:
        party.enter(word)
    assert to_the_end(party).standings[0].score == score


@pytest.mark.parametrize(
    ("word", "refusal"), [("draw", "DRAW: tiles out of order"), ("wrdd", "WRDD: not in the list")]
)
def test_a_word_is_checked_at_once(word, refusal):
    party = alone()
    party.enter(word)
    assert party.scene.notepad == ((), "", refusal)


def test_a_double_enter_does_not_end_the_round_and_time_up_loses_no_word():
    party = alone()
    party.wait(2)
    party.enter("sword")
    party.key("enter")
    party.send(Typed("wayward"))
    party.wait(120)
    assert party.table.match.round.written[1] == ["sword", "wayward"]


def test_a_word_finished_just_too_late_does_not_skip_the_reveal():
    party = alone()
    party.enter("sword")
    party.wait(121)
    reveal = party.table.step
    party.enter("rd")
    assert party.table.step is reveal
    party.settle()
    party.key("enter")
    assert party.table.step is not reveal


def test_the_bots_words_are_secret_until_the_reveal():
    party = alone("Easy bot")
    match = party.table.match
    theirs = match.round.written[match.bot.id]
    assert theirs and not any(word in repr(party.view).lower() for word in theirs)
    party.enter("ward")
    party.enter("straightforward")
    assert to_the_end(party).solo_title == "You beat the bot"


def test_a_phone_is_the_notepad():
    party = PhoneParty(1, rounds=1)
    phone = party.phone_at(1)
    alone(party=party).wait(0.1)
    phone.write("word")
    party.tap(1)
    assert to_the_end(party).standings[0].score == 14


def test_a_word_on_paper_has_to_be_checked():
    party = alone()
    party.settle()
    party.tap(1)
    party.choose("Score on paper")
    party.wait(1)
    party.tap(1, times=2)
    party.hold(1)
    party.wait(1)
    assert [option.label for option in party.table.step.options()] == [
        "Check it",
        "It does not count",
    ]


def test_stronger_bots_find_longer_and_shorter_words(words):
    rng = Random(1)
    found = [
        [finish(think_of_words("tre", strength, words, rng)) for _ in range(20)]
        for strength in Strength
    ]
    longest, shortest = (
        [mean(pick(map(len, theirs)) for theirs in rounds) for rounds in found]
        for pick in (max, min)
    )
    assert longest == sorted(longest) and shortest[0] > shortest[-1]


def test_a_phone_is_checked_at_once_as_the_keyboard_is():
    party = PhoneParty(1, rounds=1)
    phone = party.phone_at(1)
    alone(party=party).wait(0.1)
    assert phone.write("wrdd") == "WRDD: not in the list."
    phone.ask("draft", round=phone.view["round"], text="swo")
    assert party.scene.notepad == ((), "swo", "WRDD: not in the list")
