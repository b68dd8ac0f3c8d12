"""The end of a round, and of a match."""

from collections.abc import Iterator
from functools import partial

from appliance.match.match import Match
from appliance.match.personal_best import why_no_best
from appliance.match.teams import leaders
from appliance.menus.options import Options
from appliance.menus.start_match import play_option
from appliance.table.controls import Action, seats_of
from appliance.table.distinctions import distinctions
from appliance.table.game import Flow
from appliance.table.menu import Menu, Option, confirm
from appliance.table.names import title_advice
from appliance.table.solo import finale_title
from appliance.table.step import GUARD
from appliance.table.table import Table
from appliance.table.tv import side_badge, standings
from appliance.views import scenes
from appliance.views.cues import Cue
from appliance.views.phrases import counted


def end_option(table: Table, label: str, back: Action) -> Option:
    ask = partial(confirm, table, "End the match now?", "Yes, end it", table.end_match, back)
    return Option("end", label, ask)


class ResultMenu(Menu):
    guard = GUARD
    shows_scores = False


class RoundResult(ResultMenu):
    is_break = True

    def __init__(self, table: Table, flow: Flow) -> None:
        super().__init__(table)
        self._flow = flow
        table.services.sound.play(Cue.ROUND_WON)

    def options(self) -> list[Option]:
        table, play_on = self.table, self._flow.begin_round
        change = Option("options", "Options", lambda: table.go(Options(table, self.reopen)))
        if not table.match.is_last_round:
            stop = end_option(table, "Stop here", self.reopen)
            return [Option("next-round", "Next round", play_on), change, stop]
        finish = "Crown the champion" if table.match.gives_titles else "See the result"
        return [
            Option("finish", finish, table.end_match),
            Option("next-round", "Play on", play_on),
            change,
        ]

    def scene(self) -> scenes.RoundResultScene:
        return scenes.RoundResultScene(
            *self._flow.round_headlines(), standings(self.table), self.choices()
        )


class Finale(ResultMenu):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._distinctions = distinctions(table.match)
        table.services.sound.play(Cue.CHAMPION if table.match.champions else Cue.TIME_UP)

    def options(self) -> list[Option]:
        table, game = self.table, self.table.games[self.table.match.game]
        others = [other for other in table.games.values() if other is not game]
        if table.match.is_solo:
            others = [other for other in others if other.solo]
        return [
            play_option(table, game)._replace(label="Rematch"),
            *(play_option(table, other) for other in others),
            Option("lobby", "Back to the lobby", table.go_to_lobby),
        ]

    def scene(self) -> scenes.FinaleScene:
        champions = tuple(side_badge(self.table, side) for side in leaders(self.table.match.sides))
        highlights = (*_best_before(self.table.match), *title_advice(self.table.match))
        solo_title = "" if self.table.match.gives_titles else finale_title(self.table.match)
        return scenes.FinaleScene(
            champions,
            standings(self.table, self._distinctions),
            highlights,
            self.choices(),
            solo_title,
        )

    def lit(self) -> frozenset[int]:
        here = {player.id for player in self.table.match.players}
        return seats_of(each for each in self.table.match.champions if each.id in here)


def _best_before(match: Match) -> Iterator[str]:
    if why_not := why_no_best(match):
        yield why_not
    elif match.began and match.began.best_to_beat:
        rounds = counted(match.began.rounds, "round")
        yield f"Your best for {rounds} was {match.began.best_to_beat}"
