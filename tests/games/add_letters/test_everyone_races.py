import pytest

from tests.flows.party import Party


@pytest.fixture
def party():
    return Party(4, gamemaster="nobody").deal("ATSR")


def test_every_seat_can_score(party):
    for seat, word in enumerate(("star", "arts", "rats", "rat"), start=1):
        party.claim(seat, word)
    assert party.scores == {1: 4, 2: 4, 3: 4, 4: 3}


@pytest.mark.parametrize(
    ("race", "referee"),
    [({1: 0}, 2), ({4: 0}, 1), ({2: 0, 3: 5}, 4), ({1: 0, 2: 5, 3: 9, 4: 20}, 2)],
)
def test_the_next_player_who_is_not_in_the_race_rules(party, race, referee):
    party.race(race)
    party.wait(3)
    claimant = party.queue[0]
    party.tap(*({1, 2, 3, 4} - {referee}))
    party.wait(2)
    assert not party.scores
    party.tap(referee)
    party.wait(2)
    assert party.scores == {claimant: 3}


def test_a_junior_is_not_asked_to_rule(party):
    party.table.match.player_at(2).junior = True
    party.tap(1)
    assert party.table.step.referee.seat == 3


def test_a_word_that_the_box_is_sure_of_needs_nobody():
    party = Party(3, gamemaster="nobody", listening="on").deal("ATSR")
    party.tap(1)
    party.say("star")
    party.wait(4.1)
    assert party.scores == {1: 4}
