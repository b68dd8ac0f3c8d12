"""The way on from a race with no clock, where every buzzer races and so none can skip."""

from appliance.table.controls import Action
from appliance.table.game import Flow
from appliance.table.menu import Ask, Option, back_option
from appliance.table.step import GUARD
from appliance.units import SECOND

ASK_AFTER = 30 * SECOND
MOVE_ON = "move-on"


class StillLooking(Ask):
    guard = GUARD

    def __init__(self, flow: Flow, move_on: Action) -> None:
        keep_looking = back_option(flow.continue_round, "Keep looking")
        options = [keep_looking, Option(MOVE_ON, "Move on", move_on)]
        super().__init__(flow.table, "Still looking?", options)
