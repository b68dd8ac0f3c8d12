import json
from itertools import islice, product

import pytest

from appliance.games.wrd_gem.whose_word import NOBODY, WhoseWord
from appliance.games.wrd_gem.writing import Writing
from appliance.match import moves
from appliance.menus.results import Finale, RoundResult
from appliance.screen.keyboard import Clicked
from tests.phones.handsets import PhoneParty

MADE_UP = ["wrd" + "".join(ending) for ending in islice(product("abcdefghijk", repeat=2), 101)]


@pytest.fixture
def party():
    party = PhoneParty(2)
    party.fox, party.ann = party.phone_at(1), party.unseated("Ann")
    party.draw("WRD", "CAT")
    return party


def finish_round(party):
    while not party.is_at(RoundResult):
        party.wait(1)
        if party.is_at(WhoseWord):
            party.send(Clicked(NOBODY))
        else:
            party.key("enter")


def test_words_are_added_and_removed_and_a_repeat_changes_nothing(party):
    assert party.ann.write("Swörd", "word", "word") == ""
    for _ in range(2):
        assert party.ann.ask("erase", round=party.ann.view["round"], word="sword") == ""
    assert party.ann.words == ["word"] and party.fox.words == []


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("draw", "DRAW: tiles out of order."),
        ("wood", "WOOD: a tile is missing."),
        ("wrd", "WRD: under four letters."),
        ("w<r>d", "A word is letters only."),
        ("", "A word is letters only."),
        ("wrd" + "s" * 43, "A word has at most 45 letters."),
    ],
)
def test_what_anybody_could_see_is_pointed_out(party, word, why):
    assert party.ann.write(word) == why
    assert party.ann.words == []


def test_a_listed_word_and_a_made_up_one_look_alike_until_the_reveal(party):
    party.ann.write("wordy", "wxrdy")
    party.wait(121)
    real, made_up = party.ann.view["words"]
    assert {**real, "word": ""} == {**made_up, "word": ""}
    finish_round(party)
    revealed = [
        message["view"] for message in party.ann.heard if message.get("view", {}).get("revealed")
    ]
    assert [(entry["objection"], entry["won"]) for entry in revealed[-1]["words"]] == [
        ("", ["longest", "shortest"]),
        ("not in the list", []),
    ]


def test_no_phone_hears_of_anothers_words(party):
    onlooker = party.scan()
    heard = [len(phone.heard) for phone in (party.fox, onlooker)]
    party.ann.write("wayward")
    assert heard == [len(phone.heard) for phone in (party.fox, onlooker)]
    party.fox.ask("erase", round=party.fox.view["round"], word="wayward")
    party.wait(121)
    assert party.ann.words == ["wayward"]
    assert "wayward" not in json.dumps([party.fox.heard, party.fox.again().heard, onlooker.heard])


def test_each_pad_closes_at_its_own_time_by_the_boxs_clock(party):
    party.table.record(moves.Handicapped(3, junior=False, extra_seconds=15))
    round_ = party.fox.view["round"]
    party.simulation.run_until(party.fox.view["ends_ms"] * 1_000_000 - 1)
    assert party.fox.write("word") == ""
    party.wait(0.002)
    assert party.fox.screen == "words"
    assert party.fox.ask("write", round=round_, word="sword") == "Too late."
    assert party.fox.ask("erase", round=round_, word="word") == "Too late."
    assert party.ann.write("weird") == ""
    party.wait(15)
    assert party.ann.ask("write", round=round_, word="sword") == "Too late."


def test_a_pause_hides_the_pad_and_stops_its_clock(party):
    before = party.ann.view
    party.pause()
    assert "tiles" not in party.ann.view
    assert party.ann.ask("write", round=before["round"], word="word") == "The game is paused."
    party.wait(500)
    party.choose("Back to the game")
    assert party.ann.view["ends_ms"] == before["ends_ms"]
    assert party.ann.write("word") == ""


def test_a_word_meant_for_the_last_round_stays_out_of_this_one(party):
    first = party.ann.view["round"]
    party.wait(121)
    finish_round(party)
    party.choose("Next round")
    party.until(Writing)
    assert party.ann.ask("write", round=first, word="cwardat") == "Too late."
    assert party.ann.write("cwardat") == ""


def test_the_round_ends_early_when_phones_and_buzzers_are_done(party):
    for phone in (party.fox, party.ann, party.ann):
        phone.ask("done", round=phone.view["round"], done=True)
    assert party.is_at(Writing) and party.ann.view["done"]
    party.settle()
    party.tap(2)
    assert party.ann.screen == "words"


