"""Putting the players into teams, in the lobby."""

from functools import partial

from appliance.match import moves
from appliance.match.players import Player
from appliance.match.teams import TEAM_NAMES, split
from appliance.table.controls import Action
from appliance.table.menu import Ask, Option, back_option
from appliance.table.table import Table


def teams_options(table: Table, back: Action) -> list[Option]:
    """A line for Players, where there are enough of them."""
    people = table.match.people
    if table.flow or len(people) < 2:
        return []

    def choose(count: int) -> None:
        players = table.match.people
        for player, team in zip(players, split(players, count), strict=True):
            table.record(moves.Teamed(player.id, team))
        table.go_to_lobby()

    counts = [count for count in (*range(2, len(TEAM_NAMES) + 1), 0) if count <= len(people)]
    options = [Option(f"teams-{n}", f"{n or 'No'} teams", partial(choose, n)) for n in counts]
    caption = "Neighbours play together. To move somebody, choose their name in Players."
    ask = Ask(table, "Teams", [*options, back_option(back)], caption=caption, back=back)
    present = len({player.team for player in people} - {0})
    return [Option("teams", "Teams", partial(table.go, ask), str(present or "None"))]


def team_options(table: Table, player: Player) -> list[Option]:
    """A line that moves this player on to the next team."""
    if table.flow or not player.team:
        return []
    last = max(2, *(each.team for each in table.match.people))
    move = partial(table.record, moves.Teamed(player.id, player.team % last + 1))
    return [Option("team", "Team", move, TEAM_NAMES[player.team])]
