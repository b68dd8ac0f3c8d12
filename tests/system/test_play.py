"""`buzzword play` as a process, with a stand-in for systemd."""

import subprocess
import sys
from contextlib import contextmanager
from threading import Event

import pytest

from appliance.commands.play import open_app
from appliance.settings import load_settings
from appliance.speech.hearing.messages import Deafness
from appliance.speech.speaking.serving import NO_EXTRA
from tests.speech.hearing.test_ears import FakeChild


@contextmanager
def playing(settings_file):
    command = [sys.executable, "-m", "appliance", "play", "--config", settings_file]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as box:
        try:
            yield box
        finally:
            box.kill()


@pytest.fixture
def as_service(monkeypatch):
    monkeypatch.setenv("BUZZWORD_SERVICE", "1")


def test_being_told_to_stop_closes_the_journal(systemd, settings_file, tmp_path):
    log = tmp_path / "data/journal.sqlite3-wal"
    with playing(settings_file) as box:
        systemd.wait_for_status("Playing")
        assert log.exists()
        box.terminate()
        assert box.wait() == 0
    assert not log.exists()


def test_the_service_starts_once_its_settings_are_fixed(as_service, systemd, settings_file):
    sound = settings_file.read_text()
    settings_file.write_text(sound + "ruonds = 3\n")
    with playing(settings_file):
        assert "line 2: unknown key" in systemd.wait_for_status("Buzzword cannot start")
        settings_file.write_text(sound)
        systemd.wait_for_status("Playing")


def test_the_service_stops_cleanly_while_it_waits(as_service, systemd, settings_file, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    with playing(settings_file) as box:
        systemd.wait_for_status("Waiting for a TV")
        box.terminate()
        assert box.wait() == 0


def test_from_a_terminal_broken_settings_are_a_line_and_status_2(systemd, settings_file):
    settings_file.write_text("ruonds = 3\n")
    with playing(settings_file) as box:
        (line,) = box.communicate()[1].splitlines()
    assert (box.returncode, "Did you mean rounds?" in line) == (2, True)


def test_on_a_laptop_the_menu_only_quits(settings_file, programs):
    with open_app(load_settings(settings_file), Event()) as app:
        box = app.table.services.box
        assert (box.switch_off_label(), box.switch_off(), box.is_on) == ("Quit", "", False)


def test_the_service_asks_logind_to_switch_off(as_service, settings_file, programs, tmp_path):
    programs("busctl", f'echo "$@" > {tmp_path}/asked')
    with open_app(load_settings(settings_file), Event()) as app:
        assert app.table.services.box.switch_off().startswith("Switching off")
    assert (tmp_path / "asked").read_text().endswith("login1.Manager PowerOff b false\n")


@pytest.mark.parametrize(
    ("busctl", "cause"), [("echo Access denied >&2; exit 1", "Access denied"), (None, "be run")]
)
def test_a_failure_to_switch_off_is_told(as_service, settings_file, programs, busctl, cause):
    if busctl:
        programs("busctl", busctl)
    with open_app(load_settings(settings_file), Event()) as app:
        news = app.table.services.box.switch_off()
        assert news.startswith("Cannot switch off") and cause in news
        assert app.table.services.box.is_on


def test_the_self_test_has_its_checks(settings_file):
    with open_app(load_settings(settings_file), Event()) as app:
        checks = app.table.services.devices.examine()
    assert [check.name for check in checks] == [
        "Board",
        "Timing",
        "Display",
        "Sound",
        "Storage",
        "Power",
    ]


def test_the_box_says_when_it_cannot_listen_or_speak(settings_file, monkeypatch):
    child = FakeChild()
    child.report = Deafness.NO_MICROPHONE
    monkeypatch.setattr("appliance.speech.hearing.ears.ChildProcess", lambda *_: child)
    monkeypatch.setattr("appliance.speech.speaking.child_voice.find_spec", lambda _: None)
    with open_app(load_settings(settings_file), Event()) as app:
        box = app.table.services
        box.prefer(box.preferences._replace(listening="on", voice="calls"))
        app.turn()
        assert {Deafness.NO_MICROPHONE.value, NO_EXTRA} <= set(box.box.notices())
