"""The boots of `first-boot`. Each runs in the guest, and watches the TV as its owner would."""

import json
import os
import sys
import time
from pathlib import Path

from tests.virtual_pi import appliance_arm64 as upgraded
from tests.virtual_pi import appliance_box as box
from tests.virtual_pi import appliance_trial as plain
from tests.virtual_pi import home_wifi
from tests.virtual_pi.appliance_box import CLONE, OUT, SETTINGS, run, service, until

CARD = Path("/boot/firmware")
LOG = CARD / "buzzword/install.log"
CURRENT = Path("/opt/buzzword/current")
HOTSPOT = Path("/etc/NetworkManager/system-connections/buzzword-hotspot.nmconnection")
PIP_SETTINGS = Path("/root/.pip/pip.conf")
BEFORE = Path("/var/lib/before-the-update.json")
OWNERS_FILES = {
    SETTINGS.with_name("words.txt"): "yeet\n",
    SETTINGS.with_name("questions") / "Family.txt": "Q: Who is the cat?\nA: Tom\n",
}
YEAR_SECONDS = 365 * 86_400


def tv_text():
    active = Path("/sys/class/tty/tty0/active").read_text().strip()
    return " ".join(Path("/dev", active.replace("tty", "vcs")).read_text("latin-1").split())


def until_tv_says(words, picture=""):
    until(f"the TV says {words!r}", lambda: words in tv_text())
    print(f"{time.monotonic():.0f} s after power-on, the TV says: {words}")
    if picture:
        run("screenshot", f"{picture}.png")


def until_logged(words):
    """In this boot. Some steps are over too soon to be seen."""
    until(words, lambda: LOG.exists() and words in LOG.read_text().rpartition("the box.")[2])


def network():
    return run("nmcli", "--get-values", "GENERAL.CONNECTION", "device", "show", "wlan0")


def the_home_wifi_is_on():
    home_wifi.switch_on()


def the_tv_shows_each_step():
    until_tv_says("Installing system packages")
    until_tv_says(">> Installing the program", "installing")
    it_installs()


def it_installs():
    until_logged("Writing the settings")


def cloud_init_is_still_at_work():
    assert not Path("/var/lib/imager-ran").exists()


def with_no_network_it_says_so():
    until_tv_says("The box has no network", "no-network")


def with_a_wrong_clock_it_says_so():
    run("date", f"--set=@{time.time() - YEAR_SECONDS:.0f}")
    home_wifi.switch_on()
    until_tv_says("so it cannot check its downloads", "wrong-clock")
    run("date", f"--set=@{time.time() + YEAR_SECONDS:.0f}")


def packages_are_being_unpacked():
    until_logged("Unpacking python3")


def the_program_is_half_installed():
    until_logged("Installing the program")
    until("pip is writing", lambda: any(CURRENT.parent.glob("*/lib/*/site-packages/aiohttp")))


def all_that_imager_set_up_has_happened():
    assert run("hostname") == "party"
    assert box.as_owner("date +%Z") in ("GMT", "BST")
    assert Path("/var/lib/imager-ran").exists()


def imagers_settings_were_applied_again():
    assert LOG.read_text().count("starts afresh") == 1


def the_card_is_tidy_and_its_log_has_no_secrets():
    written = (CLONE / "tests/virtual_pi/imager/cmdline.txt").read_text()
    assert (CARD / "cmdline.txt").read_text().split() == written.split()
    assert not (CARD / "buzzword/first_boot").exists()
    (OUT / LOG.name).write_text(log := LOG.read_text())
    assert "Buzzword is installed" in log and "secret" not in log
    if HOTSPOT.exists():
        assert HOTSPOT.read_text().partition("psk=")[2].split()[0] not in log
    assert run("dpkg", "--audit") == ""
    assert list(CURRENT.parent.glob("release-*")) == [CURRENT.resolve()]


def a_login_prompt_does_not_stop_the_game():
    game = service("MainPID")
    run("systemctl", "start", "getty@tty1")
    box.until_beats(2)
    assert (service("ActiveState"), service("MainPID")) == ("active", game)
    run("systemctl", "is-active", "getty@tty1", status=3)


def the_hotspot_runs():
    until("the hotspot runs", lambda: network() == "buzzword-hotspot")


