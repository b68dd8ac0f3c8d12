import pytest

pytest.importorskip("evdev")

from evdev import ecodes

from appliance.buzzers.usb.kinds import DeviceKind, kind_of
from appliance.buzzers.usb.listing import InputListing
from tests.buzzers.usb.sockets import BUZZ, FULL_KEYBOARD, GAMEPAD, I_PAC, KEYBOARD, described

JOYSTICK = range(ecodes.BTN_TRIGGER, ecodes.BTN_BASE6 + 1)
NUMBER_PAD = [*range(71, 84), ecodes.KEY_KPENTER, ecodes.KEY_BACKSPACE]


@pytest.mark.parametrize(
    ("device", "kind"),
    [
        (BUZZ, DeviceKind.BUZZ),
        (BUZZ._replace(model="054c:1000"), DeviceKind.BUZZ),
        (GAMEPAD, DeviceKind.GAMEPAD),
        (described("USB Gamepad", "0079:0011", JOYSTICK), DeviceKind.GAMEPAD),
        (described("Generic USB Joystick", "0079:0006", JOYSTICK), DeviceKind.ENCODER),
        (described("Some Joystick", "1234:0001", JOYSTICK), DeviceKind.ENCODER),
        (I_PAC, DeviceKind.ENCODER),
        (described("Six keys", "1234:0002", range(30, 36)), DeviceKind.ENCODER),
        (KEYBOARD, None),
        (described("Number pad", "1234:0003", NUMBER_PAD), None),
        (described("Consumer Control", "046d:c31c", [ecodes.KEY_ESC, ecodes.KEY_MUTE]), None),
        (described("Mouse", "046d:c077", [ecodes.BTN_LEFT]), None),
        (described("Wireless Controller Touchpad", "054c:09cc", [ecodes.BTN_TOUCH]), None),
        (described("Power Button", "0000:0001", [ecodes.KEY_POWER], is_usb=False), None),
        (described("Motion Sensors", "054c:09cc", []), None),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_what_each_device_is_taken_for(device, kind):
    assert kind_of(device) is kind


def test_the_settings_can_name_an_encoder_that_looks_like_any_keyboard():
    board = described("Arduino Leonardo", "2341:8036", FULL_KEYBOARD)
    assert (kind_of(board), kind_of(board, ["2341:8036"])) == (None, DeviceKind.ENCODER)


def test_the_kernels_list_is_read(tmp_path):
    files = {
        "name": "Buzz  Controller",
        "uniq": "",
        "phys": "usb-1.2/input0",
        "id/vendor": "054c",
        "id/product": "0002",
        "id/bustype": "0003",
        "capabilities/key": "fffff" + " 0" * 11,
        "device/hidraw/hidraw3/dev": "",
    }
    for name, text in files.items():
        (path := tmp_path / "input7/event4/device" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{text}\n")
    (tmp_path / "event4").symlink_to("input7/event4")
    (tmp_path / "event5").symlink_to("just-unplugged")
    (found,) = InputListing(tmp_path).look()
    assert (found.model, found.keys, found.is_usb) == (BUZZ.model, BUZZ.keys, True)
    assert (str(found.events), str(found.find_raw())) == ("/dev/input/event4", "/dev/hidraw3")
