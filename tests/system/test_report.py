"""`doctor --report` on a box that has something private wherever it can."""

import json
import traceback
from pathlib import Path

import pygame
import pytest

from appliance.cli import main
from appliance.commands import doctor
from appliance.system import hotspot, unit
from appliance.system.report import FILE_NAME
from appliance.views.scenes import Check
from tests.history.evening import FINISHED, store

SECRETS = (
    "Zoë",
    "Quentin",
    "Smith",
    "hunter2",
    "forgotten",
    "482 913",
    "482913",
    "192.168",
    "Café",
)


def crash():
    try:
        raise KeyError("Quentin\nSmithError: code 482913")
    except KeyError:
        return traceback.format_exc().splitlines()


LOG = [
    "Buzzers: lgpio, kernel-timed.",
    "Quentin.txt: 120 words",
    "Smith",
    'Buzzword cannot start. /home/Quentin Smith/settings.toml, line 2: not "forgotten"',
    "Error handling request from 192.168.1.7",
    "Phones have stopped working: Code 482 913",
    *crash(),
    '  File "/home/Quentin/extra.py", line 3 in run',
    '  File "/opt/lib/site-packages/appliance/table/table.py", line 9 in tick',
    list("Zoë".encode("latin-1")),
]


@pytest.fixture
def report(tmp_path, monkeypatch, programs):
    home = tmp_path / "Quentin Smith"
    home.mkdir()
    monkeypatch.chdir(home)
    monkeypatch.setattr(unit, "INSTALLED", tmp_path / "buzzword.service")
    monkeypatch.setattr(unit, "BOOTED", tmp_path)
    entries = [
        {"_PID": "1", "MESSAGE": "buzzword.service: Watchdog timeout (limit 15s)!"},
        {"_PID": "1", "MESSAGE": "override.conf:2: Invalid assignment, ignoring: hunter2"},
        *({"_PID": "70", "MESSAGE": line, "_BOOT_ID": "b"} for line in LOG),
    ]
    lines = (json.dumps({**entry, "_HOSTNAME": "Quentin"}) for entry in entries)
    (tmp_path / "log").write_text("\n".join(lines))
    programs("journalctl", f"/bin/cat {tmp_path}/log")

    def write(settings, has_hotspot=False):
        path = home / "settings.toml"
        path.write_text(f'pin_factory = "keys"\n{settings}\n', encoding="utf-8")
        if has_hotspot:
            hotspot.main(path, ["Buzzword-Smith", "hunter2hunter2"])
        main(["doctor", "--report", "--config", str(path)])
        text = (home / FILE_NAME).read_text(encoding="utf-8")
        assert [secret for secret in SECRETS if secret.lower() in text.lower()] == []
        return text

    return write


def test_it_has_what_a_developer_needs_and_nothing_private(report, tmp_path):
    Path("data").mkdir()
    store(Path("data"), FINISHED)
    Path("Quentin.txt").write_text("star\nrats\n")
    text = report(
        'wifi_name = "Café"\nwifi_password = "hunter2 at home"\nword_list = "Quentin.txt"\n'
        'house_words = ["quentin"]\ndata_folder = "data"\nlisten = "192.168.1.2:80"\nrounds = 9',
        has_hotspot=True,
    )
    for useful in (
        f"pygame{'-ce' if hasattr(pygame, 'IS_CE') else ''} 2.",
        "rounds = 9",
        "Keys are timed by software",
        "Watchdog timeout",
        "Boot 2",
        "Buzzers: lgpio, kernel-timed.",
        "test_report.py, line",
        "KeyError (left out)",
        "appliance/table/table.py, line 9 in tick",
    ):
        assert useful in text


@pytest.mark.parametrize(
    "settings", ['rounds = "hunter2"', "hunter2 = 1", 'data_folder = "settings.toml"']
)
def test_a_fault_does_not_quote_the_settings(report, capsys, settings):
    assert "FAULT S" in report(settings)
    assert "Quentin" in capsys.readouterr().out  # the owner is still told everything


def test_nor_does_the_status_of_the_service(report, programs):
    unit.INSTALLED.touch()
    status = "StatusText=Buzzword cannot start. Unknown key hunter2"
    programs(
        "systemctl", f"echo 'ActiveState=active\n{status}\nNRestarts=0\nUnitFileState=enabled'"
    )
    assert "FAULT Service   Buzzword cannot start (left out)" in report("")


@pytest.mark.parametrize("name", ["Mic", "Keyboard", "USB", "Yet to come"])
def test_a_device_may_be_named_after_its_owner(report, monkeypatch, name):
    found = [Check(name, "Quentin's headset", "Unplug Quentin's headset.")]
    monkeypatch.setattr(doctor.checks, "check_keyboards", lambda _: found)
    assert f"FAULT {name}" in report("")


def test_it_says_when_it_could_not_read_the_log(report, programs):
    programs("journalctl", "echo No access for Quentin >&2; exit 1")
    assert "try sudo" in report("")
