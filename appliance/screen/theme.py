"""The colours and font sizes."""

from appliance.views.view import BOT_NUMBER

Colour = tuple[int, int, int]


def rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 0xFF, code & 0xFF


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def shade(colour: Colour) -> Colour:
    """The colour of the edge under a raised face."""
    return mix(colour, rgb(0x2A0C3A), 0.38)


NIGHT = rgb(0x130C33)
GLOW = rgb(0x2B1870)
WELL = rgb(0x110A2E)
PANEL = rgb(0x372A86)
RAISED = rgb(0x5142AA)

WHITE = rgb(0xFFFFFF)
MUTED = rgb(0xCDC5F6)
INK = rgb(0x1B1140)

CREAM = rgb(0xFFF6E0)
HONEY = rgb(0xFFC629)
TILE = rgb(0x4FE3E8)
GOOD = rgb(0x5BE38F)
BAD = rgb(0xFF9494)
WARNING = rgb(0xFFB066)
CARD_BACK = rgb(0x6B4BE0)
BUZZER = rgb(0xF5384F)

# Neighbours differ in lightness as well as hue, and all carry dark text.
SEAT_COLOURS = tuple(
    rgb(code)
    for code in (
        *(0xFF8A3D, 0x5CC2FF, 0xFFE14D, 0x35D19A, 0xFF8AC9, 0xB79BFF),
        *(0xB5EC4A, 0xFF6470, 0x8CF5EC, 0xDDB183, 0x7C96FF, 0xF1EEFA),
    )
)


STEEL = rgb(0xAFBFD4)
TEAM_COLOURS = tuple(map(rgb, (0xFFC629, 0x8FD0FF, 0xFF7A8A, 0x5BE38F)))


def seat_colour(number: int) -> Colour:
    if number == BOT_NUMBER:
        return STEEL
    if number < 0:
        return TEAM_COLOURS[-number - 1]
    return SEAT_COLOURS[(number - 1) % len(SEAT_COLOURS)]


# Sizes of type. At 1080p a unit is 1.5 pixels, so BODY is 30 pixels and SMALL is 24.
TITLE = 44
LARGE = 32
MEDIUM = 24
BODY = 20
SMALL = 16

FONT_NOTICE: tuple[str, list[str]] = (
    "The typeface",
    [
        "Nunito, Copyright 2014 The Nunito Project Authors (github.com/googlefonts/nunito).",
        "It is licensed under the SIL Open Font License, Version 1.1, which comes with this "
        "program.",
    ],
)
