"""The first boot, with a script for the installer and a simulated clock."""

import re
import shutil
from zipfile import ZipFile

import pytest

from first_boot import pi as real_pi
from first_boot import prepare, progress, trouble
from first_boot.set_up import SetUp

pytestmark = [
    pytest.mark.usefixtures("small_program"),
    pytest.mark.skipif(not shutil.which("bash"), reason="needs bash"),
]
APT = "E: Failed to fetch http://deb.example/a.deb"
STOPS = "echo 'install: Installing failed. The cause is above.'; exit 1"


class PowerCutError(Exception):
    pass


class FakePi(real_pi.Pi):
    def __init__(self, has_game=False, online_at=0, cut_at=3600):
        self._has_game, self._online_at, self._cut_at = has_game, online_at, cut_at
        self.seconds, self.screens, self.has_rebooted = 0, [], False

    def now(self):
        return self.seconds

    def wait(self, seconds):
        self.seconds += seconds
        if self.seconds >= self._cut_at:
            raise PowerCutError

    def has_game(self):
        return self._has_game

    def go_online(self):
        return self.seconds >= self._online_at

    def show(self, progress):
        self.screens.append(" ".join(plain(progress.picture(80, 22)).split()))

    def reboot(self):
        self.has_rebooted = True

    def has_cloud_init_run_before(self):
        return self.has_run_before

    def reset_cloud_init(self):
        self.resets += 1

    has_run_before, resets = False, 0
    take_tv = finish_booting = sync = staticmethod(lambda: None)

    def has_shown(self, words):
        return any(words in screen for screen in self.screens)


def plain(picture):
    return re.sub(r"\033\[[0-9;]*[A-Za-z]", "", picture)


@pytest.fixture
def boot(card, tmp_path):
    """Returns the flags of each run of the installer."""

    def run(pi, installer="echo '==> Installing'", flags=()):
        runs = tmp_path / "runs"
        runs.touch()
        prepare.prepare(card, list(flags))
        with ZipFile(card.program, "w") as program:
            program.writestr("systemd/install", f'echo "$*" >>"{runs}"\n{installer}')
        SetUp(card, pi).run()
        return runs.read_text().splitlines()

    return run


def test_it_shows_each_step_and_then_reboots_into_the_game(boot, card):
    runs = boot(pi := FakePi(), "echo '==> One'; echo '==> Two'", ["--speech"])
    assert runs == ["--speech"] and pi.has_shown("done One >> Two")
    assert pi.has_rebooted and not card.is_prepared and "==> Two" in card.log.read_text()


def test_a_first_install_waits_for_the_network_however_long(boot):
    assert boot(pi := FakePi(online_at=3000)) == [""]
    assert pi.has_shown("has no network") and "has no network" not in pi.screens[-1]


def test_after_a_power_cut_the_card_is_still_prepared(boot, card):
    with pytest.raises(PowerCutError):
        boot(FakePi(cut_at=30), STOPS, ["--hotspot"])
    assert card.flags == ["--hotspot"]


@pytest.mark.parametrize(("cuts", "fresh_starts"), [(1, 1), (2, 2), (9, 3)])
def test_imagers_settings_are_applied_again_after_a_cut(boot, card, cuts, fresh_starts):
    (pi := FakePi()).has_run_before = True
    assert boot(pi) == [] and pi.has_rebooted
    while card.is_prepared:
        pi.has_run_before = pi.resets < cuts
        SetUp(card, pi).run()
    assert pi.resets == fresh_starts


def test_speech_that_never_installs_does_not_keep_a_new_box_from_its_lobby(boot):
    runs = boot(pi := FakePi(), f"[[ $1 ]] || exit 0; {STOPS}", ["--speech"])
    assert runs[-3:] == ["--speech", "--speech", ""] and "Speech would not" in pi.screens[-1]


