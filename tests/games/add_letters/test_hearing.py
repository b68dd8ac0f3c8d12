import pytest

from appliance.games.add_letters.card_view import stage_card
from appliance.games.add_letters.racing import Open
from appliance.games.registry import replay
from appliance.table.hearing import Guess
from appliance.views.cues import Cue
from tests.flows.party import Party


@pytest.fixture
def party():
    return Party(4, listening="on").deal("ATSRENV")


def words(party):
    return [(claim.player, claim.word) for claim in party.table.flow.stage.claims]


def offered(party):
    return [option.label for option in party.table.step.options() if option.id != "back"]


def shout(party, seat, word, **how):
    party.until(Open)
    party.tap(seat)
    party.say(word, **how)
    party.wait(2)


def test_the_screen_shows_when_it_listens_and_the_seat_keeps_quiet(party):
    assert party.view.microphone_bars is None
    party.box.cues.clear()
    party.tap(2)
    assert (party.view.microphone_bars, party.box.cues) == (3, [])


def test_it_does_not_listen_until_it_is_switched_on():
    party = Party(3).deal("ATSRENV")
    party.tap(2)
    assert party.view.microphone_bars is None and party.box.cues[-1] is Cue.SEAT


def test_a_sure_word_is_shown_at_once_and_scores_with_no_gamemaster(party):
    party.tap(2)
    party.say("star")
    assert (party.scene.ruling.word, party.box.cues[-1]) == ("star", Cue.ACCEPT)
    party.wait(1.5)
    assert words(party) == [(2, "star")] and party.box.cues.count(Cue.ACCEPT) == 1


def test_one_hold_overrules_even_if_it_begins_at_the_last_moment(party):
    party.tap(2)
    party.say("star")
    party.wait(1.4)
    party.hold(1)
    assert not party.scores and not party.scene.ruling.accepted


def test_an_opponent_has_time_to_overrule():
    party = Party(2, listening="on").deal("ATSRENV")
    party.tap(1)
    party.say("star")
    party.wait(3.5)
    party.hold(2)
    assert not party.scores


def test_queued_players_are_heard_in_turn_and_a_late_guess_is_dropped(party):
    party.race({2: 0, 3: 5})
    first_claim = party.table.step_id
    party.say("star")
    party.wait(2)
    party.table.guessed(first_claim, Guess("arts", True))
    party.say("rat")
    party.wait(2.5)
    assert words(party) == [(2, "star"), (3, "rat")]


@pytest.mark.parametrize("again", [Party.say, Party.enter])
def test_the_box_says_who_has_a_word_that_it_heard_but_never_refuses_for_that(party, again):
    shout(party, 2, "star")
    party.until(Open)
    party.tap(3)
    again(party, "star")
    party.wait(60)
    assert (party.scene.banner, party.queue) == ("Owl already has STAR", [3])


def test_a_setting_makes_every_claim_wait_for_the_gamemaster():
    party = Party(3, listening="ask").deal("ATSRENV")
    shout(party, 2, "star")
    assert (party.scores, party.scene.banner) == ({}, "Heard STAR")
    party.tap(1)
    assert words(party) == [(2, "star")]


def test_a_later_word_is_shown_and_waits_for_the_gamemaster(party):
    party.tap(2)
    party.say("tsar", sure=False)
    party.say("star")
    party.wait(60)
    assert (party.scores, party.scene.banner) == ({}, "Was STAR Owl's first word?")
    party.tap(1)
    assert words(party) == [(2, "star")]


def test_a_later_word_does_not_name_a_claim_that_is_already_being_accepted(party):
    party.tap(2)
    party.say("tsar", sure=False)
    party.tap(1, times=2)
    party.say("star")
    party.wait(1)
    assert words(party) == [(2, None)]


def test_a_word_that_is_said_after_an_undo_waits_for_the_gamemaster(party):
    shout(party, 2, "star")
    party.table.undo()
    party.table.continue_match()
    party.say("star")
    party.wait(5)
    assert (party.scores, party.scene.banner) == ({}, "Was STAR Owl's first word?")


