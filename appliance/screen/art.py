"""Pictures drawn from geometry. pygame's shapes are jagged, so these are drawn large and shrunk."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, wraps
from itertools import pairwise
from math import cos, hypot, sin, sqrt, tau

import pygame
from pygame import Surface

from appliance.screen import theme
from appliance.screen.pieces import Size
from appliance.screen.theme import Colour

Point = tuple[float, float]

_ORIGINAL = 128, 128
_LARGEST_COPY = 96  # any nearer to the original, and shrinking would blur it


class Sketch:
    """A transparent sheet whose coordinates run from -1 to 1 each way."""

    def __init__(self, size: Size, edge: Colour) -> None:
        self._size = size
        zoom = 4 if max(size) < 72 else 3 if max(size) < 160 else 2
        self._sheet = Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
        # Shrinking blends in the colour of clear pixels too, which would leave a dark fringe.
        self._clear = (*edge, 0)
        self._sheet.fill(self._clear)
        self._half_w, self._half_h = size[0] * zoom / 2, size[1] * zoom / 2

    def polygon(self, colour: Colour | None, points: Iterable[Point]) -> None:
        w, h = self._half_w, self._half_h
        corners = [((x + 1) * w, (y + 1) * h) for x, y in points]
        pygame.draw.polygon(self._sheet, colour or self._clear, corners)

    def disc(self, colour: Colour | None, centre: Point, radius: float) -> None:
        ink = colour or self._clear
        at = (centre[0] + 1) * self._half_w, (centre[1] + 1) * self._half_h
        pygame.draw.circle(self._sheet, ink, at, radius * self._half_w)

    def stroke(self, colour: Colour | None, points: list[Point], width: float) -> None:
        """A line with round ends and joints."""
        for (x1, y1), (x2, y2) in pairwise(points):
            reach = width / 2 / hypot(x2 - x1, y2 - y1)
            dx, dy = (y2 - y1) * reach, (x1 - x2) * reach
            sides = (x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)
            self.polygon(colour, sides)
        for point in points:
            self.disc(colour, point, width / 2)

    def rounded(self, colour: Colour, outline: list[Point], rounding: float) -> None:
        """A polygon with round corners."""
        self.polygon(colour, outline)
        self.stroke(colour, [*outline, outline[0]], rounding)

    def finished(self) -> Surface:
        return pygame.transform.smoothscale(self._sheet, self._size)


def on_dial(turns: float, radius: float = 1) -> Point:
    """A point on a circle, `turns` clockwise from twelve o'clock."""
    return radius * sin(turns * tau), -radius * cos(turns * tau)


def drawn_once(paint: Callable[..., Surface]) -> Callable[..., Surface]:
    """For a picture that comes in many sizes: the small ones are shrunk from one original."""
    original = lru_cache(maxsize=32)(paint)

    @wraps(paint)
    def shrunk(size: Size, *details: Hashable) -> Surface:
        if size == _ORIGINAL:
            return original(size, *details)
        if max(size) > _LARGEST_COPY:
            return paint(size, *details)
        return pygame.transform.smoothscale(original(_ORIGINAL, *details), size)

    return shrunk


def tinted(white: Surface, colour: Colour) -> Surface:
    """A coloured copy of a white image, which is much quicker than drawing the shape again."""
    image = Surface(white.get_size(), pygame.SRCALPHA)
    image.fill(colour)
    image.blit(white, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def disc(size: Size, colour: Colour) -> Surface:
    return tinted(_white_disc(size), colour)


@lru_cache(maxsize=48)
def _white_disc(size: Size) -> Surface:
    sketch = Sketch(size, theme.WHITE)
    sketch.disc(theme.WHITE, (0, 0), 1)
    return sketch.finished()


def plain(size: Size, colour: Colour) -> Surface:
    """A solid colour. Rows have an odd length, as SDL bypasses the CPU cache for aligned ones."""
    image = Surface((size[0] | 1, size[1]), 0, 32)
    image.fill(colour)
    return image.subsurface((0, 0), size)


def backdrop(screen: Surface) -> Surface:
    """A glow from above, with honeycomb fading in at the sides."""
    glow = Surface((32, 18), 0, 32)
    for x in range(32):
        for y in range(18):
            distance = min(1, hypot((x - 15) / 21, (y - 4) / 17))
            glow.set_at((x, y), theme.mix(theme.GLOW, theme.NIGHT, distance**1.2))
    image = plain(screen.get_size(), theme.NIGHT)
    whole = image.get_abs_parent()  # on ARM, scaling into a subsurface shears the picture
    pygame.transform.smoothscale(glow, whole.get_size(), whole)
    _add_honeycomb(image)
    return image if image.get_masks() == screen.get_masks() else image.convert(screen)


def _add_honeycomb(image: Surface) -> None:
    width, height = image.get_size()
    radius = max(width, height, 200) / 34
    corners = [on_dial(corner / 6, radius * 0.92) for corner in range(6)]
    for row in range(int(height / radius / 1.5) + 2):
        for column in range(int(width / radius / sqrt(3)) + 2):
            x, y = (column + row % 2 / 2) * radius * sqrt(3), row * radius * 1.5
            outwards = hypot(x / width - 0.5, (y / height - 0.5) * 0.7) * 2
            strength = (min(outwards, 1.3) - 0.7) * (
                0.05 + 0.03 * ((column * 7 + row * row * 3) % 4)
            )
            if strength > 0.008:
                under = image.get_at((min(int(x), width - 1), min(int(y), height - 1)))
                colour = theme.mix((under.r, under.g, under.b), theme.CARD_BACK, strength * 2)
                pygame.draw.polygon(image, colour, [(x + dx, y + dy) for dx, dy in corners])
