"""Small pictures. Each takes a size in pixels, then whatever else decides its look."""

from functools import lru_cache
from itertools import product

import pygame
from pygame import Surface

from appliance.screen import theme, typeface
from appliance.screen.art import Point, Sketch, drawn_once, on_dial
from appliance.screen.pieces import Size
from appliance.screen.theme import Colour

QUIET_ZONE = 4  # modules, as the QR standard asks


def _strokes(size: Size, colour: Colour, width: float, *lines: list[Point]) -> Surface:
    sketch = Sketch(size, colour)
    for points in lines:
        sketch.stroke(colour, points, width)
    return sketch.finished()


def _rounded(size: Size, colour: Colour, outline: list[Point], rounding: float) -> Sketch:
    sketch = Sketch(size, colour)
    sketch.rounded(colour, outline, rounding)
    return sketch


def tick(size: Size, colour: Colour) -> Surface:
    return _strokes(size, colour, 0.4, [(-0.7, 0.05), (-0.22, 0.55), (0.72, -0.55)])


def cross(size: Size, colour: Colour) -> Surface:
    return _strokes(
        size, colour, 0.4, [(-0.55, -0.55), (0.55, 0.55)], [(-0.55, 0.55), (0.55, -0.55)]
    )


def pointer(size: Size, colour: Colour, turns: float = 0.25) -> Surface:
    corners = [on_dial(turns + corner / 3, 0.7) for corner in range(3)]
    return _rounded(size, colour, corners, 0.3).finished()


def arrow(size: Size, colour: Colour, turns: float) -> Surface:
    tail, left, tip, right = (on_dial(turns + corner, 0.75) for corner in (0.5, -0.24, 0, 0.24))
    return _strokes(size, colour, 0.34, [tail, tip], [left, tip, right])


def crown(size: Size, colour: Colour) -> Surface:
    peaks = [(-0.8, -0.35), (0, -0.65), (0.8, -0.35)]
    outline = [peaks[0], (-0.36, 0.1), peaks[1], (0.36, 0.1), peaks[2], (0.62, 0.65), (-0.62, 0.65)]
    sketch = _rounded(size, colour, outline, 0.14)
    for peak in peaks:
        sketch.disc(colour, peak, 0.17)
    return sketch.finished()


def warning(size: Size, colour: Colour) -> Surface:
    sketch = _rounded(size, colour, [(0, -0.75), (0.85, 0.7), (-0.85, 0.7)], 0.26)
    sketch.stroke(None, [(0, -0.3), (0, 0.15)], 0.24)
    sketch.disc(None, (0, 0.52), 0.14)
    return sketch.finished()


def cell(size: Size, colour: Colour) -> Surface:
    """One cell of honeycomb, with a buzzer in it: the logo."""
    sketch = _rounded(size, colour, [on_dial(corner / 6, 0.86) for corner in range(6)], 0.24)
    sketch.disc(None, (0, 0), 0.56)
    sketch.disc(colour, (0, 0), 0.36)
    return sketch.finished()


def ring(size: Size, share: float, colour: Colour, track: Colour, width: float) -> Surface:
    sketch = Sketch(size, track)
    sketch.disc(track, (0, 0), 1)
    if share > 0:
        arc = [on_dial(share * step / 40) for step in range(41)]
        sketch.polygon(colour, [(0, 0), *arc])
    sketch.disc(None, (0, 0), 1 - width)
    return sketch.finished()


def buzzer(size: Size) -> Surface:
    sketch = Sketch(size, theme.CREAM)
    sketch.disc(theme.CREAM, (0, 0), 1)
    sketch.disc(theme.shade(theme.BUZZER), (0, 0), 0.8)
    sketch.disc(theme.BUZZER, (0, -0.06), 0.72)
    shine = [on_dial(turns / 100, 0.5) for turns in range(80, 96, 3)]
    sketch.stroke(theme.mix(theme.BUZZER, theme.WHITE, 0.7), shine, 0.13)
    return sketch.finished()


def keyboard(size: Size, colour: Colour) -> Surface:
    outline = [(-0.85, -0.5), (0.85, -0.5), (0.85, 0.5), (-0.85, 0.5)]
    sketch = _rounded(size, colour, outline, 0.3)
    for x in (-0.57, -0.19, 0.19, 0.57):
        sketch.disc(None, (x, -0.22), 0.13)
    sketch.stroke(None, [(-0.45, 0.28), (0.45, 0.28)], 0.2)
    return sketch.finished()


def microphone(size: Size, colour: Colour) -> Surface:
    sketch = Sketch(size, colour)
    sketch.stroke(colour, [(0, -0.62), (0, -0.05)], 0.62)
    cradle = [on_dial(turns / 100, 0.6) for turns in range(25, 76, 5)]
    sketch.stroke(colour, cradle, 0.16)
    sketch.stroke(colour, [(0, 0.6), (0, 0.9)], 0.16)
    return sketch.finished()


@drawn_once
def keycap(size: Size, key: str) -> Surface:
    image, pixels = _blank_keycap(size).copy(), round(size[1] * 0.72)
    legend = typeface.render(key, typeface.BLACK, pixels, theme.INK)
    top = round(size[1] * 0.45) - typeface.middle(typeface.BLACK, pixels)
    image.blit(legend, ((size[0] - legend.get_width()) // 2, top))
    return image


@lru_cache(maxsize=1)
def _blank_keycap(size: Size) -> Surface:
    sketch = Sketch(size, theme.MUTED)
    for colour, bottom in ((theme.shade(theme.MUTED), 0.74), (theme.WHITE, 0.52)):
        outline = [(-0.68, -0.74), (0.68, -0.74), (0.68, bottom), (-0.68, bottom)]
        sketch.rounded(colour, outline, 0.5)
    return sketch.finished()


def coin(size: Size) -> Surface:
    sketch = Sketch(size, theme.HONEY)
    sketch.disc(theme.HONEY, (0, 0), 1)
    sketch.disc(theme.shade(theme.HONEY), (0, 0), 0.76)
    star = [on_dial(point / 10, 0.28 if point % 2 else 0.62) for point in range(10)]
    sketch.polygon(theme.CREAM, star)
    return sketch.finished()


def rays(size: Size, colour: Colour) -> Surface:
    """It is large, so only the top right quarter is drawn, and the rest are its reflections."""
    w, h = (size[0] + 1) // 2, (size[1] + 1) // 2
    sketch = Sketch((w, h), colour)
    for ray in range(5):
        edges = [on_dial((ray + side) / 16, 1.6 if ray % 2 else 1.98) for side in (-0.24, 0.24)]
        sketch.polygon(colour, [(x - 1, y + 1) for x, y in [(0, 0), *edges]])
    quarter, image = sketch.finished(), Surface((2 * w, 2 * h), pygame.SRCALPHA)
    quarter.set_alpha(None)  # so that it is copied, clear parts and all
    for x, y in product((0, w), (0, h)):
        image.blit(pygame.transform.flip(quarter, x == 0, y > 0), (x, y))
    return image


def qr_code(size: Size, rows: tuple[bytes, ...]) -> Surface:
    """Every module is the same whole number of pixels, so a camera finds sharp edges."""
    module = max(1, min(size) // (len(rows) + 2 * QUIET_ZONE))
    image = pygame.Surface(size, 0, 32)
    image.fill(theme.WHITE)
    left, top = ((side - module * len(rows)) // 2 for side in size)
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            if is_dark:
                image.fill((0, 0, 0), (left + x * module, top + y * module, module, module))
    return image
