"""One USB device that is open: its buzzers' edges, and its lamps."""

import fcntl
import os
import struct
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from evdev import InputDevice, ecodes

from appliance.buzzers.usb.kinds import BUZZ_RED_BUTTONS, DeviceKind, buzzer_of
from appliance.buzzers.usb.listing import InputDescription
from appliance.units import MICROSECOND, SECOND

_SET_CLOCK = 0x400445A0  # EVIOCSCLOCKID, which evdev does not wrap
_KEY_REPEAT = 2


class BuzzerEdge(NamedTuple):
    buzzer: int
    at_ns: int
    closed: bool


class Controller:
    """Raises OSError if it cannot be opened."""

    def __init__(self, description: InputDescription, kind: DeviceKind) -> None:
        self.description, self.kind = description, kind
        self._device = InputDevice(str(description.events))
        self._held: set[int] = set()
        self._lamps: int | None = None
        self._lit: frozenset[int] | None = None
        try:
            fcntl.ioctl(self.fileno(), _SET_CLOCK, struct.pack("i", time.CLOCK_MONOTONIC))
            if kind is DeviceKind.ENCODER:
                self._device.grab()  # or one that poses as a keyboard would also type
        except OSError:
            self._device.close()
            raise

    def fileno(self) -> int:
        return int(self._device.fd)

    @property
    def label(self) -> str:
        return f"{self.kind.value} {self.description.label}"

    def edges(self) -> Iterator[BuzzerEdge]:
        """All that are waiting. Raises OSError once the device has gone."""
        with suppress(BlockingIOError):
            while True:
                for event in self._device.read():
                    at_ns = event.sec * SECOND + event.usec * MICROSECOND
                    if event.type == ecodes.EV_KEY and event.value != _KEY_REPEAT:
                        change = set.union if event.value else set.difference
                        yield from self._hold(change(self._held, {event.code}), at_ns)
                    elif (event.type, event.code) == (ecodes.EV_SYN, ecodes.SYN_DROPPED):
                        yield from self._hold(set(self._device.active_keys()), at_ns)
                        break  # the rest of this batch is older than those keys

    def light(self, buzzers: frozenset[int]) -> None:
        """Waits for the device, and may raise OSError. Only a Buzz! set has lamps.

        The kernel offers them under /sys too, but the service may not write there.
        """
        if self.kind is not DeviceKind.BUZZ or buzzers == self._lit:
            return
        if self._lamps is None:
            if not (raw := self.description.find_raw()):
                return
            self._lamps = os.open(raw, os.O_WRONLY)
        lamps = (0xFF * (buzzer in buzzers) for buzzer in range(len(BUZZ_RED_BUTTONS)))
        os.write(self._lamps, bytes([0, 0, *lamps, 0, 0]))
        self._lit = buzzers

    def close(self) -> None:
        if self._lamps is not None:
            with suppress(OSError):
                self.light(frozenset())
            os.close(self._lamps)
        with suppress(OSError):
            self._device.close()

    def _hold(self, keys: set[int], at_ns: int) -> Iterator[BuzzerEdge]:
        """A gamepad is down while any of its buttons is."""
        before, after = ({buzzer_of(self.kind, key) for key in held} for held in (self._held, keys))
        self._held = keys
        for buzzer in before ^ after:
            if buzzer is not None:
                yield BuzzerEdge(buzzer, at_ns, buzzer in after)
