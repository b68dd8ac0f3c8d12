"""Measures text in layout units, and renders it in pixels, in the bundled font if it can."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from appliance.screen.theme import Colour

if TYPE_CHECKING:
    from appliance.screen.system_fonts import Run

BOLD = "Nunito-Bold.ttf"
BLACK = "Nunito-Black.ttf"

# Shares of the size. Capitals are centred in their box, with room for accents and descenders.
CAPITAL = 0.705
LINE = 1.2

_FONTS = Path(__file__).with_name("fonts")
_MEASURING_SIZE = 200
_MIN_PIXELS = 4
_LACKED = "\ufffd"  # the bundled font draws it as a small box
_MIRRORED = str.maketrans("()[]<>", ")(][><")
_INVISIBLE = ("Cc", "Cf", "Mn", "Me")
# Words in other scripts, with the spaces between them, which may start with a letter that has an
# accent of its own, or with the digit of a keycap emoji.
_BEYOND_ASCII = re.compile(
    r"((?:[A-Za-z](?=[\u0300-\u036f])|[0-9#*](?=\ufe0f?\u20e3))?[^\0-\x7f]+(?: [^\0-\x7f]+)*)"
)


@lru_cache(maxsize=48)
def font(weight: str, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(BytesIO(_font_file(weight)), max(pixels, _MIN_PIXELS))


@cache
def _font_file(weight: str) -> bytes:
    """Given a path, SDL would go back to the file several times for each new glyph."""
    return (_FONTS / weight).read_bytes()


def why_not_drawable(text: str) -> str:
    """Empty if every character can be drawn properly."""
    for stretch in _BEYOND_ASCII.findall(text):
        if all(map(_is_bundled, stretch)):
            continue
        from appliance.screen import system_fonts

        if lacked := [
            run.text for run in system_fonts.runs(stretch) if not run.face and run.text != " "
        ]:
            name = unicodedata.name(lacked[0], f"U+{ord(lacked[0]):04X}").lower()
            return f"This box has no font for the character “{name}”."
        if not system_fonts.can_shape(stretch):
            return "This box cannot join those letters, because FriBiDi is not installed."
    return ""


def _parts(text: str) -> list[str | Run]:
    """Each string is one that no version of SDL_ttf refuses."""
    if text.isascii() and text.isprintable():
        return [text]
    parts: list[str | Run] = []
    for stretch in filter(None, _BEYOND_ASCII.split(unicodedata.normalize("NFC", text))):
        if stretch.isascii() or all(map(_is_bundled, stretch)):
            parts.append("".join(map(_printable, stretch)))
        else:
            from appliance.screen.system_fonts import runs  # Pillow is large, and seldom needed

            parts += [run if run.face else _printable(run.text) for run in runs(stretch)]
    groups = groupby(parts, key=lambda part: isinstance(part, str))
    return [
        part
        for is_text, group in groups
        for part in (["".join(map(str, group))] if is_text else group)
    ]


def _printable(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character) in _INVISIBLE:
        return ""
    return character if _is_bundled(character) else _LACKED


@lru_cache(maxsize=2048)
def _is_bundled(character: str) -> bool:
    if character.isascii():
        return True
    if ord(character) > 0xFFFF or unicodedata.category(character)[0] in "CM":
        return False
    face = font(BOLD, _MEASURING_SIZE)
    return face.metrics(character) not in ([None], face.metrics(_LACKED))


@lru_cache(maxsize=2048)
def _advance(character: str, weight: str) -> float:
    return font(weight, _MEASURING_SIZE).size(character)[0] / _MEASURING_SIZE


@lru_cache(maxsize=2048)
def _ems(text: str, weight: str) -> float:
    return sum(
        sum(_advance(character, weight) for character in part)
        if isinstance(part, str)
        else part.ems
        for part in _parts(text)
    )


def width(text: str, size: float, weight: str = BOLD) -> float:
    """The width in layout units. Kerning is left out, so this errs on the wide side."""
    return _ems(text, weight) * size


def render(text: str, weight: str, pixels: int, colour: Colour) -> pygame.Surface:
    parts = _in_drawing_order(text) or [""]
    first, *others = (_render(part, weight, pixels, colour) for part in parts)
    if not others:
        return first
    size = first.get_width() + sum(image.get_width() for image in others), first.get_height()
    line, x = pygame.Surface(size, pygame.SRCALPHA), 0
    for image in (first, *others):
        x = line.blit(image, (x, 0), special_flags=pygame.BLEND_RGBA_MAX).right
    return line


def _in_drawing_order(text: str) -> list[str | Run]:
    """A run turns itself round. In a line that is mostly Arabic or Hebrew, the runs do too."""
    parts = _parts(text)
    if len(parts) < 2:
        return parts
    directions = [unicodedata.bidirectional(character) for character in text]
    if directions.count("R") + directions.count("AL") <= directions.count("L"):
        return parts
    return [_turned(part) if isinstance(part, str) else part for part in reversed(parts)]


def _turned(text: str) -> str:
    """Numbers and Latin words keep their order, and the spaces and marks around them swap sides."""
    found = re.fullmatch(r"(\W*)(.*?)(\W*)", text)
    assert found
    before, after = (found[side][::-1].translate(_MIRRORED) for side in (1, 3))
    return after + found[2] + before


def _render(part: str | Run, weight: str, pixels: int, colour: Colour) -> pygame.Surface:
    face = font(weight, pixels)
    if isinstance(part, str):
        return face.render(part or " ", True, colour)
    return part.render(max(pixels, _MIN_PIXELS), face.get_ascent(), face.get_height(), colour)


def middle(weight: str, pixels: int) -> int:
    """How far down a rendered line the middle of its capitals is."""
    return round(font(weight, pixels).get_ascent() - pixels * CAPITAL / 2)
