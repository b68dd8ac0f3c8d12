"""The latest deals of each game, kept on the disk so that none comes back after a restart."""

import re
from pathlib import Path

from appliance.storage.kept_file import Document, KeptFile

_LETTERS = re.compile("[a-z]{1,45}")

DealsByGame = dict[str, list[str]]


def deals_file(folder: Path) -> KeptFile[DealsByGame]:
    return KeptFile(folder / "deals.json", "Past deals", {}, _decode, _encode)


def _decode(document: Document) -> DealsByGame:
    by_game = document.get("deals")
    if not isinstance(by_game, dict) or not all(map(_are_deals, by_game.values())):
        raise ValueError
    return by_game


def _are_deals(deals: object) -> bool:
    return isinstance(deals, list) and all(
        isinstance(letters, str) and _LETTERS.fullmatch(letters) for letters in deals
    )


def _encode(by_game: DealsByGame) -> Document:
    return {"deals": by_game}
