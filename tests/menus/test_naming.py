"""Spelling a name."""

import pytest

from appliance.match.players import INNOCENT_NAMES
from appliance.menus.naming import Naming
from appliance.menus.ready_names import FIRST_NAMES, READY_NAMES
from appliance.screen.keyboard import BuzzerKey, Typed
from appliance.table.services import Seating
from tests.flows.party import Party
from tests.speech.speaking.audience import Audience


def naming(party=None):
    party = party or Party(2)
    party.choose("Players", "Fox", "Name")
    return party


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        (["Mum"], "Mum"),
        ([*"phi", "Philip"], "Philip"),
        ([*"xq"], "Xq"),
        ([*"zoe", *["Accent"] * 4], "Zoë"),
        (["e", "Accent", *"a"], "Éa"),
        ([*"jo", "Hyphen", *"o", "Apostrophe", *"d"], "Jo-O'D"),
        ([*"mcd", "Capital"], "McD"),
        (["u", "Uncle", "Space", *"al"], "Uncle Al"),
        ([*"mx", "Delete", "Mum", "Delete", "o"], "Mo"),
    ],
)
def test_any_name_by_buzzer(keys, name):
    party = naming()
    party.choose(*keys, "Done")
    assert party.table.match.player_at(1).name == name


def test_mum_is_two_holds_away():
    party = naming()
    party.hold(1)
    party.hold(1)
    assert party.scene.title == "Mum"


def test_a_name_in_use_is_refused_and_back_keeps_the_old_one():
    party = naming()
    party.choose(*"owl", "Done")
    assert party.is_at(Naming) and party.scene.caption == "Somebody is already called Owl."
    party.choose("Back")
    assert party.scene.title == "Fox"


def test_a_name_stops_at_sixteen_characters():
    party = naming()
    party.send(Typed("a" * 20))
    party.choose("b", "Done")
    assert party.scene.title == "a" * 16


def test_a_laptops_keys_work_the_speller_until_somebody_types():
    party = naming(Party(2, seating=Seating(keys={1: "1", 2: "4"})))
    party.send(BuzzerKey(1, True), Typed("1"))
    party.wait(0.1)
    party.send(BuzzerKey(1, False))
    party.wait(0.1)
    assert (party.scene.text, party.scene.choices.selected) == ("", 1)
    party.send(Typed("Joe"))
    party.key("backspace", "enter")
    assert party.scene.title == "Jo"


def test_no_ready_name_is_offensive(words):
    offered = set(READY_NAMES + FIRST_NAMES) - INNOCENT_NAMES
    assert [name for name in offered if words.is_offensive(name.lower())] == []


def test_the_voice_reads_the_letters_so_far_and_the_key():
    party = naming(Audience("everything", 2))
    party.choose(*"sa")
    assert "S, A. M, for Mike." in party.hear(10)
