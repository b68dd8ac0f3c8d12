"""The TV's colours and emblems as a style sheet, so that the two cannot drift apart."""

from urllib.parse import quote

from appliance.buzzers.presses import MOST_SEATS
from appliance.match.players import MOST_PLAYERS
from appliance.match.teams import TEAM_NAMES
from appliance.screen import theme
from appliance.screen.emblems import ROUNDING, shape

COLOURS = "NIGHT GLOW WELL PANEL RAISED MUTED INK CREAM HONEY TILE GOOD BAD CARD_BACK BUZZER"


def theme_css() -> str:
    named = {name.lower().replace("_", "-"): getattr(theme, name) for name in COLOURS.split()}
    variables = (
        f"--{name}:{_hex(colour)};--{name}-edge:{_hex(theme.shade(colour))}"
        for name, colour in named.items()
    )
    emblems = map(_emblem, range(-len(TEAM_NAMES), MOST_SEATS + MOST_PLAYERS + 1))
    return "\n".join([f":root{{{';'.join(variables)}}}", *emblems])


def _emblem(number: int) -> str:
    (outline, drop), colour = shape(number), _hex(theme.seat_colour(number))
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in outline)
    picture = (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-1.05 -1.05 2.1 2.1'>"
        f"<polygon points='{points}' fill='{colour}' stroke='{colour}' "
        f"stroke-width='{ROUNDING}' stroke-linejoin='round'/></svg>"
    )
    url = "data:image/svg+xml," + quote(picture, safe=" '=,/:")
    return f'.seat-{number}{{--drop:{drop};background-image:url("{url}")}}'


def _hex(colour: theme.Colour) -> str:
    return "#" + bytes(colour).hex()
