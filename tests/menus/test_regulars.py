"""Regulars: how they are learned, offered in the lobby and forgotten."""

import pytest

from appliance.games.add_letters.racing import Open
from appliance.menus.attract import Attract
from appliance.menus.lobby import Lobby
from appliance.menus.naming import Naming, rename
from appliance.screen.keyboard import BuzzerKey, Typed
from appliance.table.regulars import MOST_REGULARS, Regular, Regulars
from appliance.table.services import Seating
from tests.flows.monkey import Monkey
from tests.flows.party import Party
from tests.phones.handsets import PhoneParty
from tests.speech.speaking.audience import Audience

MUM, DAD, KIT = Regular("Mum", 1), Regular("Dad", 2), Regular("Kit", 3, True, 30)


def with_family(party=None):
    party = party or Party()
    for regular in (KIT, DAD, MUM):
        party.box.memory.regulars.remember(regular)
    return party


def names(party):
    return [player.name for player in party.table.match.players]


def offers(party):
    return {slot.badge.number: slot.offer.label for slot in party.scene.slots if slot.offer}


def call(party, seat, name):
    """As a phone would."""
    assert rename(party.table, party.table.match.player_at(seat), name) == ""


def test_a_family_comes_back_all_at_once_in_three_presses_each():
    party = with_family()
    party.tap(1, 2, 3)
    assert offers(party) == {1: "Mum", 2: "Dad", 3: "Kit"}
    party.tap(1, 2, 3)
    party.hold(1, 2, 3)
    assert names(party) == ["Mum", "Dad", "Kit"] and offers(party) == {}
    assert party.is_at(Lobby) and party.scene.choices.selected == 0
    kit = party.table.match.player_at(3)
    assert (kit.junior, kit.extra_seconds) == (True, 30)


def test_a_regular_can_take_another_seat_which_is_then_theirs():
    party = with_family()
    party.tap(5, times=4)
    party.hold(5)
    assert names(party) == ["Kit"]
    assert party.box.memory.regulars.find("Kit") == KIT._replace(seat=5)


def test_somebody_who_wants_no_name_starts_with_one_hold():
    party = with_family()
    party.tap(1, 2)
    party.hold(1)
    assert party.scene.title == "New to Add Letters?" and names(party) == ["Fox", "Owl"]


def test_on_a_laptop_enter_starts_a_game_past_the_offers():
    party = with_family(Party(seating=Seating(keys={1: "1", 2: "4"})))
    for seat, key in party.box.seating.keys.items():
        party.send(BuzzerKey(seat, True), Typed(key))
        party.wait(0.1)
        party.send(BuzzerKey(seat, False))
    party.key("enter")
    assert party.scene.title == "New to Add Letters?" and names(party) == ["Fox", "Owl"]


def test_an_unanswered_offer_lapses_and_gives_the_tap_back_to_the_menu():
    party = with_family()
    party.tap(1)
    party.wait(8)
    party.tap(1)
    assert (offers(party), party.scene.choices.selected) == ({}, 1)


def test_no_name_is_one_of_the_choices_and_a_tap_too_many_comes_round():
    party = with_family()
    party.tap(1, times=7)
    assert offers(party) == {1: "Mum"}
    party.tap(1, times=4)
    party.hold(1)
    assert (names(party), offers(party)) == (["Fox"], {})


def test_a_name_that_was_tapped_to_is_kept_when_somebody_else_starts_the_game():
    party = with_family()
    party.tap(1, 2)
    party.tap(1)
    party.hold(2)
    assert names(party) == ["Mum", "Owl"]


def test_two_seats_that_hold_for_one_name_do_not_both_get_it():
    party = with_family()
    party.tap(1, 5)
    party.tap(1, 5)
    party.hold(1, 5)
    assert names(party) == ["Mum", "Lynx"] and offers(party) == {5: "Dad"}
    assert party.view.tip == "Somebody is already called Mum."


def test_an_offer_waits_while_another_seat_spells_a_new_name():
    party = with_family()
    party.tap(1, 5)
    party.tap(5, times=4)
    party.hold(5)
    assert party.is_at(Naming)
    party.choose(*"jo", "Done")
    assert names(party) == ["Fox", "Jo"] and offers(party) == {1: "Mum"}


