"""The two boots of `appliance-arm64`. Each runs in the guest, which has a card and a speaker."""

import os
import platform
import subprocess
import sys
import time
from array import array
from pathlib import Path

from appliance.units import MS
from tests.virtual_pi import appliance_box as box
from tests.virtual_pi import appliance_speech as speech
from tests.virtual_pi import appliance_trial as plain
from tests.virtual_pi import uhid
from tests.virtual_pi.appliance_box import CLONE, OUT, SETTINGS, header, run, service, until
from tests.virtual_pi.header import Move

INSTALL = CLONE / "systemd/install"
CURRENT = Path("/opt/buzzword/current")
SPEAKER = OUT / "speaker.wav"  # the emulator adds to it whatever the sound card plays
AUDIBLE = 1000  # of 32,767
RACE_GAP = 50 * MS  # wide, since this guest's clock is not steady


def the_box_is_arm64_with_its_settings_on_fat():
    assert platform.machine() == "aarch64"
    assert run("findmnt", "--noheadings", "--output=FSTYPE", "--target", SETTINGS) == "vfat"


def it_is_upgraded_with_speech_while_it_runs():
    _go_online()
    release, settings, moves = CURRENT.resolve(), SETTINGS.read_text(), box.saved_match().moves
    old_process = service("MainPID")
    assert service("ActiveState") == "active"
    subprocess.run((INSTALL, "--speech"), check=True)
    assert CURRENT.resolve() != release
    assert not release.exists()
    assert service("MainPID") not in (old_process, "0")
    assert (SETTINGS.read_text(), box.saved_match().moves) == (settings, moves)


def the_old_match_resumes_and_a_race_scores():
    scores, earlier = box.scores(), len(box.presses())
    assert any(scores.values())
    gamemaster = box.saved_match().gamemaster.seat
    second, first = (seat for seat in plain.SEATS if seat != gamemaster)
    box.hold(1)  # Resume the match
    box.until_beats(3)
    until("both presses count", lambda: _race(first, second) or box.presses()[earlier + 1 :])
    assert [press.seat for press in box.presses()[earlier:]] == [first, second]
    box.until_lit(first)
    box.screenshot("race")
    box.tap(gamemaster)
    until("the claim is accepted", lambda: box.scores()[first] > scores[first])
    assert box.scores()[second] == scores[second]


def a_press_sounds_from_the_speaker():
    run("amixer", "--card=0", "set", "Master", "100%", "unmute")
    box.systemctl("restart")
    box.choose(1, 1)  # Start afresh
    until("the speaker is silent", lambda: not _loudest_during(lambda: time.sleep(3)))
    loudest = _loudest_during(lambda: box.tap(1) or box.until_lit(1) or box.until_beats(2))
    print(f"The loudest sample was {loudest}.")
    assert loudest > AUDIBLE


def a_buzz_set_joins_and_its_lamp_lights():
    buzz = uhid.HidDevice(uhid.BUZZ, socket=1)
    until("the box opens its lamps", lambda: buzz.answer() or "/dev/hidraw0" in _open_files())
    assert not any(buzz.lamps)
    box.until_beats(2)
    for closed in (True, False):
        buzz.report(closed, [0])
        time.sleep(0.25)
    until("its first lamp is lit", lambda: buzz.lamps == (True, False, False, False))
    box.screenshot("buzz")
    buzz.unplug()


def it_uninstalls_with_its_speech_models():
    run(INSTALL, "--uninstall")
    assert not any(path.exists() for path in (CURRENT, box.JOURNAL.with_name("speech")))
    assert SETTINGS.exists()
    assert any(box.scores().values())


def _go_online():
    """With the addresses of the emulator's own network."""
    (name,) = (path.name for path in Path("/sys/class/net").iterdir() if path.name != "lo")
    run("/run/busybox", "ifconfig", name, "10.0.2.15")
    run("/run/busybox", "route", "add", "default", "gw", "10.0.2.2")


def _race(first, second):
    header.play(
        [
            Move(at_ns + after_ns, seat, closed)
            for seat, at_ns in ((first, 0), (second, RACE_GAP))
            for closed, after_ns in ((True, 0), (False, 250 * MS))
        ]
    )
    box.until_beats(3)


def _loudest_during(action):
    with SPEAKER.open("rb") as recording:
        recording.seek(SPEAKER.stat().st_size // 2 * 2)
        action()
        played = recording.read()
    assert played, "The sound card is not playing"
    return max(array("h", played[: len(played) // 2 * 2]))


def _open_files():
    return {os.path.realpath(link) for link in Path("/proc", service("MainPID"), "fd").iterdir()}


STAGES = {
    "upgrade": (
        the_box_is_arm64_with_its_settings_on_fat,
        plain.the_service_reaches_the_lobby_as_its_own_user,
        plain.presses_join,
        plain.presses_start_a_match_and_score,
        it_is_upgraded_with_speech_while_it_runs,
    ),
    "play": (
        plain.the_service_reaches_the_lobby_as_its_own_user,
        the_old_match_resumes_and_a_race_scores,
        a_press_sounds_from_the_speaker,
        a_buzz_set_joins_and_its_lamp_lights,
        speech.a_word_is_heard_within_the_hardened_unit,
        speech.the_plain_unit_would_not_allow_it,
        speech.the_owner_can_check_the_models,
        plain.the_unit_is_clean_and_hardened,
        speech.the_service_plays_with_speech_switched_on,
        it_uninstalls_with_its_speech_models,
    ),
}

if __name__ == "__main__":
    box.run_trials(STAGES[sys.argv[1]])
