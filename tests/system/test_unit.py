"""The unit and the installer, as far as they can be checked without installing anything."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from appliance.system.notify import START_UP_ALLOWANCE
from appliance.system.programs import PATIENCE_SECONDS
from appliance.units import SECOND
from first_boot.set_up import REFUSED_FLAGS

SYSTEMD = Path(__file__).parents[2] / "systemd"
UNIT = SYSTEMD / "buzzword.service"

needs_systemd = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def seconds(setting):
    return int(re.search(f"^{setting}=(.*)", UNIT.read_text(), re.MULTILINE)[1])


@needs_systemd
def test_systemd_has_no_complaint(tmp_path):
    """`verify` insists that the program exists, and only warns of a misspelt setting."""
    copy = tmp_path / UNIT.name
    copy.write_text(UNIT.read_text().replace("/opt/buzzword/current/bin/buzzword", "/bin/true"))
    assert run("systemd-analyze", "verify", "--man=no", copy) == (0, "")


@needs_systemd
def test_no_other_unit_can_stop_the_game():
    helper = SYSTEMD / "buzzword-console.service"
    assert run("systemd-analyze", "verify", "--man=no", helper) == (0, "")
    assert "Conflicts=" not in UNIT.read_text()


@needs_systemd
def test_its_exposure_is_two_or_less():
    status, report = run("systemd-analyze", "security", "--offline=true", "--threshold=20", UNIT)
    assert status == 0, report


def test_the_program_and_the_unit_agree_on_time():
    assert seconds("TimeoutStartSec") * SECOND == START_UP_ALLOWANCE
    assert seconds("WatchdogSec") > PATIENCE_SECONDS


@needs_systemd
def test_speech_leaves_the_unit_clean_and_hardened(tmp_path):
    copy = tmp_path / UNIT.name
    text = UNIT.read_text().replace("/opt/buzzword/current/bin/buzzword", "/bin/true")
    copy.write_text(text + (SYSTEMD / "speech.conf").read_text())
    assert run("systemd-analyze", "verify", "--man=no", copy) == (0, "")
    status, report = run("systemd-analyze", "security", "--offline=true", "--threshold=20", copy)
    assert status == 0, report


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("bits", "memory_mb", "refusal"),
    [(64, 906, ""), (32, 3_800, "needs a 64-bit system"), (64, 416, "this box has 416 MB")],
)
def test_speech_is_refused_where_it_cannot_run(bits, memory_mb, refusal):
    script = f"""source "$0/steps.sh"; source "$0/speech.sh"
        getconf() {{ echo {bits}; }}; memory_mb() {{ echo {memory_mb}; }}
        step Checking check_speech_fits"""
    status, report = run("bash", "-c", script, SYSTEMD)
    assert refusal in report
    assert REFUSED_FLAGS[status] == "--speech" if refusal else status == 0
