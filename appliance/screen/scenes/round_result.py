"""The scene after a round: its result and the standings."""

from appliance.screen.box import Box
from appliance.screen.motion import Motion, ease_out
from appliance.screen.pieces import CENTRE, Pieces
from appliance.screen.theme import HONEY, MEDIUM
from appliance.screen.widgets.choices import BUTTON_HEIGHT, buttons
from appliance.screen.widgets.standings import standings
from appliance.screen.widgets.text import label
from appliance.screen.widgets.titles import title
from appliance.views.scenes import RoundResultScene


def lay_out(result: RoundResultScene, box: Box, motion: Motion) -> Pieces:
    top, rest = box.cut_top(54)
    caption, rest = rest.cut_top(32, gap=12)
    bottom, table = rest.cut_bottom(BUTTON_HEIGHT, gap=14)
    grown = ease_out(motion.since("standings", result.standings, 0.9, delay=0.2))
    return [
        *title(top, result.title),
        *label(caption, result.caption, MEDIUM, HONEY, align=CENTRE),
        *standings(table, result.standings, grown),
        *buttons(bottom, result.choices),
    ]
