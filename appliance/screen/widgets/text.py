"""Text that fits its box: a label, a paragraph, or a line of mixed words and icons."""

import unicodedata
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import Surface

from appliance.screen.box import Box
from appliance.screen.pieces import CENTRE, LEFT, Picture, Pieces, Text
from appliance.screen.theme import BODY, SMALL, WHITE, Colour
from appliance.screen.typeface import BOLD, LINE, width

_MIN_SQUEEZE = 0.72  # squeezed further than this, text is cut short instead
_LEADING = 1.32
_SLACK = 1.02  # hinting can widen small type
_GAP = 0.3
_FIRST_UNSPACED = "\u0e00"  # Thai; the scripts before it put spaces between words
_ATTACHED = ("Mn", "Mc", "Cf", "Po", "Pe", "Pf")


def label(
    box: Box,
    text: str,
    size: float = BODY,
    colour: Colour = WHITE,
    weight: str = BOLD,
    align: float = LEFT,
) -> Pieces:
    """One line of text. If too long, it is made smaller, then narrower, then shorter."""
    if not text:
        return []
    size = _shrunk(size, box.w / max(width(text, 1, weight), 0.1))
    text = _shortened(text, box.w / _MIN_SQUEEZE / size, weight)
    return [Text(_line_box(box, size), text, size, colour, weight, align)]


def _line_box(box: Box, size: float) -> Box:
    return Box.around(*box.centre, box.w, size * LINE)


def _shrunk(size: float, fitting: float) -> float:
    """A font size that fits, in steps of two so that few sizes of the font are opened."""
    return size if fitting >= size else max(min(size, SMALL), fitting // 2 * 2)


def _shortened(text: str, ems: float, weight: str) -> str:
    if width(text, 1, weight) <= ems:
        return text
    ems -= width("…", 1, weight)
    for index, character in enumerate(text):
        ems -= width(character, 1, weight)
        if ems < 0:
            return text[:index].rstrip() + "…"
    return text


def wrapped(text: str, room: float, size: float, weight: str = BOLD) -> list[str]:
    lines: list[str] = []
    left, space = 0.0, width(" ", size, weight)
    for word in text.split():
        for place, part in enumerate(_breakable(word, room / size, weight)):
            needed, gap = width(part, size, weight), "" if place else " "
            if lines and len(gap) * space + needed <= left:
                lines[-1] += gap + part
                left -= len(gap) * space + needed
            else:
                lines.append(part)
                left = room - needed
    return lines


def _breakable(word: str, ems: float, weight: str) -> list[str]:
    """Some scripts have no spaces. A mark stays with its letter, and so does a comma."""
    if word.isascii() or width(word, 1, weight) <= ems / 2:
        return [word]
    parts = [""]
    for character in word:
        is_attached = unicodedata.category(character) in _ATTACHED
        is_same_word = max(character, parts[-1][-1:]) < _FIRST_UNSPACED
        if is_attached or is_same_word or not parts[-1]:
            parts[-1] += character
        else:
            parts.append(character)
    return parts


def paragraphs(
    box: Box,
    texts: Sequence[str],
    size: float = BODY,
    colour: Colour = WHITE,
    align: float = CENTRE,
    down: float = CENTRE,
) -> Pieces:
    """Wrapped text at the largest size that fits. What overflows the smallest is cut short."""
    while True:
        lines = _wrapped_lines(texts, box.w, size)
        height = lines[-1][0] + size * _LEADING if lines else 0
        if height <= box.h or size <= SMALL:
            break
        size -= 2
    if align == CENTRE:
        lines = _balanced(texts, box.w, size, len(lines))
    kept = [(y, text) for y, text in lines if y + size * LINE <= box.h] or lines[:1]
    if len(kept) < len(lines):
        kept[-1] = kept[-1][0], kept[-1][1] + "…"
    top = box.y + max(0, box.h - height) * down
    placed = ((Box(box.x, top + y, box.w, size * _LEADING), text) for y, text in kept)
    return [piece for row, text in placed for piece in label(row, text, size, colour, BOLD, align)]


def _balanced(
    texts: Sequence[str], room: float, size: float, count: int
) -> list[tuple[float, str]]:
    """As narrow as the same number of lines allows, so that no word is left alone on the last."""
    narrowed = (_wrapped_lines(texts, room * tenths / 10, size) for tenths in range(5, 10))
    return next(
        (lines for lines in narrowed if len(lines) == count), _wrapped_lines(texts, room, size)
    )


def _wrapped_lines(texts: Sequence[str], room: float, size: float) -> list[tuple[float, str]]:
    """Each line, and how far down it starts."""
    lines, y = [], 0.0
    for text in texts:
        for words in wrapped(text, room, size):
            lines.append((y, words))
            y += size * _LEADING
        y += size * 0.6
    return lines


class Span(NamedTuple):
    text: str
    colour: Colour = WHITE
    weight: str = BOLD


class Icon(NamedTuple):
    paint: Callable[..., Surface]
    details: tuple[Hashable, ...] = ()
    ems: float = 1.1


Part = Span | Icon | float  # a number is extra space, in ems


def line(box: Box, parts: Sequence[Part], size: float = BODY, align: float = LEFT) -> Pieces:
    """Words and icons side by side, shrunk and squeezed as one."""
    parts = [part for part in parts if not isinstance(part, Span) or part.text]
    whole = line_width(parts, 1)
    size = _shrunk(size, box.w / max(whole, 0.1))
    words = sum(_ems(part) for part in parts if isinstance(part, Span))
    squeeze = max(0.1, 1 - max(0, whole - box.w / size) / max(words, 0.1))
    x, middle = box.x + max(0, box.w - whole * size) * align, box.centre[1]
    pieces: Pieces = []
    for part in parts:
        w = _ems(part) * size * (squeeze if isinstance(part, Span) else 1)
        if isinstance(part, Span):
            text = _shortened(part.text, w / _MIN_SQUEEZE / size, part.weight)
            place = _line_box(Box(x, box.y, w, box.h), size)
            pieces.append(Text(place, text, size, part.colour, part.weight, LEFT))
        elif isinstance(part, Icon):
            pieces.append(Picture(Box(x, middle - w / 2, w, w), part.paint, part.details))
        x += w + _GAP * size
    return pieces


def line_width(parts: Sequence[Part], size: float) -> float:
    return (sum(map(_ems, parts)) + _GAP * (len(parts) - 1)) * size


def _ems(part: Part) -> float:
    if isinstance(part, Span):
        return width(part.text, _SLACK, part.weight)
    return part.ems if isinstance(part, Icon) else part
