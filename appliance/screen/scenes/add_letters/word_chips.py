"""Lists of words, drawn as small labels (chips) that wrap into rows."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from appliance.games.add_letters.scenes import Found, Missed, word_claimed
from appliance.screen import emblems
from appliance.screen.box import Box
from appliance.screen.pieces import CENTRE, Panel, Picture, Pieces, Text
from appliance.screen.targets import FINGER, target
from appliance.screen.theme import CREAM, INK, MUTED, PANEL, SMALL, Colour, seat_colour
from appliance.screen.typeface import BLACK, BOLD, width


class ChipSize(NamedTuple):
    text: float
    height: float
    gap: float


def _sized(text: float) -> ChipSize:
    return ChipSize(text, text * 1.55, text * 0.3)


MIDDLING, TIGHTEST = _sized(20), ChipSize(SMALL, SMALL * 1.3, 3)
SIZES = _sized(28), _sized(24), MIDDLING, _sized(18), TIGHTEST
FINGER_SIZES = tuple(ChipSize(text, FINGER - 12, 12) for text in (36, 28, 24))


class Chip(NamedTuple):
    """A word on a small rounded label."""

    text: str
    ink: Colour
    fill: Colour | None = None
    seat: int | None = None  # whose shape is drawn on it
    id: str = ""


def missed(entry: Missed) -> Chip:
    word = entry.word.upper()
    return Chip(word, INK, CREAM, id=entry.id) if entry.everyday else Chip(word, MUTED, id=entry.id)


def claimed(found: Found) -> Chip:
    text = word_claimed(found)
    return Chip(text, INK, seat_colour(found.badge.number), found.badge.number, found.id)


def note(text: str) -> Chip:
    return Chip(text, MUTED)


def flow(box: Box, chips: Sequence[Chip], size: ChipSize) -> list[Box]:
    """The place of each chip. They may run past the bottom."""
    text, height, gap = size
    boxes, x, y = [], box.x, box.y
    for chip in chips:
        words = width(chip.text, text, _weight(chip)) + _emblem_width(chip, text)
        w = min(box.w, max(height, words + _padding(text) * 2))
        if x + w > box.right + 0.01:
            x, y = box.x, y + height + gap
        boxes.append(Box(x, y, w, height))
        x += w + gap
    return boxes


def fits(box: Box, chips: Sequence[Chip], size: ChipSize) -> bool:
    return not chips or flow(box, chips, size)[-1].bottom <= box.bottom


def cut_to_fit(box: Box, chips: Sequence[Chip], size: ChipSize, rest: str) -> list[Chip]:
    """The first chips, then a note that counts the others."""
    count = sum(place.bottom <= box.bottom for place in flow(box, chips, size))
    if count == len(chips):
        return list(chips)
    while count and not fits(box, [*chips[:count], note(f"+{len(chips)} {rest}")], size):
        count -= 1
    return [*chips[:count], note(f"+{len(chips) - count} {rest}")]


def chips_in(box: Box, chips: Sequence[Chip], size: ChipSize) -> Pieces:
    placed = zip(flow(box, chips, size), chips, strict=True)
    return [piece for place, chip in placed for piece in _chip(place, chip, size)]


@lru_cache(maxsize=128)
def _chip(box: Box, chip: Chip, size: ChipSize) -> Pieces:
    text, fill = size.text, chip.fill or (PANEL if chip.id else None)
    pieces: Pieces = [Panel(box, fill, text * 0.4)] if fill else []
    mark, words = box.inset(_padding(text) - 1, 0).cut_left(_emblem_width(chip, text))
    if chip.seat is not None:
        shape = mark.cut_left(text * 0.76)[0].square()
        pieces.append(Picture(shape, emblems.silhouette, (chip.seat, chip.ink)))
    pieces.append(Text(words, chip.text, text, chip.ink, _weight(chip), CENTRE))
    return pieces + target(box, chip.id, size.gap)


def _padding(size: float) -> float:
    return size * (0.45 if size > SMALL else 0.28)


def _emblem_width(chip: Chip, size: float) -> float:
    return 0 if chip.seat is None else size * 0.92


def _weight(chip: Chip) -> str:
    return BLACK if chip.fill else BOLD