def the_released_version_leaves_a_match_unfinished():
    """By its own trial, since its menus differ."""
    steps = "t.the_service_reaches_the_lobby_as_its_own_user(); t.presses_join(); "
    script = f"import tests.virtual_pi.appliance_trial as t; {steps}"
    script += "t.presses_start_a_match_and_score()"
    run("env", f"--chdir={CLONE}/released", CURRENT / "bin/python", "-c", script)
    box.systemctl("stop")
    for path, text in OWNERS_FILES.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    BEFORE.write_text(json.dumps({"release": str(CURRENT.resolve()), "kept": _kept()}))


def the_hotspot_gives_way_to_the_home_wifi():
    until("the box is at home", lambda: home_wifi.NAME in network())


def a_download_fails_until_the_update_is_given_up():
    PIP_SETTINGS.parent.mkdir()
    PIP_SETTINGS.write_text("[global]\nindex-url = http://me:secret@127.0.0.1:9\nretries = 0\n")
    until_tv_says("A download failed", "failed-download")
    until_logged("The update was not made")
    PIP_SETTINGS.unlink()
    until_tv_says("the old version starts now", "given-up")


def the_old_version_plays():
    box.until_status("Playing")
    box.screenshot("old-version")
    assert json.loads(BEFORE.read_text()) == {"release": str(CURRENT.resolve()), "kept": _kept()}


def the_new_version_has_all_that_the_old_one_had():
    before = json.loads(BEFORE.read_text())
    assert before["release"] != str(CURRENT.resolve())
    assert before["kept"] == _kept()


def _kept():
    files = (SETTINGS, HOTSPOT, *OWNERS_FILES)
    return [repr(box.saved_match().moves), *(path.read_text() for path in files)]


def wait_for_the_reboot():
    until("it reboots", lambda: False)


def cut_the_power():
    Path(os.environ["MONITOR"]).write_text("quit\n")
    wait_for_the_reboot()


LOBBY = plain.the_service_reaches_the_lobby_as_its_own_user
STAGES = {
    "install": (the_home_wifi_is_on, the_tv_shows_each_step, wait_for_the_reboot),
    "play": (
        LOBBY,
        all_that_imager_set_up_has_happened,
        the_card_is_tidy_and_its_log_has_no_secrets,
        a_login_prompt_does_not_stop_the_game,
        plain.the_unit_is_clean_and_hardened,
        plain.presses_join,
        plain.presses_start_a_match_and_score,
    ),
    "early-cut": (cloud_init_is_still_at_work, cut_the_power),
    "afresh": (wait_for_the_reboot,),
    "troubled-install": (
        with_no_network_it_says_so,
        with_a_wrong_clock_it_says_so,
        packages_are_being_unpacked,
        cut_the_power,
    ),
    "second-cut": (the_home_wifi_is_on, the_program_is_half_installed, cut_the_power),
    "carry-on": (the_home_wifi_is_on, it_installs, wait_for_the_reboot),
    "hotspot": (
        imagers_settings_were_applied_again,
        the_home_wifi_is_on,
        LOBBY,
        the_hotspot_runs,
        all_that_imager_set_up_has_happened,
        the_card_is_tidy_and_its_log_has_no_secrets,
    ),
    "old-match": (
        the_home_wifi_is_on,
        the_hotspot_runs,
        the_released_version_leaves_a_match_unfinished,
    ),
    "failed-update": (
        the_home_wifi_is_on,
        the_hotspot_gives_way_to_the_home_wifi,
        a_download_fails_until_the_update_is_given_up,
        wait_for_the_reboot,
    ),
    "old-version": (the_home_wifi_is_on, the_old_version_plays, the_hotspot_runs),
    "update": (
        the_home_wifi_is_on,
        the_hotspot_gives_way_to_the_home_wifi,
        it_installs,
        wait_for_the_reboot,
    ),
    "resume": (
        the_home_wifi_is_on,
        LOBBY,
        the_hotspot_runs,
        the_new_version_has_all_that_the_old_one_had,
        the_card_is_tidy_and_its_log_has_no_secrets,
        upgraded.the_old_match_resumes_and_a_race_scores,
    ),
}

if __name__ == "__main__":
    *trials, last = STAGES[sys.argv[1]]
    is_an_end = last in (wait_for_the_reboot, cut_the_power)
    box.run_trials(trials if is_an_end else [*trials, last])
    print("all done")
    if is_an_end:
        last()
