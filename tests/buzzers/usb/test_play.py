"""The real game, with USB buzzers beside the header's."""

from contextlib import ExitStack, closing
from random import Random

import pytest

from appliance.match.moves import Left

pytest.importorskip("evdev")

from evdev import ecodes

from appliance.buzzers.buzzers import Buzzers
from appliance.buzzers.mock import MockHeader
from appliance.buzzers.pinmap import PinMap
from appliance.buzzers.usb.devices import UsbDevices
from appliance.buzzers.usb.seat_plan import SeatPlan
from appliance.buzzers.usb.source import UsbSource
from appliance.games.add_letters.racing import Open
from appliance.settings import Settings
from appliance.settings.usb import usb_seats_file
from appliance.storage.folder import DataFolder
from appliance.system.checks import check_usb
from appliance.table.preferences import Preferences
from appliance.units import MS
from tests.buzzers.usb.sockets import BUZZ, GAMEPAD, I_PAC, KEYBOARD, RED, Sockets
from tests.flows.party import Party
from tests.storage.helpers import live_box


class UsbParty(Party):
    def __init__(self, sockets, stack, pins, seed):
        settings = Settings(Preferences(dealer="shuffle"), pins=pins)
        folder = stack.enter_context(closing(DataFolder(settings.data_folder)))
        seats = folder.open(usb_seats_file(folder.path))
        self.usb = UsbDevices(look=sockets.look)

        def make_buzzers(clock):
            sockets.clock, header = clock, MockHeader(pins, clock)
            usb = UsbSource(self.usb, SeatPlan(pins.seats, seats.value, seats.keep))
            toss = Random(seed).random
            buzzers = Buzzers([header.source], usb=usb, header=header, clock=clock, toss=toss)
            return stack.enter_context(buzzers)

        def make_box(buzzers):
            return live_box(stack, settings, buzzers, folder)

        super().__init__(make_box=make_box, make_buzzers=make_buzzers)

    @property
    def seated(self):
        return [player.seat for player in self.table.match.seated]

    def wait(self, seconds):
        """Also does what the USB thread would."""
        self.usb.read()
        self.usb.look()
        super().wait(seconds)
        self.usb.light()

    def push(self, device, *codes, seconds=0.1):
        device.report(True, *codes)
        self.wait(seconds)
        device.report(False, *codes)
        self.wait(0.1)

    def start_by_keyboard(self):
        self.table.games_introduced.add(("add-letters", False))
        self.deck.deals = ["ATSR"]
        self.key("enter")
        self.until(Open)
        self.wait(0.1)


@pytest.fixture
def sockets(tmp_path, monkeypatch):
    return Sockets(tmp_path, monkeypatch)


@pytest.fixture
def switch_on(sockets):
    """Each call switches the last box off."""

    def switch_on(pins=None, seed=0):
        stack.close()
        return UsbParty(sockets, stack, pins or PinMap(), seed)

    with ExitStack() as stack:
        yield switch_on


def three_on_a_buzz_set(sockets, switch_on, seed=0):
    buzz, party = sockets.plug(BUZZ), switch_on(seed=seed)
    for red in RED:
        party.push(buzz, red)
    return buzz, party


def test_each_red_button_joins_and_lights_its_own_lamp(sockets, switch_on):
    party = switch_on()
    buzz = sockets.plug(BUZZ)
    party.wait(0.5)
    party.push(buzz, ecodes.BTN_TRIGGER_HAPPY2)
    party.push(buzz, RED[2])
    party.push(buzz, RED[0])
    assert (party.seated, buzz.lamps, party.lit) == ([11, 12], [True, False, True, False], set())


def test_a_gamepad_is_one_seat_and_an_encoder_many_but_a_keyboard_is_left_alone(sockets, switch_on):
    pad, board, keyboard = (sockets.plug(device) for device in (GAMEPAD, I_PAC, KEYBOARD))
    party = switch_on(PinMap((4, 5), ()))
    party.push(pad, ecodes.BTN_A, ecodes.BTN_B)
    party.push(board, ecodes.KEY_LEFTCTRL, ecodes.KEY_ENTER)
    assert party.seated == [3, 4, 5]
    assert (board.is_grabbed, pad.is_grabbed, keyboard.is_open) == (True, False, False)


def test_there_are_twelve_seats_in_all(sockets, switch_on):
    board, party = sockets.plug(I_PAC), switch_on()
    party.tap(1, 2, 3)
    for key in range(30, 40):
        party.push(board, key)
    assert party.seated == list(range(1, 13))
    assert "No seat is free for another USB buzzer" in party.view.notices


def test_a_match_with_a_usb_seat_has_a_wide_window_and_says_so(sockets, switch_on):
    pad, party = sockets.plug(GAMEPAD), switch_on()
    party.tap(1, 2)
    party.push(pad, ecodes.BTN_A)
    assert party.view.notices == ("USB buzzers are polled: dead heat within 12 ms",)
    party.start_by_keyboard()
    party.switch(2, True)
    party.wait(0.009)
    party.push(pad, ecodes.BTN_A)
    finish = party.scene.finish
    assert finish.headline.startswith("Dead heat") and finish.caveat == "USB buzzers are polled"


