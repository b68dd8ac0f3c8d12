"""The thread that finds USB buzzers, reads them and sets their lamps."""

from __future__ import annotations

import logging
import select
import socket
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from appliance.buzzers.usb.kinds import DeviceKind, is_keyboard, kind_of
from appliance.buzzers.usb.listing import InputDescription, InputListing
from appliance.buzzers.usb.seat_plan import UsbBuzzer
from appliance.install_advice import get_evdev

if TYPE_CHECKING:
    from appliance.buzzers.usb.controller import Controller
    from appliance.buzzers.usb.source import UsbSource

LOOK_EVERY_SECONDS = 0.5
ALLOW_INPUT = "Run: sudo usermod -aG input $USER, and log in again"
ALLOW_LAMPS = "Install the udev rule in docs/usb.md, and plug it in again"

log = logging.getLogger(__name__)


class UsbProblem(NamedTuple):
    finding: str
    fix: str

    @property
    def notice(self) -> str:
        return f"{self.finding}. {self.fix}"


def open_controller(description: InputDescription, kind: DeviceKind) -> Controller:
    from appliance.buzzers.usb.controller import Controller  # only Linux has evdev

    return Controller(description, kind)


class UsbDevices:
    def __init__(
        self,
        named_encoders: Collection[str] = (),
        look: Callable[[], list[InputDescription]] | None = None,
        open_one: Callable[[InputDescription, DeviceKind], Controller] = open_controller,
    ) -> None:
        self._named_encoders, self._open_one = named_encoders, open_one
        self._look = look or InputListing().look
        self._open: dict[str, Controller] = {}  # replaced and never changed, so any thread may read
        self._gone: list[Controller] = []
        self._problems: dict[InputDescription, UsbProblem] = {}
        self._earlier: list[InputDescription] | None = None
        self._reading = threading.Lock()
        self._waker, self._woken = socket.socketpair()
        self._waker.setblocking(False)
        self._thread = threading.Thread(target=self._run, name="usb", daemon=True)
        self._is_closed = False

    @property
    def controllers(self) -> dict[str, Controller]:
        return self._open

    @property
    def problems(self) -> list[UsbProblem]:
        return list(dict.fromkeys(self._problems.copy().values()))

    @property
    def keyboards(self) -> list[InputDescription]:
        """Those on USB that are left to the gamemaster."""
        on_usb = (found for found in self._earlier or () if found.is_usb and is_keyboard(found))
        return [found for found in on_usb if not kind_of(found, self._named_encoders)]

    def attach(self, source: UsbSource) -> None:
        self._source = source
        self.look()

    def start(self) -> None:
        """Without the thread, call `look`, `read` and `light` by hand."""
        self._thread.start()

    def is_alive(self) -> bool:
        return self._thread.is_alive() or self._thread.ident is None

    def wake(self) -> None:
        with suppress(OSError):  # it has been woken enough, or has been closed
            self._waker.send(b"!")

    def close(self) -> None:
        self._is_closed = True
        self.wake()
        if self._thread.is_alive():
            self._thread.join(LOOK_EVERY_SECONDS)
        with self._reading:
            closing, self._open = self._open, {}
        for controller in closing.values():
            controller.close()
        self._waker.close()
        self._woken.close()

    def look(self) -> None:
        present = self._look()
        self._problems = {found: why for found, why in self._problems.items() if found in present}
        in_use = [controller.description for controller in self._open.values()]
        for found in present:
            if found not in in_use and (kind := kind_of(found, self._named_encoders)):
                self._plug_in(found, kind)
        self._earlier = present

    def read(self) -> None:
        """For any thread. A device that has gone is left for `light` to close."""
        with self._reading:
            for identity, controller in self._open.items():
                try:
                    for buzzer, at_ns, closed in controller.edges():
                        self._source.changed(UsbBuzzer(identity, buzzer), at_ns, closed)
                except OSError:
                    self._open = {key: kept for key, kept in self._open.items() if key != identity}
                    self._gone.append(controller)
                    self._source.pulled_out(identity, time.monotonic_ns())

    def light(self) -> None:
        while self._gone:
            self._gone.pop().close()
        for identity, controller in self._open.items():
            try:
                controller.light(self._source.lit_buzzers(identity))
                self._problems.pop(controller.description, None)
            except PermissionError:
                self._complain(
                    controller.description, "The Buzz! lamps need permission", ALLOW_LAMPS
                )
            except OSError as error:
                finding = f"The Buzz! lamps cannot be set: {error.strerror}"
                self._complain(controller.description, finding, "Plug it in again")

    def _plug_in(self, found: InputDescription, kind: DeviceKind) -> None:
        try:
            controller = self._open_one(found, kind)
        except ImportError:
            self._complain(found, f"The {kind.value} needs evdev", get_evdev())
        except PermissionError:
            self._complain(found, f"The {kind.value} needs permission", ALLOW_INPUT)
        except OSError as error:
            finding = f"The {kind.value} cannot be read: {error.strerror}"
            self._complain(found, finding, "Close any other game that uses it")
        else:
            identity = found.identity
            while identity in self._open:  # a board for two players can be two devices alike
                identity += "+"
            self._problems.pop(found, None)
            self._source.plugged_in(identity)
            with self._reading:
                self._open = {**self._open, identity: controller}

    def _complain(self, found: InputDescription, finding: str, fix: str) -> None:
        """Not about a new device, whose permissions udev may still be setting."""
        if self._earlier is None or found in self._earlier:
            self._problems[found] = UsbProblem(finding, fix)

    def _run(self) -> None:
        looks_at = time.monotonic() + LOOK_EVERY_SECONDS
        while not self._is_closed:
            try:
                self.light()
                waiting = [each.fileno() for each in self._open.values()] + [self._woken.fileno()]
                ready = select.select(waiting, [], [], max(0, looks_at - time.monotonic()))[0]
                if self._woken.fileno() in ready:
                    self._woken.recv(256)
                self.read()
                if time.monotonic() >= looks_at:
                    looks_at = time.monotonic() + LOOK_EVERY_SECONDS
                    self.look()
            except Exception:  # one odd device must not restart the box
                log.exception("Error while reading USB buzzers; carrying on")
                time.sleep(LOOK_EVERY_SECONDS)
