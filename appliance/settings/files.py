"""Finding the files that the settings name."""

import re
from pathlib import Path

_DRIVE = re.compile("[A-Za-z]:/")


def find(name: str, folder: Path) -> Path | None:
    """The file of this name, in any letter case, starting from the folder."""
    path = expand(name)
    if not _DRIVE.match(name):
        return _in_any_case(folder / path)
    # The SD card was drive D: when this was typed, or the file has since been copied onto it.
    tails = (folder.joinpath(*path.parts[start:]) for start in range(1, len(path.parts)))
    return next(filter(None, map(_in_any_case, [path, *tails])), None)


def expand(name: str) -> Path:
    try:
        return Path(name).expanduser()
    except RuntimeError:  # ~nobody-of-that-name
        return Path(name)


def _in_any_case(path: Path) -> Path | None:
    found = Path()
    for part in path.parts:
        child = _child(found, part)
        if child is None:
            return None
        found = child
    return found


def _child(folder: Path, name: str) -> Path | None:
    try:
        if (folder / name).exists():
            return folder / name
        matches = (entry for entry in folder.iterdir() if entry.name.casefold() == name.casefold())
        return min(matches, default=None)
    except OSError:
        return None
