"""Something small that the box remembers in a JSON file of its own."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from appliance.storage.files import name_when_damaged, write_whole

Value = TypeVar("Value")
Document = dict[str, Any]

_FORMAT = 1
_LIMIT_BYTES = 1_000_000


class BadEntriesError(ValueError):
    """Only some of a file's entries are damaged. `rest` is the value that the others give."""

    def __init__(self, rest: object) -> None:
        self.rest = rest


class KeptFile(Generic[Value]):
    """A value and its file. Making one only reads: it is saved once a `DataFolder` opens it.

    `what` names the contents in notices, in the plural. `decode` raises ValueError for damage.
    A file that could not be read is never replaced.
    """

    def __init__(
        self,
        path: Path,
        what: str,
        empty: Value,
        decode: Callable[[Document], Value],
        encode: Callable[[Value], Document],
    ) -> None:
        self.what = what
        self.on_change: Callable[[], None] = lambda: None
        self._path, self._encode = path, encode
        self._unreadable = self._damage = ""
        self._mend: Callable[[], None] | None = None  # what damage calls for before any save
        self.value = self._saved = self._recall(empty, decode)

    def keep(self, value: Value) -> None:
        """It is read on another thread, so it must not be changed afterwards."""
        if value != self.value:
            self.value = value
            self.on_change()

    def notices(self) -> list[str]:
        if self._unreadable:
            return [f"{self.what} are not saved: {self._path.name} {self._unreadable}"]
        return [self._damage] if self._damage else []

    @property
    def needs_saving(self) -> bool:
        return not self._unreadable and (self._mend is not None or self.value != self._saved)

    def save(self) -> None:
        if self._mend:
            self._mend()
            self._mend = None
        if (value := self.value) != self._saved:
            self._write(value)

    def _recall(self, empty: Value, decode: Callable[[Document], Value]) -> Value:
        try:
            match document := self._read():
                case {"format": int(number)} if number > _FORMAT:
                    self._unreadable = "is from a newer Buzzword"
                case {"format": int()}:
                    return decode(document)
                case _:
                    raise ValueError
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._unreadable = "cannot be read"
        except BadEntriesError as error:
            self._damage, self._mend = f"{self._path.name} is partly damaged", self._copy_aside
            return cast(Value, error.rest)
        except (ValueError, RecursionError):
            self._damage, self._mend = f"{self._path.name} is damaged", self._set_aside
        return empty

    def _read(self) -> Any:
        if self._path.stat().st_size > _LIMIT_BYTES:
            raise ValueError
        if not self._path.is_file():  # a pipe would never answer
            raise OSError
        return json.loads(self._path.read_bytes())

    def _set_aside(self) -> None:
        aside = self._path.rename(name_when_damaged(self._path))
        self._damage = f"{self.what} were damaged, and are set aside as {aside.name}"

    def _copy_aside(self) -> None:
        """A copy, so that the sound entries are in their place whenever the power is cut."""
        aside = name_when_damaged(self._path)
        write_whole(aside, self._path.read_bytes())
        self._write(self.value)
        self._damage = f"Some {self.what.lower()} were damaged: see {aside.name}"

    def _write(self, value: Value) -> None:
        document = {"format": _FORMAT, **self._encode(value)}
        write_whole(self._path, json.dumps(document, indent=2, ensure_ascii=False) + "\n")
        self._saved = value
