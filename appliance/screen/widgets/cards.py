"""Letter cards and tiles, which flip over and change places."""

from functools import lru_cache
from math import pi, sin

from appliance.screen import icons
from appliance.screen.box import Box
from appliance.screen.motion import Motion
from appliance.screen.pieces import CENTRE, Picture, Pieces, Text
from appliance.screen.theme import CARD_BACK, CREAM, HONEY, INK, RAISED, TILE, WHITE, Colour, mix
from appliance.screen.typeface import BLACK, LINE, width
from appliance.screen.widgets.panels import face_of, raised

FACE_DOWN, FREE = ".", "?"
CARD_SHAPE = 1.32  # height to width
_FLIP_SECONDS = 0.28
# Buzzers open with the first frame of a flip, so the letter must be legible in it.
_FLIP_STARTS_AT = 0.35
_GLIDE_SECONDS = 0.42
_MAX_HOP = 22


def places(box: Box, count: int, shape: float = CARD_SHAPE, align: float = CENTRE) -> list[Box]:
    """A row of cards, as large as will fit."""
    count, gap = max(count, 1), 0.09
    w = min(box.h / shape, box.w / (count + (count - 1) * gap))
    whole = w * (count + (count - 1) * gap)
    left, top = box.x + (box.w - whole) * align, box.centre[1] - w * shape / 2
    return [Box(left + index * w * (1 + gap), top, w, w * shape) for index in range(count)]


@lru_cache(maxsize=32)
def card(
    box: Box, letter: str, colour: Colour = CREAM, turned: float = 1, ink: Colour = INK
) -> Pieces:
    """One letter card. `turned` runs from 0 to 1 as it flips."""
    side, lip = box.w, round(box.h * 0.055) + 1
    size = min(side * 0.88, box.h * 0.7) // 2 * 2
    narrowing = _FLIP_STARTS_AT + (1 - _FLIP_STARTS_AT) * sin(turned * pi / 2)
    if turned < 1:
        box = box.middle(w=side * narrowing).moved(0, -sin(turned * pi) * box.h * 0.06)
    face, radius = face_of(box, lip), round(side * 0.13)
    if letter == FACE_DOWN:
        mark = Picture(face.square(box.w * 0.56), icons.cell, (mix(CARD_BACK, WHITE, 0.4),))
        return [*raised(box, CARD_BACK, radius, lip), mark]
    if letter == FREE:
        colour, ink = RAISED, HONEY
    letter = letter.upper()
    room = min(side * 0.84, width(letter, size * 1.06, BLACK) + 2) * narrowing
    legend = Text(Box.around(*face.centre, room, size * LINE), letter, size, ink, BLACK, CENTRE)
    return [*raised(box, colour, radius, lip), legend]


def flip(motion: Motion, name: str, index: int, letter: str) -> float:
    return motion.since_change((name, "flip", index), letter, _FLIP_SECONDS)


def row_of_cards(box: Box, letters: str, align: float = CENTRE) -> Pieces:
    row = zip(places(box, len(letters), align=align), letters, strict=False)
    return [piece for place, letter in row for piece in card(place, letter)]


def tiles(box: Box, letters: str, motion: Motion, align: float = CENTRE) -> Pieces:
    """A row of square letters."""
    pieces: Pieces = []
    row = zip(places(box, len(letters), 1.06, align), letters, strict=False)
    for index, (place, letter) in enumerate(row):
        pieces += card(place, letter, TILE, flip(motion, "tile", index, letter))
    return pieces


def order_for(word: str, letters: str) -> list[int]:
    """Which card gives each letter of the word; none, if these cards cannot spell it."""
    unused, order = list(letters), []
    for letter in word:
        if letter not in unused:
            return []
        order.append(unused.index(letter))
        unused[order[-1]] = ""
    return order


def moving_place(motion: Motion, index: int, target: Box) -> Box:
    """Where a moving card is now. Cards moving right hop over those moving left.

    The size is not animated, because each new size is slow to draw.
    """
    place, sideways = motion.glide(("card", index), target, _GLIDE_SECONDS)
    if place == target:
        return target
    hop = max(-_MAX_HOP, min(_MAX_HOP, sideways * 0.3))
    return Box.around(*place.centre, target.w, target.h).moved(0, -hop)
