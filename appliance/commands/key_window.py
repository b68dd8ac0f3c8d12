"""The window that `buzzword buzzers` opens on a laptop, where keys are the buzzers."""

import time

from appliance.buzzers.buzzers import Buzzers
from appliance.match.players import SEAT_NAMES
from appliance.screen.display import open_display
from appliance.screen.keyboard import SEAT_KEYS, BuzzerKey, Closed, Key
from appliance.settings import Settings
from appliance.views.scenes import Check, SeatCheck, SelfTestScene
from appliance.views.view import Badge, View


class KeyWindow:
    def __init__(self, settings: Settings, buzzers: Buzzers, timing: str) -> None:
        self._buzzers = buzzers
        self._checks = (Check("Buzzers", timing),)
        self._display = open_display(settings.screen_size, bool(settings.fullscreen))

    def show(self) -> bool:
        """Pass the keys on and draw a frame. False once the window is closed."""
        header, seats = self._buzzers.header, self._buzzers.seats
        for event in self._display.events():
            match event:
                case BuzzerKey(seat, is_down) if header and seat in seats:
                    header.switch(seat, is_down)
                case Closed() | Key("escape"):
                    return False
        scene = SelfTestScene(tuple(map(self._check, seats)), self._checks)
        view = View(scene, heading="Buzzer test", tip="Press each seat's key. Esc stops.")
        self._display.draw(view, time.monotonic_ns())
        return True

    def close(self) -> None:
        self._display.close()

    def _check(self, seat: int) -> SeatCheck:
        condition, is_held = self._buzzers.condition(seat), self._buzzers.is_held(seat)
        return SeatCheck(
            Badge(seat, SEAT_NAMES[seat - 1], SEAT_KEYS[seat]),
            is_down=condition.is_pressed,
            is_lit=is_held,
            presses=condition.presses,
            detail=condition.trouble.value if condition.trouble else f"key {SEAT_KEYS[seat]}",
            is_faulty=condition.trouble is not None,
        )
