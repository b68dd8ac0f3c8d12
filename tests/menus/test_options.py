"""Options: short lists, and one hold to leave them."""

import pytest

from appliance.games.add_letters.racing import Open
from appliance.menus.lobby import Lobby
from appliance.menus.pause import PauseMenu
from appliance.menus.results import Finale, RoundResult
from appliance.table.preferences import Preferences
from appliance.views.cues import Cue
from tests.bench.menus import errands
from tests.flows.party import Party

MOST_LINES = 8  # as many as the screen shows without scrolling
DEEP = ("Options", "Clocks", "Card clock")


def labels(party):
    return [item.label for item in party.scene.choices.items]


def change_every_line(party):
    title = party.scene.title
    assert len(labels(party)) <= MOST_LINES
    for label, value, _ in party.scene.choices.items[1:]:
        if label == "House words":
            continue
        party.choose(label)
        if not value:  # a group
            change_every_line(party)
        elif label == "Volume":
            party.choose("Louder", "Back")
        elif party.scene.title == label:  # a list of values
            party.tap(1)
            party.hold(1)
        if party.scene.title == "The word list":
            party.tap(1)
        assert party.scene.title == title
    party.choose("Back")


def test_every_preference_is_in_a_short_list_and_can_be_changed():
    party = Party(2)
    party.box.sound.chooses_output = True
    before = party.box.preferences
    party.choose("Options")
    change_every_line(party)
    pairs = zip(Preferences._fields, before, party.box.preferences, strict=True)
    assert {field for field, old, new in pairs if old == new} <= {"game", "hints"}


def test_a_choice_of_two_changes_in_place():
    party = Party(2)
    party.choose("Options", "Speech and phones", "Phones")
    assert party.box.preferences.phones and party.table.step.selection().value == "On"
    party.hold(1)
    assert not party.box.preferences.phones


@pytest.mark.parametrize(
    ("volume", "label", "level"),
    [(7, "Quieter", "6"), (0, "Quieter", "Off"), (10, "Louder", "10"), (7, "Off", "Off")],
)
def test_the_volume_is_heard_at_each_change_and_stops_at_its_ends(volume, label, level):
    party = Party(2, volume=volume)
    party.choose("Options", "Volume", label)
    assert (party.scene.title, party.box.cues[-1]) == (f"Volume: {level}", Cue.CHIME)


def test_a_group_names_what_is_in_it():
    party = Party(2)
    party.choose("Options", "Speech and phones", "Back")
    assert party.scene.caption == "Listening, voice, phones."


def test_a_clock_from_the_settings_file_is_offered_too():
    party = Party(2, stage_seconds=33)
    party.choose(*DEEP)
    assert party.table.step.selection().label == "33 s"


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_a_long_hold_goes_to_the_lobby_with_its_players_and_changes_nothing(depth):
    party = Party(3)
    party.choose("Players", "Owl", "Junior", "Back", "Back")
    slots, preferences = party.scene.slots, party.box.preferences
    party.choose(*DEEP[:depth])
    party.tap(2)
    assert party.view.prompts[-1].action == "go to the lobby"
    party.lean(2, seconds=4)
    assert party.is_at(Lobby) and party.scene.choices.selected == 0
    assert (party.scene.slots, party.box.preferences) == (slots, preferences)


@pytest.mark.parametrize("path", [(), DEEP, ("Correct a score", "Owl")])
def test_a_long_hold_resumes_a_paused_match(path):
    party = Party(3).deal("ATSRENV")
    party.claim(2, "star")
    party.until(Open)
    party.pause()
    party.choose(*path)
    party.lean(2, seconds=3.2)
    assert party.table.paused_step
    party.lean(1, seconds=4.5)
    party.until(Open)
    assert (party.scores, party.table.flow.stage.size) == ({2: 4}, 4)


def test_a_long_hold_returns_to_the_finale():
    party = Party(3).deal("ATSRENV")
    party.pause()
    party.choose("End the match", "Yes, end it")
    party.pause()
    party.choose(*DEEP)
    party.lean(2, seconds=3.2)
    assert party.is_at(Finale)


def test_between_rounds_a_long_hold_still_pauses():
    party = Party(3).deal("RTEWZ")
    party.until(RoundResult)
    party.choose(*DEEP)
    party.pause()
    assert party.is_at(PauseMenu)


def test_a_long_hold_does_nothing_once_the_keyboard_has_left_its_menu():
    party = Party(2)
    party.choose(*DEEP)
    party.switch(1, True)
    party.wait(0.1)
    party.key("escape")
    party.wait(4)
    assert party.scene.title == "Clocks"


def test_no_common_errand_takes_more_than_21_presses_on_a_buzzer():
    assert [name for name, host in errands() if host.presses > 21] == []
