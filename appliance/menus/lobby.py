"""Where players join, and choose what to play."""

from functools import partial

from appliance.match.players import Player
from appliance.menus.more import More
from appliance.menus.name_offers import NameOffers
from appliance.menus.options import Options
from appliance.menus.players import PlayerMenu, PlayersMenu
from appliance.menus.start_match import obstacle, play_option
from appliance.table.controls import Control, Operator, Place, on_buzzers, seats_of
from appliance.table.game import Game
from appliance.table.menu import Menu, Option
from appliance.table.table import Table
from appliance.table.tv import badge, seat_badge
from appliance.units import SECOND
from appliance.views import scenes
from appliance.views.view import NEXT, Gesture

IDLE_TIME = 60 * SECOND


class Lobby(Menu):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        games, last = list(table.games), table.services.preferences.game
        self.selected = games.index(last) if last in games else 0
        self._offers = NameOffers(table, self.reopen)

    def begin(self) -> None:
        self.cancel_timers()
        self.after(IDLE_TIME, self._idle)

    def joined(self, seat: int) -> None:
        self._offers.open(seat)

    def pick(self, option: Option) -> None:
        self._offers.close()
        super().pick(option)

    def move(self, by: int) -> None:
        self.begin()
        super().move(by)

    def _idle(self) -> None:
        if self.table.match.players:
            self.begin()
        else:
            self.table.go(self.table.menus.idle(self.table))

    def options(self) -> list[Option]:
        table, back = self.table, self.reopen
        players = "Names, teams, junior seats, and leaving."
        options = "Rounds, clocks, words, volume and phones."
        switch_off = table.services.box.switch_off_label()
        more = f"{switch_off}, records, self-test, how to play, about."
        return [
            *map(self._play_option, table.games.values()),
            Option(
                "players", "Players", lambda: table.go(PlayersMenu(table, back)), caption=players
            ),
            Option("options", "Options", lambda: table.go(Options(table, back)), caption=options),
            Option("more", "More", self._more, caption=more),
        ]

    def _play_option(self, game: Game) -> Option:
        caption = obstacle(self.table, game) or game.blurb
        return play_option(self.table, game)._replace(caption=caption)

    def _more(self) -> None:
        self._offers.close()
        self.table.go(More(self.table, self.reopen))

    @property
    def _shows_menu(self) -> bool:
        return bool(self.table.match.players or self.table.inputs.last_device)

    def scene(self) -> scenes.LobbyScene:
        table = self.table
        unseated = (player for player in table.match.players if player.seat is None)
        slots = (
            *map(self._slot, table.services.seating.seats),
            *(
                scenes.Slot(badge(table, player), True, player.junior, id=_slot_id(player))
                for player in unseated
            ),
        )
        invitations = table.services.box.invitations()
        if self._shows_menu:
            return scenes.LobbyScene(slots, self.choices(), self.selection().caption, invitations)
        button = "your key" if table.services.seating.keys else "your buzzer"
        caption = "A phone is taking a seat" if table.inputs.borrowed else f"Press {button} to join"
        return scenes.LobbyScene(slots, None, caption, invitations)

    def _slot(self, seat: int) -> scenes.Slot:
        player, trouble = self.table.match.player_at(seat), self.table.faults.get(seat)
        is_junior, fault = bool(player and player.junior), trouble.value if trouble else ""
        offer = self._offers.shown_at(seat)
        return scenes.Slot(
            seat_badge(self.table, seat), bool(player), is_junior, fault, offer, _slot_id(player)
        )

    def operator(self) -> Operator:
        return Operator("Anyone", self.lit() - self._offers.choosing_seats())

    def lit(self) -> frozenset[int]:
        return seats_of(self.table.match.seated)

    def controls(self) -> list[Control]:
        table, by, empty = self.table, self.operator(), self.table.empty_seats()
        controls = [
            on_buzzers("join", "join", "New players", empty, Gesture.PRESS, table.join),
            *self._offers.controls(),
            by.control("go-back", "", self._more, None, ("escape",), Place.TV_ONLY),
            *(
                by.control(
                    _slot_id(player), "", partial(self._clicked, player), place=Place.TV_ONLY
                )
                for player in table.match.players
            ),
        ]
        return controls + (self._menu_controls() if self._shows_menu else self.option_controls(by))

    def _menu_controls(self) -> list[Control]:
        """While names are on offer a tap is for them, and the prompts have room only for a hold."""
        waiting, choosing = self._offers.waiting_seats(), self._offers.choosing_seats()
        controls = []
        for control in super().controls():
            if control.id == NEXT and (waiting or choosing):
                control = control._replace(seats=control.seats - waiting, label="")
            controls.append(control._replace(who="Others") if choosing else control)
        return controls

    def _clicked(self, player: Player) -> None:
        if not self._offers.take_shown(player.seat or 0):
            self._offers.close()
            self.table.go(PlayerMenu(self.table, player.id, self.reopen))


def _slot_id(player: Player | None) -> str:
    return f"player-{player.id}" if player else ""
