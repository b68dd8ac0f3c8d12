"""What the host chose in the menus, for the next evening."""

from contextlib import suppress
from functools import partial
from typing import Any

from appliance.settings.house_words import house_word_notices
from appliance.settings.keys import PREFERENCES, SHIPPED_LISTS
from appliance.settings.settings import Settings
from appliance.settings.values import BadValueError
from appliance.storage.kept_file import Document, KeptFile
from appliance.table.preferences import Preferences


def choices_file(settings: Settings) -> KeptFile[Preferences]:
    """Its value is the settings' preferences, with the menus' choices on top."""
    path = settings.data_folder / "choices.json"
    decode, encode = partial(_decode, settings), partial(_encode, settings)
    return KeptFile(path, "Choices", settings.preferences, decode, encode)


def recall(settings: Settings) -> tuple[Preferences, list[str]]:
    """The box's preferences, and notices of what went wrong. It changes nothing on the disk."""
    choices = choices_file(settings)
    return choices.value, house_word_notices(settings) + choices.notices()


def _encode(settings: Settings, preferences: Preferences) -> Document:
    """Each choice is kept with the settings' value that it overrode."""
    choices = {
        key: {"chosen": chosen, "instead_of": in_file}
        for key in PREFERENCES
        if (chosen := getattr(preferences, key)) != (in_file := getattr(settings.preferences, key))
    }
    return {"choices": choices}


def _decode(settings: Settings, document: Document) -> Preferences:
    if not isinstance(choices := document.get("choices"), dict):
        raise ValueError
    return settings.preferences._replace(**_still_in_force(choices, settings))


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
