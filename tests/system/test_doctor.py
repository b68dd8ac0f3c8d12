import os

import pygame
import pytest

from appliance.cli import main
from appliance.commands import doctor
from appliance.errors import BuzzwordError
from appliance.speech.hearing import trial
from appliance.speech.hearing.messages import CannotHearError, Deafness
from appliance.speech.hearing.trial import HearingTrial
from appliance.system import hotspot, speech, unit
from appliance.table.hearing import Guess
from appliance.units import MS, SECOND
from appliance.views.scenes import Check


@pytest.fixture(autouse=True)
def plain_machine(tmp_path, monkeypatch, programs):
    """Whatever machine runs the tests, and whatever it keeps /tmp on."""
    monkeypatch.setattr(unit, "INSTALLED", tmp_path / "buzzword.service")
    monkeypatch.setattr(unit, "BOOTED", tmp_path)
    monkeypatch.setattr(doctor, "check_storage", lambda _: Check("Storage", "Plenty"))


@pytest.fixture
def examine(settings_file, capfd):
    def run(*options):
        status = main(["doctor", "--config", str(settings_file), *options])
        return status, "".join(capfd.readouterr())

    return run


@pytest.fixture
def service(programs):
    def install(state="active", status="Playing", restarts=0, enabled="enabled"):
        unit.INSTALLED.touch()
        lines = f"ActiveState={state}\nStatusText={status}\nNRestarts={restarts}"
        programs("systemctl", f"echo '{lines}\nUnitFileState={enabled}'")

    return install


@pytest.fixture
def busy_pins(settings_file, monkeypatch):
    def refuse(*_, **__):
        raise BuzzwordError("Cannot use GPIO 4.\nStop whatever holds it.")

    settings_file.write_text('pin_factory = "lgpio"\n')
    monkeypatch.setattr(doctor, "open_buzzers", refuse)


def test_a_sound_laptop_has_no_faults(examine):
    status, report = examine()
    assert (status, report.splitlines()[-1]) == (0, "No faults found.")
    assert "Keys are timed by software" in report


def test_broken_settings_are_a_finding_and_the_rest_is_still_checked(examine, settings_file):
    settings_file.write_text("\nruonds = 3\n")
    status, report = examine()
    assert (status, report.splitlines()[-1]) == (1, "1 fault found.")
    assert "line 2: unknown key" in report and "Display" in report
    assert "Timing" not in report


def test_a_broken_word_list_is_a_finding(examine, settings_file):
    settings_file.with_name("words.txt").write_bytes(bytes(range(256)))
    settings_file.write_text('pin_factory = "keys"\nword_list = "words.txt"\n')
    assert "FAULT Words" in examine()[1]


