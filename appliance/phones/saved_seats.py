"""Remembers which phone had which seat, for after a restart."""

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
        self.by_key = self._saved = self._read()
        self._saver = Saver("phones-saved-seats", self._write)

    @property
    def trouble(self) -> str:
        return self._saver.trouble

    def keep(self, by_key: dict[str, SavedSeat]) -> None:
        if by_key != self.by_key:
            self.by_key = by_key
            self._saver.save_soon()

    def close(self) -> None:
        self._saver.close()

    def _read(self) -> dict[str, SavedSeat]:
        try:
            with self._path.open("rb") as file:
                document = json.loads(file.read(LONGEST_FILE))
            self._is_newer = document["format"] > FORMAT
            phones = [] if self._is_newer else list(document["phones"].items())
            return {key: _saved_seat(values) for key, values in phones[:MOST_GUESTS]}
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return {}

    def _write(self) -> None:
        by_key = self.by_key
        if by_key == self._saved:
            return
        if self._is_newer:
            raise OSError(f"{FILE_NAME} is from a newer Buzzword")
        phones = {
            key: {"player": player, "seat": seat, "name": name, "opening": opening}
            for key, (player, seat, name, opening) in by_key.items()
        }
        write_whole(self._path, json.dumps({"format": FORMAT, "phones": phones}, indent=1))
        self._saved = by_key


def _saved_seat(values: dict[str, Any]) -> SavedSeat:
    player, seat = values["player"], values["seat"]
    if type(player) is not int or not (seat is None or type(seat) is int):
        raise TypeError
    return SavedSeat(player, seat, tidy_name(values["name"]), str(values["opening"]))