def test_joining_from_the_demo_brings_the_offer_too():
    party = with_family()
    party.until(Attract)
    party.tap(2)
    assert offers(party) == {2: "Dad"}


def test_leaving_the_lobby_frees_the_name_and_the_seat():
    party = with_family()
    party.tap(1, 2)
    call(party, 1, "Kit")
    party.wait(8)
    party.choose("Players", "Kit", "Leave the game", "Back")
    party.tap(1)
    assert (names(party), offers(party)) == (["Fox", "Owl"], {1: "Kit"})
    assert not party.table.match.player_at(1).junior


def test_a_name_and_its_handicaps_are_learned_but_an_animal_is_not():
    party = Party(2)
    party.choose("Players", "Owl", "Junior", "Back", "Fox", "Name", "Mum", "Done", "Extra time")
    assert list(party.box.memory.regulars) == [Regular("Mum", 1, False, 15)]


def test_a_slip_that_is_put_right_is_not_remembered_but_a_player_who_has_played_is():
    party = Party(2)
    call(party, 1, "Gran")
    call(party, 2, "Mmu")
    call(party, 2, "Mum")
    party.start("WRD GEM")
    call(party, 1, "Uncle")
    assert [regular.name for regular in party.box.memory.regulars] == ["Uncle", "Mum", "Gran"]


def test_a_typed_name_finds_its_regular_in_any_case():
    party = with_family(Party(1))
    call(party, 1, "KIT")
    assert names(party) == ["Kit"] and party.table.match.player_at(1).junior


def test_borrowing_a_juniors_name_in_mid_race_gives_no_head_start():
    party = with_family(Party(3)).deal("ATSRENV")
    call(party, 2, "Kit")
    assert party.is_at(Open) and not party.table.match.player_at(2).junior
    assert party.box.memory.regulars.find("Kit").junior


def test_a_junior_seat_stays_one_without_making_a_junior_of_the_regular():
    party = with_family(Party(1, seating=Seating(juniors=[1])))
    call(party, 1, "Mum")
    assert party.table.match.player_at(1).junior and party.box.memory.regulars.find("Mum") == MUM


def test_a_phone_is_known_by_its_name_and_a_guest_or_a_passer_by_is_not_kept():
    party = with_family(PhoneParty(1))
    for name in ("kit", "", "Ann"):
        party.unseated(name)
    party.unseated("Troll").ask("leave")
    assert names(party) == ["Fox", "Kit", "Guest", "Ann"]
    assert party.table.match.players[1].extra_seconds == 30
    assert list(party.box.memory.regulars) == [Regular("Ann"), KIT, MUM, DAD]


@pytest.mark.parametrize("seed", range(4))
def test_random_input_among_offers_leaves_names_distinct_and_the_box_playable(seed):
    monkey = Monkey(with_family(Party(seed=seed)), seed)
    monkey.party.tap(1, 2, 3, 4, times=2)
    for _ in range(60):
        monkey.mash(2)
        assert len(set(names(monkey.party))) == len(names(monkey.party))
    monkey.finish()


def test_a_rude_name_is_never_offered():
    party = Party()
    party.box.memory.regulars.remember(Regular("Big Shit", 1))
    party.tap(1)
    assert offers(party) == {}
    party.choose("Players", "Fox", "Name")
    assert "Shit" not in repr(party.view)


def test_a_regular_is_forgotten_after_asking():
    party = with_family(Party(1))
    party.choose("Players", "Forget a regular", "Dad", "No, go back", "Dad", "Yes, forget them")
    assert list(party.box.memory.regulars) == [MUM, KIT]


def test_the_longest_absent_regular_makes_room():
    regulars = Regulars()
    for number in range(MOST_REGULARS + 1):
        regulars.remember(Regular(f"P{number}"))
    regulars.make_room()
    assert len(regulars) == MOST_REGULARS and regulars.find("P1") and not regulars.find("P0")


@pytest.mark.parametrize(("taps", "said"), [(1, "Seat 2, tap for Dad."), (3, "Seat 2: Mum.")])
def test_the_voice_reads_the_offer(taps, said):
    party = with_family(Audience("everything"))
    party.tap(2, times=taps)
    assert said in party.hear(5)
