"""Remembers which phone had which seat, and which was the host's, for after a restart."""

from itertools import islice
from pathlib import Path
from typing import NamedTuple

from appliance.match.players import tidy_name
from appliance.phones.guests import MOST_GUESTS, SavedSeat
from appliance.storage.kept_file import Document, KeptFile


class SavedSeats(NamedTuple):
    by_key: dict[str, SavedSeat]
    host: str = ""  # the key of the host's phone


def phones_file(folder: Path) -> KeptFile[SavedSeats]:
    """Without the file, phones only have to join again."""
    return KeptFile(folder / "phones.json", "Phones' seats", SavedSeats({}), _decode, _encode)


def _decode(document: Document) -> SavedSeats:
    phones, host = document.get("phones"), document.get("host", "")
    if not (isinstance(phones, dict) and isinstance(host, str)):
        raise ValueError
    entries = islice(phones.items(), MOST_GUESTS)
    return SavedSeats({key: _saved_seat(entry) for key, entry in entries}, host)


def _saved_seat(entry: object) -> SavedSeat:
    match entry:
        case {
            "player": int(player),
            "seat": int() | None as seat,
            "name": str(name),
            "opening": str(opening),
            **rest,
        }:
            is_named = bool(rest.get("is_named", True))
            return SavedSeat(player, seat, tidy_name(name), opening, is_named)
    raise ValueError


def _encode(seats: SavedSeats) -> Document:
    phones = {key: seat._asdict() for key, seat in seats.by_key.items()}
    return {"phones": phones, "host": seats.host}
