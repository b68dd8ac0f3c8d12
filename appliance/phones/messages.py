"""Reads what a phone sends: one JSON object, whose `do` names it, with exactly its own fields."""

import json
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from appliance.games.registry import GAMES
from appliance.phones.commands import COMMANDS
from appliance.phones.rate_limits import LONGEST_MESSAGE


class UnreadableError(Exception):
    """A malformed message. Our own page never sends such a message."""


@dataclass(frozen=True)
class Hello:
    token: str  # from an earlier welcome, or empty
    code: str  # the QR code's secret or the short code, or empty


@dataclass(frozen=True)
class Ping:
    pass


_PANELS = [game.phone for game in GAMES.values() if game.phone]
KINDS: dict[str, type] = {
    "hello": Hello,
    "ping": Ping,
    **COMMANDS,
    **{name: kind for panel in _PANELS for name, kind in panel.commands.items()},
}
LARGEST_NUMBER = 2**53 - 1  # that JavaScript holds exactly


class Message(NamedTuple):
    id: int  # the reply carries it back
    request: object  # one of KINDS


def read(text: str) -> Message:
    values = _parse(text)
    id_, name = _checked(values.pop("id", None), int), _checked(values.pop("do", None), str)
    if name not in KINDS:
        raise UnreadableError("unknown command")
    types = {field.name: field.type for field in fields(KINDS[name])}
    if values.keys() != types.keys():
        raise UnreadableError("wrong fields")
    return Message(id_, KINDS[name](**{key: _checked(values[key], types[key]) for key in types}))


def _parse(text: str) -> dict[str, Any]:
    if len(text.encode(errors="replace")) > LONGEST_MESSAGE:
        raise UnreadableError("too long")
    try:
        values = json.loads(text)
    except (ValueError, RecursionError):
        raise UnreadableError("not JSON") from None
    if not isinstance(values, dict):
        raise UnreadableError("not an object")
    return values


def _checked(value: Any, wanted: object) -> Any:
    if type(value) is not wanted:
        raise UnreadableError("wrong type")
    if wanted is int and not 0 <= value <= LARGEST_NUMBER:
        raise UnreadableError("number out of range")
    if wanted is str and any("\ud800" <= character <= "\udfff" for character in value):
        raise UnreadableError("not Unicode")  # JSON can spell half a surrogate pair
    return value
