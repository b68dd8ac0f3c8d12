"""Keeping compiled word lists on disk, so that each is compiled only once."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from appliance.storage.files import write_whole
from appliance.words.index import WordIndex

_FORMAT = 5  # Raise it whenever the same file would compile differently.
_LISTS_KEPT = 4
# An index checks only samples of itself. Any later write to the file moves its time from this.
_SEAL_NS = 1_000_000_000 * 10**9


def compiled_once(
    source: Path,
    folder: Path | None,
    compile_source: Callable[[], bytearray],
    companion: Path | None = None,
) -> WordIndex:
    """The source's index: from the folder if it is there and sound, from memory if need be.

    `companion` is a second file that compiling reads.
    """
    entry = _entry(source, companion, folder) if folder else None
    if entry is None:
        return WordIndex(compile_source())
    with suppress(OSError, ValueError):
        if entry.stat().st_mtime_ns == _SEAL_NS:
            return WordIndex.open(entry)
    block = compile_source()
    with suppress(OSError, ValueError):
        _store(entry, block)
        return WordIndex.open(entry)  # So that the block's memory is given back.
    return WordIndex(block)


def _entry(source: Path, companion: Path | None, folder: Path) -> Path | None:
    """None if the source is out of reach, which compiling it will explain."""
    try:
        statuses = [path.stat() for path in (source, companion) if path]
    except (OSError, ValueError):
        return None
    path_hash = crc32(os.fsencode(source.resolve()))
    version = "-".join(f"{status.st_size}-{status.st_mtime_ns}" for status in statuses)
    return folder / f"words-{path_hash:08x}-{version}-{_FORMAT}.index"


def _store(entry: Path, block: bytearray) -> None:
    _remove_stale(entry)
    write_whole(entry, block)
    os.utime(entry, ns=(_SEAL_NS, _SEAL_NS))


def _remove_stale(entry: Path) -> None:
    """Every other version of this list, whole or half-written, and all but the latest others."""
    path_hash = entry.name.split("-")[1]
    with suppress(OSError):
        for version in entry.parent.glob(f"*words-{path_hash}-*.index*"):
            version.unlink()
        others = sorted(entry.parent.glob("words-*.index"), key=lambda path: -path.stat().st_ctime)
        for other in others[_LISTS_KEPT - 1 :]:
            other.unlink()
