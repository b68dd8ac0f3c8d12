"""The last scene of a match: the champion and the final standings."""

from functools import lru_cache
from math import ceil, sqrt
from random import Random

from appliance.screen import emblems, icons
from appliance.screen.art import on_dial
from appliance.screen.box import Box
from appliance.screen.motion import Motion, ease_out, overshoot
from appliance.screen.pieces import CENTRE, Picture, Pieces
from appliance.screen.theme import BODY, CREAM, HONEY, MEDIUM, RAISED, WHITE, seat_colour
from appliance.screen.typeface import BLACK
from appliance.screen.widgets.choices import BUTTON_HEIGHT, buttons
from appliance.screen.widgets.players import emblem
from appliance.screen.widgets.standings import standings
from appliance.screen.widgets.text import label
from appliance.views.phrases import listed
from appliance.views.scenes import FinaleScene
from appliance.views.view import Badge

_MAX_SHORT_STANDINGS = 8  # up to this many standings leave room for highlights below
_MAX_PER_COLUMN = 10
_CONFETTI = 46
_SECONDS = 1.7


def lay_out(finale: FinaleScene, box: Box, motion: Motion) -> Pieces:
    bottom, rest = box.cut_bottom(BUTTON_HEIGHT, gap=12)
    champions_box, table = rest.cut_left(rest.w * 0.5, gap=24)
    if len(finale.standings) > _MAX_PER_COLUMN:  # two columns, each with room for a distinction
        champions_box, table = rest.cut_left(rest.w * 0.32, gap=16)
    if len(finale.standings) <= _MAX_SHORT_STANDINGS:
        notes, table = table.inset(0, 6).cut_bottom(30 * len(finale.highlights), gap=10)
    else:
        notes, champions_box = champions_box.cut_bottom(27 * len(finale.highlights), gap=6)
    share = motion.since("finale", finale.champions, _SECONDS)
    pieces = _champions(champions_box, finale.champions, finale.solo_title, share)
    for row, text in zip(notes.rows(len(finale.highlights)), finale.highlights, strict=True):
        pieces += label(row, text, BODY, CREAM, align=CENTRE)
    totals = tuple(row._replace(gain=0) for row in finale.standings)
    return pieces + standings(table, totals) + buttons(bottom, finale.choices)


def _champions(box: Box, champions: tuple[Badge, ...], solo_title: str, share: float) -> Pieces:
    name, rest = box.cut_bottom(76)
    caption, picture = rest.cut_bottom(30, gap=4)
    if not champions:
        return [
            Picture(picture.square(), icons.rays, (RAISED,)),
            Picture(picture.square().scaled(0.55), icons.cell, (HONEY,)),
            *label(caption, "NO CHAMPION", MEDIUM, HONEY, BLACK, CENTRE),
            *label(name, "Nobody scored", 62, WHITE, BLACK, CENTRE),
        ]
    marks = picture.square().scaled(0.48).moved(0, picture.h * 0.07)
    landed = overshoot(min(1, share * 3))
    crown = marks.scaled(0.66).moved(0, -marks.h * 0.76 - (1 - landed) * picture.h * 0.08)
    names = listed(champion.name for champion in champions)
    wording = "GRAND CHAMPIONS" if len(champions) > 1 or champions[0].is_team else "GRAND CHAMPION"
    return [
        Picture(picture.square(), icons.rays, (RAISED,)),
        *_confetti(picture, ease_out(share)),
        *_emblems(marks, champions),
        *([] if solo_title else [Picture(crown, icons.crown, (HONEY,))]),
        *label(caption, solo_title.upper() or wording, MEDIUM, HONEY, BLACK, CENTRE),
        *label(name, names, 62, WHITE, BLACK, CENTRE),
    ]


def _emblems(box: Box, champions: tuple[Badge, ...]) -> Pieces:
    count = len(champions)
    across = count if count <= 3 else ceil(sqrt(count * 2))
    room = box.inset(-box.w * 0.45, 0)
    places = room.grid(count, across, 4, (box.w, box.h))
    return [emblem(place, badge) for place, badge in zip(places, champions, strict=True)]


def _confetti(box: Box, progress: float) -> Pieces:
    """Confetti that bursts from behind the champion, then stops so that redrawing can stop."""
    x, y = box.centre
    pieces: Pieces = []
    for number, across, down, side in _scatter():
        place = Box.around(
            x + across * progress * (box.w - side) / 2,
            y + down * progress * (box.h - side) / 2,
            side,
            side,
        )
        pieces.append(Picture(place, emblems.silhouette, (number, seat_colour(number))))
    return pieces


@lru_cache(maxsize=1)
def _scatter() -> list[tuple[int, float, float, int]]:
    rng = Random(7)
    return [
        (
            index % 12 + 1,
            *on_dial(index / _CONFETTI, (0.8, 1, 0.9)[index % 3] - rng.random() * 0.07),
            rng.choice((11, 15, 20)),
        )
        for index in range(_CONFETTI)
    ]
