"""Which waits are dropped, and that nothing is lost with them."""

import pytest

from appliance.games.add_letters.racing import GetReady, Open
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.table.newcomers import JoinQuestion
from appliance.views.view import Status
from tests.flows.party import Party


@pytest.fixture
def party():
    """Seat 1 is the gamemaster, and A T S R are up."""
    return Party(4).deal("ATSRENV")


def claim_the_everyday_words(party):
    party.claim(2, *sorted(party.table.flow.words_left.everyday))


def test_with_only_bonus_words_missed_they_are_shown_under_the_next_card(party):
    claim_the_everyday_words(party)
    party.until(StageEnd | GetReady)
    assert party.is_at(GetReady) and party.scene.cards == "atsr."
    assert "tars" in [missed.word for missed in party.scene.recap.missed]
    assert "star" in [found.word for found in party.scene.recap.found]


def test_the_gamemaster_can_still_take_a_claim_back(party):
    claim_the_everyday_words(party)
    party.until(GetReady)
    before = party.scores[2]
    party.tap(1)
    assert party.scene.countdown.seconds_left == 8
    party.choose("Take a claim back", "Owl")
    assert party.scores[2] == before - 3


def test_a_word_shown_under_the_next_card_is_closed_after_an_undo(party):
    claim_the_everyday_words(party)
    party.until(GetReady)
    party.table.undo()
    party.table.continue_match()
    party.settle()
    party.enter("tars")
    assert party.scene.ruling.text == "the closing list has shown it"


@pytest.mark.parametrize(("after", "status"), [(0.3, Status.NONE), (0.7, Status.FALSE_START)])
def test_a_press_too_late_for_a_bonus_word_is_no_false_start(party, after, status):
    claim_the_everyday_words(party)
    party.until(GetReady)
    party.wait(after)
    party.tap(3)
    assert party.status(3) is status


def test_a_bonus_word_can_be_claimed_and_then_its_meaning_stops_play(party):
    claim_the_everyday_words(party)
    party.until(Open)
    party.wait(2.5)
    party.claim(3, "tars")
    party.until(StageEnd | GetReady)
    assert party.scores[3] == 4 and party.scene.meanings[0].word == "tars"


def test_a_refusal_stops_play_for_the_full_time(party):
    party.claim(3, "zzzz")
    claim_the_everyday_words(party)
    party.until(StageEnd | GetReady)
    assert party.is_at(StageEnd) and party.scene.countdown.seconds_left == 8


def test_a_newcomer_is_asked_about_before_the_next_card(party):
    party.hold(5)
    claim_the_everyday_words(party)
    party.until(JoinQuestion | GetReady)
    assert party.is_at(JoinQuestion)


@pytest.mark.parametrize(
    "options", [{"gamemaster": "nobody"}, {"voice": "everything"}, {"stage_seconds": 0}], ids=str
)
def test_some_tables_get_every_list(options):
    party = Party(4, **options).deal("ATSRENV")
    claim_the_everyday_words(party)
    party.until(Open)
    party.key("right")
    party.until(StageEnd | GetReady)
    assert party.is_at(StageEnd)


def test_a_list_with_less_to_read_is_up_for_less_time(party):
    party.close_stage()
    longer = party.scene.countdown.seconds_left
    party.until(Open)
    party.next_card(2)
    party.close_stage()
    assert party.scene.countdown.seconds_left < longer


def test_the_list_explains_no_everyday_word(party, words):
    party.close_stage()
    explained = [meaning.word for meaning in party.scene.meanings]
    assert explained and not any(map(words.is_everyday, explained))
