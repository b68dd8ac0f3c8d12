"""The drawing primitives: panels, text and pictures. Equal pieces always look the same."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

from appliance.screen.box import Box
from appliance.screen.theme import Colour

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

Size = tuple[int, int]


class Panel(NamedTuple):
    box: Box
    colour: Colour
    radius: float = 12


class Text(NamedTuple):
    """One line of text, which is squeezed if it is wider than its box."""

    box: Box
    text: str
    size: float
    colour: Colour
    weight: str
    align: float


class Picture(NamedTuple):
    """An image, drawn by calling `paint(size in pixels, *details)`."""

    box: Box
    paint: Callable[..., pygame.Surface]
    details: tuple[Hashable, ...] = ()


class Target(NamedTuple):
    """A place that can be clicked or touched. It draws nothing."""

    box: Box
    id: str


Piece = Panel | Text | Picture | Target
# Layouts cache these lists, so never change one in place that another function returned.
Pieces = list[Piece]
