"""The side of the screen: every player, their score and what they are doing."""

from functools import lru_cache
from math import ceil, pi, sin

from appliance.screen.box import Box
from appliance.screen.motion import Motion
from appliance.screen.pieces import RIGHT, Panel, Pieces
from appliance.screen.theme import (
    BAD,
    BODY,
    GOOD,
    HONEY,
    INK,
    LARGE,
    MEDIUM,
    MUTED,
    PANEL,
    SMALL,
    WARNING,
    WELL,
    WHITE,
    Colour,
    mix,
    seat_colour,
)
from appliance.screen.typeface import BLACK, width
from appliance.screen.widgets.players import emblem, key_of, team_of
from appliance.screen.widgets.text import Span, label, line
from appliance.views.view import Row, Status

_MAX_PER_COLUMN = 12
_GLOW_SECONDS, _GLOW_STEPS = 0.7, 4
_STATUS_COLOURS = {
    Status.GAMEMASTER: HONEY,
    Status.HOST: HONEY,
    Status.QUEUED: WHITE,
    Status.BLOCKED: BAD,
    Status.FALSE_START: BAD,
    Status.FAULTY: BAD,
    Status.LET_GO: WARNING,
    Status.EXTRA_TIME: HONEY,
    Status.DONE: GOOD,
}


def width_for(rows: tuple[Row, ...]) -> float:
    return 264 if len(rows) <= _MAX_PER_COLUMN else 410


def scoreboard(box: Box, rows: tuple[Row, ...], motion: Motion) -> Pieces:
    pieces: Pieces = []
    for place, row in zip(_places(box, len(rows)), rows, strict=False):
        share = motion.since_change(("score", row.badge.number), row.score, _GLOW_SECONDS)
        pieces += _row(place, row, round(sin(share * pi) * _GLOW_STEPS) / _GLOW_STEPS)
    return pieces


@lru_cache(maxsize=2)
def _places(box: Box, count: int) -> list[Box]:
    columns = box.columns(1 if count <= _MAX_PER_COLUMN else 2, gap=6)
    down = ceil(count / len(columns))
    return [row for column in columns for row in column.rows(down, 3 if down > 8 else 8, 76)]


@lru_cache(maxsize=128)
def _row(box: Box, row: Row, glow: float) -> Pieces:
    is_filled, colour = _is_filled(row), seat_colour(row.badge.number)

    is_roomy = box.h >= 56 and box.w > 240
    mark, rest = box.inset(8, 0).cut_left(46 if is_roomy else min(34, box.h - 2), gap=8)
    size = LARGE if is_roomy else MEDIUM
    score, words = rest.cut_right(width(str(row.score), size, BLACK) + 4, gap=6)
    return [
        *_background(box, row, colour if is_filled else mix(PANEL, colour, glow * 0.25)),
        emblem(mark, row.badge, inverse=is_filled),
        *label(score, str(row.score), size, INK if is_filled else WHITE, BLACK, RIGHT),
        *_name_and_status(words, row, MEDIUM if is_roomy else BODY),
    ]


def _is_filled(row: Row) -> bool:
    """A team's own row heads those of its members."""
    return row.status is Status.SPEAKING or row.badge.is_team


def _background(box: Box, row: Row, colour: Colour) -> Pieces:
    if row.status in (Status.GAMEMASTER, Status.HOST):
        return [Panel(box, HONEY, 10), Panel(box.inset(2), WELL, 8)]
    return [Panel(box, colour, 10)]


def _name_and_status(box: Box, row: Row, size: float) -> Pieces:
    """The name, over the status; with no status, over this round's points."""
    is_filled = _is_filled(row)
    name = [Span(row.badge.name, INK if is_filled else WHITE, BLACK), *key_of(row.badge, 1.05)]
    name += team_of(row.badge, inverse=is_filled)
    if row.status is not Status.NONE:
        colour = INK if is_filled else _STATUS_COLOURS.get(row.status, MUTED)
        under = [Span(row.status.value, colour, BLACK)]
    else:
        gain = f"{row.gain:+}" + (" this round" if box.w > 140 and not row.junior else "")
        under = [Span("junior", MUTED)] if row.junior else []
        if row.gain:
            under.append(Span(gain, INK if is_filled else GOOD))
    if not under:
        return line(box, name, size)
    size = size if box.h >= 40 else SMALL
    upper, lower = box.middle(h=size * 1.1 + SMALL * 1.1).moved(0, -1).cut_top(size * 1.1)
    return line(upper, name, size) + line(lower, under, SMALL)
