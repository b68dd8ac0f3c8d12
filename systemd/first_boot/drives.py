"""Finds a Pi's boot drive, and says why a card cannot be prepared."""

from __future__ import annotations

import os
import re
import string
import sys
from pathlib import Path

from first_boot.card import Card

LONGEST_CMDLINE = 700  # a 32-bit kernel takes 1,024 bytes, and the firmware adds options of its own
WRITE_AGAIN = "Write Raspberry Pi OS Lite with Imager 2 or later"
_NAME_A_USER = ("userconf", "userconf.txt", "custom.toml", "rpi-preseed.toml")


class RefusedError(Exception):
    """The card is as it was."""


def mounted_drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    places = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/*")
    return [drive for place in places for drive in Path("/").glob(place)]


def only_boot_drive(drives: list[Path]) -> Path:
    found = sorted({drive.resolve() for drive in drives if _is_boot_drive(drive)})
    if not found:
        raise RefusedError(
            "No Raspberry Pi card was found. Imager ejects it, so take it out and put it in again. "
            "If Windows offers to format it, choose Cancel. If it is still not found, name its "
            "drive, which is called bootfs, after the command."
        )
    if len(found) > 1:
        names = " and ".join(map(str, found))
        raise RefusedError(f"There are Raspberry Pi cards at {names}. Name one after the command.")
    return found[0]


def check_system(card: Card) -> None:
    if not _is_boot_drive(card.drive):
        raise RefusedError(
            f"{card.drive} is not a Raspberry Pi's boot drive, which holds cmdline.txt and "
            "config.txt, and is called bootfs."
        )
    release, options = _text(card.drive / "issue.txt"), card.kernel_options().decode("latin-1")
    if "Raspberry Pi reference" not in release:
        raise RefusedError(f"The system on this card is not Raspberry Pi OS. {WRITE_AGAIN}.")
    if not any(card.drive.glob("initramfs*")):
        raise RefusedError(f"This Raspberry Pi OS is older than Bookworm. {WRITE_AGAIN}.")
    if re.search(r"stage[3-9]", release) and not card.settings.exists():
        raise RefusedError(f"This system has a desktop, which would keep the TV. {WRITE_AGAIN}.")
    if "root=" not in options:
        raise RefusedError("The first line of cmdline.txt names no system to start.")
    if "systemd.run=" in options:
        raise RefusedError(
            "This card has a first-boot script already, as it does from Imager 1 or with Bookworm. "
            f"{WRITE_AGAIN}, or let the Pi run that script before you prepare the card."
        )
    if "systemd.mask=buzzword" in options:
        raise RefusedError("The game is switched off. Take systemd.mask out of cmdline.txt.")
    if re.search(r"overlayroot=(?!disabled)|boot=overlay", options):
        raise RefusedError("This system is read-only. Turn its overlay off in raspi-config.")
    if card.has_never_booted and not _names_a_user(card.drive):
        raise RefusedError(
            "This card has no user, so the Pi would stop to ask for one. "
            f"{WRITE_AGAIN}, and give it a user name and your Wi-Fi."
        )
    if len(card.cmdline_with_hook().partition(b"\n")[0]) > LONGEST_CMDLINE:
        raise RefusedError("The line in cmdline.txt is too long to add to.")


def _is_boot_drive(drive: Path) -> bool:
    # Unlike Path.is_file, this takes a folder that is somebody else's for a no.
    return all(os.access(drive / name, os.R_OK) for name in ("cmdline.txt", "config.txt"))


def _names_a_user(drive: Path) -> bool:
    in_cloud_init = re.search(r"(?m)^users?:", _text(drive / "user-data"))
    return bool(in_cloud_init) or any((drive / name).exists() for name in _NAME_A_USER)


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig", "replace") if path.exists() else ""
