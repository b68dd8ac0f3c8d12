"""Reading a text file as people save it: any common encoding, any line ending."""

import io
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import charset_normalizer

from appliance.errors import BuzzwordError

# Given a free choice, the library takes many Windows-1252 word lists for something rarer.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_DOCUMENT_SIGNATURES = ("%PDF-", "{\\rtf")
_BYTE_ORDER_MARK = "\ufeff"
_DOS_END_OF_FILE = "\x1a"
_BLOCK_CHARACTERS = 50_000


class _NotTextError(Exception):
    pass


def read_text(path: Path, *, what: str, limit_bytes: int) -> str:
    """The file's text, with "\\n" for line endings. `what` names the file in a refusal."""
    return "".join(TextFile(path, what=what, limit_bytes=limit_bytes).blocks())


def read_bytes(path: Path, *, what: str, limit_bytes: int) -> bytes:
    """For a file that may not be text, with the same refusals."""
    with _refusing(path, what, limit_bytes):
        return path.read_bytes()


def text_of(data: bytes) -> str | None:
    """None if it is not text."""
    try:
        return "".join(_blocks(io.BytesIO(data), _encoding(data)))
    except (_NotTextError, UnicodeError):
        return None


class TextFile:
    """The same text a block at a time, for a file too large to keep in memory."""

    def __init__(self, path: Path, *, what: str, limit_bytes: int) -> None:
        self.path, self._what, self._limit_bytes = path, what, limit_bytes
        self.size = 0
        self.bytes_read = 0
        self.encoding = ""  # Known once a block has been read.

    def blocks(self) -> Iterator[str]:
        """Each holds whole lines. Every call starts again from the top."""
        with _refusing(self.path, self._what, self._limit_bytes), self.path.open("rb") as file:
            self.size = self.path.stat().st_size
            self.encoding = self.encoding or _encoding(self.path.read_bytes())
            for block in _blocks(file, self.encoding):
                self.bytes_read = file.tell()
                yield block


@contextmanager
def _refusing(path: Path, what: str, limit_bytes: int) -> Iterator[None]:
    try:
        problem = _problem_before_opening(path, limit_bytes)
        if problem is None:
            yield
            return
    except (FileNotFoundError, NotADirectoryError):
        problem = "does not exist"
    except OSError as error:
        problem = f"cannot be read: {(error.strerror or str(error)).lower()}"
    except (_NotTextError, UnicodeError):
        problem = "is not a text file. Save it as plain text (UTF-8)"
    except ValueError:
        problem = "is not a possible file name"
    raise BuzzwordError(f"The {what} {path} {problem}.")


def _blocks(file: BinaryIO, encoding: str) -> Iterator[str]:
    with io.TextIOWrapper(file, encoding) as text:
        while block := text.read(_BLOCK_CHARACTERS) + text.readline():
            if block.startswith(_DOCUMENT_SIGNATURES) or _CONTROL_CHARACTER.search(block):
                raise _NotTextError
            yield block.replace(_BYTE_ORDER_MARK, "").replace(_DOS_END_OF_FILE, "")


def _encoding(data: bytes) -> str:
    match = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise _NotTextError
    return match.encoding


def _problem_before_opening(path: Path, limit_bytes: int) -> str | None:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        return "is a folder, not a file"
    if not stat.S_ISREG(status.st_mode):  # Opening a pipe could wait for ever.
        return "is not a regular file"
    if status.st_size > limit_bytes:
        return f"is too large: {_size(status.st_size)}, and the limit is {_size(limit_bytes)}"
    return None


def _size(count: int) -> str:
    return f"{count / 1e6:,.1f} MB" if count >= 1e6 else f"{count:,} bytes"
