"""Tries the installed service on the virtual Pi. `appliance` installs it, and runs this there."""

import json
import os
import signal
import time
from http.client import HTTPConnection
from pathlib import Path

from appliance.system.power import LOGIND
from tests.virtual_pi import appliance_box as box
from tests.virtual_pi.appliance_box import OUT, SETTINGS, header, run, service, systemctl, until

SEATS = (1, 2, 3)
LONGER_THAN_THE_WATCHDOG = 70
HOTSPOT = "10.42.0.1"


def the_service_reaches_the_lobby_as_its_own_user():
    box.until_status("Playing")
    assert Path("/proc", service("MainPID")).owner() == "buzzword"
    assert service("NRestarts") == "0"
    assert "lgpio, kernel-timed" in run("journalctl", "-u", "buzzword")
    run("systemctl", "is-active", "getty@tty1", status=3)
    box.screenshot("lobby")


def the_unit_is_clean_and_hardened():
    assert run("systemd-analyze", "verify", "--man=no", "buzzword.service") == ""
    print(run("systemd-analyze", "security", "--threshold=30", "buzzword").splitlines()[-1])


def its_user_may_switch_off_and_no_more():
    def may(what):
        user = ("setpriv", "--reuid=buzzword", "--regid=buzzword", "--clear-groups")
        return run(*user, "busctl", "call", *LOGIND, f"Can{what}") == 's "yes"'

    assert may("PowerOff")
    assert not may("Reboot")


def presses_join():
    for seat in SEATS:
        box.tap(seat)
    box.until_lit(*SEATS)
    box.screenshot("joined")


def the_keyboard_reaches_the_self_test():
    box.type_keys("esc", "down", "down", "down", "ret")  # More, and its fourth line
    until("the lamps take turns", lambda: len(header.lit) == 1)
    box.screenshot("self-test")
    box.type_keys("esc", "esc")
    box.until_lit(*SEATS)


def presses_start_a_match_and_score():
    box.hold(1)  # Play Add Letters
    box.choose(1, 1)  # Skip: we know it
    # A press in the pause before the card would be a false start.
    until("a card is turned", lambda: (round_ := box.saved_match().round) and round_.stages)
    gamemaster = box.saved_match().gamemaster.seat
    racer = next(seat for seat in SEATS if seat != gamemaster)
    until("a press wins a race", lambda: box.tap(racer) or box.presses())
    box.until_lit(racer)
    box.screenshot("claim")
    box.tap(gamemaster)
    until("the claim is accepted", lambda: any(box.scores().values()))
    assert box.scores() in [{**dict.fromkeys(SEATS, 0), racer: points} for points in (3, 4)]
    box.screenshot("scored")
    _pause()  # so that a lamp is lit when the box is killed


def a_killed_box_offers_to_resume():
    _come_back_from(signal.SIGKILL, "killed")


def a_frozen_box_offers_to_resume():
    _come_back_from(signal.SIGSTOP, "frozen")
    assert "Watchdog timeout" in run("journalctl", "-u", "buzzword")


def the_commands_work_beside_the_service():
    report = box.as_owner("buzzword doctor", status=1)
    print(report)
    assert "restarts after a crash or a freeze: 2" in report
    assert "Stop it first" in box.as_owner("buzzword doctor --loopback", status=2)
    _read_history()


def stopping_puts_the_lamps_out():
    assert header.lit
    systemctl("stop")
    assert (header.lit, service("Result")) == (set(), "success")


def the_doctor_tries_the_devices_with_or_without_sudo():
    # The virtual Pi has no radio and no sound card.
    for report in (box.as_owner("buzzword doctor", status=1), run("buzzword", "doctor", status=1)):
        print(report)
        assert "lgpio, kernel-timed" in report
        faults = [line.split()[1] for line in report.splitlines() if line.startswith("FAULT")]
        assert faults == ["Hotspot", "Sound"]
    _read_history()


