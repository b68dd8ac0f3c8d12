"""A personal best cannot be had by thinking while no clock runs."""

import pytest

from appliance.games.add_letters.solo import SoloGetReady, SoloStage
from appliance.games.registry import replay
from appliance.history.summary import summarise
from appliance.menus.results import RoundResult
from tests.flows.party import Party

GAMES = {"Add Letters": ("ATSRQ", "star"), "WRD GEM": ("wrd", "word")}
each_game = pytest.mark.parametrize("game", GAMES)


def alone(game, **preferences):
    party = Party(1, rounds=1, **preferences)
    party.start_alone(game, "Your personal best", GAMES[game][0]).until_done_working()
    if game == "Add Letters":
        party.until(SoloStage)
    return party


def pause_for(party, seconds):
    party.key("escape")
    party.wait(seconds)
    party.key("escape")


def is_best(party):
    """The finale and the journal have to agree."""
    for _ in range(20):
        if not party.table.match.is_over:
            party.wait(3)
            party.key("right" if party.is_at(SoloStage) else "enter")
    assert party.table.match.is_over and party.scores[1]
    is_announced = party.scene.solo_title == "A new personal best"
    assert summarise(replay(party.box.saved)).solo_players[0].may_be_best == is_announced
    assert any("cannot be your best" in line for line in party.scene.highlights) != is_announced
    return is_announced


@each_game
@pytest.mark.parametrize(("pauses", "counts"), [([29], True), ([1800], False), ([11] * 3, False)])
def test_only_a_short_pause_is_free(game, pauses, counts):
    party = alone(game)
    for seconds in pauses:
        pause_for(party, seconds)
    assert ("cannot be your best: over 30 s of pauses" in party.view.tip) != counts
    party.enter(GAMES[game][1])
    assert is_best(party) == counts


def test_a_long_pause_between_rounds_is_free():
    party = alone("Add Letters")
    party.enter("star")
    party.key("right")
    party.until(RoundResult)
    pause_for(party, 1800)
    assert is_best(party)


def test_the_first_look_cannot_be_renewed_for_ever():
    party = Party(1, rounds=1)
    party.start_alone("Add Letters", "Your personal best", "ATSRQ").until(SoloGetReady)
    for _ in range(40):
        party.wait(1)
        party.key("escape", "escape")
    party.until(SoloStage)
    party.enter("star")
    assert not is_best(party)


@each_game
def test_there_is_no_best_with_the_clock_off(game):
    party = alone(game, stage_seconds=0, writing_seconds=0)
    party.wait(1)
    assert party.view.tip == "This cannot be your best: the clock was off"
    party.enter(GAMES[game][1])
    assert not is_best(party)


@each_game
def test_there_is_no_best_after_a_restart_in_mid_round(game):
    party = Party(saved=alone(game).box.saved)
    party.choose("Resume the match")
    party.wait(1)
    assert "restarted" in party.view.tip
    party.enter(GAMES[game][1])
    assert not is_best(party)


@pytest.mark.parametrize(("seconds", "counts"), [(5, True), (600, False)])
def test_words_must_be_handed_in_soon_after_time(seconds, counts):
    party = alone("WRD GEM")
    party.wait(120 + seconds)
    party.choose("Type the words")
    party.enter("word")
    assert is_best(party) == counts


def test_somebody_alone_cannot_allow_a_made_up_word():
    party = alone("WRD GEM")
    party.wait(122)
    party.choose("Type the words")
    party.enter("wrdd")
    party.key("enter")
    assert party.scene.verdict == "Nobody takes the point" and "wrdd" not in party.box.words


def test_the_speller_does_not_stop_the_clock():
    party = alone("Add Letters")
    for _ in range(70):
        if party.is_at(SoloStage):
            party.table.inputs.click(party.table.step_id, "typing")
        party.wait(1)
    assert party.table.match.round.stages[0].is_closed
