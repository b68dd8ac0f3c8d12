import pytest

from appliance.games.wrd_gem.handing_in import HowToHandIn, Typing
from appliance.games.wrd_gem.whose_word import WhoseWord
from appliance.match.moves import Teamed
from appliance.menus.results import Finale, RoundResult
from appliance.table.distinctions import distinctions
from appliance.table.services import Seating
from tests.flows.monkey import finish_the_match
from tests.flows.party import Party


def on_paper(players=3, typed=None, **options):
    party = Party(players, **options).start("WRD GEM", "WRD", "GEM")
    for seat, word in (typed or {}).items():
        party.table.step.entry_of(party.table.match.player_at(seat)).add(word)
    party.until(HowToHandIn)
    party.choose("Score on paper")
    party.settle()
    return party


def answer(party, label):
    party.settle()
    party.hold(party.host)
    party.choose(label)


def wins(party, seat):
    party.settle()
    party.tap(seat)
    party.choose("Yes")


def awards(party):
    exported = party.table.match.round.export(0)["awards"]
    return [(each["winner"], each["word"], each["length"], each["code"]) for each in exported]


def next_pens_down(party):
    party.until_done_working()
    party.settle()
    party.tap(1)
    party.choose("Next round")
    party.until_done_working()
    party.tap(1, 2, 3)


@pytest.mark.parametrize(("taps_done", "expected"), [(False, 31), (True, 56)])
def test_the_presses_of_a_family_from_the_first_tiles_to_the_finale(taps_done, expected):
    party = Party(5, seating=Seating(juniors=[4, 5])).start("WRD GEM")
    presses, press = [], party.table.gestures.press
    party.table.gestures.press = lambda seat, *rest: (presses.append(seat), press(seat, *rest))
    for number in range(5):
        party.until_done_working()
        if taps_done:
            party.tap(1, 2, 3, 4, 5)
        if number == 0:
            party.until(HowToHandIn)
            party.choose("Score on paper")
        party.until(WhoseWord)
        wins(party, number + 1)
        wins(party, 5 - number)
        party.until_done_working()
        party.settle()
        party.tap(1)
        party.choose("Next round" if number < 4 else "Crown the champion")
    assert party.is_at(Finale) and party.scores == dict.fromkeys(range(1, 6), 2)
    assert len(presses) == expected


def test_the_winner_taps_the_host_confirms_and_no_length_is_made_up():
    party = on_paper()
    assert party.scene.title == "Who has the longest word?"
    assert "start with W and end with D" in repr(party.scene)
    wins(party, 2)
    assert party.scene.title == "Who has the shortest word?"
    assert awards(party) == [(2, None, None, "read_out")]
    assert distinctions(party.table.match)[2] == "Best round: 1 point"


def test_a_rival_confirms_for_the_hosts_team():
    party = on_paper()
    for player, team in {1: 1, 2: 1, 3: 2}.items():
        party.table.record(Teamed(player, team))
    party.tap(2)
    party.hold(1, 2)
    assert not party.scores
    party.hold(3)
    assert party.scores == {2: 1}


def test_a_wrong_or_leaning_press_gives_nothing():
    party = on_paper()
    party.lean(2, seconds=2)
    assert party.is_at(WhoseWord)
    party.tap(3)
    party.choose("No, ask again")
    party.settle()
    party.hold(1)
    party.hold(1)
    assert party.is_at(WhoseWord) and not awards(party)


def test_nobody_and_same_word_are_one_choice_each():
    party = on_paper()
    answer(party, "Same word")
    answer(party, "Nobody")
    assert awards(party) == [(None, None, None, "shared"), (None, None, 0, "no_word")]


def test_the_host_names_a_winner_by_buzzer_keyboard_or_pointer():
    party = on_paper()
    answer(party, "Bear has it")
    party.key("enter")
    party.click("other answers", "Owl has it", "Yes")
    assert party.scores == {2: 1, 3: 1}


@pytest.mark.parametrize("dead", [1, 2])
def test_a_claim_is_settled_with_any_buzzer_dead(dead):
    party = on_paper(rounds=1)
    party.tap(1)
    finish_the_match(party, "wrd-gem", dead)
    assert party.is_at(Finale)


def test_a_doubted_word_is_spelled_and_the_table_still_says_if_it_wins():
    party = on_paper()
    for word in ("drawn", "sword"):
        party.settle()
        party.tap(2)
        party.choose("Check it")
        party.tap(2, times=2)
        party.hold(2)
        party.enter(word)
        assert not awards(party)
    party.choose("Yes")
    assert awards(party) == [(2, "sword", 5, "read_out")]


def test_paper_has_to_beat_the_best_typed_word():
    party = on_paper(typed={2: "wayward"})
    assert "WAYWARD, from Owl" in repr(party.scene)
    answer(party, "Nobody beats WAYWARD")
    party.settle()
    party.tap(1)
    wins(party, 3)
    assert awards(party) == [(2, "wayward", 7, "read_out"), (3, None, None, "read_out")]


def test_the_word_to_beat_cannot_be_copied_by_changing_to_the_keyboard():
    party = on_paper(typed={2: "wayward"})
    answer(party, "Type the words")
    party.settle()
    party.enter("wayward")
    assert "That word has been shown" in repr(party.scene)


def test_paper_is_remembered_across_rounds_resume_and_undo():
    party = on_paper()
    wins(party, 2)
    wins(party, 3)
    next_pens_down(party)
    assert party.is_at(WhoseWord)
    party = Party(saved=party.box.saved)
    party.choose("Resume the match")
    party.table.undo()
    party.table.continue_match()
    party.settle()
    party.tap(1, 2, 3)
    assert party.is_at(WhoseWord) and party.scores == {2: 1, 3: 1}


def test_the_table_can_change_its_mind_either_way():
    party = on_paper()
    answer(party, "Type the words")
    for _ in range(3):
        party.settle()
        party.key("enter")
    while not party.is_at(RoundResult):
        party.settle()
        party.tap(1)
    party.choose("Next round")
    party.until_done_working()
    party.tap(1, 2, 3)
    assert party.is_at(Typing)
    party.pause()
    party.choose("Score on paper")
    assert party.is_at(WhoseWord) and party.lit == {1, 2, 3}
