"""The input devices that the kernel knows. Reading this list needs no permission."""

import struct
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

INPUT_CLASS = Path("/sys/class/input")
DEVICES = Path("/dev")
_BITS_IN_A_WORD = 8 * struct.calcsize("l")


class InputDescription(NamedTuple):
    name: str
    model: str  # the maker's and the product's numbers, such as "054c:0002"
    is_usb: bool
    keys: frozenset[int]
    identity: str = ""  # tells it from another of the same model: a serial number, or its socket
    events: Path = Path()
    raw_class: Path = Path()  # the folder under /sys that names its hidraw node

    @property
    def label(self) -> str:
        return f"“{self.name}” ({self.model})"

    def find_raw(self) -> Path | None:
        """Where its lamps are set. The kernel makes that a moment after the input device."""
        return next((DEVICES / entry.name for entry in self.raw_class.glob("hidraw*")), None)


class InputListing:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or INPUT_CLASS
        self._known: dict[Path, InputDescription] = {}

    def look(self) -> list[InputDescription]:
        """Cheap, unless something has been plugged in."""
        present = {}
        for entry in sorted(self._folder.glob("event*")):
            with suppress(OSError, ValueError):  # it is just coming or going
                place = entry.readlink()  # unlike the entry's name, this is never used again
                present[place] = self._known.get(place) or _describe(entry)
        self._known = present
        return list(present.values())


def _describe(entry: Path) -> InputDescription:
    def read(name: str) -> str:
        return (entry / "device" / name).read_text(errors="replace").strip()

    words = reversed(read("capabilities/key").split())
    bits = sum(int(word, 16) << place * _BITS_IN_A_WORD for place, word in enumerate(words))
    model = f"{read('id/vendor')}:{read('id/product')}"
    return InputDescription(
        " ".join(read("name").split()),
        model,
        is_usb=read("id/bustype") == "0003",
        keys=frozenset(code for code in range(bits.bit_length()) if bits >> code & 1),
        identity=f"{model} {read('uniq')} {read('phys')}",
        events=DEVICES / "input" / entry.name,
        raw_class=entry / "device/device/hidraw",
    )
