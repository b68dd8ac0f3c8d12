"""What the host can choose from the menus. A clock of 0 seconds is switched off."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from appliance.views.phrases import clock_label


class Preferences(NamedTuple):
    game: str = ""  # the one that the lobby selects; empty for its first
    rounds: int = 5
    dealer: str = "lively"
    three_letter_words: str = "fourth"
    gamemaster: str = "winner"
    pay_gamemaster: bool = False
    hints: bool = True
    speak_seconds: int = 3
    stage_seconds: int = 25
    writing_seconds: int = 120
    head_start_seconds: int = 2
    junior_extra_seconds: int = 30
    word_list: str = "full"
    family_filter: bool = True
    volume: int = 7
    phones: bool = False
    listening: str = "off"
    voice: str = "off"
    sound_output: str = "auto"


class Choice(NamedTuple):
    """A line of the Options menu, which sets one field of `Preferences`."""

    field: str
    label: str
    values: Mapping[Any, str]
    caption: str
    is_fixed_in_play: bool = False


def clock_labels(*seconds: int) -> dict[int, str]:
    return {count: clock_label(count) for count in seconds}


def number_labels(counts: Iterable[int]) -> dict[int, str]:
    return {count: str(count or "Off") for count in counts}


GAMEMASTERS = {
    "winner": "The round's winner",
    "turns": "Everyone in turn",
    "host": "The host",
    "nobody": "Nobody",
}
SOUND_OUTPUTS = {"auto": "Automatic", "tv": "TV", "usb": "USB speaker", "jack": "Headphone jack"}
ON_OFF = {True: "On", False: "Off"}
