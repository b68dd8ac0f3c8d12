"""Everybody's total, the highest first, with bars that grow by this round's points."""

from math import ceil

from appliance.screen.box import Box
from appliance.screen.pieces import RIGHT, Panel, Pieces
from appliance.screen.theme import (
    BODY,
    CREAM,
    GOOD,
    HONEY,
    LARGE,
    MEDIUM,
    MUTED,
    PANEL,
    SMALL,
    WELL,
    WHITE,
    seat_colour,
)
from appliance.screen.typeface import BLACK
from appliance.screen.widgets.panels import bar
from appliance.screen.widgets.players import emblem, team_of
from appliance.screen.widgets.text import Span, label, line
from appliance.views.view import Row

_SHORTEST_ROW, _SHORTEST_WITH_NOTE = 36, 46
_WIDEST = 860


def standings(box: Box, rows: tuple[Row, ...], grown: float = 1) -> Pieces:
    """The table of scores. `grown` runs from 0, before this round's points, to 1."""
    has_gains = any(row.gain for row in rows)
    lowest = _SHORTEST_WITH_NOTE if any(row.note for row in rows) else _SHORTEST_ROW
    columns = box.columns(2, 12) if len(rows) * lowest > box.h else [box.middle(_WIDEST)]
    down = ceil(len(rows) / len(columns))
    places = [place for column in columns for place in column.stack(down, 8 if down < 7 else 4, 64)]
    sides = [row for row in rows if not row.badge.team]  # a team's members are not ranked
    best = max([1, *(row.score for row in sides)])
    pieces: Pieces = []
    for place, row in zip(places, rows, strict=False):
        is_ranked = row.score > 0 and not row.badge.team
        rank = 1 + sum(other.score > row.score for other in sides) if is_ranked else None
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
    pieces: Pieces = [Panel(box, WELL if row.badge.team else PANEL, 10), emblem(mark, row.badge)]
    pieces += label(score, str(row.score), LARGE if is_tall else MEDIUM, ink, BLACK, RIGHT)
    if is_wide:
        pieces += label(place, _ordinal(rank) if rank else "", BODY, HONEY if rank == 1 else MUTED)
        name, rest = name.cut_left(name.w * 0.66 if row.note else min(190, name.w * 0.42), gap=10)
        gain, track = rest.cut_right(56 if has_gains else 0, gap=2)
        colour = seat_colour(row.badge.team or row.badge.number)
        pieces += bar(track.middle(h=round(box.h * 0.34)), share, colour)
        pieces += label(gain, f"{row.gain:+}" if row.gain else "", BODY, GOOD, BLACK, RIGHT)
    size = MEDIUM if box.h >= (54 if row.note else 44) else BODY
    if row.note and box.h >= _SHORTEST_WITH_NOTE - 8:
        name, note = name.middle(h=(size + SMALL) * 1.1).cut_top(size * 1.1)
        pieces += label(note, row.note, SMALL, CREAM)
    return pieces + line(name, [Span(row.badge.name, WHITE, BLACK), *team_of(row.badge, 1.1)], size)


def _ordinal(rank: int) -> str:
    endings = {} if 10 < rank < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{rank}{endings.get(rank % 10, 'th')}"
