"""The menu scene: a question or a list of settings."""

from appliance.screen.box import Box
from appliance.screen.motion import Motion
from appliance.screen.pieces import Pieces
from appliance.screen.theme import CREAM, MEDIUM
from appliance.screen.widgets import choices
from appliance.screen.widgets.text import paragraphs
from appliance.screen.widgets.titles import title
from appliance.views.scenes import MenuScene

_TITLE, _CAPTION, _GAP = 56, 72, 14


def lay_out(menu: MenuScene, box: Box, motion: Motion) -> Pieces:
    around = _TITLE + _CAPTION + 2 * _GAP
    columns = 1 if choices.listed_height(menu.choices) + around <= box.h else 2
    box = box.middle(h=choices.listed_height(menu.choices, columns) + around)
    top, rest = box.cut_top(_TITLE, _GAP)
    caption, items = rest.cut_bottom(_CAPTION, _GAP)
    return [
        *title(top, menu.title),
        *choices.listed(items.middle(w=720 if columns == 1 else 1080), menu.choices, columns),
        *paragraphs(caption.middle(w=900), [menu.caption], MEDIUM, CREAM),
    ]
