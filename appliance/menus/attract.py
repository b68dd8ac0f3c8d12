"""The demonstration that bots play while nobody else is playing."""

from itertools import cycle

from appliance.buzzers.presses import Press, Presses, Release
from appliance.menus.autoplay import Bots, strike
from appliance.table.bot_input import ButtonChange, Keystroke
from appliance.table.controls import ONWARD, Control, Operator, on_buzzers
from appliance.table.menu import NEXT_KEYS, PREVIOUS_KEYS
from appliance.table.preferences import Preferences
from appliance.table.services import mute_services
from appliance.table.step import Step
from appliance.table.table import Table
from appliance.table.tv import prompts, view_of
from appliance.units import MS, SECOND
from appliance.views.view import ANYWHERE, Gesture, Scene, View

BEAT = 40 * MS
APPLAUSE = 8 * SECOND
PLAYERS = 4


class Attract(Step):
    """The step that shows bots playing at a table of their own.

    Their table makes no sound and saves nothing.
    """

    is_break = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._games = cycle(table.games)
        self._deal_in()

    def _deal_in(self) -> None:
        table = self.table
        seating = table.services.seating._replace(
            seats=range(1, PLAYERS + 1), precisions={}, keys={}
        )
        services = mute_services(table.services.words, Preferences(rounds=1), seating)
        self._demo = Table(services, table.rng, table.real_now, table.games, table.menus)
        self._bots = Bots(self._demo, next(self._games), seating.seats, table.rng)
        self._bots.seat_and_start()

    def begin(self) -> None:
        self.after(BEAT, self._beat)

    def _beat(self) -> None:
        demo, now = self._demo, self.table.real_now
        if self.table.match.players:  # somebody has joined by phone
            self.table.go_to_lobby()
            return
        for action in self._bots.due(now):
            self._do(action, now)
        demo.tick(now)
        if demo.match.is_over:
            self.after(APPLAUSE, self._play_again)
        else:
            self.begin()

    def _do(self, action: ButtonChange | Keystroke, now: int) -> None:
        if isinstance(action, Keystroke):
            strike(action, self._demo)
        elif action.closed:
            self._demo.handle(Presses((Press(action.seat, action.at_ns),)), now)
        else:
            self._demo.handle(Release(action.seat, action.at_ns), now)

    def _play_again(self) -> None:
        self._deal_in()
        self.begin()

    def work(self) -> bool:
        return self._demo.step.work()

    def shown(self) -> None:
        self._demo.shown(self.table.real_now)

    def scene(self) -> Scene:
        return self._demo.step.scene()

    def borrowed_view(self) -> View:
        view = view_of(self._demo)
        heading = f"Demo · {self._demo.match.rules.title}"
        return view._replace(
            heading=heading,
            prompts=prompts(self.table),
            tip="This is a demo",
            invitations=self.table.services.box.invitations(),
        )

    def controls(self) -> list[Control]:
        table, keys = self.table, (*ONWARD, *NEXT_KEYS, *PREVIOUS_KEYS, "escape", "backspace")
        seats = table.services.seating.seats
        return [
            on_buzzers("join", "join and play", "Anyone", seats, Gesture.PRESS, self._join),
            Operator("").control(ANYWHERE, "go to the lobby", table.go_to_lobby, keys=keys),
        ]

    def _join(self, seat: int) -> None:
        self.table.go_to_lobby()
        self.table.join(seat)
