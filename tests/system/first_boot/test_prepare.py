import errno
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from first_boot import prepare
from first_boot.card import HOOK

pytestmark = pytest.mark.usefixtures("small_program")


def contents(card):
    return {path: path.is_file() and path.read_bytes() for path in card.drive.rglob("*")}


def run(card, *flags):
    prepare.main([str(card.drive), *flags])


def refusal(card, arguments=None):
    before = contents(card)
    with pytest.raises(SystemExit) as stop:
        prepare.main([str(card.drive)] if arguments is None else arguments)
    assert contents(card) == before
    assert "Nothing was changed" in stop.value.code and "sudo systemd/install" in stop.value.code
    return stop.value.code


def test_the_command_needs_only_the_standard_library_and_keeps_what_imager_wrote(card):
    before, options = contents(card), card.cmdline.read_bytes()
    command = [sys.executable, "-SBE", prepare.CLONE / "systemd/prepare-card.py", card.drive]
    assert "is ready." in subprocess.check_output(command, text=True)
    assert contents(card).items() >= {**before, card.cmdline: options + b" " + HOOK + b"\n"}.items()
    with ZipFile(card.program) as program:
        names = set(program.namelist())
    assert names >= {"pyproject.toml", "systemd/install", "appliance/words/data/meanings.txt"}
    assert not [name for name in names if name.endswith(".pyc")]
    assert (card.first_boot / "start").read_bytes().startswith(b"#!/bin/sh\n")
    assert b"rounds" in card.settings.read_bytes()


def test_an_update_keeps_the_owners_files_and_has_one_hook(card):
    run(card)
    options = card.cmdline.read_bytes()
    card.finish()
    assert HOOK not in card.cmdline.read_bytes() and not card.first_boot.exists()
    card.settings.write_text("rounds = 3")
    card.settings.with_name("words.txt").write_text("yeet")
    before = contents(card)
    run(card)
    run(card)
    assert contents(card).items() >= {**before, card.cmdline: options}.items()


@pytest.mark.parametrize("ending", [b"", b"\n", b"\r\n", b" \r\n\r\n", b"\nan old line\n"])
def test_the_hook_goes_on_the_first_line(card, ending):
    card.cmdline.write_bytes(b'root=/dev/x name="a  b"' + ending)
    run(card)
    first, _, rest = card.cmdline.read_bytes().partition(b"\n")
    assert (first, rest) == (b'root=/dev/x name="a  b" ' + HOOK, ending.partition(b"\n")[2])


def test_flags_wait_for_the_boot_and_no_longer(card):
    run(card, "--speech", "--hotspot")
    run(card)
    assert card.flags == ["--hotspot", "--speech"]
    run(card, "--no-hotspot")
    assert card.flags == ["--no-hotspot", "--speech"]
    card.finish()
    run(card)
    assert card.flags == []


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("config.txt", None, "not a Raspberry Pi's boot drive"),
        ("issue.txt", None, "not Raspberry Pi OS"),
        ("initramfs8", None, "older than Bookworm"),
        ("issue.txt", "Raspberry Pi reference\nGenerated using pi-gen, stage4", "has a desktop"),
        ("cmdline.txt", "\nroot=/dev/x", "first line"),
        ("cmdline.txt", "root=/dev/x systemd.run=/boot/firstrun.sh", "Imager 1"),
        ("cmdline.txt", "root=/dev/x systemd.mask=buzzword.service", "switched off"),
        ("cmdline.txt", "overlayroot=tmpfs root=/dev/x", "overlay"),
        ("cmdline.txt", "root=/dev/x" + " quiet" * 100, "too long"),
        ("user-data", "#cloud-config\n#users:\n#- name: pi", "no user"),
    ],
)
def test_a_system_that_cannot_be_prepared_is_refused(card, name, text, reason):
    path = card.drive / name
    path.unlink() if text is None else path.write_text(text)
    assert reason in refusal(card)


def test_a_full_card_is_refused(card, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=100_000))
    assert "The card is full. Free 2 MB" in refusal(card)


@pytest.mark.parametrize("is_prepared", [False, True])
@pytest.mark.parametrize("good_writes", [0, 5])
@pytest.mark.parametrize(
    ("code", "reason"), [(errno.EROFS, "read-only"), (errno.ENOSPC, "No space left")]
)
def test_a_failed_write_changes_nothing(card, monkeypatch, is_prepared, good_writes, code, reason):
    if is_prepared:
        run(card, "--speech")
    chances = iter(range(good_writes))

    def sync(_):
        if next(chances, None) is None:
            raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", sync)
    assert reason in refusal(card)


def test_the_only_card_is_found(card, tmp_path, monkeypatch):
    drives = [tmp_path, tmp_path / "gone"]
    monkeypatch.setattr(prepare, "mounted_drives", lambda: drives)
    assert "No Raspberry Pi card" in refusal(card, [])
    drives += [card.drive, shutil.copytree(card.drive, tmp_path / "second")]
    assert "Name one" in refusal(card, [])
    drives[-1] = card.drive
    prepare.main([])
    assert card.is_prepared
