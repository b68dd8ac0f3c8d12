"""The Pi's own programs, console and clock, as the first boot uses them."""

import os
import subprocess
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from first_boot.progress import Progress

GAME = Path("/opt/buzzword/current/bin/buzzword")
PREVIOUS_INSTANCE = Path("/var/lib/cloud/data/previous-instance-id")
CONSOLE_NUMBER = "7"  # which has no login prompt, and none of the kernel's messages
CONSOLE = Path(f"/dev/tty{CONSOLE_NUMBER}")
FONT = "Lat15-TerminusBold32x16"
MOST_ROWS = 50  # more, and it is a 4K TV
CLOUD_INIT_SECONDS = 600
NETWORK_SECONDS = 30
# The game's colours, as the console's black, green, yellow, cyan and white. And no cursor.
_PALETTE = "\033]P0130c33\033]P25be38f\033]P3ffc629\033]P6cdc5f6\033]P7ffffff\033[?25l"


class Pi:
    now = staticmethod(time.monotonic)
    wait = staticmethod(time.sleep)

    def has_game(self) -> bool:
        return GAME.exists()

    def take_tv(self) -> None:
        _try("systemctl", "stop", "buzzword.service")
        _try("chvt", CONSOLE_NUMBER)
        _try("setfont", "-C", str(CONSOLE), FONT)
        with suppress(OSError), CONSOLE.open("w") as console:
            if os.get_terminal_size(console.fileno()).lines > MOST_ROWS:
                _try("setfont", "-C", str(CONSOLE), "--double", FONT)

    def show(self, progress: Progress) -> None:
        """With no TV there may be no console, and the log has it all."""
        with suppress(OSError), CONSOLE.open("w") as console:
            console.write(_PALETTE + progress.picture(*os.get_terminal_size(console.fileno())))

    def finish_booting(self) -> None:
        """Lets Imager's settings take effect first, since they include the Wi-Fi and use apt."""
        _try("cloud-init", "status", "--wait", seconds=CLOUD_INIT_SECONDS)
        self.take_tv()
        # A power cut can leave these empty, and apt would take them to be up to date.
        for path in Path("/var/lib/apt/lists").glob("*_*"):
            path.unlink(missing_ok=True)

    def has_cloud_init_run_before(self) -> bool:
        return PREVIOUS_INSTANCE.exists() and b"NO_PREVIOUS" not in PREVIOUS_INSTANCE.read_bytes()

    def reset_cloud_init(self) -> None:
        _try("cloud-init", "clean")

    def go_online(self) -> bool:
        """The hotspot gives way to the home Wi-Fi until the next boot."""
        deadline = self.now() + NETWORK_SECONDS
        while not any(_try("ip", version, "route", "show", "default") for version in ("-4", "-6")):
            if self.now() > deadline:
                return False
            _try("nmcli", "connection", "down", "buzzword-hotspot")
            self.wait(2)
        return True

    def install(self, program: Path, flags: list[str], hear: Callable[[str], None]) -> int:
        """Returns the installer's status."""
        with TemporaryDirectory() as clone:
            with zipfile.ZipFile(program) as archive:
                archive.extractall(clone)
            with subprocess.Popen(
                ["bash", f"{clone}/systemd/install", *flags],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
            ) as installer:
                for line in installer.stdout or ():
                    hear(line)
        return installer.returncode

    def sync(self) -> None:
        os.sync()

    def reboot(self) -> None:
        subprocess.run(["systemctl", "reboot"], check=True)


def _try(*command: str, seconds: int = 60) -> bytes:
    """What it prints. Not every system has every one of these programs, or a need for it."""
    try:
        return subprocess.run(command, capture_output=True, timeout=seconds).stdout
    except (OSError, subprocess.TimeoutExpired):
        return b""
