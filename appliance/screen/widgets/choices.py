"""Menus and buttons. The selected choice is raised and has a pointer, as well as its colour."""

from math import ceil

from appliance.screen import icons
from appliance.screen.box import Box
from appliance.screen.pieces import CENTRE, RIGHT, Panel, Picture, Pieces
from appliance.screen.targets import FINGER, target
from appliance.screen.theme import BODY, HONEY, INK, MEDIUM, PANEL, WHITE
from appliance.screen.typeface import BLACK, BOLD, width
from appliance.screen.widgets.panels import face_of, raised
from appliance.screen.widgets.text import Icon, Part, Span, label, line
from appliance.views.view import Choices, Item

BUTTON_HEIGHT = 56
_GAP = 8


def listed(box: Box, choices: Choices, columns: int = 1) -> Pieces:
    """Down each column in turn."""
    down = ceil(len(choices.items) / columns)
    sides = box.columns(columns, _GAP)
    places = [row for side in sides for row in side.rows(down, _GAP, FINGER - _GAP)]
    pieces: Pieces = []
    for index, (place, item) in enumerate(zip(places, choices.items, strict=False)):
        pieces += _row(place, item, index == choices.selected) + target(place, item.id, _GAP)
    return pieces


def listed_height(choices: Choices, columns: int = 1) -> float:
    """In any less, the lines are too low for a finger."""
    return ceil(len(choices.items) / columns) * FINGER - _GAP


def _row(box: Box, item: Item, is_selected: bool) -> Pieces:
    pieces, face = plate(box, is_selected)
    mark, words = face.inset(16, 0).cut_left(20, gap=10)
    if is_selected:
        pieces.append(Picture(mark.square(), icons.pointer, (INK,)))
    ink, accent, weight = (INK, INK, BLACK) if is_selected else (WHITE, HONEY, BOLD)
    if item.value and width(item.label + item.value, MEDIUM, BLACK) + 24 > words.w:
        words, under = words.middle(h=54).cut_top(30)
        pieces += label(under, item.value, BODY, accent, BLACK)
    else:
        pieces += label(words, item.value, MEDIUM, accent, BLACK, RIGHT)
    return pieces + label(words, item.label, MEDIUM, ink, weight)


def buttons(box: Box, choices: Choices) -> Pieces:
    """The choices as a row of buttons."""
    count = len(choices.items)
    cells = enumerate(box.grid(count, count, 14, (310, box.h)))
    return [
        piece
        for index, cell in cells
        for piece in button(cell, choices.items[index], index == choices.selected)
    ]


def button(box: Box, item: Item, is_selected: bool, size: float = MEDIUM) -> Pieces:
    """Its target reaches into the gaps above and below, to be as high as a finger."""
    backing, face = plate(box, is_selected)
    words = line(face.inset(5, 0), button_words(item, is_selected), size, CENTRE)
    return backing + words + target(Box.around(*box.centre, box.w + _GAP, FINGER), item.id)


def button_words(item: Item, is_selected: bool) -> list[Part]:
    if is_selected:
        return [Icon(icons.pointer, (INK,), 0.8), Span(item.label, INK, BLACK)]
    return [Span(item.label)]


def plate(box: Box, is_selected: bool) -> tuple[Pieces, Box]:
    """A choice's background, and the box left for its text."""
    return (raised(box, HONEY), face_of(box)) if is_selected else ([Panel(box, PANEL)], box)