def it_waits_for_a_late_tv():
    (tv,) = Path("/sys/class/drm").glob("card*-*/status")
    tv.write_text("off")
    systemctl("start")
    box.until_status("Waiting for a TV")
    waiting = service("MainPID")
    time.sleep(LONGER_THAN_THE_WATCHDOG)
    tv.write_text("on")
    box.until_status("Playing")
    assert service("MainPID") == waiting
    box.screenshot("late-tv")


def broken_settings_show_their_cause_until_fixed():
    sound = SETTINGS.read_text()
    SETTINGS.write_text(sound + "ruonds = 3\n")
    systemctl("restart")
    box.until_status("Buzzword cannot start")
    waiting = service("MainPID")
    box.screenshot("broken-settings")
    time.sleep(LONGER_THAN_THE_WATCHDOG)
    SETTINGS.write_text(sound + "phones = true\n")
    box.until_status("Playing")
    assert service("MainPID") == waiting


def the_phones_page_is_served_at_the_hotspots_address():
    assert "buzzword-hotspot" in run("nmcli", "--get-values", "NAME", "connection")
    run("/run/busybox", "ifconfig", "lo", HOTSPOT)  # the guest has no radio to take it
    box.choose(1, 1)  # Start afresh
    box.tap(1)  # with a player in it, the lobby starts no demo
    connection = HTTPConnection(HOTSPOT, 8080, timeout=30)
    until("the page is served", lambda: _answers(connection))
    box.until_beats(5)  # it looks for its address every 3 s
    box.screenshot("phones")


def _answers(connection):
    try:
        connection.request("GET", "/")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()


def _read_history():
    for history in (box.as_owner("buzzword history --json"), run("buzzword", "history", "--json")):
        (match,) = json.loads(history)["matches"]
        assert sum(match["scores"].values()) == sum(box.scores().values())


def _pause():
    """Returns the seat that works the menu."""
    host = box.saved_match().gamemaster.seat
    box.hold(host, seconds=4)
    box.until_lit(host)
    return host


def _come_back_from(blow, name):
    victim, scores = service("MainPID"), box.scores()
    assert header.lit
    os.kill(int(victim), blow)
    until("it restarts", lambda: service("MainPID") not in (victim, "0"))
    assert not header.lit
    until("it is ready", lambda: service("ActiveState") == "active")
    box.screenshot(f"resume-{name}")
    box.hold(1)  # Resume the match
    host = _pause()
    for place in (2, 1, 1):  # Correct a score, seat 1's, Add 1
        box.choose(host, place)
    until("the same match goes on", lambda: box.scores() == {**scores, 1: scores[1] + 1})


def switch_off():
    """A witness, stopped after the service, writes down how the shutdown went."""
    look = "systemctl list-jobs; systemctl show --property=Result buzzword"
    properties = (
        "RemainAfterExit=yes",
        "Before=buzzword.service",
        f"RequiresMountsFor={OUT}",
        f"ExecStop=/bin/sh -c '({look}) > {OUT}/power-off.log; sync'",
    )
    run("systemd-run", *(f"--property={setting}" for setting in properties), "true")
    box.type_keys("esc", "down", "ret", "down")
    box.screenshot("switch-off")
    run("sendkey", "ret")
    until("the Pi shuts down", lambda: False)


TRIALS = (
    the_service_reaches_the_lobby_as_its_own_user,
    presses_join,
    the_unit_is_clean_and_hardened,
    its_user_may_switch_off_and_no_more,
    the_keyboard_reaches_the_self_test,
    presses_start_a_match_and_score,
    a_killed_box_offers_to_resume,
    a_frozen_box_offers_to_resume,
    the_commands_work_beside_the_service,
    stopping_puts_the_lamps_out,
    the_doctor_tries_the_devices_with_or_without_sudo,
    it_waits_for_a_late_tv,
    broken_settings_show_their_cause_until_fixed,
    the_phones_page_is_served_at_the_hotspots_address,
)


if __name__ == "__main__":
    box.run_trials(TRIALS)
    switch_off()
