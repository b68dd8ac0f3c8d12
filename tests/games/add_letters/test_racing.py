import pytest

from appliance.games.add_letters.racing import Closing, GetReady, Open
from appliance.games.add_letters.stage_summary import StageEnd
from appliance.match import moves
from appliance.table.services import Seating
from appliance.units import MS, SECOND
from appliance.views.cues import Cue
from appliance.views.view import Status
from tests.flows.party import Party


@pytest.fixture
def party():
    """Seat 1 is the gamemaster, and A T S R are up."""
    return Party(5).deal("ATSRENV")


def test_presses_queue_by_their_timestamps_and_the_winner_is_lit(party):
    party.race({4: 0, 2: 0.84, 3: 300})
    assert party.queue == [4, 2, 3]
    assert party.lit == {4}
    assert (party.scene.finish.headline, party.scene.finish.photo) == ("Otter by 0.84 ms", True)
    party.enter("star")
    assert party.lit == {2}


def test_a_wide_margin_is_shown_without_a_photo_finish(party):
    party.race({2: 0, 3: 50})
    assert (party.scene.finish.headline, party.scene.finish.photo) == ("Owl by 50 ms", False)


def test_repeats_and_presses_after_a_second_do_nothing(party):
    party.tap(2, times=2)
    party.wait(0.6)
    party.tap(3)
    assert party.queue == [2]


def test_a_dead_heat_is_tossed_for_and_the_lamp_agrees():
    winners = set()
    for seed in range(8):
        party = Party(3, seed=seed).deal("ATSRENV")
        party.race({2: 0, 3: 0.2})
        assert party.scene.finish.headline.startswith("Dead heat")
        assert party.lit == {party.queue[0]}
        winners |= party.lit
    assert winners == {2, 3}


def test_the_gamemaster_and_empty_seats_do_not_race(party):
    party.race({1: 0, 9: 1, 2: 5})
    assert party.queue == [2]
    assert party.lit == {2}


def test_a_word_scores_only_for_its_first_claimant(party):
    party.race({3: 0, 2: 0.4})
    party.enter("star")
    party.enter("star")
    assert party.scores == {3: 4}


def test_a_chime_reopens_the_buzzers(party):
    party.claim(2, "star")
    party.wait(1)
    party.tap(3)
    assert party.queue == []
    party.until(Open)
    assert party.box.cues[-1] is Cue.CHIME


def test_a_false_start_blocks_for_half_a_second_from_the_opening():
    party = Party(3).start("Add Letters", "ATSRENV")
    party.until(GetReady)
    party.tap(2)
    assert party.status(2) is Status.FALSE_START
    party.until(Open)
    party.race({2: 490})
    assert party.queue == []
    party.wait(0.3)
    party.tap(2)
    assert party.queue == [2]


def test_a_button_held_through_the_opening_gains_nothing():
    party = Party(3).start("Add Letters", "ATSRENV")
    party.switch(2, True)
    party.until(Open)
    party.wait(2)
    assert (party.queue, party.lit) == ([], set())
    assert party.status(2) is Status.LET_GO


def test_no_quarter_of_a_second_holds_a_third_of_the_pauses_before_a_card():
    party, pauses = Party(3).deal("ATSRENV"), []
    for _ in range(300):
        party.table.flow.reset_lockout()
        party.table.go(GetReady(party.table.flow))
        pauses.append(party.table.next_deadline() - party.clock())
    caught = [sum(guess - 250 * MS < pause <= guess for pause in pauses) for guess in pauses]
    assert max(caught) < len(pauses) / 3


def test_a_junior_has_a_head_start_that_the_screen_shows():
    party = Party(3, seating=Seating(juniors=[3])).deal("ATSRENV")
    assert party.scene.banner == "Head start: juniors only"
    party.race({2: 0, 3: 900})
    assert party.queue == [3]


def test_the_speaking_clock_prompts_and_never_rules(party):
    party.tap(2)
    party.wait(60)
    assert party.scene.banner == "Fox, your ruling?"
    party.enter("star")
    assert party.scores == {2: 4}


