"""The buttons under a stage's summary. Each is as wide as its label needs, so that four fit."""

from appliance.screen.box import Box
from appliance.screen.pieces import Pieces
from appliance.screen.theme import BODY, MEDIUM, SMALL
from appliance.screen.widgets.choices import button, button_words
from appliance.screen.widgets.text import line_width
from appliance.views.view import Choices

_GAP, _PADDING, _MOST_SPARE = 8, 6, 70


def summary_buttons(box: Box, choices: Choices, clock_width: float) -> Pieces:
    """Centred, unless that would run into the clock at the right."""
    items = choices.items
    gaps = _GAP * (len(items) - 1)
    room = box.w - clock_width - gaps - 2 * _PADDING * len(items)
    # Measured as if selected, so that nothing moves with the selection.
    ems = [line_width(button_words(item, True), 1) for item in items]
    size = next((size for size in (MEDIUM, BODY, 18) if sum(ems) * size <= room), SMALL)
    spare = min(_MOST_SPARE, (room - sum(ems) * size) / len(items))
    widths = [each * size + spare + 2 * _PADDING for each in ems]
    unused = box.w - sum(widths) - gaps
    _, rest = box.cut_left(min(unused / 2, unused - clock_width))
    pieces: Pieces = []
    for index, (item, width) in enumerate(zip(items, widths, strict=True)):
        cell, rest = rest.cut_left(width, _GAP)
        pieces += button(cell, item, index == choices.selected, size)
    return pieces
