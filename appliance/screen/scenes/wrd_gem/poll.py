"""A question that several players answer at once."""

from appliance.games.wrd_gem.scenes import Answer, PollScene
from appliance.screen import icons
from appliance.screen.box import Box
from appliance.screen.motion import Motion
from appliance.screen.pieces import CENTRE, Panel, Picture, Pieces
from appliance.screen.targets import FINGER, target
from appliance.screen.theme import (
    BODY,
    CREAM,
    HONEY,
    INK,
    MEDIUM,
    PANEL,
    RAISED,
    SMALL,
    WHITE,
    Colour,
    seat_colour,
)
from appliance.screen.typeface import BLACK
from appliance.screen.widgets.panels import face_of, raised
from appliance.screen.widgets.players import emblem_icon, key_of
from appliance.screen.widgets.text import Icon, Part, Span, label, line, paragraphs
from appliance.screen.widgets.titles import title_with_tiles

_GAP, _ARROW = 8, 62


def lay_out(poll: PollScene, box: Box, motion: Motion) -> Pieces:
    top, rest = box.cut_top(62, gap=8)
    caption, rest = rest.cut_top(64, gap=8)
    pieces = title_with_tiles(top, poll.question, poll.tiles, motion)
    pieces += paragraphs(caption, [poll.caption], MEDIUM, CREAM)
    count = len(poll.answers)
    across = 2 if count == 4 else 4 if count > 9 and rest.w > 1000 else 3
    places = rest.grid(count, across, _GAP, (330, 180))
    for place, answer in zip(places, poll.answers, strict=True):
        pieces += _answer(place, answer)
    return pieces


def _answer(box: Box, answer: Answer) -> Pieces:
    badge, is_confirmed = answer.badge, answer.confirmed
    ink = INK if is_confirmed else WHITE
    backing = (
        raised(box, seat_colour(badge.number), 16) if is_confirmed else [Panel(box, PANEL, 16)]
    )
    face = face_of(box).inset(6, 3)
    top, rest = face.cut_top(min(44, face.h * 0.33))
    size = MEDIUM if box.h > 150 else BODY if top.h > 29 else SMALL
    name = [emblem_icon(badge, inverse=is_confirmed), Span(badge.name, ink, BLACK), *key_of(badge)]
    below = _buttons(rest, answer) if any(answer.ids) else _value(rest, answer, ink)
    return backing + line(top, name, size, CENTRE) + below + _targets(box, answer)


def _value(box: Box, answer: Answer, ink: Colour) -> Pieces:
    parts: list[Part] = [Span(answer.value, ink, BLACK)]
    parts += [Icon(icons.tick, (ink,), 0.6)] if answer.confirmed else []
    return line(box, parts, min(72, box.h * 0.8 // 2 * 2), CENTRE)


def _buttons(box: Box, answer: Answer) -> Pieces:
    """An arrow each way, and between them the value, which is the button that confirms it."""
    before, confirm, after = answer.ids
    left, rest = box.cut_left(_ARROW, gap=4)
    right, middle = rest.cut_right(_ARROW, gap=4)
    pieces: Pieces = []
    for place, name, turns in (left, before, 0.75), (right, after, 0.25):
        if name:
            arrow = Picture(face_of(place).square(26), icons.pointer, (WHITE, turns))
            pieces += [*raised(place, RAISED), arrow]
    if answer.confirmed or not confirm:
        return pieces + _value(middle, answer, INK if answer.confirmed else WHITE)
    hint, value = face_of(middle).inset(4, 2).cut_bottom(20)
    pieces += raised(middle, RAISED) + _value(value, answer, WHITE)
    return pieces + label(hint, "confirm", SMALL, HONEY, BLACK, CENTRE)


def _targets(card: Box, answer: Answer) -> Pieces:
    """Each is as high as the card."""
    left, rest = card.inset(-_GAP / 2).cut_left(FINGER)
    right, middle = rest.cut_right(FINGER)
    placed = zip((left, middle, right), answer.ids, strict=True)
    return [piece for place, name in placed for piece in target(place, name)]
