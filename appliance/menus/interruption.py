"""The pause that the box calls by itself, when players may not see or hear the game."""

from appliance.table.menu import Ask, back_option
from appliance.table.newcomers import JoinQuestion
from appliance.table.table import Table
from appliance.units import SECOND


class Interruption(Ask):
    """Only the host can tell when a TV has its picture back, so only the host ends this.

    It is not the pause menu, where presses in the dark could undo a move.
    """

    guard = 2 * SECOND  # to notice that the game has stopped

    def __init__(self, table: Table, why: str) -> None:
        resume = [back_option(table.resume, "Back to the game")]
        super().__init__(table, "Paused", resume, caption=why, back=table.resume, has_way_out=True)


def interrupt(table: Table, why: str) -> None:
    may_close_by_itself = isinstance(table.step, JoinQuestion) or table.step.is_for_the_box_only
    if table.is_playing and (not table.paused_step or may_close_by_itself):
        table.cover(Interruption(table, why))
