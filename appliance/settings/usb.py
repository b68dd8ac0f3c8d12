"""USB buzzers as the settings have them. Their seats are kept, so that a match can resume."""

import sys
from pathlib import Path

from appliance.buzzers.presses import MOST_SEATS
from appliance.buzzers.usb.devices import UsbDevices
from appliance.buzzers.usb.seat_plan import SeatPlan, UsbBuzzer
from appliance.buzzers.usb.source import UsbSource
from appliance.settings.settings import Settings
from appliance.storage.kept_file import Document, KeptFile

UsbSeats = dict[int, UsbBuzzer]


def usb_seats_file(folder: Path) -> KeptFile[UsbSeats]:
    return KeptFile(folder / "usb-seats.json", "USB buzzers' seats", {}, _decode, _encode)


def usb_source(settings: Settings, seats: KeptFile[UsbSeats] | None = None) -> UsbSource | None:
    """None except on Linux. With no file, the seats are given out afresh."""
    if sys.platform != "linux":
        return None
    plan = (
        SeatPlan(settings.pins.seats, seats.value, seats.keep)
        if seats
        else SeatPlan(settings.pins.seats, {})
    )
    return UsbSource(UsbDevices(settings.usb_encoders), plan, settings.dead_heat_ns)


def _encode(seats: UsbSeats) -> Document:
    return {"usb-seats": [{"seat": seat, **buzzer._asdict()} for seat, buzzer in seats.items()]}


def _decode(document: Document) -> UsbSeats:
    if not isinstance(entries := document.get("usb-seats"), list):
        raise ValueError
    return dict(map(_seat, entries))


def _seat(entry: object) -> tuple[int, UsbBuzzer]:
    match entry:
        case {"seat": int(seat), "device": str(device), "buzzer": int(buzzer)} if (
            1 <= seat <= MOST_SEATS
        ):
            return seat, UsbBuzzer(device, buzzer)
    raise ValueError
