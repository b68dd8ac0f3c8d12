import pytest

from appliance.games.add_letters.racing import Open
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.menus.results import Finale, RoundResult
from appliance.views import scenes
from tests.flows.party import Party


@pytest.fixture
def party():
    return Party(4).deal("ATSRENV")


@pytest.mark.parametrize(("taps", "points"), [(1, 3), (2, 4), (3, 3)])
def test_taps_toggle_three_and_four_points_and_commit_after_a_second(party, taps, points):
    party.tap(2)
    party.tap(1, times=taps)
    assert (party.scene.typed, party.scores) == (f"+{points}", {})
    party.wait(1)
    assert party.scores == {2: points}


def test_a_hold_refuses(party):
    party.tap(2)
    party.hold(1)
    assert (party.scene.ruling.accepted, party.scores) == (False, {})


def test_one_tap_too_many_does_not_rule_on_the_next_claim(party):
    party.next_card()
    party.race({2: 0, 3: 5})
    party.tap(1, times=2)
    assert (party.scores, party.queue) == ({2: 5}, [3])


def test_the_cards_spell_a_word_and_then_return_for_the_next_claimant(party):
    party.race({2: 0, 3: 5})
    party.enter("star")
    assert party.scene.ruling.word == "star"
    party.wait(1.5)
    assert (party.scene.ruling, party.queue) == (None, [3])


def test_a_hold_is_cancelled_if_the_claim_changes_under_it(party):
    party.race({2: 0, 3: 5})
    party.switch(1, True)
    party.wait(1)
    party.enter("star")
    party.switch(1, False)
    party.wait(0.1)
    assert party.queue == [3]


def test_no_more_claims_are_accepted_by_ear_than_there_are_words(party):
    party.next_card(3)
    words = len(party.table.flow.words_left.possible)
    for _ in range(words):
        party.until(Open)
        party.tap(2)
        party.tap(1)
    party.until(StageEnd)
    assert party.scores == {2: 7 * words}


def test_a_claim_can_be_taken_back_when_the_words_are_shown(party):
    party.claim(2, "star")
    party.claim(3, "rat")
    party.close_stage()
    party.choose("Take a claim back", "Owl")
    assert party.scores == {3: 3}


@pytest.mark.parametrize(
    ("word", "reason"), [("stir", "wrong letters"), ("sat", "needs the fourth card")]
)
def test_a_typed_word_is_refused_with_its_reason(party, word, reason):
    party.claim(2, word)
    assert (party.scene.ruling.text, party.scores) == (reason, {})


def test_an_unlisted_word_can_become_a_house_word(party):
    party.claim(2, "TRAS")
    assert party.scene.title == "TRAS is not in the list"
    party.choose("Allow it")
    assert party.scores == {2: 4}
    assert "tras" in party.box.words


def test_the_first_word_fixes_the_free_letter():
    party = Party(3).deal("RAINSTE")
    party.next_card(3)
    party.claim(2, "retains")
    party.next_card()
    assert party.scene.cards == "rainste?"
    party.claim(3, "strained", "painters")
    assert party.scene.ruling.text == "wrong letters"
    party.claim(2, "detrains")
    party.next_card()
    assert (party.scene.cards, party.scores) == ("rainsted?", {2: 15, 3: 8})


def test_by_ear_the_gamemaster_picks_the_free_letter():
    party = Party(3).deal("RAINSTE")
    party.next_card(3)
    party.claim(2, "retains")
    party.next_card()
    party.tap(3)
    party.tap(1)
    assert isinstance(party.scene, scenes.PickerScene)
    party.choose("p")
    assert (party.scene.cards, party.scores) == ("rainstep", {2: 7, 3: 8})


def test_two_players_both_race_and_rule_on_each_other():
    party = Party(2).deal("ATSRENV")
    party.race({1: 0, 2: 500})
    assert party.queue == [1, 2]
    party.wait(2)
    party.tap(2)
    party.wait(2)
    party.hold(1)
    assert (party.scores, party.queue) == ({1: 3}, [])


def test_the_gamemaster_can_be_paid_the_racers_average():
    party = Party(3, pay_gamemaster=True).deal("RTEWZ")
    party.claim(2, "wet")
    party.until(RoundResult)
    assert party.scores == {1: 2, 2: 3}


def test_a_tie_shares_the_title_and_lights_both_lamps():
    party = Party(3, rounds=1).deal("ATSRQ")
    party.claim(2, "star")
    party.claim(3, "rats")
    party.until(RoundResult)
    party.choose("Crown the champion")
    assert party.is_at(Finale)
    assert [badge.name for badge in party.scene.champions] == ["Owl", "Bear"]
    assert party.lit == {2, 3}
