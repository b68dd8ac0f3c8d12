"""Renders pieces as images, and caches the most recently used."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from appliance.screen import art, typeface
from appliance.screen.box import Box
from appliance.screen.pieces import Panel, Picture, Piece, Target, Text
from appliance.screen.theme import Colour

CACHE_BYTES = 9 * 2**20
_OVERHEAD_BYTES = 600

_STRIP_PIXELS, _STRIP_STEP = 10_000, 128

Blit = tuple[Surface, tuple[int, int], Rect]


class Sprite(NamedTuple):
    """A piece in its place: images to blit, each with its position and source area."""

    rect: Rect
    images: list[Blit]


class Cache:
    """A least-recently-used cache of images, limited to a number of bytes."""

    def __init__(self, limit: int) -> None:
        self.bytes = 0
        self._limit = limit
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, paint: Callable[..., Surface], *details: Hashable) -> Surface:
        key = (paint, details)
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = paint(*details)
        self.bytes += _size_in_bytes(image)
        while self.bytes > self._limit:
            self.bytes -= _size_in_bytes(self._images.popitem(last=False)[1])
        return image


def _size_in_bytes(image: Surface) -> int:
    return image.get_pitch() * image.get_height() + _OVERHEAD_BYTES


class Sprites:
    """A renderer that turns pieces into sprites at one scale."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.cache = Cache(CACHE_BYTES)

    def of(self, piece: Piece) -> Sprite:
        rect = self.pixels(piece.box)
        if isinstance(piece, Target) or rect.w <= 0 or rect.h <= 0:
            return Sprite(Rect(0, 0, 0, 0), [])
        if isinstance(piece, Panel):
            return self._panel(piece, rect)
        if isinstance(piece, Text):
            return self._text(piece, rect)
        return self._picture(piece, rect)

    def pixels(self, box: Box) -> Rect:
        """Sizes round the same way everywhere, so a moving piece keeps its cached image."""
        x, y, w, h = box
        scale = self.scale
        return Rect(
            int(x * scale + 0.5), int(y * scale + 0.5), int(w * scale + 0.5), int(h * scale + 0.5)
        )

    def _panel(self, panel: Panel, rect: Rect) -> Sprite:
        """Only the corners need blending; copying the rest is much quicker."""
        x, y, w, h = rect
        r = min(round(panel.radius * self.scale), w // 2, h // 2)
        if r < 1:
            return Sprite(rect, self._plain(panel.colour, [rect]))
        disc = self.cache.get(art.disc, (2 * r, 2 * r), panel.colour)
        corners = [
            (disc, (x + across * (w - r), y + down * (h - r)), Rect(across * r, down * r, r, r))
            for across in (0, 1)
            for down in (0, 1)
        ]
        top = Rect(x + r, y, w - 2 * r, r)
        bands = [top, Rect(x, y + r, w, h - 2 * r), top.move(0, h - r)]
        return Sprite(rect, corners + self._plain(panel.colour, bands))

    def _plain(self, colour: Colour, areas: list[Rect]) -> list[Blit]:
        """Copies of a strip. SDL's own fill can bypass the processor's cache, which is slower."""
        width = (max(area.w for area in areas) // _STRIP_STEP + 1) * _STRIP_STEP
        height = _STRIP_PIXELS // width + 1
        strip = self.cache.get(art.plain, (width, height), colour)
        return [
            (strip, (x, y + down), Rect(0, 0, w, min(height, h - down)))
            for x, y, w, h in areas
            for down in range(0, h, height)
        ]

    def _text(self, text: Text, rect: Rect) -> Sprite:
        pixels = round(text.size * self.scale)
        image = self.cache.get(typeface.render, text.text, text.weight, pixels, text.colour)
        if image.get_width() > rect.w:
            # Not kept: each frame of a flip has another width, and would flood the cache.
            image = pygame.transform.smoothscale(image, (rect.w, image.get_height()))
        x = rect.x + round((rect.w - image.get_width()) * text.align)
        y = rect.centery - typeface.middle(text.weight, pixels)
        placed = image.get_rect(topleft=(x, y))
        inked = placed.clip(rect)
        return Sprite(inked, [(image, inked.topleft, inked.move(-x, -y))])

    def _picture(self, picture: Picture, rect: Rect) -> Sprite:
        image = self.cache.get(picture.paint, rect.size, *picture.details)
        placed = image.get_rect(center=rect.center)
        return Sprite(placed, [(image, placed.topleft, image.get_rect())])
