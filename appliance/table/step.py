"""A step is one thing happening at the table: a menu, a claim, a countdown."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Generic

from appliance.jobs import Job, Result
from appliance.match.players import Player
from appliance.table.controls import Action, Control
from appliance.table.hearing import Expectation, Guess
from appliance.units import MS, SECOND
from appliance.views.view import Countdown, Scene, Status, View

if TYPE_CHECKING:
    from appliance.table.table import Table

BAR_STEPS_A_SECOND = 10
GUARD = 700 * MS  # so that one press too many does not act on what follows
TIME_TO_FINISH_TYPING = 2 * SECOND


def countdown(left: int, whole: int, urgent_seconds: int = 0) -> Countdown:
    """Rounded, so that the view changes only as often as the eye can tell."""
    left = min(max(left, 0), whole)
    steps = max(1, min(200, whole * BAR_STEPS_A_SECOND // SECOND))
    seconds_left = math.ceil(left / SECOND)
    fraction = math.ceil(left * steps / whole) / steps
    return Countdown(seconds_left, fraction, urgent=seconds_left <= urgent_seconds)


class Step:
    """One screen, with its controls and timers.

    Only the table's present step runs its timers. Moving on cancels gestures under way.
    """

    guard = 0  # how long its controls wait, since a press may be meant for the screen before
    shows_scores = True
    takes_its_time = True  # a long silence is more likely to be reading than a dead buzzer
    is_for_the_box_only = False  # no phone may work its controls
    takes_any_text = False  # so that a laptop's buzzer keys type instead
    is_break = False  # nothing is at stake, so the host can be asked about a newcomer
    outlasts_leaving = False  # it holds answers that are not moves, and needs no one player
    reserved_seats: frozenset[int] = frozenset()  # for players who are not at the table yet

    def __init__(self, table: Table) -> None:
        self.table = table
        self.ready_at = table.real_now + self.guard  # on the real clock
        self._timers: list[tuple[int, Action]] = []

    def scene(self) -> Scene:
        raise NotImplementedError

    def borrowed_view(self) -> View | None:
        """Another table's view, to show in place of this one's."""
        return None

    def begin(self) -> None:
        """This has become the table's step."""

    def shown(self) -> None:
        """The screen now shows this step."""

    def joined(self, seat: int) -> None:
        """Somebody has just taken this seat."""

    def controls(self) -> list[Control]:
        return []

    def wait_for(self, time: int) -> None:
        """The controls do nothing for this long, and nor do those of a step that follows."""
        self.ready_at = max(self.ready_at, self.table.real_now + time)

    def tip(self) -> str:
        return ""

    def status(self, player: Player) -> Status:
        return Status.NONE

    def lit(self) -> frozenset[int]:
        return frozenset()

    def awaited(self) -> list[Player | None]:
        """Those without whom this step might never end. None stands for a host with no buzzer."""
        return [self.table.host]

    def armed_seats(self) -> dict[int, int]:
        """The seats that may race, each with the table time from which its press counts."""
        return {}

    def racing_seats(self) -> frozenset[int]:
        """The seats whose press is a buzz here, and so can mean nothing else."""
        return frozenset()

    def type(self, text: str) -> None:
        if self.guard and text.isalpha():  # a word was just too late, and its Enter is coming
            self.wait_for(TIME_TO_FINISH_TYPING)

    def key(self, name: str) -> bool:
        """Take a key that is part of typing, and say whether it was."""
        return False

    def drafted(self, text: str) -> None:
        """Take all that a phone's field now holds, as if it had been typed on the keyboard."""

    def entered(self, text: str) -> None:
        """Take a whole word or name, from the keyboard or a phone."""

    def expectation(self) -> Expectation | None:
        """What a microphone should listen for; None if it should not."""
        return None

    def guessed(self, guess: Guess) -> None:
        """Take the listener's guess at something said. There may be more than one."""

    def work(self) -> bool:
        """Do a slice of any long job, and say whether there was one."""
        return False

    def after(self, delay: int, action: Action) -> None:
        self.at(self.table.now + delay, action)

    def at(self, when: int, action: Action) -> None:
        self._timers.append((when, action))
        self._timers.sort(key=lambda timer: timer[0])

    def cancel_timers(self) -> None:
        self._timers.clear()

    def next_timer(self) -> int | None:
        return self._timers[0][0] if self._timers else None

    def tick(self) -> None:
        while self.table.step is self and self._timers and self._timers[0][0] <= self.table.now:
            self._timers.pop(0)[1]()


class Working(Step, Generic[Result]):
    """Shows a scene while a job runs, then passes on its result."""

    def __init__(
        self, table: Table, scene: Scene, job: Job[Result], then: Callable[[Result], None]
    ) -> None:
        super().__init__(table)
        self._scene, self._job, self._then = scene, job, then

    def scene(self) -> Scene:
        return self._scene

    def work(self) -> bool:
        try:
            next(self._job)
        except StopIteration as finished:
            self._then(finished.value)
        return True
