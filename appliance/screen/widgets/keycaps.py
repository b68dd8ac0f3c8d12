"""The named keys of a keyboard, such as Enter and the arrows."""

from appliance.screen import icons
from appliance.screen.box import Box
from appliance.screen.pieces import CENTRE, Picture, Pieces
from appliance.screen.theme import INK, SMALL, WHITE
from appliance.screen.typeface import BLACK, width
from appliance.screen.widgets.panels import face_of, raised
from appliance.screen.widgets.text import label

_HEIGHT, _LIP = 30, 3
_ARROWS = {"up": 0, "right": 0.25, "down": 0.5, "left": 0.75}  # in turns
_LEGENDS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}


def keycap_width(key: str) -> float:
    return _HEIGHT if key in _ARROWS else width(_legend(key), SMALL, BLACK) + 14


def keycap(box: Box, key: str) -> Pieces:
    cap = box.middle(h=_HEIGHT)
    pieces, face = raised(cap, WHITE, 6, _LIP), face_of(cap, _LIP)
    if key in _ARROWS:
        return [*pieces, Picture(face.square(19), icons.arrow, (INK, _ARROWS[key]))]
    return pieces + label(face, _legend(key), SMALL, INK, BLACK, CENTRE)


def _legend(key: str) -> str:
    return _LEGENDS.get(key, key.capitalize())
