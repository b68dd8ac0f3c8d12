"""The screen on which every buzzer and lamp, and the microphone, can be tried."""

from functools import partial

from appliance.table.controls import ONWARD, Action, Control, Operator, on_buzzers
from appliance.table.hearing import Expectation, Guess
from appliance.table.menu import BACK
from appliance.table.step import Step
from appliance.table.table import Table
from appliance.table.tv import seat_badge
from appliance.units import MS, SECOND
from appliance.views import scenes
from appliance.views.cues import Cue
from appliance.views.view import Gesture

LAMP_TIME = 700 * MS
TEST_WORDS = ("star", "seven", "yellow")


class SelfTest(Step):
    def __init__(self, table: Table, checks: tuple[scenes.Check, ...], back: Action) -> None:
        super().__init__(table)
        self._checks, self._back = checks, back
        self._lamp = 0
        self._expectation = Expectation(TEST_WORDS, table.real_now)
        self._guess: Guess | None = None

    def begin(self) -> None:
        seats = self.table.services.seating.seats
        self._lamp = next((seat for seat in seats if seat > self._lamp), seats[0])
        self.after(LAMP_TIME, self.begin)

    def lit(self) -> frozenset[int]:
        return frozenset(self.table.gestures.held or [self._lamp])

    def scene(self) -> scenes.SelfTestScene:
        services, lit = self.table.services, self.lit()
        seats = (
            services.box.check_seat(seat_badge(self.table, seat), seat in lit)
            for seat in services.seating.seats
        )
        return scenes.SelfTestScene(tuple(seats), (*self._checks, *self._microphone()))

    def expectation(self) -> Expectation:
        return self._expectation

    def guessed(self, guess: Guess) -> None:
        self._guess = guess

    def _microphone(self) -> list[scenes.Check]:
        services, guess = self.table.services, self._guess
        if services.preferences.listening == "off":
            return []
        if (level := services.box.microphone_level()) is None:
            return [scenes.Check("Microphone", "not listening", "The notice at the top says why.")]
        result = f"say {', '.join(TEST_WORDS[:-1])} or {TEST_WORDS[-1]}"
        if guess:
            heard = f"heard {guess.word.upper()}" if guess.is_sure else "not sure"
            result = f"{heard}, in {guess.took_ns / SECOND:.2f} s"
        return [scenes.Check("Microphone", f"level {round(level, 1):.0%} · {result}")]

    def tip(self) -> str:
        if faults := self.table.faults:
            seat = min(faults)
            return f"Seat {seat} is {faults[seat].value}: check its switch, plug and cable"
        if worn := [seat.badge.number for seat in self.scene().seats if seat.is_faulty]:
            return f"Seat {worn[0]}'s switch is worn: check its tabs and plug, or change it"
        return "Each lamp lights in turn. If one stays dark, check its bulb, polarity and supply"

    def controls(self) -> list[Control]:
        services = self.table.services
        by, sound = Operator("Anyone", frozenset(services.seating.seats)), services.sound.play
        return [
            on_buzzers("try", "try it", by.who, by.seats, Gesture.PRESS, partial(sound, Cue.SEAT)),
            by.control(BACK, "go back", self._back, Gesture.HOLD, ("escape", *ONWARD)),
        ]
