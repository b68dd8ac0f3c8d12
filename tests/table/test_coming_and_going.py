"""Points and titles stay with the person who earned them."""

import pytest

from appliance.games.add_letters.racing import Open
from appliance.games.registry import GAMES, replay
from appliance.history.export import export_match
from appliance.history.summary import summarise
from appliance.match import moves
from appliance.menus.naming import regulars_for, rename
from appliance.speech.speaking.wording import spoken_sentences
from appliance.table.newcomers import JoinQuestion
from appliance.table.regulars import MOST_REGULARS, Regular
from tests.flows.monkey import Monkey
from tests.flows.party import Party
from tests.phones.handsets import PhoneParty


def named(party, *names):
    for player, name in zip(list(party.table.match.players), names, strict=True):
        rename(party.table, player, name)
    return party


@pytest.fixture
def party():
    """Ann leads Bob by 12 to 4."""
    party = named(PhoneParty(4), "Gus", "Ann", "Bob", "Cy").deal("ATSRENV")
    party.claim(2, "star", "rats", "arts")
    party.claim(3, "tsar")
    party.until(Open)
    return party


def stored(party):
    standings = summarise(replay(party.box.saved)).standings
    return {each.name: (each.points, each.is_champion) for each in standings if each.name != "Gus"}


ANN_WON = {"Ann": (12, True), "Bob": (4, False), "Cy": (0, False)}


def crown(party):
    party.key("escape")
    party.choose("End the match", "Yes, end it")


def remove(party, name):
    party.key("escape")
    party.choose("Players", name, "Leave the game", "Back", "Back to the game")


def type_name(party, old, new):
    party.key("escape")
    party.choose("Players", old, "Name")
    party.enter(new)


def test_a_champion_who_goes_home_keeps_the_title(party):
    crown(party)
    before = export_match(replay(party.box.saved))
    remove(party, "Ann")
    assert stored(party) == ANN_WON and export_match(replay(party.box.saved)) == before
    assert [badge.name for badge in party.scene.champions] == ["Ann"]
    party.choose("Rematch")
    assert [player.name for player in party.table.match.players] == ["Gus", "Bob", "Cy"]


def test_renaming_a_champions_seat_is_for_the_next_match(party):
    crown(party)
    type_name(party, "Ann", "Dan")
    party.choose("Back", "Back", "Back to the game")
    assert stored(party) == ANN_WON and party.scene.standings[0].badge.name == "Ann"
    party.choose("Rematch")
    assert party.table.match.player_at(2).name == "Dan"


def test_a_phone_that_joins_at_the_finale_has_not_played(party):
    crown(party)
    party.unseated("Eve")
    assert stored(party) == ANN_WON


def test_a_champion_with_no_name_can_take_one_and_then_it_is_theirs():
    party = Party(3).deal("ATSRENV")
    party.claim(2, "star")
    crown(party)
    for name in ("Ann", "Dan"):
        rename(party.table, party.table.match.player_at(2), name)
    result = summarise(replay(party.box.saved))
    assert (result.standings[0].name, result.untitled) == ("Ann", ())


def test_a_correction_or_an_undo_still_changes_a_finished_match(party):
    crown(party)
    party.key("escape")
    party.choose("Correct a score", "Bob", "Add 5", "Add 5", "Back", "Back")
    assert stored(party)["Bob"] == (14, True)
    party.choose("Undo", "Undo", "Undo")
    assert stored(party)["Ann"] == (12, False)


def test_a_leader_who_leaves_before_the_crowning_still_wins(party):
    remove(party, "Ann")
    crown(party)
    assert stored(party) == ANN_WON and party.scene.standings[0].badge.name == "Ann"


def test_an_older_match_keeps_the_champion_that_it_was_given(party):
    remove(party, "Ann")
    older = replay([*party.box.saved, moves.Ended(titles_need_names=True)])
    assert [player.name for player in older.champions] == ["Bob"]


