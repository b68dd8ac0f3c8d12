"""Turns a file into `Settings`: checks its keys against each other, and opens what they name."""

from pathlib import Path
from typing import Any

from appliance.buzzers.pinmap import DEFAULT_BUTTONS, DEFAULT_LAMPS, PinMap
from appliance.errors import BuzzwordError
from appliance.settings import files
from appliance.settings.keys import PREFERENCES, SHIPPED_LISTS
from appliance.settings.parser import LineError, Setting, parse
from appliance.settings.settings import DEFAULT_PREFERENCES, Settings, default_data_folder
from appliance.settings.values import shown
from appliance.table.preferences import Preferences
from appliance.words.reader.report import ListReport, Tally
from appliance.words.supplied import read_short_list

# Keys whose value needs nothing more, and the field that each fills.
_PLAIN_FIELDS = {
    "pin_factory": "backend",
    "dead_heat_ms": "dead_heat_ns",
    "usb_encoders": "usb_encoders",
    "screen": "screen_size",
    "fullscreen": "fullscreen",
    "listen": "listen",
    "wifi_name": "wifi_name",
    "wifi_password": "wifi_password",
}


def build_settings(text: str, path: Path) -> Settings:
    try:
        return _Builder(parse(text), path.absolute()).settings()
    except LineError as error:
        raise BuzzwordError(f"{path}, line {error.line}: {error}") from None


class _Builder:
    def __init__(self, given: dict[str, Setting], path: Path) -> None:
        self._given = given
        self._path = path
        self._reports: list[str] = []
        self._list_reports: dict[str, ListReport] = {}

    def settings(self) -> Settings:
        plain = {
            field: self._get(key) for key, field in _PLAIN_FIELDS.items() if key in self._given
        }
        pins = self._pins()
        return Settings(
            preferences=self._preferences(),
            pins=pins,
            junior_seats=self._junior_seats(pins),
            house_words=self._words("house_words"),
            banned_words=self._words("banned_words"),
            data_folder=self._data_folder(),
            speech_folder=self._speech_folder(),
            path=self._path,
            reports=tuple(self._reports),
            house_report=self._list_reports.get("house_words"),
            banned_report=self._list_reports.get("banned_words"),
            **plain,
        )

    def _get(self, key: str, default: object = None) -> Any:
        return self._given[key].value if key in self._given else default

    def _fault(self, key: str, problem: str) -> LineError:
        return LineError(self._given[key].line, f"{key} {problem}")

    def _preferences(self) -> Preferences:
        given = {key: self._get(key) for key in PREFERENCES if key in self._given}
        chosen = DEFAULT_PREFERENCES._replace(**given)
        if chosen.word_list in SHIPPED_LISTS:
            return chosen
        return chosen._replace(word_list=str(self._file("word_list", '"full" or "everyday"')))

    def _pins(self) -> PinMap:
        buttons = self._get("buttons", DEFAULT_BUTTONS)
        if "lamps" not in self._given:
            return PinMap(buttons, self._usual_lamps(buttons))
        lamps = self._get("lamps")
        if shared := [pin for pin in lamps if pin in buttons]:
            seat = buttons.index(shared[0]) + 1
            raise self._fault("lamps", f"has pin {shared[0]}, which buttons gives to seat {seat}.")
        if len(lamps) > len(buttons):
            raise self._fault("lamps", f"has {len(lamps)} pins, for only {len(buttons)} buttons.")
        return PinMap(buttons, lamps)

    def _usual_lamps(self, buttons: tuple[int, ...]) -> tuple[int, ...]:
        lamps = DEFAULT_LAMPS[: len(buttons)]
        if set(lamps).isdisjoint(buttons):
            return lamps
        self._reports.append("No lamps: a button is on a usual lamp pin, and lamps is not set")
        return ()

    def _junior_seats(self, pins: PinMap) -> tuple[int, ...]:
        seats: tuple[int, ...] = self._get("junior_seats", ())
        if seats and max(seats) not in pins.seats:
            problem = f"has seat {max(seats)}, but there are only {len(pins.seats)} buttons."
            raise self._fault("junior_seats", problem)
        return seats

    def _words(self, key: str) -> tuple[str, ...]:
        listed: tuple[str, ...] | str = self._get(key, ())
        if isinstance(listed, tuple):
            tally = Tally(f"the list in {key}")
            words = tuple(tally.playable(listed))
            if tally.skipped:
                self._list_reports[key] = tally.report(self._path, len(words), repeats=0)
            return words
        try:
            words, report = read_short_list(self._file(key, 'a list like ["yeet", "zorb"]'))
        except BuzzwordError as error:
            raise self._fault(key, f"cannot be used. {error}") from None
        self._list_reports[key] = report
        return words

    def _file(self, key: str, alternative: str) -> Path:
        name, folder = self._get(key), self._path.parent
        if found := files.find(name, folder):
            return found
        raise self._fault(
            key,
            f"names {shown(name, longest=200)}, which was not found.\n"
            f"Put the file in {folder} and give its name, or write {alternative}.",
        )

    def _data_folder(self) -> Path:
        name = self._get("data_folder")
        return self._path.parent / files.expand(name) if name else default_data_folder()

    def _speech_folder(self) -> Path | None:
        name = self._get("speech_folder")
        return self._path.parent / files.expand(name) if name else None
