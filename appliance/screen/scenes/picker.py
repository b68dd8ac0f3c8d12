"""The letter picker: a grid of letters, under the cards chosen so far."""

from math import ceil

from appliance.screen.box import Box
from appliance.screen.motion import Motion
from appliance.screen.pieces import CENTRE, Panel, Pieces
from appliance.screen.targets import target
from appliance.screen.theme import CREAM, INK, MEDIUM, TITLE, WHITE
from appliance.screen.typeface import BLACK
from appliance.screen.widgets import cards
from appliance.screen.widgets.choices import plate
from appliance.screen.widgets.text import label
from appliance.screen.widgets.titles import title
from appliance.views.scenes import PickerScene
from appliance.views.view import Choices, Item

KEY_GAP = 8
_MAX_KEYS_PER_ROW = 7


def lay_out(picker: PickerScene, box: Box, motion: Motion) -> Pieces:
    rows = ceil(len(picker.choices.items) / _MAX_KEYS_PER_ROW)
    top, rest = box.middle(h=280 + rows * 100).cut_top(56, gap=14)
    letters, rest = rest.cut_top(116, gap=18)
    caption, keys = rest.cut_bottom(32, gap=10)
    return [
        *title(top, picker.title),
        *cards.row_of_cards(letters, picker.letters),
        *_keys(keys, picker.choices),
        *label(caption, picker.caption, MEDIUM, CREAM, align=CENTRE),
    ]


def _keys(box: Box, choices: Choices) -> Pieces:
    pieces: Pieces = []
    places = box.grid(len(choices.items), _MAX_KEYS_PER_ROW, KEY_GAP, (110, 92))
    for index, (place, item) in enumerate(zip(places, choices.items, strict=True)):
        pieces += key(place, item, index == choices.selected)
    return pieces


def key(box: Box, item: Item, is_selected: bool) -> Pieces:
    backing, face = plate(box, is_selected)
    text, size = item.label, float(MEDIUM)
    if len(text) == 1:
        text, size = text.upper(), min(TITLE, face.h * 0.7 // 2 * 2)
    outline: Pieces = [Panel(box.inset(-3), WHITE, 15)] if is_selected else []
    ink = INK if is_selected else WHITE
    legend = label(face.inset(6, 0), text, size, ink, BLACK, CENTRE)
    return outline + backing + legend + target(box, item.id, KEY_GAP)