def ask_to_join(party, seat):
    party.key("escape")
    party.hold(seat)
    assert party.is_at(JoinQuestion)
    party.settle()
    party.tap(party.host)


@pytest.mark.parametrize("seat", [2, 7])
@pytest.mark.parametrize(("answer", "score"), [("Ann", 12), ("Somebody new", 0)])
def test_the_host_says_who_has_taken_a_buzzer(party, seat, answer, score):
    remove(party, "Ann")
    ask_to_join(party, seat)
    assert party.scene.title == f"Who is at seat {seat}?"
    party.choose(answer, "Back to the game")
    assert party.scores.get(seat, 0) == score
    crown(party)
    assert stored(party)["Ann"] == (12, True)


def test_a_phone_cannot_take_a_leavers_seat_without_that_question(party):
    remove(party, "Ann")
    party.table.services.box.invitations = lambda: ("codes",)
    party.key("escape")
    party.choose("Phones")
    party.table.services.box.invitations = tuple
    assert "ask to join" in party.scan().ask("sit", seat=2)


@pytest.mark.parametrize(
    ("answer", "points"),
    [("Somebody new", {"Ann": 12, "Dan": 0}), ("The same person", {"Dan": 12})],
)
def test_a_new_name_in_mid_match_is_asked_about(party, answer, points):
    type_name(party, "Ann", "Dan")
    party.choose(answer)
    assert {
        name: each[0] for name, each in stored(party).items() if name in ("Ann", "Dan")
    } == points
    assert party.table.match.player_at(2).name == "Dan"


def test_a_phone_cannot_give_its_points_to_another_name():
    party = PhoneParty(2)
    phone = party.unseated("Ann")
    party.draw("WRD")
    assert "only the host" in phone.ask("rename", name="Dan")


def test_typing_a_sleeping_players_name_takes_nobodys_place_unasked():
    party = PhoneParty()
    party.unseated("Dev").drop()
    rival = party.scan()
    rival.ask("join", name="dev")
    party.wait(5)
    assert party.is_at(JoinQuestion) and "you" not in rival.view


@pytest.mark.parametrize("name", ["Dev", ""])
def test_an_old_phone_that_wakes_after_starting_afresh_adds_no_guest(name):
    party = PhoneParty(2)
    phone = party.unseated(name)
    party.draw("WRD")
    party = party.restarted()
    party.choose("Start afresh")
    party.unseated("Dev")
    phone.again(party)
    assert [player.name for player in party.table.match.players] == ["Dev"]


def test_a_new_name_on_a_juniors_seat_is_not_a_junior():
    party = named(Party(1), "Tim")
    party.choose("Players", "Tim", "Junior")
    named(party, "Dad")
    assert not party.box.memory.regulars.find("Dad").junior
    assert not party.table.match.player_at(1).junior


def test_a_mistyped_name_costs_no_regular_their_place():
    party = Party(2)
    regulars = party.box.memory.regulars
    for number in range(MOST_REGULARS):
        regulars.remember(Regular(f"Name {number}"))
    named(party, "Nmae 9", "Name 8")
    named(party, "Name 9", "Name 8").start("Add Letters")
    assert len(regulars) == MOST_REGULARS and regulars.find("Name 0")


def test_a_name_that_is_also_a_rude_word_is_offered_and_spoken():
    party = Party()
    for name in ("Dick", "Aunt Fanny", "Wanker"):
        party.box.memory.regulars.remember(Regular(name))
    assert sorted(regulars_for(party.table, 1)) == ["Aunt Fanny", "Dick"]
    assert spoken_sentences("Dick wins, with DICK", party.box.words) == ["Dick wins, with blank."]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_no_points_or_titles_move_whoever_comes_goes_or_is_renamed(game, seed):
    party = named(Party(4, seed=seed, dealer="lively", rounds=2), "Ann", "Bob", "Cy", "Di")
    party.table.start_match(game)
    monkey = Monkey(party, seed)
    monkey.play_with_comings_and_goings(game)
    assert monkey.people_changes == 18 and party.table.match.is_over
