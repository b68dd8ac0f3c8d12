"""Every key of the settings file, and what it may hold."""

import re
from contextlib import suppress
from typing import Any

from appliance.buzzers.presses import MOST_SEATS
from appliance.games.registry import GAMES
from appliance.settings import values
from appliance.settings.values import BadValueError, Reader
from appliance.table.preferences import CHOICES, CLOCKS, GAMEMASTERS, ON_OFF, Choice
from appliance.words.spelling import flaw, fold, is_phrase

FORMAT = 1
SHIPPED_LISTS = {"full": "Full", "everyday": "Everyday"}

_FEWEST_SEATS = 2
_RESERVED_PINS = {0: "HAT memory", 1: "HAT memory", 14: "the serial port", 15: "the serial port"}
_any_pin = values.whole(0, 27, wanted="a list of BCM pin numbers from 2 to 27")
_seat = values.whole(1, MOST_SEATS, wanted=f"a list of seats from 1 to {MOST_SEATS}")


def _format(value: object) -> int:
    number = values.whole(1, 10**9, wanted=str(FORMAT))(value)
    if number > FORMAT:
        raise BadValueError(f"is {number}, but this Buzzword reads format {FORMAT}. Upgrade it")
    return number


def _pin(value: object) -> int:
    pin = _any_pin(value)
    if pin in _RESERVED_PINS:
        raise BadValueError(f"has pin {pin}, which is reserved for {_RESERVED_PINS[pin]}")
    return pin


_pins = values.distinct("pin", _pin)


def _buttons(value: object) -> tuple[int, ...]:
    pins = _pins(value)
    if not _FEWEST_SEATS <= len(pins) <= MOST_SEATS:
        raise values.must_be(f"{_FEWEST_SEATS} to {MOST_SEATS} pins, one for each seat", len(pins))
    return pins


def _usb_models(value: object) -> tuple[str, ...]:
    items = value.replace(",", " ").split() if isinstance(value, str) else value
    models = [str(item).strip().lower() for item in items] if isinstance(items, list) else [""]
    if not all(re.fullmatch("[0-9a-f]{4}:[0-9a-f]{4}", model) for model in models):
        raise values.must_be('a list like ["2341:8036"], as buzzword doctor shows', value)
    return tuple(models)


def _gamemaster(value: object) -> str:
    with suppress(BadValueError):
        return "winner" if values.switch(value) else "nobody"
    return values.one_of(*GAMEMASTERS)(value)


def _word_list(value: object) -> str:
    keyword = values.keyword(value)
    return keyword if keyword in SHIPPED_LISTS else values.file_name(value)


def _word(value: object) -> str:
    if not isinstance(value, str):
        raise values.must_be("a list of words in quotes", value)
    if (reason := flaw(fold(value))) and not is_phrase(fold(value)):  # which is reported later
        raise BadValueError(f"has {values.shown(value)}, which cannot be played: {reason}")
    return fold(value)


def _words_or_file(value: object) -> tuple[str, ...] | str:
    if isinstance(value, list):
        return tuple(dict.fromkeys(map(_word, value)))
    if isinstance(value, str):
        return values.file_name(value) if value.strip() else ()
    raise values.must_be('a list like ["yeet", "zorb"], or a file name', value)


def _reader(choice: Choice) -> Reader[Any]:
    if choice.group == CLOCKS:
        return values.clock(choice.most)
    if choice.most:
        return values.whole(min(choice.values), choice.most)
    return values.switch if choice.values == ON_OFF else values.one_of(*choice.values)


PREFERENCES: dict[str, Reader[Any]] = {
    "game": values.one_of(*GAMES),
    **{field: _reader(choice) for field, choice in CHOICES.items()},
    # These take more than their menus show.
    "gamemaster": _gamemaster,
    "word_list": _word_list,
}

KEYS: dict[str, Reader[Any]] = {
    "format": _format,
    **PREFERENCES,
    "junior_seats": values.distinct("seat", _seat),
    "house_words": _words_or_file,
    "banned_words": _words_or_file,
    "buttons": _buttons,
    "lamps": _pins,
    "pin_factory": values.one_of("auto", "lgpio", "rpigpio", "keys"),
    "dead_heat_ms": values.or_auto(values.milliseconds(0.01, 100)),
    "usb_encoders": _usb_models,
    "screen": values.or_auto(values.screen_size),
    "fullscreen": values.or_auto(values.switch),
    "data_folder": values.or_auto(values.file_name),
    "speech_folder": values.or_auto(values.file_name),
    "listen": values.address,
    "wifi_name": values.text(1, 32),
    "wifi_password": values.text(8, 63),
}

# A backslash in one of these is Windows' separator, never an escape.
PATHS = ("word_list", "house_words", "banned_words", "data_folder", "speech_folder")
# Every character of these counts, so their quotes cannot be left off.
EXACT = ("wifi_name", "wifi_password")