def test_each_refusal_doubles_the_block():
    party = Party(3, stage_seconds=0).deal("ATSRENV")
    party.tap(2)
    for seconds in (3, 6, 12, 24):
        party.enter("sat")
        party.until(Open)
        party.wait(seconds - 0.2)
        assert party.status(2) is Status.BLOCKED
        party.tap(2)
        assert party.queue == []
        party.tap(2)
        assert party.queue == [2]


def test_a_refusal_is_free_after_somebody_scored_in_the_same_race(party):
    party.race({2: 0, 3: 10})
    party.enter("star")
    party.enter("star")
    party.claim(3, "rats")
    assert party.scores == {2: 4, 3: 4}


def test_a_stage_ends_after_25_quiet_seconds(party):
    party.wait(24.9)
    assert party.is_at(Open)
    party.wait(1)
    assert party.is_at(StageEnd)


def test_the_stage_clock_can_be_switched_off():
    party = Party(3, stage_seconds=0).deal("ATSRENV")
    party.wait(600)
    assert party.is_at(Open) and party.scene.countdown is None


def test_the_clock_drops_to_three_seconds_when_only_bonuses_are_left(party):
    party.claim(2, *sorted(party.table.flow.words_left.everyday))
    party.until(Open)
    assert (party.scene.everyday_left, party.scene.countdown.seconds_left) == (0, 3)


def test_a_stage_ends_when_every_word_is_claimed(party):
    party.claim(2, *party.table.flow.words_left.possible)
    party.close_stage()
    assert party.scene.caption == "Every word found!"


@pytest.mark.parametrize(("offset_ms", "queue"), [(-1, [2]), (1, [])])
def test_a_press_counts_by_its_timestamp_however_late_it_is_delivered(party, offset_ms, queue):
    end = party.clock() + 25 * SECOND
    party.until(Closing)
    party.wait(0.05)
    party.switch(2, True, end + offset_ms * MS)
    party.wait(0.1)
    assert party.queue == queue


def test_every_race_is_saved_with_its_timestamps(party):
    began = party.clock()
    party.race({3: 0, 2: 0.4})
    saved = [
        (move.seat, move.at_ns - began)
        for move in party.box.saved
        if isinstance(move, moves.Buzzed)
    ]
    assert saved == [(3, 0), (2, 400_000)]


def test_a_chattering_seat_is_flagged_and_the_rest_play_on(party):
    for edge in range(3000):
        party.switch(3, edge % 2 == 0)
        party.wait(0.0004)
    assert party.view.notices == ("Seat 3 is chattering",)
    party.claim(2, "star")
    assert party.scores == {2: 4}


def test_a_third_refusal_blocks_for_twelve_seconds():
    party = Party(3, stage_seconds=0).deal("ATSRENV")
    for seconds in (3, 6, 11.5):
        party.claim(2, "sat")
        party.until(Open)
        party.wait(seconds)
    assert party.status(2) is Status.BLOCKED


def test_a_junior_has_no_head_start_after_a_chime():
    party = Party(3, seating=Seating(juniors=[3])).deal("ATSRENV")
    party.claim(3, "star")
    party.claim(2, "rats")
    assert party.scores == {2: 4, 3: 4}


def test_a_false_start_is_not_paid_for_again_after_a_chime():
    party = Party(3).start("Add Letters", "ATSRENV")
    party.until(GetReady)
    party.tap(2)
    party.claim(3, "star")
    party.claim(2, "rats")
    assert party.scores == {2: 4, 3: 4}


def test_a_claim_restarts_the_stage_clock():
    party = Party(3).deal("ATSRENV")
    party.wait(10)
    party.pause()
    party.choose("Back to the game")
    party.claim(2, "star")
    party.until(Open)
    assert party.scene.countdown.seconds_left == 25


def test_a_press_made_during_a_pause_does_not_join_the_race():
    party = Party(3).deal("ATSRENV")
    party.tap(2)
    party.key("escape")
    party.wait(0.1)
    party.switch(3, True)
    party.wait(0.001)
    party.key("escape")
    party.wait(0.1)
    assert party.queue == [2]


def test_after_a_pause_the_lamp_gate_is_on_the_real_clock():
    party = Party(3).deal("ATSRENV")
    party.pause()
    party.wait(60)
    party.choose("Back to the game")
    party.until(Open)
    assert abs(party.table.lamps()[1][2] - party.clock()) < MS
