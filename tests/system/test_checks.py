import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from appliance.buzzers.buzzers import Buzzers
from appliance.buzzers.mock import MockHeader
from appliance.buzzers.pinmap import PinMap
from appliance.buzzers.wiring import KEYS, RPIGPIO
from appliance.clock import SimulatedClock
from appliance.screen.sound import Speaker
from appliance.system.checks import check_board, check_power, check_sound, check_timing, examine
from appliance.system.seats import try_seats
from appliance.system.storage import check_storage
from appliance.system.voltage import Voltage
from appliance.units import SECOND
from tests.buzzers.rig import Rig, flips
from tests.history.evening import UNFINISHED, store, tamper
from tests.virtual_pi.header import chatter

ALARM = "hwmon1/in0_lcrit_alarm"
SENSORS = {"hwmon0/name": "other", "hwmon0/in0_lcrit_alarm": "1", "hwmon1/name": "rpi_volt"}


def test_the_board_is_named(tmp_path):
    (tmp_path / "device-tree").mkdir()
    (tmp_path / "device-tree/model").write_text("Raspberry Pi 5 Model B Rev 1.0\0")
    assert check_board(tmp_path).finding.startswith("Raspberry Pi 5 Model B Rev 1.0, ")


def test_software_timed_pins_are_a_fault_with_a_fix():
    with Buzzers([MockHeader(PinMap(), SimulatedClock(), RPIGPIO).source]) as buzzers:
        assert "lgpio" in check_timing(buzzers).fix


def test_keys_say_how_they_are_timed_but_are_no_fault():
    with Buzzers([MockHeader(PinMap(), SimulatedClock(), KEYS).source]) as buzzers:
        check = check_timing(buzzers)
    assert check == ("Timing", "Keys are timed by software: within 15 ms is a dead heat", "")


def test_a_silent_speaker_is_a_fault_with_its_cause():
    speaker = Speaker(5, opens=False)
    speaker.problem = "no such device"
    check = check_sound(speaker)
    assert (check.finding, bool(check.fix)) == ("no such device", True)


def test_a_reader_that_has_stopped_is_a_fault():
    buzzers = Rig().buzzers
    assert not check_timing(buzzers).fix
    buzzers.close()
    assert "has stopped" in check_timing(buzzers).finding


def test_each_seat_gets_its_state_bounce_noise_and_fix():
    rig, lit = Rig(held={2}), []
    rig.play(
        flips(1, 100, 101, 102, 200),
        flips(3, 100, 100.1, 200, 200.1, 300, 300.1),
        flips(4, 100, 104, 108, 112, 116, 200),
        chatter(5, 300_000_000, 400_000_000),
        flips(7, 100, 200, 207, 300),
    )
    *seats, lamps = try_seats(rig.buzzers, PinMap(), lambda _: lit.append(rig.header.lit))
    assert seats[0] == ("Seat 1", "GPIO 4, up, bounce 2.0 ms, noise 0", "")
    for seat, clue in {2: "not NC", 3: "capacitor", 4: "worn", 5: "Resolder", 7: "worn"}.items():
        assert clue in seats[seat - 1].fix
    assert seats[5] == ("Seat 6", "GPIO 9, up, not pressed, noise 0", "")
    assert seats[6].finding == "GPIO 10, up, bounce 0.0 ms, noise 0, drop-outs 1"
    assert (lit, rig.header.lit) == ([{seat} for seat in range(1, 13)], set())
    assert "16, 17" in lamps.finding


def test_a_dip_is_warned_of_for_a_minute_and_remembered_by_the_self_test(files):
    clock = SimulatedClock()
    voltage = Voltage(files({**SENSORS, ALARM: "0"}), clock)
    assert (voltage.warnings(), check_power(voltage).fix) == ([], "")
    for second, alarm, warnings in [(1, "1", 1), (60, "0", 1), (62, "0", 0)]:
        files({ALARM: alarm})
        clock.advance_to(second * SECOND)
        assert len(voltage.warnings()) == warnings
    assert "supply" in check_power(voltage).fix


@pytest.mark.parametrize(("flags", "has_dipped"), [("0x50000", True), ("0x80000", False)])
def test_the_firmware_recalls_earlier_dips(tmp_path, programs, flags, has_dipped):
    programs("vcgencmd", f"echo throttled={flags}")
    voltage = Voltage(tmp_path)
    voltage.recall_earlier_dips()
    assert voltage.has_dipped == has_dipped


def test_with_no_sensor_it_claims_nothing(tmp_path):
    assert check_power(Voltage(tmp_path)) == ("Power", "No voltage sensor", "")


@pytest.mark.parametrize(
    ("mount", "finding"),
    [
        ("ext4 rw,noatime", "GB free"),
        ("ext4 ro,noatime", "is read-only"),
        ("tmpfs rw", "lost at switch-off"),
        ("overlay rw,lowerdir=/media/root-ro,upperdir=/media/root-rw/overlay", "lost at"),
    ],
)
def test_storage_is_judged_by_the_nearest_mount(tmp_path, files, mount, finding):
    files({"mounts": f"a / ext4 ro 0 0\nb {tmp_path} {mount} 0 0\nc {tmp_path}/da tmpfs ro 0 0"})
    check = check_storage(tmp_path / "data", tmp_path / "mounts")
    assert finding in check.finding
    assert bool(check.fix) == (finding != "GB free")
    assert not (tmp_path / "data").exists()


def test_a_full_disk_is_a_fault(tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=3_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert check_storage(tmp_path).finding == "Only 3 MB free"


def test_a_journal_that_cannot_be_used_is_a_fault(tmp_path):
    with closing(sqlite3.connect(tmp_path / "journal.sqlite3")) as journal:
        journal.execute("PRAGMA user_version = 99")
    assert check_storage(tmp_path).fix == "Upgrade Buzzword."
    (tmp_path / "journal.sqlite3").write_text("not a database" * 100)
    assert check_storage(tmp_path).finding == "The journal is damaged"


def test_a_damaged_match_is_named_but_is_no_fault(tmp_path):
    tamper(store(tmp_path, UNFINISHED), "UPDATE moves SET checksum = 0 WHERE place = 2")
    check = check_storage(tmp_path, mounts=tmp_path / "none")
    assert (check.finding.endswith("GB free; damaged match: 1"), check.fix) == (True, "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the idle class")
@pytest.mark.parametrize(("has_speech", "status", "faults"), [(1, 0, 0), (1, 1, 1), (0, 1, 0)])
def test_the_self_test_tells_of_a_refused_idle_class(
    programs, monkeypatch, tmp_path, has_speech, status, faults
):
    programs("python", f"exit {status}")
    monkeypatch.setattr(sys, "executable", "python")
    monkeypatch.setattr("appliance.system.speech.has_extra", lambda: has_speech)
    checks = examine(Rig().buzzers, "a TV", Speaker(5, opens=False), tmp_path, Voltage())
    assert sum("idle" in check.finding and bool(check.fix) for check in checks) == faults
