"""USB devices to plug in, as evdev would present them, on a simulated clock."""

from types import SimpleNamespace

from evdev import ecodes

from appliance.buzzers.usb.listing import InputDescription
from appliance.units import MICROSECOND, SECOND

RED = (ecodes.BTN_TRIGGER_HAPPY1, ecodes.BTN_TRIGGER_HAPPY6, ecodes.BTN_TRIGGER_HAPPY11)
FULL_KEYBOARD = frozenset(range(1, 128))


def described(name, model, keys, is_usb=True):
    return InputDescription(name, model, is_usb, frozenset(keys))


BUZZ = described("Logitech Buzz(tm) Controller V1", "054c:0002", range(0x2C0, 0x2D4))
GAMEPAD = described("Microsoft X-Box 360 pad", "045e:028e", range(ecodes.BTN_A, ecodes.BTN_MODE))
I_PAC = described("Ultimarc I-PAC", "d209:0420", FULL_KEYBOARD)
KEYBOARD = described("Logitech USB Keyboard", "046d:c31c", FULL_KEYBOARD)


class FakeDevice:
    fd = -1

    def __init__(self, description, clock):
        self.description, self._clock = description, clock
        self.is_plugged_in, self.is_allowed = True, True
        self.is_open = self.is_grabbed = False
        self.held, self.waiting = set(), []

    @property
    def lamps(self):
        return [byte > 0 for byte in self.description.find_raw().read_bytes()[-8:][2:6]]

    def add_raw_node(self):
        name = self.description.events.name.replace("event", "hidraw")
        (self.description.raw_class / name).mkdir(parents=True)
        self.description.events.with_name(name).touch()

    def report(self, closed, *codes):
        self.held = self.held | set(codes) if closed else self.held - set(codes)
        for code in codes:
            self.send(ecodes.EV_KEY, code, int(closed))

    def send(self, kind, code, value):
        sec, rest = divmod(self._clock(), SECOND)
        self.waiting.append(
            SimpleNamespace(sec=sec, usec=rest // MICROSECOND, type=kind, code=code, value=value)
        )

    def read(self):
        if not self.is_plugged_in:
            raise OSError("No such device")
        if not self.waiting:
            raise BlockingIOError
        events, self.waiting = self.waiting, []
        return events

    def active_keys(self):
        return self.held

    def grab(self):
        self.is_grabbed = True

    def close(self):
        self.is_open = False


class Sockets:
    def __init__(self, folder, monkeypatch):
        self._folder, self._devices, self.clock = folder, [], None
        monkeypatch.setattr("appliance.buzzers.usb.controller.InputDevice", self._open)
        monkeypatch.setattr("appliance.buzzers.usb.controller.fcntl.ioctl", lambda *_: 0)
        monkeypatch.setattr("appliance.buzzers.usb.listing.DEVICES", folder)

    def look(self):
        return [device.description for device in self._devices if device.is_plugged_in]

    def plug(self, description, socket=1, has_raw_node=True):
        events = self._folder / f"event{len(self._devices)}"
        identity, raw_class = f"{description.model} socket-{socket}", events.with_suffix(".class")
        placed = description._replace(identity=identity, events=events, raw_class=raw_class)
        self._devices.append(FakeDevice(placed, lambda: self.clock()))
        if has_raw_node:
            self._devices[-1].add_raw_node()
        return self._devices[-1]

    def _open(self, path):
        device = next(each for each in self._devices if str(each.description.events) == path)
        if not device.is_allowed:
            raise PermissionError
        device.is_open = True
        return device
