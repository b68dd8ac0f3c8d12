"""A player's emblem, name and keyboard key."""

from appliance.screen import emblems, icons
from appliance.screen.box import Box
from appliance.screen.pieces import Picture
from appliance.screen.theme import INK, WHITE, Colour, seat_colour
from appliance.screen.typeface import BLACK
from appliance.screen.widgets.text import Icon, Part, Span
from appliance.views.view import Badge


def emblem_icon(badge: Badge, ems: float = 1.5, *, inverse: bool = False) -> Icon:
    """A player's emblem. Use `inverse` on a panel in the seat's own colour."""
    colour = seat_colour(badge.number)
    colours = (INK, colour) if inverse else (colour, INK)
    return Icon(emblems.numbered, (badge.number, *colours), ems)


def emblem(box: Box, badge: Badge, *, inverse: bool = False) -> Picture:
    icon = emblem_icon(badge, inverse=inverse)
    return Picture(box.square(), icon.paint, icon.details)


def named(badge: Badge, colour: Colour = WHITE) -> list[Part]:
    return [emblem_icon(badge), Span(badge.name, colour, BLACK)]


def team_of(badge: Badge, ems: float = 1.2, *, inverse: bool = False) -> list[Part]:
    return [emblem_icon(Badge(badge.team, ""), ems, inverse=inverse)] if badge.team else []


def key_of(badge: Badge, ems: float = 1.2) -> list[Part]:
    return [Icon(icons.keycap, (badge.key,), ems)] if badge.key else []
