"""What a prepared card holds, and the words in its cmdline.txt that start the installing."""

from __future__ import annotations

import os
import re
import shutil
from pathlib import Path

# Not a cloud-init script, which runs once whether or not it succeeds, and never for an update.
HOOK = (
    b"systemd.run=/boot/firmware/buzzword/first_boot/start"
    b" systemd.run_success_action=none systemd.run_failure_action=none"
    b" systemd.unit=multi-user.target systemd.wants=kernel-command-line.service"
)


class Card:
    """The card's FAT partition, wherever it is mounted."""

    def __init__(self, drive: Path) -> None:
        self.drive = drive
        self.cmdline = drive / "cmdline.txt"
        self.settings = drive / "buzzword/settings.toml"
        self.log = drive / "buzzword/install.log"
        self.first_boot = drive / "buzzword/first_boot"
        self.program = self.first_boot / "program.zip"
        self.flags_file = self.first_boot / "flags.txt"
        self.new_mark = self.first_boot / "new-card"  # until Imager's settings are applied

    @property
    def flags(self) -> list[str]:
        """Those that wait for the next boot."""
        return self.flags_file.read_text("ascii", "replace").split() if self.is_prepared else []

    @property
    def is_prepared(self) -> bool:
        return HOOK in self.cmdline.read_bytes() and self.flags_file.exists()

    @property
    def has_never_booted(self) -> bool:
        """Raspberry Pi OS takes these words out at its first boot."""
        return bool(re.search(rb"\sresize\b|init=\S*firstboot", self.kernel_options()))

    def kernel_options(self) -> bytes:
        """Without the hook. The firmware reads only the first line."""
        return self.cmdline.read_bytes().partition(b"\n")[0].replace(HOOK, b"").strip()

    def cmdline_with_hook(self) -> bytes:
        later_lines = self.cmdline.read_bytes().partition(b"\n")[2]
        return self.kernel_options() + b" " + HOOK + b"\n" + later_lines

    def finish(self) -> None:
        """Blanks the hook in place, since a power cut could lose a file that FAT is replacing."""
        with self.cmdline.open("r+b") as file:
            blanked = file.read().replace(HOOK, b" " * len(HOOK))
            file.seek(0)
            file.write(blanked)
            file.flush()
            os.fsync(file.fileno())
        shutil.rmtree(self.first_boot)
