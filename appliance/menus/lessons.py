"""Whether a table needs to be told how a game is played."""

from appliance.table.controls import Action
from appliance.table.game import Game
from appliance.table.step import Working
from appliance.table.table import Table


def if_anybody_is_new(table: Table, game: Game, teach: Action, otherwise: Action) -> None:
    """The journal knows who has played before, so a restart does not make them new again."""
    alone, names = len(table.match.people) == 1, [player.name for player in table.match.people]
    if (game.name, alone) in table.games_introduced:
        otherwise()
        return
    looking = table.services.memory.have_played(names, game.name, alone=alone)
    scene = table.step.scene()
    table.go(Working(table, scene, looking, lambda known: otherwise() if known else teach()))