def test_a_fault_of_its_own_is_shown(boot, card, monkeypatch):
    monkeypatch.setattr(card, "finish", lambda: (card.drive / "gone").unlink())
    with pytest.raises(OSError):
        boot(pi := FakePi())
    assert "This has stopped" in pi.screens[-1] and not pi.has_rebooted


def test_an_update_that_keeps_failing_gives_way_to_the_old_version(boot, card):
    runs = boot(pi := FakePi(has_game=True), f"echo '{APT}'; {STOPS}")
    assert len(runs) > 1 and pi.has_rebooted and not card.is_prepared
    assert "A download failed" in pi.screens[-1] and "old version starts now" in pi.screens[-1]


def test_the_hotspot_is_removed_even_with_no_network(boot):
    assert boot(FakePi(has_game=True, online_at=9999), flags=["--no-hotspot"]) == ["--no-hotspot"]


def test_an_option_that_cannot_work_is_left_out_with_its_reason(boot):
    installer = """case $* in
        *speech*) echo "install: Checking failed. Too little memory."; exit 3 ;;
        *hotspot*) echo "install: Checking failed. No radio."; exit 4 ;;
        esac"""
    runs = boot(pi := FakePi(), installer, ["--speech", "--hotspot"])
    assert runs == ["--hotspot --speech", "--hotspot", ""] and pi.seconds > 0
    assert "left out. Too little memory." in pi.screens[-1] and "No radio." in pi.screens[-1]


def test_a_damaged_copy_is_named(card):
    prepare.prepare(card, [])
    card.program.write_bytes(card.program.read_bytes()[:-100])
    SetUp(card, pi := FakePi(has_game=True)).run()
    assert pi.has_shown("is damaged")


def test_the_log_has_no_login_and_does_not_grow_for_ever(boot, card, monkeypatch):
    monkeypatch.setattr(progress, "LOG_LIMIT_BYTES", 500)
    boot(pi := FakePi(), "seq 100; printf 'via http://me:hu@sh@proxy/ \\377\\n'")
    assert pi.has_shown("via http://proxy/") and not pi.has_shown("sh@")
    assert "sh@" not in card.log.read_text() and card.log.stat().st_size < 600


def test_a_log_that_cannot_be_written_stops_nothing_and_is_told(boot, card):
    card.log.mkdir(parents=True)
    boot(pi := FakePi())
    assert pi.has_rebooted and pi.has_shown("The log cannot be written")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("E: Release file for x is not valid yet (invalid for another 9d)", "sets its clock"),
        ("certificate verify failed: certificate is not yet valid", "sets its clock"),
        (f"{APT}  Temporary failure resolving 'deb.example'", "cannot reach the internet"),
        (f"{APT}  404  Not Found", "A download failed"),
        ("ERROR: No matching distribution found for hatchling", "A download failed"),
        ("Cannot fetch vocab.json from x: it was refused, with status 403.", "A download failed"),
        ("OSError: [Errno 28] No space left on device", "The card is full"),
        ("install: Checking failed. This needs systemd.", "Checking failed. This needs systemd."),
        ("Error: invalid property connection.autoconnect-priority", "The log has the cause"),
        ("Killed", "The log has the cause"),
    ],
)
def test_a_failure_is_put_in_plain_words(line, words):
    assert words in trouble.explain(["Reading", line])


@pytest.mark.parametrize(("columns", "rows"), [(50, 15), (80, 22), (120, 33)])
def test_the_picture_fits_the_console(card, columns, rows):
    shown = progress.Progress("Setting up the box", card.drive / "log", lambda _: None)
    for number in range(14):
        shown.begin(f"Step {number} " + "long " * 30)
    shown.say(f"{trouble.NO_NETWORK} {trouble.what_next(trouble.NO_NETWORK, False)}")
    lines = plain(shown.picture(columns, rows)).splitlines()
    assert len(lines) <= rows and max(map(len, lines)) < columns
    assert "Step 13" in "".join(lines) and "again." in "".join(lines)
