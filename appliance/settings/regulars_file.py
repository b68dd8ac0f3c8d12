"""The regulars on disk."""

from pathlib import Path

from appliance.match.players import EXTRA_SECONDS, tidy_name
from appliance.storage.kept_file import BadEntriesError, Document, KeptFile
from appliance.table.regulars import MOST_REGULARS, Regular


def regulars_file(folder: Path) -> KeptFile[tuple[Regular, ...]]:
    return KeptFile(folder / "regulars.json", "Names", (), _decode, _encode)


def _decode(document: Document) -> tuple[Regular, ...]:
    if not isinstance(entries := document.get("regulars"), list):
        raise ValueError
    read = [_regular(entry) for entry in entries]
    regulars = tuple(filter(None, read))[:MOST_REGULARS]
    if None in read:
        raise BadEntriesError(regulars)
    return regulars


def _regular(entry: object) -> Regular | None:
    match entry:
        case {
            "name": str(name),
            "seat": int() | None as seat,
            "junior": bool(junior),
            "extra_seconds": int(seconds),
        } if tidy_name(name) and 0 <= seconds <= max(EXTRA_SECONDS):
            return Regular(tidy_name(name), seat, junior, seconds)
    return None


def _encode(regulars: tuple[Regular, ...]) -> Document:
    return {"regulars": [regular._asdict() for regular in regulars]}