def test_no_display_and_no_sound_come_with_fixes(examine, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    report = examine()[1]
    assert "FAULT Display" in report and "Connect a screen" in report
    assert "FAULT Sound" in report and "Connect a TV or speaker" in report


def test_pins_that_cannot_be_opened_come_with_their_fix(examine, busy_pins):
    assert "FAULT Buzzers   Cannot use GPIO 4.\n                Stop whatever" in examine()[1]


def test_pins_that_the_service_holds_are_no_fault(examine, busy_pins, service):
    service()
    status, report = examine()
    assert (status, "sudo systemctl stop buzzword" in report) == (0, True)


def test_a_stopped_service_leaves_the_devices_to_be_tried(examine, service):
    service(state="inactive")
    status, report = examine()
    assert (status, "Timing" in report) == (0, True)


@pytest.mark.parametrize(
    ("how", "fix"),
    [
        ({"status": "Waiting for a TV. No kmsdrm."}, "Switch the TV on"),
        ({"status": "Buzzword cannot start. Cannot use GPIO 4"}, "GPIO 4\n"),
        ({"restarts": 3}, "journalctl"),
        ({"state": "failed"}, "journalctl"),
        ({"enabled": "disabled"}, "systemctl enable"),
    ],
)
def test_an_unwell_service_is_a_fault(examine, service, how, fix):
    service(**how)
    status, report = examine()
    assert (status, "FAULT Service" in report, fix in report) == (1, True, True)


def test_a_desktop_is_named_and_the_cable_is_not_blamed(examine, service, programs):
    service(status="Waiting for a TV")
    waiting = "ActiveState=active\nStatusText=Waiting for a TV\nNRestarts=0\nUnitFileState=enabled"
    programs(
        "systemctl",
        f"case $2 in display-manager*) echo ActiveState=active;; *) echo '{waiting}';; esac",
    )
    report = examine()[1]
    assert "FAULT Service   A desktop is running" in report and "install --console" in report
    assert "cable" not in report


def test_alsa_complains_to_nobody(examine, monkeypatch, hearing):
    def complain(then):
        return lambda *given, **named: os.write(2, b"ALSA lib pcm.c") and then(*given, **named)

    hearing(Deafness.NO_MICROPHONE)
    monkeypatch.setattr(pygame.mixer, "init", complain(pygame.mixer.init))
    monkeypatch.setattr(trial, "try_hearing", complain(trial.try_hearing))
    report = examine()[1]
    assert "ALSA" not in report and "say one of" in report


@pytest.mark.parametrize(
    ("radio", "active", "line"),
    [
        ("disabled", "lo", "FAULT Hotspot   The Wi-Fi radio is off"),
        ("enabled", "Home", "FAULT Hotspot   Not running"),
        ("enabled", "lo\nbuzzword-hotspot", "      Hotspot   Running, with room for 7 phones"),
    ],
)
def test_the_hotspot_is_checked(examine, programs, settings_file, radio, active, line):
    programs("nmcli", f"case $3 in radio) echo {radio};; *) echo '{active}';; esac")
    assert "Hotspot" not in examine()[1]
    hotspot.main(settings_file, ["Buzzword-abcd", "23456789"])
    assert line in examine()[1]


def test_the_loopback_test_asks_for_the_service_to_stop(examine, busy_pins, service):
    service()
    status, report = examine("--loopback")
    assert (status, "sudo systemctl stop buzzword" in report) == (2, True)


def test_the_loopback_test_refuses_keys(examine):
    status, report = examine("--loopback")
    assert (status, "needs a Raspberry Pi" in report) == (2, True)


@pytest.fixture
def hearing(settings_file, monkeypatch):
    """Speech is installed, and the trial of the microphone ends as the test says."""

    def install(outcome, listening="on"):
        monkeypatch.setattr("appliance.system.speech.check_priority", list)

        def try_hearing(_settings, _seconds, on_ready):
            on_ready()
            if isinstance(outcome, Deafness):
                raise CannotHearError(outcome)
            return outcome

        settings_file.write_text(f'pin_factory = "keys"\nlistening = "{listening}"\n')
        monkeypatch.setattr(trial, "try_hearing", try_hearing)

    monkeypatch.setattr(speech, "MODULES", ())
    monkeypatch.setattr(speech, "find_library", lambda name: name)
    monkeypatch.setattr("appliance.speech.models.HEARING_FILES", ())
    return install


def test_it_shows_the_level_tries_a_word_and_times_it(examine, hearing):
    hearing(HearingTrial("USB mic", 0.62, Guess("star", True, (), 410 * MS), 120 * MS))
    status, report = examine()
    assert status == 0 and "say one of: STAR" in report
    assert "USB mic, peak level 62%" in report and "STAR, sure, 0.41 s" in report
    assert "0.12 s to score a word" in report


def test_a_slow_listener_is_a_fault_but_a_quiet_room_is_not(examine, hearing):
    hearing(HearingTrial("USB mic", 0.02, None, 9 * SECOND))
    report = examine()[1]
    assert "None heard" in report and "FAULT Speed" in report and "1 fault found" in report


@pytest.mark.parametrize(("listening", "status"), [("off", 0), ("on", 1), ("ask", 1)])
def test_no_microphone_is_a_fault_only_while_listening_is_on(examine, hearing, listening, status):
    hearing(Deafness.NO_MICROPHONE, listening)
    found, report = examine()
    assert found == status and "no microphone" in report


def test_the_microphone_is_left_to_a_running_service(examine, hearing, service):
    hearing(Deafness.NO_MICROPHONE)
    service()
    status, report = examine()
    assert status == 0 and "say one of" not in report


def test_a_voice_without_the_extra_is_a_fault(examine, settings_file, monkeypatch):
    monkeypatch.setattr(speech, "MODULES", ("none_such",))
    assert examine()[0] == 0
    settings_file.write_text('pin_factory = "keys"\nvoice = "calls"\n')
    assert "FAULT Speech    The speech extra is not installed" in examine()[1]
