"""What the host chose in the menus, for the next evening."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from appliance.settings.files import set_aside, write_whole
from appliance.settings.house_words import house_word_notices
from appliance.settings.keys import PREFERENCES, SHIPPED_LISTS
from appliance.settings.settings import Settings
from appliance.settings.values import BadValueError
from appliance.table.preferences import Preferences

CHOICES_FILE = "choices.json"

_FORMAT = 1
_LIMIT_BYTES = 1_000_000


class _NewerFormatError(OSError):
    def __init__(self) -> None:
        super().__init__(f"{CHOICES_FILE} is from a newer Buzzword")


def recall(settings: Settings) -> tuple[Preferences, list[str]]:
    """The file's preferences with the menus' choices on top, and notices of what went wrong."""
    path = settings.data_folder / CHOICES_FILE
    notices = house_word_notices(settings)
    try:
        return settings.preferences._replace(**_still_in_force(_read(path), settings)), notices
    except _NewerFormatError as error:
        notices.append(f"Menu choices are not remembered: {error}")
    except OSError:
        notices.append(f"Menu choices are not remembered: {CHOICES_FILE} cannot be read")
    except ValueError:
        notices.append(f"Menu choices were damaged{set_aside(path)}")
    return settings.preferences, notices


def remember(settings: Settings, preferences: Preferences) -> None:
    """Each choice is kept with the file's value that it overrode. Raises OSError."""
    path = settings.data_folder / CHOICES_FILE
    try:
        _read(path)  # so as never to overwrite a newer format
    except ValueError:
        set_aside(path)
    choices = {
        key: {"chosen": chosen, "instead_of": in_file}
        for key in PREFERENCES
        if (chosen := getattr(preferences, key)) != (in_file := getattr(settings.preferences, key))
    }
    write_whole(path, json.dumps({"format": _FORMAT, "choices": choices}, indent=2) + "\n")


def _read(path: Path) -> dict[str, Any]:
    """Raises ValueError if the file is damaged."""
    try:
        with path.open("rb") as file:
            kept = json.loads(file.read(_LIMIT_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except RecursionError as error:
        raise ValueError from error
    match kept:
        case {"format": int(number)} if number > _FORMAT:
            raise _NewerFormatError
        case {"format": int(), "choices": dict(choices)}:
            return choices
    raise ValueError


def _still_in_force(choices: dict[str, Any], settings: Settings) -> dict[str, Any]:
    """Editing a key in the settings file is a later choice than the menu's, so it wins."""
    in_force = {}
    for key, read in PREFERENCES.items():
        match choices.get(key):
            case {"chosen": chosen, "instead_of": was}:
                in_file = getattr(settings.preferences, key)
                with suppress(BadValueError):
                    if was == in_file or read(was) == in_file:
                        in_force[key] = read(chosen)
    if in_force.get("word_list") not in SHIPPED_LISTS:  # the only other is the file's own
        in_force.pop("word_list", None)
    return in_force