def test_a_word_that_is_said_after_a_pause_waits_for_the_gamemaster(party):
    party.tap(2)
    party.key("escape")
    party.wait(1)
    party.key("escape")
    party.say("star")
    party.wait(5)
    assert (party.scores, party.scene.banner) == ({}, "Was STAR Owl's first word?")


def test_an_unsure_guess_is_not_shown_or_recorded_and_leaves_its_word_open(party):
    shout(party, 2, "tsar", sure=False)
    assert "tsar" not in repr(party.view).lower()
    party.tap(1, times=2)
    party.wait(1)
    assert "tsar" not in repr(party.box.saved)
    shout(party, 3, "tsar")
    assert words(party) == [(2, None), (3, "tsar")]


@pytest.mark.parametrize(("sure", "word"), [(True, "stare"), (False, None)])
def test_a_guess_just_after_the_gamemasters_tap_names_the_claim_if_it_is_sure(party, sure, word):
    party.next_card()
    party.tap(2)
    party.tap(1)
    party.say("stare", sure=sure)
    assert words(party) == [(2, word)]


def test_an_unsure_guess_is_offered_first_for_naming_the_claim(party):
    shout(party, 2, "tsar", sure=False)
    assert stage_card(party.table.step)["answers"][0]["word"] == "tsar"
    party.tap(1, times=2)
    party.wait(1)
    party.close_stage()
    party.choose("Correct a word", "4 letters")
    assert offered(party)[0] == "TSAR"
    party.choose("TSAR")
    assert (words(party), party.scores) == ([(2, "tsar")], {2: 4})


def test_an_unsure_guess_is_offered_first_for_an_award_even_after_an_undo(party):
    shout(party, 2, "tsar", sure=False)
    party.hold(1)
    party.close_stage()
    party.table.continue_match()
    party.wait(1)
    party.choose("Award a refused word")
    assert offered(party)[0] == "TSAR"


def test_an_unsure_guess_offers_the_free_letter_first_but_does_not_fix_it():
    party = Party(3, listening="on").deal("RAINSTE")
    party.next_card(3)
    shout(party, 2, "retains")
    party.next_card()
    shout(party, 3, "painters", sure=False)
    party.tap(1)
    first, *others = offered(party)
    assert first.lower() == "p" and others == sorted(others) and party.table.flow.stage.needs_letter


def test_the_listener_is_told_the_earlier_stages_words(party):
    party.next_card(2)
    party.tap(2)
    expectation = party.table.step.expectation()
    assert {"rat", "star", "stare"} <= set(expectation.earlier)
    assert set(expectation.words).isdisjoint(expectation.earlier)


def test_the_tables_talk_is_not_taken_for_the_word(party):
    party.tap(2)
    party.wait(6)
    party.table.guessed(party.table.step_id, Guess("star", True))
    party.wait(5)
    assert not party.scores and party.view.microphone_bars is None


def test_a_misheard_word_is_corrected_on_the_closing_list(party):
    shout(party, 2, "star")
    party.close_stage()
    party.choose("Correct a word", "STAR", "TAR")
    assert (words(party), party.scores) == ([(2, "tar")], {2: 3})
    assert replay(party.box.saved).rounds == party.table.match.rounds


def test_words_that_sound_alike_score_one_for_each_buzz(party):
    party.next_card()
    for seat in (2, 3, 4):
        shout(party, seat, "tears", alikes=("tares",))
    assert words(party) == [(2, "tears"), (3, "tares")]
    assert party.scene.banner == "Owl already has TEARS"


def test_the_free_letter_comes_from_the_word_heard():
    party = Party(3, listening="on").deal("RAINSTE")
    party.next_card(3)
    shout(party, 2, "retains")
    party.next_card()
    party.tap(3)
    party.say("painters")
    assert party.scene.cards == "rainstep"
    party.wait(2)
    assert party.table.flow.stage.rack == "rainstep"


def test_with_no_microphone_a_claim_is_named_when_only_one_word_was_possible():
    party = Party(3).deal("ATSRENV")
    party.next_card(2)
    party.claim(2, "astern", "antres")
    party.until(Open)
    [last] = party.table.flow.words_left.unnamed
    party.tap(3)
    party.tap(1)
    assert words(party)[-1] == (3, last)
