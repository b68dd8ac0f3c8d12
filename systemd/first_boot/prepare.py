"""Copies the program to a Pi's card, and arranges for its next boot to install it."""

from __future__ import annotations

import argparse
import errno
import io
import os
import shutil
import sys
import zipfile
from contextlib import ExitStack
from pathlib import Path

from first_boot.card import Card
from first_boot.drives import RefusedError, check_system, mounted_drives, only_boot_drive

HERE = Path(__file__).resolve().parent
CLONE = HERE.parents[1]
PROGRAM = ("pyproject.toml", "README.md", "LICENSE", "appliance/**/*", "systemd/*")
MEGABYTE = 1_000_000
SPARE_BYTES = 2 * MEGABYTE  # for the log, and for the ends of FAT's clusters
OTHER_WAY = "The other way is to log in to the Pi, and run this in a clone: sudo systemd/install"
FLAGS = {
    "--speech": "also let the box hear words and speak",
    "--hotspot": "also run a Wi-Fi network of the box's own, for phones",
    "--no-hotspot": "remove that network",
}


def main(arguments: list[str] | None = None) -> None:
    drive, flags = _read(arguments)
    try:
        card = Card(drive or only_boot_drive(mounted_drives()))
        prepare(card, flags)
    except RefusedError as refusal:
        sys.exit(f"{refusal}\nNothing was changed. {OTHER_WAY}")
    except OSError as error:
        sys.exit(f"The card was not prepared: {error}\nPut it in again, and run this again.")
    print(f"The card at {card.drive} is ready{' with ' * bool(card.flags)}{' '.join(card.flags)}.")
    print("Eject it, put it in the Pi, and switch on. The TV shows each step, and then the game.")


def prepare(card: Card, flags: list[str]) -> None:
    check_system(card)
    files = {card.first_boot / path.name: path.read_bytes() for path in _files(HERE, "*")}
    files[card.program] = _zipped_program()
    files[card.flags_file] = " ".join(_merged(card.flags, flags)).encode()
    if not card.settings.exists():
        files[card.settings] = (CLONE / "appliance/settings/template.toml").read_bytes()
    if card.has_never_booted:
        files[card.new_mark] = b""
    files[card.cmdline] = card.cmdline_with_hook()  # last, so that it finds the rest in place
    lacking = sum(map(len, files.values())) + SPARE_BYTES - shutil.disk_usage(card.drive).free
    if lacking > 0:
        raise RefusedError(f"The card is full. Free {lacking // MEGABYTE + 1} MB on {card.drive}.")
    _write_all(files)


def _read(arguments: list[str] | None) -> tuple[Path | None, list[str]]:
    parser = argparse.ArgumentParser(
        description="Prepares a Pi's card to install or update Buzzword at its next boot.",
        epilog="Settings, words, questions and matches are kept, and so are speech and a hotspot.",
    )
    where = "the drive called bootfs, if there is more than one or it is not found"
    parser.add_argument("drive", nargs="?", type=Path, metavar="BOOT_DRIVE", help=where)
    either = parser.add_mutually_exclusive_group()
    for flag, meaning in FLAGS.items():
        group = either if flag.endswith("hotspot") else parser
        group.add_argument(flag, dest="flags", action="append_const", const=flag, help=meaning)
    options = parser.parse_args(arguments)
    return options.drive, options.flags or []


def _merged(waiting: list[str], given: list[str]) -> list[str]:
    """What was asked before the Pi has booted still stands, unless a flag says otherwise."""
    by_subject = {flag.rpartition("-")[2]: flag for flag in waiting + given if flag in FLAGS}
    return sorted(by_subject.values())


def _files(folder: Path, pattern: str) -> list[Path]:
    found = (path for path in folder.glob(pattern) if path.is_file())
    return sorted(path for path in found if path.suffix != ".pyc" and path.name[0] != ".")


def _zipped_program() -> bytes:
    """In one file, whose checksums show a bad copy, and which FAT's names cannot alter."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for pattern in PROGRAM:
            if not (paths := _files(CLONE, pattern)):
                raise RefusedError(f"{CLONE} lacks {pattern}. Download or unpack all of Buzzword.")
            for path in paths:
                archive.write(path, path.relative_to(CLONE))
    return packed.getvalue()


def _write_all(files: dict[Path, bytes]) -> None:
    """Nothing takes its real name until everything is on the card."""
    drafts = {path: path.with_name(f"{path.name}.new") for path in files}
    with ExitStack() as undo:
        try:
            for path, draft in drafts.items():
                _write(draft, files[path], undo)
        except OSError as error:
            if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
                cause = "The card is read-only. Check the lock on its adapter, and your rights."
            else:
                cause = f"The card cannot be written: {error.strerror}."
            raise RefusedError(cause) from None
        undo.pop_all()
    for path, draft in drafts.items():
        draft.replace(path)


def _write(path: Path, content: bytes, undo: ExitStack) -> None:
    for folder in reversed([parent for parent in path.parents if not parent.exists()]):
        folder.mkdir()
        undo.callback(folder.rmdir)
    with path.open("wb") as file:
        undo.callback(path.unlink)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