def test_a_table_of_wired_seats_keeps_its_window_whatever_is_plugged_in(sockets, switch_on):
    three_on_a_buzz_set(sockets, switch_on)
    party = switch_on()
    party.tap(1, 2, 12)
    assert not party.view.notices
    party.start_by_keyboard()
    party.switch(12, True)
    party.switch(2, True, party.clock() + 3 * MS // 10)
    party.wait(0.007)
    assert (party.scene.finish.headline, party.lit) == ("Zebra by 0.30 ms", {12})


def test_presses_in_one_report_are_settled_by_a_toss(sockets, switch_on):
    winners = set()
    for seed in range(6):
        buzz, party = three_on_a_buzz_set(sockets, switch_on, seed)
        party.start_by_keyboard()
        party.push(buzz, *RED)
        assert party.scene.finish.headline.startswith("Dead heat")
        assert buzz.lamps.index(True) == 12 - party.queue[0] and sum(buzz.lamps) == 1
        winners.add(party.queue[0])
        party.table.end_match()
        buzz.is_plugged_in = False
    assert winners == {11, 12}


def test_an_unplugged_set_is_its_seats_fault_until_it_returns_to_any_socket(sockets, switch_on):
    buzz, party = three_on_a_buzz_set(sockets, switch_on)
    party.start_by_keyboard()
    buzz.report(True, RED[2])  # the gamemaster, whose hold would move on
    party.wait(1)
    buzz.is_plugged_in = False
    party.wait(1)
    assert party.is_at(Open) and party.buzzers.is_healthy and not buzz.is_open
    assert party.view.notices == ("Faulty buzzers: seats 10, 11, 12",)
    party.tap(12)
    assert not party.queue
    buzz = sockets.plug(BUZZ, socket=2)
    party.wait(1)
    party.push(buzz, RED[1])
    assert (party.queue, party.view.notices) == ([11], ())


def test_another_model_does_not_inherit_an_unplugged_sets_seats(sockets, switch_on):
    buzz, party = three_on_a_buzz_set(sockets, switch_on)
    buzz.is_plugged_in = False
    party.wait(1)
    pad = sockets.plug(GAMEPAD)
    party.wait(1)
    assert party.view.notices[0] == "Faulty buzzers: seats 10, 11, 12"
    party.push(pad, ecodes.BTN_A)
    assert party.seated == [9, 10, 11, 12]


def test_a_seat_is_free_again_once_its_player_and_buzzer_have_gone(sockets, switch_on):
    pad, party = sockets.plug(GAMEPAD), switch_on()
    party.push(pad, ecodes.BTN_A)
    pad.is_plugged_in = False
    party.wait(1)
    assert "Seat 12 is unplugged" in party.view.notices
    party.table.record(Left(1))
    party.wait(0.1)
    party.wait(0.1)
    party.tap(12)
    assert (party.seated, party.view.notices) == ([12], ())


def test_after_a_restart_every_buzzer_has_its_seat(sockets, switch_on):
    buzz, party = three_on_a_buzz_set(sockets, switch_on)
    party.start_by_keyboard()
    party = switch_on()
    party.key("enter")
    party.until(Open)
    party.wait(0.1)
    party.push(buzz, RED[1])
    assert party.queue == [11]


def test_no_seat_changes_hands_while_a_match_waits_to_be_resumed(sockets, switch_on):
    pad, party = sockets.plug(GAMEPAD), switch_on()
    party.tap(1, 12)
    party.push(pad, ecodes.BTN_A)
    party.start_by_keyboard()
    spare, party = sockets.plug(I_PAC), switch_on()
    party.wait(0.1)
    party.push(spare, ecodes.KEY_A)
    party.tap(11)
    assert party.buzzers.usb.seats == {10, 11}


def test_lost_events_and_repeats_do_not_stick_a_button(sockets, switch_on):
    board, party = sockets.plug(I_PAC), switch_on()
    board.report(True, ecodes.KEY_A)
    party.wait(0.1)
    board.send(ecodes.EV_KEY, ecodes.KEY_A, 2)
    board.held.clear()
    board.send(ecodes.EV_SYN, ecodes.SYN_DROPPED, 0)
    party.wait(0.1)
    condition = party.buzzers.condition(12)
    assert (condition.presses, condition.is_pressed) == (1, False)


def test_a_press_from_before_the_lost_events_does_not_stick(sockets, switch_on):
    board, party = sockets.plug(I_PAC), switch_on()
    party.push(board, ecodes.KEY_A)
    board.send(ecodes.EV_SYN, ecodes.SYN_DROPPED, 0)
    board.send(ecodes.EV_KEY, ecodes.KEY_A, 1)  # reading the keys flushes its release
    party.wait(0.1)
    assert not party.buzzers.condition(12).is_pressed


def test_a_buzz_set_that_is_seen_before_its_lamps_gets_them(sockets, switch_on):
    buzz, party = sockets.plug(BUZZ, has_raw_node=False), switch_on()
    party.push(buzz, RED[0])
    buzz.add_raw_node()
    party.wait(0.5)
    assert buzz.lamps == [True, False, False, False]


def test_without_permission_the_fix_is_told_until_it_is_done(sockets, switch_on):
    party, buzz = switch_on(), sockets.plug(BUZZ)
    buzz.is_allowed = False
    party.wait(0.5)
    assert not party.view.notices  # udev may still be at work
    party.wait(0.5)
    assert "usermod -aG input" in party.view.notices[0]
    assert "usermod -aG input" in check_usb(party.buzzers)[0].fix
    buzz.is_allowed = True
    party.wait(0.5)
    assert not party.view.notices
    assert check_usb(party.buzzers) == [("USB", "Buzz! set; dead heat 12 ms", "")]
