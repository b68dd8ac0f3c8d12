"""Everybody's total, the highest first, with bars that grow by this round's points."""

from math import ceil

from appliance.screen.box import Box
from appliance.screen.pieces import RIGHT, Panel, Pieces
from appliance.screen.theme import (
    BODY,
    GOOD,
    HONEY,
    LARGE,
    MEDIUM,
    MUTED,
    PANEL,
    SMALL,
    WHITE,
    seat_colour,
)
from appliance.screen.typeface import BLACK
from appliance.screen.widgets.panels import bar
from appliance.screen.widgets.players import emblem
from appliance.screen.widgets.text import label
from appliance.views.view import Row

_SHORTEST_ROW = 36
_WIDEST = 860


def standings(box: Box, rows: tuple[Row, ...], grown: float = 1) -> Pieces:
    """The table of scores. `grown` runs from 0, before this round's points, to 1."""
    has_gains = any(row.gain for row in rows)
    columns = box.columns(2, 12) if len(rows) * _SHORTEST_ROW > box.h else [box.middle(_WIDEST)]
    down = ceil(len(rows) / len(columns))
    places = [place for column in columns for place in column.stack(down, 8 if down < 7 else 4, 64)]
    best = max([1, *(row.score for row in rows)])
    pieces: Pieces = []
    for place, row in zip(places, rows, strict=False):
        rank = 1 + sum(other.score > row.score for other in rows) if row.score > 0 else None
        share = (row.score - row.gain * (1 - grown)) / best
        pieces += _row(place, row, rank, share, has_gains)
    return pieces


def _row(box: Box, row: Row, rank: int | None, share: float, has_gains: bool) -> Pieces:
    """A narrow row has no room for the rank or the bar. It takes a point to have a rank."""
    is_tall, is_wide = box.h >= 44, box.w >= 400
    place, rest = box.inset(12, 0).cut_left(52 if is_wide else 0)
    mark, rest = rest.cut_left(min(46, box.h - 4), gap=8)
    score, name = rest.cut_right(62 if is_wide else 44, gap=4)
    ink = HONEY if rank == 1 else WHITE
    pieces: Pieces = [Panel(box, PANEL, 10), emblem(mark, row.badge)]
    pieces += label(score, str(row.score), LARGE if is_tall else MEDIUM, ink, BLACK, RIGHT)
    if is_wide:
        name, rest = name.cut_left(min(190, name.w * 0.42), gap=10)
        gain, track = rest.cut_right(56 if has_gains else 0, gap=2)
        pieces += label(place, _ordinal(rank) if rank else "", BODY, HONEY if rank == 1 else MUTED)
        pieces += bar(track.middle(h=round(box.h * 0.34)), share, seat_colour(row.badge.number))
        pieces += label(gain, f"{row.gain:+}" if row.gain else "", BODY, GOOD, BLACK, RIGHT)
    if row.members and is_tall:
        members, name = name.inset(0, 4).cut_bottom(22)
        pieces += label(members, row.members, SMALL, MUTED)
    return pieces + label(name, row.badge.name, MEDIUM if is_tall else BODY, WHITE, BLACK)


def _ordinal(rank: int) -> str:
    endings = {} if 10 < rank < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{rank}{endings.get(rank % 10, 'th')}"
