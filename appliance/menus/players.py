"""Menus about the players: names, handicaps, leaving, and the regulars."""

from functools import partial

from appliance.match import moves
from appliance.match.players import EXTRA_SECONDS, Player
from appliance.match.teams import TEAM_NAMES
from appliance.menus.naming import Naming
from appliance.menus.teams import team_options, teams_options
from appliance.table.controls import Action, Control, on_buzzers
from appliance.table.menu import Menu, Option, confirm
from appliance.table.regulars import Regular
from appliance.table.table import Table
from appliance.views.phrases import clock_label
from appliance.views.view import Gesture, Scene


class PlayersMenu(Menu):
    title = "Players"
    has_way_out = True
    caption = "To join, hold a free buzzer and let go."
    is_break = True

    def options(self) -> list[Option]:
        def line(player: Player) -> Option:
            menu = partial(PlayerMenu, self.table, player.id, self.reopen)
            place = TEAM_NAMES.get(player.team) or (
                f"seat {player.seat}" if player.seat else "phone"
            )
            return Option(f"player-{player.id}", player.name, lambda: self.table.go(menu()), place)

        teams, people = teams_options(self.table, self.reopen), self.table.match.people
        return [self.way_back(), *teams, *map(line, people), *self._forget_options()]

    def _forget_options(self) -> list[Option]:
        table, count = self.table, len(self.table.services.memory.regulars)
        if table.flow or not count:
            return []
        menu = partial(ForgetMenu, table, self.reopen)
        return [
            Option(
                "forget", ForgetMenu.title, lambda: table.go(menu()), str(count), ForgetMenu.caption
            )
        ]

    def controls(self) -> list[Control]:
        """During a match, a newcomer has to ask."""
        empty = frozenset() if self.table.flow else self.table.empty_seats()
        join = on_buzzers("join", "", "", empty, Gesture.HOLD, self.table.join)
        return [*super().controls(), join]


class PlayerMenu(Menu):
    def __init__(self, table: Table, player: int, back: Action) -> None:
        super().__init__(table, back)
        self._id = player
        if not table.is_playing and not self.player.is_named:
            self.selected = 1  # they have most likely come for a name

    @property
    def player(self) -> Player:
        return self.table.match.players_by_id[self._id]

    def scene(self) -> Scene:
        self.title = self.player.name
        return super().scene()

    def options(self) -> list[Option]:
        player = self.player
        junior = "A head start, short words, extra time to write, and never the gamemaster."
        extra = "More time to write words, for this player alone."
        return [
            self.way_back(),
            Option("name", "Name", self._choose_name, player.name),
            *team_options(self.table, player),
            Option(
                "junior", "Junior", self._toggle_junior, "Yes" if player.junior else "No", junior
            ),
            Option(
                "extra-time",
                "Extra time",
                self._step_extra_time,
                clock_label(player.extra_seconds),
                extra,
            ),
            *self._host_options(),
            Option("leave", "Leave the game", self._leave, caption=self._why_they_must_stay()),
        ]

    def _host_options(self) -> list[Option]:
        table, player = self.table, self.player
        is_host = player is table.match.host and not table.match.is_hosted
        if not table.is_playing or is_host or not table.can_buzz(player):
            return []

        def hand_over() -> None:
            table.record(moves.HostChanged(player.id))
            table.go(table.menus.pause(table))

        caption = (
            "Their buzzer takes over the menus, and the rulings if this round has a gamemaster."
        )
        return [Option("hand-over", "Make them the host", hand_over, caption=caption)]

    def _toggle_junior(self) -> None:
        player = self.player
        self.table.record(moves.Handicapped(player.id, not player.junior, player.extra_seconds))

    def _step_extra_time(self) -> None:
        player = self.player
        extra = next((seconds for seconds in EXTRA_SECONDS if seconds > player.extra_seconds), 0)
        self.table.record(moves.Handicapped(player.id, player.junior, extra))

    def _choose_name(self) -> None:
        self.table.go(Naming(self.table, self.player, self.reopen))

    def _why_they_must_stay(self) -> str:
        match = self.table.match
        if self.table.flow is None:
            return ""
        if (
            self.player in match.contestants
            and len(match.contestants) <= match.rules.fewest_players
        ):
            return "The match would have too few players. End it instead."
        return ""

    def _leave(self) -> None:
        if not self._why_they_must_stay():
            self.table.record(moves.Left(self._id))
            self.way_back().choose()


class ForgetMenu(Menu):
    title = "Forget a regular"
    caption = "The box stops offering their name. Their matches and titles stay in the records."

    def options(self) -> list[Option]:
        return [self.way_back(), *map(self._line, self.table.services.memory.regulars)]

    def _line(self, regular: Regular) -> Option:
        def forget() -> None:
            self.table.services.memory.regulars.forget(regular.name)
            self.table.show_message(f"{regular.name} is forgotten")
            self.selected = 0
            self.reopen()

        question = f"Forget {regular.name}?"
        ask = partial(confirm, self.table, question, "Yes, forget them", forget, self.reopen)
        return Option(
            f"regular-{regular.name}", regular.name, ask, "junior" if regular.junior else ""
        )
