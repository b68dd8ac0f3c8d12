"""Each seat's emblem: its colour, its shape and its number."""

from collections.abc import Callable
from math import cos, sin, tau

from pygame import Surface

from appliance.match.teams import TEAM_NAMES
from appliance.screen import theme, typeface
from appliance.screen.art import Point, Sketch, drawn_once, on_dial, tinted
from appliance.screen.pieces import Size
from appliance.screen.theme import Colour
from appliance.views.view import BOT_NUMBER


def _regular(corners: int, radius: float, turn: float = 0, drop: float = 0) -> list[Point]:
    points = (on_dial(corner / corners + turn, radius) for corner in range(corners))
    return [(x, y + drop) for x, y in points]


def _curve(radius: Callable[[float], float]) -> list[Point]:
    return [on_dial(step / 72, radius(step / 72 * tau)) for step in range(72)]


def _mirrored(*right: Point) -> list[Point]:
    return [*right, *((-x, y) for x, y in reversed(right) if x)]


def _heart() -> list[Point]:
    lobe = [on_dial(step / 24, 0.43) for step in range(-3, 10)]
    return _mirrored(*((x + 0.4, y - 0.3) for x, y in lobe), (0, 0.78))


def _drop() -> list[Point]:
    angles = [step / 40 * tau for step in range(6, 35)]
    return [(0, -0.84), *((0.64 * sin(angle), 0.2 - 0.64 * cos(angle)) for angle in angles)]


_STAR = [on_dial(point / 10, 0.52 if point % 2 else 0.88) for point in range(10)]

# Each outline, and how far below the middle its number sits.
_SHAPES: tuple[tuple[list[Point], float], ...] = (
    (_regular(48, 0.78), 0),
    (_regular(4, 0.96, 1 / 8), 0),
    (_mirrored((0, -0.8), (0.84, 0.68)), 0.2),
    (_regular(4, 0.84), 0),
    ([(x, y + 0.06) for x, y in _STAR], 0.06),
    (_heart(), -0.04),
    (_regular(6, 0.84, 1 / 12), 0),
    (_drop(), 0.17),
    (_mirrored((0.3, -0.8), (0.3, -0.3), (0.8, -0.3), (0.8, 0.3), (0.3, 0.3), (0.3, 0.8)), 0),
    (_mirrored((0.7, -0.72), (0.7, 0.1), (0.5, 0.5), (0, 0.84)), -0.06),
    (_curve(lambda angle: 0.56 + 0.28 * abs(cos(3 * angle))), 0),
    (_mirrored((0, -0.84), (0.74, -0.2), (0.74, 0.72)), 0.14),
)
_ROBOT = _mirrored((0.01, -0.84), (0.01, -0.42), (0.76, -0.42), (0.76, 0.72))
_TEAM_SHAPES = tuple(_SHAPES[place] for place in (10, 0, 4, 6))
ROUNDING = 0.3


def shape(number: int) -> tuple[list[Point], float]:
    """A seat's outline and number offset. Past seat 12, shapes pair with different colours."""
    if number == BOT_NUMBER:
        return _ROBOT, 0
    if number < 0:
        return _TEAM_SHAPES[-number - 1]
    cycle, place = divmod(number - 1, len(_SHAPES))
    return _SHAPES[(place + 5 * cycle) % len(_SHAPES)]


def silhouette(size: Size, number: int, colour: Colour) -> Surface:
    return tinted(_white_shape(size, tuple(shape(number)[0])), colour)


@drawn_once
def _white_shape(size: Size, outline: tuple[Point, ...]) -> Surface:
    sketch = Sketch(size, theme.WHITE)
    sketch.rounded(theme.WHITE, list(outline), ROUNDING)
    return sketch.finished()


@drawn_once
def numbered(size: Size, number: int, colour: Colour, ink: Colour = theme.INK) -> Surface:
    image = silhouette(size, number, colour)
    if number == BOT_NUMBER:
        image.blit(_robot_face(size, ink), (0, 0))
        return image
    width, height = size
    pixels = round(height * (0.56 if number < 10 else 0.46))
    digits = typeface.render(
        TEAM_NAMES[-number][0] if number < 0 else str(number), typeface.BLACK, pixels, ink
    )
    middle = height * (1 + shape(number)[1]) / 2
    top = round(middle - typeface.middle(typeface.BLACK, pixels))
    image.blit(digits, (round((width - digits.get_width()) / 2), top))
    return image


def _robot_face(size: Size, ink: Colour) -> Surface:
    sketch = Sketch(size, ink)
    for side in (-1, 1):
        sketch.disc(ink, (side * 0.38, -0.04), 0.2)
    sketch.stroke(ink, [(-0.36, 0.48), (0.36, 0.48)], 0.16)
    return sketch.finished()
