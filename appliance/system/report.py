"""The file of `buzzword doctor --report`. It holds only what is known not to be private."""

import os
import platform
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import appliance
from appliance.screen.connectors import connected_tvs, preferred_size
from appliance.settings import Settings
from appliance.settings.keys import SHIPPED_LISTS
from appliance.settings.remembered import recall
from appliance.system.public_log import LEFT_OUT, read_log
from appliance.system.sound_cards import cards_to_try
from appliance.system.start_up import CANNOT_START
from appliance.views.scenes import Check

FILE_NAME = "buzzword-report.txt"
LIBRARIES = ("pygame", "pygame-ce", "gpiozero", "lgpio", "evdev", "aiohttp", "numpy", "piper-tts")
# The others can quote the settings, a word list, or what somebody has named a device.
_PUBLIC_CHECKS = re.compile(
    r"Board|Service|Storage|Display|Sound|Seat \d+|Lamps|Timing|Power"
    r"|Hotspot|Speech|Speed|Not tried"
)
_KEYWORDS = ("game", "dealer", "three_letter_words", "listening", "voice", "sound_output")


def write_report(checks: Sequence[Check], settings: Settings | None) -> Path:
    sections = {
        "Versions": _versions(),
        "Checks": map(_public_check, checks),
        "Screens and sound cards": _outputs(),
        "Settings": _settings(settings) if settings else ["They cannot be read."],
        "Log": read_log(),
    }
    text = "\n".join(f"## {title}\n" + "\n".join([*lines, ""]) for title, lines in sections.items())
    path = _folder() / FILE_NAME
    path.write_text(text, encoding="utf-8")
    return path


def _folder() -> Path:
    """Under sudo the command runs as the service's user, who cannot write in anybody's home."""
    if os.access(".", os.W_OK):
        return Path.cwd()
    folder = Path(tempfile.mkdtemp(prefix="buzzword-"))
    folder.chmod(0o755)
    return folder


def _versions() -> Iterator[str]:
    yield f"buzzword {appliance.__version__}"
    with suppress(OSError):  # only Linux has it
        yield platform.freedesktop_os_release()["PRETTY_NAME"]
    yield f"Python {platform.python_version()} on {platform.machine()}"
    for library in LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            yield f"{library} {metadata.version(library)}"


def _public_check(check: Check) -> str:
    finding = check.finding
    if finding.startswith(CANNOT_START):
        finding = f"{CANNOT_START} {LEFT_OUT}"
    elif not _PUBLIC_CHECKS.fullmatch(check.name) or re.search(r"[/\\]", finding):
        finding = LEFT_OUT  # a path may have its owner's name in it
    return f"{'FAULT' if check.fix else '':6}{check.name:10}{finding}"


def _outputs() -> Iterator[str]:
    """Not the EDID itself, which has the TV's serial number."""
    tvs = connected_tvs()
    for tv in tvs:
        yield f"{tv.socket}: {len(tv.edid)} bytes of EDID, prefers {preferred_size(tv)}"
    for card in cards_to_try("auto", tvs):
        yield f"Sound card: {card.output}{', with a microphone' if card.has_microphone else ''}"


def _settings(settings: Settings) -> Iterator[str]:
    preferences = recall(settings)[0]
    for key, value in preferences._asdict().items():
        if isinstance(value, int) or key in _KEYWORDS:
            yield f"{key} = {value}"
    is_shipped = preferences.word_list in SHIPPED_LISTS
    yield f"word_list = {preferences.word_list if is_shipped else LEFT_OUT}"
    yield f"pins = {settings.pins}"
    for field in ("backend", "dead_heat_ns", "usb_encoders", "screen_size", "fullscreen"):
        yield f"{field} = {getattr(settings, field)}"
