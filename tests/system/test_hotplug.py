"""TVs and speakers come and go in a stand-in for /sys, while the real loop plays."""

import os
import shutil
from itertools import count

import pygame
import pytest

from appliance.games.add_letters.racing import Open
from appliance.screen import display
from appliance.screen.connectors import connected_tvs
from appliance.screen.display import NoDisplayError, open_display
from appliance.screen.sound import Speaker
from appliance.system.hotplug import Hotplug, SoundWatch, TvWatch
from appliance.system.notify import Notifier, Watchdog
from appliance.system.sound_cards import cards_to_try
from appliance.units import SECOND
from appliance.views.view import Status
from tests.flows.party import Party


class Room:
    """A Pi 4's sockets and cards, and the display that the box has open."""

    description = "a stand-in"

    def __init__(self, files):
        self._files, self._root, self._numbers = files, files({}), count()
        self._folders, self.refusing = {}, set()
        self.reopenings, self.cards_opened, self.has_picture = 0, [], True
        for name in "Headphones", "vc4hdmi0", "vc4hdmi1":
            self.add_card(name)
        self.tv(1)

    def tv(self, socket, edid="awake"):
        for each in 1, 2:
            state = {"status": "connected" if each == socket else "disconnected", "edid": edid}
            self._files({f"drm/card1-HDMI-A-{each}/{name}": state[name] for name in state})

    def add_card(self, name, bus="platform", streams="p"):
        number = next(self._numbers)
        folder = self._folders[name] = self._root / f"sound/card{number}"
        self._files({f"{folder}/id": name, f"{folder}/device/uevent": ""})
        (folder / "device/subsystem").symlink_to(f"../bus/{bus}")
        for stream in (f"pcmC{number}D0{way}" for way in streams):
            self._files({f"{folder}/{stream}": "", f"snd/{stream}": ""})

    def remove_card(self, name):
        shutil.rmtree(self._folders[name])

    def reopen(self):
        if not self.has_picture:
            raise NoDisplayError("No picture")
        self.reopenings += 1


