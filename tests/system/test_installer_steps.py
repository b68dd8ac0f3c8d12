"""Steps of the installer, against stand-ins for the system's programs."""

import os
import pty
import shutil
import subprocess
from pathlib import Path

import pytest

from first_boot.set_up import REFUSED_FLAGS

SYSTEMD = Path(__file__).parents[2] / "systemd"
(HOTSPOT_REFUSED,) = (status for status, flag in REFUSED_FLAGS.items() if flag == "--hotspot")
SYSTEMCTL = """systemctl() {
  case $1 in
    get-default) cat "$releases/target" ;;
    set-default) echo "$3" >"$releases/target" ;;
    is-enabled) [[ -e $releases/desktop ]] ;;
  esac
}"""

pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")


@pytest.fixture
def bash(tmp_path):
    def run(script, stdin=subprocess.DEVNULL):
        start = f"""set -Eeuo pipefail; releases={tmp_path} wants_console=
            for part in steps desktop hotspot; do source "{SYSTEMD}/$part.sh"; done; {SYSTEMCTL}"""
        done = subprocess.run(
            ["bash", "-c", f"{start}\n{script}"], stdin=stdin, capture_output=True, text=True
        )
        return done.returncode, done.stdout + done.stderr

    return run


@pytest.mark.parametrize(
    ("target", "has_desktop", "status"),
    [("graphical", True, 0), ("graphical", False, 1), ("multi-user", True, 1)],
)
def test_only_a_desktop_that_would_start_counts(bash, files, target, has_desktop, status):
    files({"target": f"{target}.target", **({"desktop": ""} if has_desktop else {})})
    assert bash("boots_to_desktop")[0] == status


@pytest.mark.parametrize(("answer", "status"), [("y", 0), ("YES", 0), ("", 1), ("no", 1)])
def test_the_console_is_offered(bash, answer, status):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{answer}\n".encode())
    assert bash("step Asking offer_console", terminal)[0] == status
    os.close(keyboard)
    os.close(terminal)


def test_with_nobody_to_ask_it_needs_the_flag(bash):
    status, said = bash("step Asking offer_console")
    assert (status, "--console" in said) == (1, True)
    assert bash("wants_console=1; step Asking offer_console")[0] == 0


@pytest.mark.parametrize(("since", "after"), [(None, "graphical"), ("rescue", "rescue")])
def test_uninstalling_restores_the_desktop_unless_the_owner_chose_again(bash, files, since, after):
    target = files({"target": "graphical.target"}) / "target"
    bash("boot_to_console")
    assert target.read_text() == "multi-user.target\n"
    if since:
        target.write_text(f"{since}.target\n")
    assert (bash("restore_desktop")[0], target.read_text()) == (0, f"{after}.target\n")


@pytest.mark.parametrize(
    ("can_host", "hardware", "refusal"),
    [("yes", "enabled", ""), ("", "missing", "no Wi-Fi radio"), ("yes", "disabled", "stays off")],
)
def test_the_radio_is_switched_on_or_the_hotspot_is_refused(bash, can_host, hardware, refusal):
    status, said = bash(f"""is_booted() {{ true; }}; radio=disabled
        nmcli() {{
          case $* in
            "radio wifi on") radio=enabled ;;
            *device*) echo {can_host} ;;
            *) echo {hardware}:$radio ;;
          esac
        }}
        step Radio switch_radio_on""")
    assert status == HOTSPOT_REFUSED * bool(refusal) and refusal in said


@pytest.mark.parametrize(("chip", "status"), [("43430/1", 0), ("43430/2", HOTSPOT_REFUSED)])
def test_a_radio_whose_hotspot_carries_nothing_is_refused(bash, chip, status):
    found, said = bash(f"""is_booted() {{ true; }}; has() {{ false; }}
        journalctl() {{ echo "brcmfmac: Firmware: BCM{chip} wl0"; }}
        step Checking check_hotspot_fits""")
    assert (found, "no traffic passes" in said) == (status, bool(status))


def test_a_package_that_is_there_is_not_upgraded(bash):
    _, said = bash('apt-get() { echo "$@"; }; switch_radio_on() { :; }; prepare_radio')
    assert {"wpasupplicant", "--no-upgrade"} <= set(said.split())


def test_the_hotspots_password_stays_out_of_a_log(bash, files):
    folder = files(
        {"profile": "ssid=Buzzword-abcd\npsk=hushhush", "bin/python": "#!/bin/sh\ncat >/dev/null"}
    )
    (folder / "bin/python").chmod(0o755)
    status, said = bash(f"hotspot={folder}/profile release={folder} settings=S; add_hotspot")
    assert status == 0 and "Buzzword-abcd" in said and "hushhush" not in said


def test_in_an_image_the_radio_is_on_from_the_first_boot(bash, files):
    state = files({"state": "[main]\nWirelessEnabled=false"}) / "state"
    bash(f"is_booted() {{ false; }}; radio_state={state}; switch_radio_on")
    assert state.read_text() == "[main]\nWirelessEnabled=true\n"


@pytest.mark.skipif(not shutil.which("update-alternatives"), reason="needs Debian")
@pytest.mark.parametrize("by_hand", ["", "standard", "minimal"])
def test_the_roomy_firmware_is_chosen_and_then_put_back(bash, files, by_hand):
    folder = files({"a-standard.bin": "", "a-minimal.bin": "", "alt/x": "", "admin/.keep": ""})
    tool = f"""update-alternatives() {{
        command update-alternatives --altdir {folder}/alt --admindir {folder}/admin \\
          --log {folder}/log "$@"; }}\n"""
    assert bash(tool + "choose_roomy_firmware; restore_firmware")[0] == 0  # plain Debian has none
    for kind, priority in ("standard", 50), ("minimal", 10):
        choice = f"{folder}/a-{kind}.bin {priority}"
        bash(tool + f"update-alternatives --install {folder}/link $firmware {choice}")
    if by_hand:
        bash(tool + f"update-alternatives --set $firmware {folder}/a-{by_hand}.bin")
    before = bash(tool + "update-alternatives --query $firmware")
    bash(tool + "choose_roomy_firmware; choose_roomy_firmware")
    assert (folder / "link").resolve().name == "a-minimal.bin"
    assert bash(tool + "restore_firmware; update-alternatives --query $firmware") == before
