"""The pause menu: undo, corrections and the way out."""

from functools import partial

from appliance.match import moves
from appliance.match.personal_best import is_for_a_best
from appliance.menus.more import switch_off_option
from appliance.menus.options import Options
from appliance.menus.phone_codes import phones_options
from appliance.menus.players import PlayersMenu
from appliance.menus.results import end_option
from appliance.table.controls import Action
from appliance.table.menu import BACK, Menu, Option, confirm
from appliance.table.table import Table
from appliance.views.view import Scene

CORRECTIONS = (1, -1, 5, -5)


class PauseMenu(Menu):
    """The menu shown while a match is paused.

    Its first line does no harm. It stays open after an undo, so that the next is a hold away.
    """

    title = "Paused"
    is_break = True
    has_way_out = True

    def __init__(self, table: Table) -> None:
        super().__init__(table, back=table.resume)

    def options(self) -> list[Option]:
        table, match, back = self.table, self.table.match, self.reopen
        skip = table.flow.way_to_skip() if table.flow and table.is_playing else None
        correct = Option("correct", "Correct a score", lambda: table.go(Scores(table, back)))
        players = partial(PlayersMenu, table, back)
        about_undo = (
            self._about_undo()
        )  # a finger chooses without selecting, so it is shown at once
        return [
            Option(BACK, "Back to the game", table.resume, caption=f"Undo: {about_undo}"),
            Option("undo", "Undo", self._undo, caption=about_undo),
            *([skip] if skip else []),
            *([correct] if match.rounds and match.has_referee else []),
            Option("players", "Players", lambda: table.go(players()), "names, host, leaving"),
            *phones_options(table, back),
            Option("options", "Options", lambda: table.go(Options(table, back))),
            *([end_option(table, "End the match", back)] if table.is_playing else []),
            switch_off_option(table, back),
        ]

    def _undo(self) -> None:
        def undo() -> None:
            self.table.undo()
            self.reopen()

        if self.table.match.undo_wipes_words:
            title, yes = "Throw away the words that are written?", "Yes, undo"
            confirm(self.table, title, yes, undo, self.reopen, self._about_undo())
        else:
            undo()

    def _about_undo(self) -> str:
        """The answers may have been seen since."""
        match = self.table.match
        costs_a_best = is_for_a_best(match) and match.next_undo()
        return match.describe_undo() + (" It cannot then be your best." if costs_a_best else "")


class Scores(Menu):
    title = "Correct whose score?"
    has_way_out = True

    def options(self) -> list[Option]:
        table, scores = self.table, self.table.match.scores

        def correct(player: int) -> None:
            table.go(Correction(table, player, self.reopen))

        players = table.match.contenders
        lines = (
            Option(
                f"player-{player.id}",
                player.name,
                partial(correct, player.id),
                str(scores[player.id]),
            )
            for player in players
        )
        return [self.way_back(), *lines]


class Correction(Menu):
    has_way_out = True

    def __init__(self, table: Table, player: int, back: Action) -> None:
        super().__init__(table, back)
        self._player = player

    def options(self) -> list[Option]:
        def change(points: int) -> Option:
            label = f"{'Add' if points > 0 else 'Take off'} {abs(points)}"
            return Option(
                f"points{points:+}",
                label,
                partial(self.table.record, moves.Corrected(self._player, points)),
            )

        return [self.way_back(), *map(change, CORRECTIONS)]

    def scene(self) -> Scene:
        match = self.table.match
        self.title = f"{match.players_by_id[self._player].name} has {match.scores[self._player]}"
        return super().scene()