@pytest.fixture
def room(files, monkeypatch):
    room, start_mixer = Room(files), pygame.mixer.init

    def start(*given, **named):
        device = os.environ.get("AUDIODEV")
        room.cards_opened.append(card := device and device.removeprefix("sysdefault:CARD="))
        if card in room.refusing:
            raise pygame.error("ALSA: Couldn't open audio device")
        start_mixer(*given, **named)

    for name in ("ALSA_CARD", "AUDIODEV"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("appliance.screen.sound.ALSA_SETTINGS", files({}) / "asound.conf")
    monkeypatch.setattr(pygame.mixer, "init", start)
    pygame.display.init()
    yield room
    pygame.mixer.quit()
    pygame.display.quit()


def party_in(room, expect_delay=lambda: None):
    party = Party(4)
    party.box.sound.chooses_output = True
    party.speaker = Speaker(5, opens=False)
    party.sound = SoundWatch(party.speaker, "auto", expect_delay)
    party.app.tasks.append(Hotplug(TvWatch(room, connected_tvs(), expect_delay), party.sound))
    return party


def watch(party, seconds=2):
    """The real loop turns at least 20 times a second, but the simulated one only when it must."""
    for _ in range(seconds * 4):
        party.wait(0.25)
        party.app.turn()


def test_a_tv_that_wakes_gets_a_new_picture_and_the_sound(room):
    room.tv(1, edid="")
    room.refusing = {"vc4hdmi0"}
    party = party_in(room)
    assert party.speaker.output == "Headphone jack"
    room.refusing = set()
    for edid in "half", "", "awake":
        room.tv(1, edid)
        party.wait(0.3)
        party.app.turn()
    watch(party, 10)
    assert (room.reopenings, party.speaker.output) == (1, "TV")


def test_no_race_is_run_and_no_clock_runs_while_the_cable_is_moved(room):
    party = party_in(room).deal("atsr")
    room.tv(None)
    watch(party, 1)
    stopped_at = party.table.now
    assert party.scene.title == "Paused" and not party.table.lamps().armed
    party.hold(party.host)  # it was meant for the game
    party.race({2: 0, 3: 5})
    room.tv(2)
    watch(party, 60)
    assert (room.reopenings, room.cards_opened[-1]) == (1, "vc4hdmi1")
    assert party.table.now == stopped_at and party.table.paused_step
    party.hold(party.host)
    assert not party.table.lamps().armed  # a fresh, random pause comes first
    party.until(Open)
    assert (party.queue, party.status(2)) == ([], Status.NONE)
    party.race({3: 0, 2: 5})
    party.enter("star")
    assert party.scores == {3: 4}


def test_a_claim_outlasts_the_dark(room):
    party = party_in(room).deal("atsr")
    party.tap(2)
    room.tv(2)
    watch(party, 30)
    party.hold(party.host)
    party.enter("star")
    assert party.scores == {2: 4}


def test_the_same_tv_coming_back_is_not_reopened(room):
    """A receiver may blink at each change of mode, and that would never end."""
    party = party_in(room)
    for socket in None, 1:
        room.tv(socket)
        watch(party)
    assert (room.reopenings, party.speaker.output) == (0, "TV")


def test_a_display_that_does_not_open_is_tried_again(room, caplog):
    party = party_in(room)
    room.has_picture = False
    room.tv(2)
    watch(party, 9)
    room.tv(1)
    watch(party, 9)
    room.has_picture = True
    watch(party, 3)
    assert (room.reopenings, caplog.messages.count("No picture")) == (1, 2)


def test_a_late_usb_speaker_is_used_and_the_voice_goes_on(room):
    party = party_in(room).deal("atsr")
    party.speaker.speak(bytes(400_000))
    room.add_card("Speaker", "usb")
    watch(party)
    assert party.table.paused_step and party.speaker.output == "USB speaker"
    assert not party.speaker.is_speaking  # or the voice would wait for it
    party.speaker.speak(bytes(400_000))
    assert pygame.mixer.get_busy()
    room.remove_card("Speaker")
    watch(party)
    assert room.cards_opened == ["vc4hdmi0", "Speaker", "vc4hdmi0"]
    assert "AUDIODEV" not in os.environ


@pytest.mark.parametrize(
    ("line", "opened"), [("pcm.!default dac", None), ("# pcm.!default dac", "vc4hdmi0")]
)
def test_the_owners_default_device_stands(room, files, line, opened):
    files({"asound.conf": line})
    party_in(room)
    assert room.cards_opened == [opened]


@pytest.mark.parametrize("streams", ["c", "cp"])
def test_a_usb_microphone_disturbs_nobody(room, streams):
    party = party_in(room).deal("atsr")
    room.add_card("Microphone", "usb", streams)
    watch(party)
    assert party.is_at(Open) and room.cards_opened == ["vc4hdmi0"]


def test_a_device_that_sdl_has_dropped_is_opened_again(room):
    party, window = party_in(room), open_display((320, 240), fullscreen=False)
    pygame.event.post(pygame.event.Event(pygame.AUDIODEVICEREMOVED))
    window.events()
    watch(party)
    assert (room.cards_opened, party.speaker.problem) == (["vc4hdmi0"] * 2, "")


def test_a_card_that_refuses_is_retried_seldom_and_never_in_a_race(room):
    party = party_in(room).deal("atsr")
    room.refusing = {"Speaker"}
    room.add_card("Speaker", "usb")
    watch(party, 100)
    tries = room.cards_opened.count("Speaker")
    assert 3 <= tries <= 6
    room.refusing = set()
    party.hold(party.host)
    watch(party, 40)
    assert room.cards_opened.count("Speaker") == tries and not party.table.paused_step
    party.pause()
    watch(party)
    assert party.speaker.output == "USB speaker"


def test_options_choose_the_output_and_a_missing_one_is_told(room):
    party = party_in(room)
    party.choose("Options", "Sound", "Sound from", "Headphone jack")
    watch(party)
    assert (room.cards_opened[-1], party.sound.notices()) == ("Headphones", [])
    party.choose("Sound from", "USB speaker")
    watch(party)
    assert party.sound.notices() == ["USB speaker: no sound. Using: TV"]


def test_the_watchdog_waits_until_the_next_frame_is_drawn(room, systemd):
    watchdog = Watchdog(Notifier(), lambda: True)
    party = party_in(room, watchdog.expect_delay)
    party.app.tasks.append(watchdog)
    room.tv(2)
    party.app.turn()
    party.clock.advance_to(party.clock() + 2 * SECOND)
    party.app.turn()
    assert room.reopenings == 1
    assert {message["WATCHDOG_USEC"] for message in systemd.messages()} == {"60000000"}
    party.app.turn()
    assert systemd.messages()[0]["WATCHDOG_USEC"] == "15000000"


def test_the_owners_card_and_a_pi_with_one_socket(room, monkeypatch):
    room.remove_card("vc4hdmi0")
    room.add_card("vc4hdmi")
    assert cards_to_try("auto", connected_tvs())[0].name == "vc4hdmi"
    monkeypatch.setenv("ALSA_CARD", "Headphones")
    assert cards_to_try("auto", connected_tvs())[0].name == "Headphones"
    assert cards_to_try("tv", connected_tvs())[0].name == "vc4hdmi"


def test_a_real_window_survives_a_failed_reopening(room, monkeypatch):
    window, view = open_display((320, 240), fullscreen=False), Party(2).view
    window.draw(view, 0)
    with monkeypatch.context() as broken, pytest.raises(NoDisplayError):
        broken.setenv("SDL_VIDEODRIVER", "none-such")
        window.reopen()
    window.draw(view, 0)
    assert window.events() == []
    window.reopen()
    assert window.draw(view, 0) and any(pygame.display.get_surface().get_at((9, 9))[:3])


@pytest.mark.parametrize(
    ("console", "preferred", "size"),
    [
        ((1024, 768), "1920x1080", (1920, 1080)),
        ((1024, 768), "3840x2160", (1920, 1080)),
        ((1024, 768), "", (1024, 768)),
        ((1280, 720), "1920x1080", (1280, 720)),  # the owner has set the console's
        ((3840, 2160), "3840x2160", (1920, 1080)),
    ],
)
def test_the_picture_suits_the_tv(room, files, monkeypatch, console, preferred, size):
    files({"drm/card1-HDMI-A-1/modes": preferred})
    monkeypatch.setattr(pygame.display, "list_modes", lambda: [(3840, 2160), (1920, 1080)])
    assert display._tv_size(console) == size
