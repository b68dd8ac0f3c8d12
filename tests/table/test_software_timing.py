"""Software timing is mentioned only in the lobby, at a close race, and in the match's record."""

import pytest

from appliance.buzzers.source import Precision
from appliance.games.add_letters.racing import Open
from appliance.history.export import export_match
from appliance.history.summary import summarise
from appliance.menus.attract import Attract
from appliance.screen.keyboard import SEAT_KEYS
from appliance.table.newcomers import JoinQuestion
from appliance.table.services import Seating
from appliance.units import MS
from tests.flows.party import Party
from tests.screen.test_layout import texts

SOFTWARE = dict.fromkeys(range(1, 13), Precision("software", 10 * MS))
KEYS = Seating(precisions=SOFTWARE, keys=SEAT_KEYS)
WIRED = Seating(precisions=SOFTWARE)


def mentions(party):
    return [text for text in texts(party.view) if "software" in text]


def test_a_laptops_lobby_greets_nobody_with_a_warning():
    assert Party(seating=KEYS).view.notices == Party(3, seating=KEYS).view.notices == ()


def test_the_lobby_says_so_but_the_menus_and_the_game_do_not():
    party = Party(3, seating=WIRED)
    assert mentions(party) == ["Buzzers are software-timed: dead heat within 10 ms"]
    party.choose("Options")
    assert mentions(party) == []
    party.choose("Back")
    party.deal("ATSRENV").tap(2)
    assert mentions(party) == []


@pytest.mark.parametrize(
    ("seating", "margin_ms", "expected"),
    [
        (KEYS, 0.1, ["Keys are software-timed"]),
        (KEYS, 20, ["Keys are software-timed"]),
        (WIRED, 99, ["Buzzers are software-timed"]),
        (KEYS, 100, []),
        (Seating(), 20, []),
        (Seating(precisions={9: SOFTWARE[9]}), 20, []),  # nobody plays on that one
    ],
)
def test_a_close_race_says_so(seating, margin_ms, expected):
    party = Party(3, seating=seating).deal("ATSRENV")
    party.race({2: 0, 3: margin_ms})
    assert mentions(party) == expected


def test_the_demo_does_not():
    party = Party(seating=KEYS)
    party.until(Attract)
    assert mentions(party) == []
    assert party.table.step._demo.precision.timing == "kernel"  # so none of its races will either


def test_the_record_has_the_window_of_each_race_when_a_usb_buzzer_joins_midway():
    party = Party(3, seating=Seating(precisions={9: SOFTWARE[9]})).deal("ATSRENV")
    party.claim(2, "star")
    assert summarise(party.table.match).timing == "kernel"
    party.hold(9)
    party.hold(1)
    party.until(JoinQuestion)
    party.wait(1)
    party.tap(1)
    party.until(Open)
    party.race({2: 0, 9: 5})

    stages = export_match(party.table.match)["rounds"][0]["stages"]
    races = [race for stage in stages for race in stage["races"]]
    assert [race["dead_heat_ns"] for race in races] == [250_000, 10 * MS]
    assert [press["dead_heat"] for press in races[-1]["presses"]] == [True, True]
    assert summarise(party.table.match).timing == "software"
