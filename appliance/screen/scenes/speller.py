"""The speller: what has been spelled, a row of whole words, and three rows of keys."""

from math import ceil

from appliance.screen.box import Box
from appliance.screen.motion import Motion
from appliance.screen.pieces import CENTRE, Pieces
from appliance.screen.scenes.entry import text_field
from appliance.screen.scenes.picker import KEY_GAP, key
from appliance.screen.theme import CREAM, MEDIUM
from appliance.screen.widgets import cards
from appliance.screen.widgets.text import label
from appliance.screen.widgets.titles import title
from appliance.views.scenes import SpellerScene

_MAX_CARDS_PER_ROW = 23
_KEY_ROWS = 3


def lay_out(speller: SpellerScene, box: Box, motion: Motion) -> Pieces:
    top, rest = box.inset(4, 0).middle(1040, 540).cut_top(56, gap=10)
    spelled, rest = rest.cut_top(96, gap=18)
    caption, rest = rest.cut_bottom(32, gap=10)
    words_row, *key_rows = rest.rows(1 + _KEY_ROWS, KEY_GAP)
    items, count = speller.choices.items, speller.completions
    places = words_row.grid(count, count, KEY_GAP, (300, words_row.h))
    places += _key_places(key_rows, [item.label for item in items[count:]])
    pieces = title(top, speller.title) + _spelled(spelled, speller)
    for index, (place, item) in enumerate(zip(places, items, strict=True)):
        pieces += key(place, item, index == speller.choices.selected)
    return pieces + label(caption, speller.caption, MEDIUM, CREAM, align=CENTRE)


def _spelled(box: Box, speller: SpellerScene) -> Pieces:
    if not speller.length:
        return text_field(box.middle(w=720), speller.text, speller.badge)
    letters = speller.text.ljust(speller.length, cards.FACE_DOWN)
    if len(letters) <= _MAX_CARDS_PER_ROW:
        return cards.row_of_cards(box, letters)
    half = ceil(len(letters) / 2)
    places = [place for row in box.rows(2, gap=6) for place in cards.places(row, half)]
    placed = zip(places, letters, strict=False)
    return [piece for place, letter in placed for piece in cards.card(place, letter)]


def _key_places(rows: list[Box], labels: list[str]) -> list[Box]:
    """In reading order. A key with a word on it is two letters wide."""
    spans = [1 if len(text) == 1 else 2 for text in labels]
    across = ceil(sum(spans) / len(rows))
    pitch = (rows[0].w + KEY_GAP) / across
    places: list[Box] = []
    row = column = 0
    for span in spans:
        if column == across:
            row, column = row + 1, 0
        span = min(span, across - column)
        places.append(rows[row].moved(column * pitch, 0)._replace(w=span * pitch - KEY_GAP))
        column += span
    return places
