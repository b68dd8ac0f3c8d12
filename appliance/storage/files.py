"""Writing a file so that it is never half-written, and finding a name for a damaged one."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path


def write_whole(path: Path, content: str | bytes | bytearray) -> None:
    """After a pulled plug, the file holds either the old content or the new. Text is UTF-8."""
    path.parent.mkdir(parents=True, exist_ok=True)
    fresh = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with fresh.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        fresh.replace(path)
    finally:
        fresh.unlink(missing_ok=True)
    _sync(path.parent)


def name_when_damaged(path: Path) -> Path:
    """The first that is free."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _sync(folder: Path) -> None:
    with suppress(OSError):  # not every system can sync a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
