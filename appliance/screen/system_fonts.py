"""Draws what the bundled font lacks, with the system's fonts.

It uses Pillow, because the Pi's pygame can neither join letters nor draw an emoji.
"""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import pygame
from PIL import Image, ImageDraw, ImageFont, features

from appliance.screen.art import tinted
from appliance.screen.theme import WHITE, Colour

# Linux's fonts, and then those of macOS and Windows.
_EMOJI_FONTS = ("notocoloremoji", "applecoloremoji", "segoeuiemoji")
_TEXT_FONTS = (
    *("notosans", "notosanscjksc", "wenquanyimicrohei", "dejavusans", "droidsansfallback"),
    *("arial", "arialunicodems", "segoeui", "microsoftyahei", "malgungothic", "nirmalaui"),
)
_SIZES = (109, 96)  # a font of colour emoji opens only at its own size
_NO_SUCH_CHARACTER = "\U0010ffff"
_KEYCAP = "\N{COMBINING ENCLOSING KEYCAP}"
_EMBOLDEN = 2
_ROOM_ABOVE, _ROOM_BELOW = 0.92, 0.22  # the baseline, in ems; ink beyond them would be cut off
_SHEET_ABOVE, _SHEET_BELOW = 1.3, 0.7  # more than a line of the bundled font, at any size

Face = ImageFont.FreeTypeFont


@dataclass(frozen=True)
class Run:
    """Characters that share a font. They are drawn once, large, and shrunk to each size."""

    text: str
    face: Face | None  # None if no font has it

    @cached_property
    def ems(self) -> float:
        assert self.face
        return (self.face.getlength(self.text) + 2 * _stroke(self.face)) / self._em

    @cached_property
    def _ink(self) -> tuple[float, float]:
        """How far it reaches above and below the baseline, in the font's own pixels."""
        assert self.face
        _, top, _, bottom = self.face.getbbox(
            self.text, anchor="ls", stroke_width=_stroke(self.face)
        )
        return -top, bottom

    @property
    def _em(self) -> float:
        """Larger than the font's own, so as to shrink it, if it is too tall for a line."""
        assert self.face
        return max(self.face.size, sum(self._ink) / (_ROOM_ABOVE + _ROOM_BELOW))

    @cached_property
    def _large(self) -> Image.Image:
        """In white, unless it has colours of its own."""
        assert self.face
        em, (above, below), stroke = self._em, self._ink, _stroke(self.face)
        lift = min(max(0, below - _ROOM_BELOW * em), _ROOM_ABOVE * em - above)
        size = max(1, round(self.ems * em)), round((_SHEET_ABOVE + _SHEET_BELOW) * em)
        image = Image.new("RGBA", size, (*WHITE, 0))
        ImageDraw.Draw(image).text(
            (stroke, _SHEET_ABOVE * em - lift),
            self.text,
            WHITE,
            self.face,
            anchor="ls",
            stroke_width=stroke,
            embedded_color=_is_emoji(self.face),
        )
        return image

    def render(self, pixels: int, ascent: int, height: int, colour: Colour) -> pygame.Surface:
        """To lie beside text in the bundled font that has this size, ascent and height."""
        assert self.face
        top = (_SHEET_ABOVE - ascent / pixels) * self._em
        line = 0, top, self._large.width, top + height / pixels * self._em
        size = max(1, round(self.ems * pixels)), height
        small = self._large.resize(size, Image.Resampling.LANCZOS, line)
        image = pygame.image.frombuffer(small.tobytes(), size, "RGBA")
        return image if _is_emoji(self.face) else tinted(image, colour)


@lru_cache(maxsize=12)
def runs(text: str) -> list[Run]:
    """As few as can be, since letters join and run from right to left only within a run."""
    found: list[Run] = []
    for place, character in enumerate(text):
        if character.isascii() and _KEYCAP in text[place + 1 : place + 3]:
            found.append(Run(character, _face_for(_KEYCAP)))
        elif found and (face := found[-1].face) and _continues(face, character):
            found[-1] = Run(found[-1].text + character, face)
        else:
            found.append(Run(character, _face_for(character)))
    return found


def can_shape(text: str) -> bool:
    """Pillow needs the system's FriBiDi library to join, stack or reverse letters."""
    needs_shaping = any(
        unicodedata.bidirectional(character) in ("R", "AL")
        or unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
        for character in text.replace("\N{VARIATION SELECTOR-16}", "")
    )
    return not needs_shaping or bool(features.check("raqm"))


def _continues(face: Face, character: str) -> bool:
    is_joiner = unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
    if character == " ":
        return not _is_emoji(face)
    return is_joiner or _has(face, character)


@lru_cache(maxsize=1024)
def _face_for(character: str) -> Face | None:
    faces = filter(None, map(_open, _font_names(character)))
    return next((face for face in faces if _has(face, character)), None)


def _font_names(character: str) -> Iterator[str]:
    if unicodedata.category(character) in ("So", "Sk") or character == _KEYCAP:
        yield from _EMOJI_FONTS
    script = unicodedata.name(character, "").partition(" ")[0].lower()
    yield f"notosans{script}"
    yield from _TEXT_FONTS


@cache
def _open(name: str) -> Face | None:
    if path := pygame.font.match_font(name, bold=True):
        for size in _SIZES:
            with suppress(OSError):
                return ImageFont.truetype(path, size)
    return None


def _has(face: Face, character: str) -> bool:
    """A font draws every character that it lacks in the same way."""
    return character == " " or _drawing(face, character) != _drawing(face, _NO_SUCH_CHARACTER)


@lru_cache(maxsize=64)
def _drawing(face: Face, character: str) -> tuple[object, ...]:
    mask = face.getmask(character, "RGBA" if _is_emoji(face) else "L")
    return mask.size, mask.getbbox(), mask.histogram()


def _is_emoji(face: Face) -> bool:
    return "Emoji" in (face.getname()[0] or "")


def _stroke(face: Face) -> int:
    """A light font would look lost beside the bundled one."""
    return 0 if _is_emoji(face) or "Bold" in (face.getname()[1] or "") else _EMBOLDEN
