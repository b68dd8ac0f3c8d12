"""Teams, in every game."""

import pytest

from appliance.games.add_letters.racing import GetReady, Open
from appliance.games.quiz.steps import QuestionOpen
from appliance.games.registry import GAMES, replay
from appliance.games.wrd_gem.writing import Writing
from appliance.history.export import export_match
from appliance.history.records import read_records
from appliance.history.records_text import columns
from appliance.history.summary import summarise
from appliance.speech.speaking.reading import champions
from appliance.views.view import Status
from tests.flows.monkey import Monkey
from tests.flows.party import Party
from tests.history.evening import store
from tests.phones.handsets import PhoneParty


def in_teams(players=4, teams=2, party=Party, **choices):
    party = party(players, **choices)
    party.choose("Players", "Teams", f"{teams} teams")
    return party


def teams_of(party):
    return [player.team for player in party.table.match.players]


def totals(party):
    return {row.badge.name: row.score for row in party.view.rows if row.badge.is_team}


@pytest.fixture
def party():
    """Seats 1 and 2 are the Suns, and 3 and 4 the Moons."""
    return in_teams(gamemaster="host").deal("ATSRENV")


def crown(party):
    party.key("escape")
    party.click("End the match", "Yes, end it")


def test_neighbours_are_split_evenly_and_a_newcomer_joins_the_smallest_team():
    party = in_teams(7, 3)
    assert teams_of(party) == [1, 1, 1, 2, 2, 3, 3]
    party.tap(8)
    party.choose("Players", "Fox", "Team", "Team")
    assert teams_of(party) == [3, 1, 1, 2, 2, 3, 3, 2]
    party.choose("Back", "Teams", "No teams")
    assert not any(teams_of(party))


def test_a_match_needs_two_sides():
    party = in_teams(2)
    party.choose("Players", "Fox", "Team", "Back", "Back", "Play Quiz")
    assert party.table.flow is None and "one team" in party.view.tip


def test_the_team_with_the_most_wins_and_each_member_gets_the_title(party, tmp_path):
    party.claim(1, "star")
    party.claim(3, "rat")
    party.claim(4, "art")
    assert totals(party) == {"Suns": 4, "Moons": 6}
    crown(party)
    assert champions(party.scene) == "Moons are the champions, with 6 points"
    match = replay(party.box.saved)
    assert [each.name for each in summarise(match).standings if each.is_champion] == [
        "Bear",
        "Otter",
    ]
    moons = {"name": "Moons", "players": [3, 4], "points": 6, "champion": True}
    assert export_match(match)["teams"][1] == moons
    store(tmp_path, party.box.saved)
    assert columns(read_records(tmp_path))[0].lines == (("Moons", "Add Letters, 6 points"),)


def test_teams_last_through_an_undo_a_restart_and_a_rematch(party):
    party.claim(3, "rat")
    party.key("escape")
    party.click("Undo", "Back to the game")
    party = Party(saved=party.box.saved)
    party.choose("Resume the match")
    party.enter("star")
    assert totals(party) == {"Suns": 0, "Moons": 4}
    crown(party)
    party.click("Rematch")
    assert teams_of(party) == [1, 1, 2, 2]


def test_a_team_has_one_place_in_a_race(party):
    party.race({2: 0, 1: 0.1, 4: 5, 3: 300})
    assert party.queue == [2, 4] and not party.scene.finish.finishers[0].dead_heat


def test_a_false_start_and_a_refusal_block_the_whole_team(party):
    for seat, seconds in ((1, 3), (2, 6)):
        party.tap(seat)
        party.click("refuse")
        party.until(Open)
        party.wait(seconds - 0.2)
        assert [party.status(each) for each in (1, 2, 3)] == [Status.BLOCKED] * 2 + [Status.NONE]
        party.wait(0.3)
    party.close_stage()
    party.until(GetReady)
    party.wait(0.7)
    party.tap(3)
    party.until(Open)
    party.race({4: 0, 1: 100})
    assert party.queue == [1]


def test_a_wrong_answer_shuts_the_whole_team_out():
    party = in_teams().start("Quiz")
    party.click("From a book", "A host with no buzzer", "open the buzzers")
    party.until(QuestionOpen)
    party.tap(1)
    party.click("refuse")
    party.until(QuestionOpen)
    party.wait(4)
    party.race({2: 0, 3: 50})
    assert party.queue == [3]


@pytest.mark.parametrize("gamemaster", ["winner", "nobody"])
def test_nobody_rules_on_a_team_mate(gamemaster):
    party = in_teams(gamemaster=gamemaster).deal("ATSRENV")
    party.tap(2)
    assert party.table.step.referee.seat == 3


def test_a_gamemaster_with_team_mates_is_sent_no_answers():
    party = in_teams(party=PhoneParty)
    phone = party.phone_at(1)
    assert phone.view["title"] == "You're in the Suns"
    party.deal("ATSRENV").tap(3)
    assert not any("star" in str(message).lower().split("'") for message in phone.heard)


@pytest.mark.parametrize(
    ("writers", "score"), [((1, 2), {"Suns": 2, "Moons": 0}), ((1, 2, 3), {"Suns": 0, "Moons": 0})]
)
def test_only_a_rival_cancels_a_word_in_wrd_gem(writers, score):
    party = in_teams(party=PhoneParty)
    phones = {seat: party.phone_at(seat) for seat in (1, 2, 3, 4)}
    party.draw("WRD")
    for seat, phone in phones.items():
        phone.write("sword" if seat in writers else "wrdzz")
    party.tap(1, 2, 3, 4)
    while len(party.table.match.round.awards) < 2:
        party.settle()
        party.key("enter")
    assert totals(party) == score


def test_somebody_left_alone_plays_without_a_team():
    party = in_teams(2)
    party.choose("Players", "Owl", "Leave the game", "Back")
    party.start_alone("WRD GEM", "Easy bot", "WRD").until(Writing)
    assert totals(party) == {}


@pytest.mark.parametrize("game", GAMES)
def test_teams_survive_random_input(game):
    party = in_teams(5, dealer="lively", rounds=1)
    party.table.start_match(game)
    monkey = Monkey(party, 1)
    monkey.mash(300)
    monkey.finish()
    assert replay(party.box.saved).scores == party.table.match.scores
