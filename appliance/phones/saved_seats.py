"""Remembers which phone had which seat, and which was the host's, for after a restart."""

import json
from pathlib import Path
from typing import Any

from appliance.match.players import tidy_name
from appliance.phones.guests import MOST_GUESTS, SavedSeat
from appliance.storage.files import write_whole
from appliance.storage.saver import Saver

FILE_NAME = "phones.json"
FORMAT = 1
LONGEST_FILE = 100_000


class SavedSeats:
    """The file of which phone had which seat.

    Never raises for the disk. Without the file, phones only have to join again.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._is_newer = False
        self._kept = self._saved = self._read()
        self.by_key, self.host = self._kept
        self._saver = Saver("phones-saved-seats", self._write)

    @property
    def trouble(self) -> str:
        return self._saver.trouble

    def keep(self, by_key: dict[str, SavedSeat], host: str = "") -> None:
        if (by_key, host) != self._kept:
            self.by_key, self.host = self._kept = by_key, host
            self._saver.save_soon()

    def close(self) -> None:
        self._saver.close()

    def _read(self) -> tuple[dict[str, SavedSeat], str]:
        try:
            with self._path.open("rb") as file:
                document = json.loads(file.read(LONGEST_FILE))
            self._is_newer = document["format"] > FORMAT
            if self._is_newer:
                return {}, ""
            phones, host = list(document["phones"].items())[:MOST_GUESTS], document.get("host")
            by_key = {key: _saved_seat(values) for key, values in phones}
            return by_key, host if isinstance(host, str) else ""
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return {}, ""

    def _write(self) -> None:
        by_key, host = kept = self._kept
        if kept == self._saved:
            return
        if self._is_newer:
            raise OSError(f"{FILE_NAME} is from a newer Buzzword")
        phones = {key: saved_seat._asdict() for key, saved_seat in by_key.items()}
        document = {"format": FORMAT, "phones": phones, "host": host}
        write_whole(self._path, json.dumps(document, indent=1))
        self._saved = kept


def _saved_seat(values: dict[str, Any]) -> SavedSeat:
    player, seat = values["player"], values["seat"]
    if type(player) is not int or not (seat is None or type(seat) is int):
        raise TypeError
    name, is_named = tidy_name(values["name"]), bool(values.get("is_named", True))
    return SavedSeat(player, seat, name, str(values["opening"]), is_named)
