"""The real box: its buzzers, its notices, its self-test and its power switch."""

from appliance.background import in_background
from appliance.buzzers.buzzers import Buzzers
from appliance.buzzers.wiring import KEYS
from appliance.jobs import Job
from appliance.screen import typeface
from appliance.screen.keyboard import SEAT_KEYS
from appliance.screen.theme import FONT_NOTICE
from appliance.services.devices import Devices
from appliance.settings import Settings
from appliance.table.services import (
    Appliance,
    Seating,
)
from appliance.views.scenes import Check, Invitation, SeatCheck
from appliance.views.view import Badge
from appliance.words.notices import notices as word_notices

ABOUT = [
    "Buzzword is a party box of games for buzzers.",
    "On a Raspberry Pi the kernel timestamps each press as it happens, and the earliest wins. "
    "Presses too close to tell apart are a dead heat, and a coin toss decides.",
]


def seating_for(buzzers: Buzzers, settings: Settings) -> Seating:
    precisions, usb = buzzers.precisions, buzzers.usb.seats if buzzers.usb else frozenset()
    on_keys = precisions.keys() - usb if buzzers.backend == KEYS.name else ()
    keys = {seat: SEAT_KEYS[seat] for seat in on_keys}
    return Seating(sorted(precisions), precisions, keys, settings.junior_seats, usb)


class LiveAppliance(Appliance):
    def __init__(self, devices: Devices) -> None:
        super().__init__(seating_for(devices.buzzers, devices.settings))
        self._devices, self._precisions = devices, devices.buzzers.precisions

    def follow_buzzers(self) -> None:
        if (precisions := self._devices.buzzers.precisions) is not self._precisions:
            self._precisions = precisions
            self.seating = seating_for(self._devices.buzzers, self._devices.settings)

    def why_not_drawable(self, name: str) -> str:
        return typeface.why_not_drawable(name)

    def notices(self) -> list[str]:
        devices = self._devices
        extras = (devices.phones, devices.ears, devices.voice)
        return [
            *devices.buzzers.notices(),
            *devices.journal.notices(),
            *devices.warnings(),
            *devices.folder.notices(),
            *(notice for extra in extras if extra for notice in extra.notices()),
            *(["No sound"] if devices.speaker and devices.speaker.problem else []),
        ]

    def microphone_level(self) -> float | None:
        return self._devices.ears.level if self._devices.ears else None

    def credits(self) -> list[tuple[str, list[str]]]:
        return [("About Buzzword", ABOUT), *word_notices(), FONT_NOTICE]

    def checks(self) -> Job[tuple[Check, ...]]:
        return in_background(self._devices.examine)

    def check_seat(self, badge: Badge, is_lit: bool) -> SeatCheck:
        seat = self._devices.buzzers.condition(badge.number)
        is_usb = badge.number in self.seating.usb and not seat.needs_repair
        summary = "USB" if is_usb else seat.summary  # polling hides its bounce
        return SeatCheck(badge, seat.is_pressed, is_lit, seat.presses, summary, seat.needs_repair)

    def invitations(self) -> tuple[Invitation, ...]:
        return self._devices.phones.invitations() if self._devices.phones else ()

    def switch_off_label(self) -> str:
        return self._devices.power.label if self._devices.power else super().switch_off_label()

    def switch_off(self) -> str:
        return self._devices.power.throw() if self._devices.power else super().switch_off()
