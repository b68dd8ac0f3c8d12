"""A move as a row: its stored name, its fields as JSON, and a checksum, which SQLite lacks."""

import json
from typing import Any, NamedTuple
from zlib import crc32

from appliance.games.registry import GAMES
from appliance.history.errors import DamagedError, NewerError
from appliance.match.moves import SHARED_MOVES, Move

KINDS = SHARED_MOVES | {name: kind for game in GAMES.values() for name, kind in game.moves.items()}
NAMES = {kind: name for name, kind in KINDS.items()}


class StoredMove(NamedTuple):
    kind: str
    fields: str
    checksum: int


def encode(move: Move) -> StoredMove:
    kind, text = NAMES[type(move)], json.dumps(vars(move), separators=(",", ":"))
    return StoredMove(kind, text, _checksum(kind, text))


def decode(kind: str, text: str, checksum: int) -> Move:
    if checksum != _checksum(kind, text):
        raise DamagedError
    values: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in json.loads(text).items()
    }
    try:
        return KINDS[kind](**values)
    except (KeyError, TypeError) as error:  # intact, but with a kind or a field that we lack
        raise NewerError from error


def _checksum(kind: str, text: str) -> int:
    return crc32(f"{kind}{text}".encode())
