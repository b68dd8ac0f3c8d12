"""The menus that the box gives its table."""

from appliance.menus.attract import Attract
from appliance.menus.lobby import Lobby
from appliance.menus.options import Options
from appliance.menus.pause import PauseMenu
from appliance.menus.results import Finale, RoundResult
from appliance.menus.start_match import offer_to_resume
from appliance.table.game import Menus

MENUS = Menus(
    lobby=Lobby,
    idle=Attract,
    pause=PauseMenu,
    options=Options,
    round_result=RoundResult,
    finale=Finale,
    offer_to_resume=offer_to_resume,
)
