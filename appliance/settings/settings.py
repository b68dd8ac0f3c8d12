"""Everything that the settings file can say, and where things are when it says nothing."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

from appliance.buzzers.pinmap import PinMap
from appliance.games.registry import DEFAULT_GAME
from appliance.table.preferences import Preferences
from appliance.words.reader.report import ListReport

DEFAULT_PREFERENCES = Preferences(game=DEFAULT_GAME)
_APPLICATION = "buzzword"


def default_data_folder() -> Path:
    # systemd joins several state directories with colons.
    named = os.environ.get("BUZZWORD_DATA") or os.environ.get("STATE_DIRECTORY", "").split(":")[0]
    if named:
        return Path(named).absolute()
    return platformdirs.user_data_path(_APPLICATION, appauthor=False)


def config_folder() -> Path:
    return platformdirs.user_config_path(_APPLICATION, appauthor=False)


@dataclass(frozen=True)
class Settings:
    preferences: Preferences = DEFAULT_PREFERENCES
    pins: PinMap = field(default_factory=PinMap)
    backend: str = "auto"
    dead_heat_ns: int | None = None  # None: whatever suits the backend
    usb_encoders: tuple[str, ...] = ()
    house_words: tuple[str, ...] = ()
    banned_words: tuple[str, ...] = ()
    screen_size: tuple[int, int] | None = None
    fullscreen: bool | None = None  # None: on a Pi
    data_folder: Path = field(default_factory=default_data_folder)
    speech_folder: Path | None = None  # None: inside the data folder
    listen: tuple[str, int] = ("0.0.0.0", 8080)
    wifi_name: str = ""
    wifi_password: str = field(default="", repr=False)
    junior_seats: tuple[int, ...] = ()
    path: Path | None = None  # the file that these came from
    reports: tuple[str, ...] = ()  # what was not as the file asked
    house_report: ListReport | None = None  # how each was read, if it is a file
    banned_report: ListReport | None = None

    @property
    def folder(self) -> Path:
        """Where the settings file is, or would be."""
        return self.path.parent if self.path else config_folder()