def test_phone_and_keyboard_players_share_a_round(party):
    party.fox.write("word")
    party.ann.write("sword")
    party.wait(121)
    party.choose("Type the words")
    assert party.scene.title == "Owl, type your words"
    party.enter("wayward")
    finish_round(party)
    assert party.scores == {1: 1, 2: 1}


def test_words_and_removals_are_limited(party):
    assert party.ann.write(*MADE_UP) == "That is the limit: 100 words in a round."
    round_ = party.ann.view["round"]
    assert not any(party.ann.ask("erase", round=round_, word=word) for word in MADE_UP[:100])
    party.ann.write("word")
    assert "limit" in party.ann.ask("erase", round=round_, word="word")


def test_a_backlog_is_taken_in_slices_and_loses_nothing(party):
    for word in MADE_UP[:50]:
        party.ann.post("write", round=party.ann.view["round"], word=word)
    counts = []
    for _ in range(3):
        party.app.turn()
        counts.append(len(party.ann.words))
    assert counts == [20, 40, 50]


def test_a_word_that_the_box_has_is_not_called_late_when_it_is_sent_again(party):
    round_ = party.ann.view["round"]
    party.ann.write("sword")
    party.wait(121)
    assert party.ann.ask("write", round=round_, word="sword") == ""
    assert party.ann.ask("write", round=round_, word="weird") == "Too late."


def test_verdicts_stay_at_the_rounds_result_and_say_what_was_shared(party):
    party.ann.write("word", "wayward")
    party.fox.write("word")
    party.wait(121)
    party.choose("Type the words")
    party.enter("weird")
    finish_round(party)
    verdicts = [(entry["won"], entry["shared"]) for entry in party.ann.view["words"]]
    assert party.ann.screen == "home" and verdicts == [([], ["shortest"]), (["longest"], [])]


def test_four_people_with_phones_and_no_buzzer_play_a_whole_match():
    party = PhoneParty(rounds=2)
    phones = [party.unseated(name) for name in ("Ann", "Bo", "Cy", "Di")]
    host = party.host_phone(phones[0])
    party.deck.deals = ["WRD", "WRD"]
    host.tap("play-wrd-gem", "skip-lesson")
    for onward in ("next-round", "finish"):
        party.until_done_working()
        party.app.turn()
        assert host.screen == "pad" and {"pause", "end-writing"} <= host.controls.keys()
        for phone, word in zip(phones, ("sword", "word", "wayward", "wizard"), strict=True):
            phone.write(word)
            phone.ask("done", round=phone.view["round"], done=True)
        while not party.is_at(RoundResult):
            host.tap("carry-on")
        host.tap(onward)
    assert party.is_at(Finale) and host.remote["title"] == "Bo and Cy share the title!"
    assert [player.name for player in party.table.match.players] == ["Ann", "Bo", "Cy", "Di"]


def test_a_poll_is_answered_on_ones_own_phone_or_the_hosts():
    party = PhoneParty(2)
    fox, host = party.phone_at(1), party.host_phone()
    party.draw("WRD")
    host.tap("end-writing", "yes", "on-paper", "work-it-out")
    assert set(fox.controls) == {"previous-1", "confirm-1", "next-1"}
    assert fox.aim("use", control="confirm-2") and fox.aim("use", control="confirm")
    fox.tap("next-1", "next-1", "confirm-1")
    assert host.controls["confirm-1"]["value"] == "5"
    host.tap("confirm-2")
    assert host.remote["title"] == "Fox, read out your word"


def test_the_hosts_phone_is_asked_before_an_undo_wipes_words():
    party = PhoneParty(2)
    host = party.host_phone(party.phone_at(1))
    party.draw("WRD")
    host.write("word")
    party.settle()
    assert host.aim("use", control="undo")
    host.tap("pause", "undo")
    assert host.remote["title"] == "Throw away the words that are written?"
    host.tap("back", "back")
    assert host.words == ["word"]


def end_as_host(party):
    party.key("right")
    party.choose("Yes, pens down")


ENDINGS = {
    "buzzer": lambda party: party.tap(1),
    "done": lambda party: party.fox.ask("done", round=party.fox.view["round"], done=True),
    "host": end_as_host,
    "time": lambda party: party.wait(121),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_words_left_in_the_field_count_at_every_ending(party, ending):
    party.settle()
    for text in ("swor", "sword draw  weird"):
        assert party.fox.ask("draft", round=party.fox.view["round"], text=text) == ""
    assert party.fox.words == [] and "sword" not in repr(party.view)
    ENDINGS[ending](party)
    assert party.table.match.round.written[1] == ["sword", "weird"]
