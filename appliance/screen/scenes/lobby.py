"""The lobby: the name of the box, its seats, and what to play."""

from math import ceil

from appliance.match.teams import TEAM_NAMES
from appliance.screen import emblems, icons
from appliance.screen.box import Box
from appliance.screen.motion import Motion, overshoot
from appliance.screen.pieces import CENTRE, RIGHT, Panel, Picture, Pieces
from appliance.screen.targets import FINGER, target
from appliance.screen.theme import (
    BAD,
    BODY,
    CREAM,
    HONEY,
    INK,
    LARGE,
    MEDIUM,
    MUTED,
    RAISED,
    SMALL,
    WELL,
    WHITE,
    Colour,
    seat_colour,
)
from appliance.screen.typeface import BLACK
from appliance.screen.widgets import cards, choices, invitation
from appliance.screen.widgets.panels import bar, face_of, raised
from appliance.screen.widgets.players import emblem, key_of, team_of
from appliance.screen.widgets.text import Icon, Part, Span, label, line, paragraphs
from appliance.views.scenes import LobbyScene, NameOffer, Slot

_NAME = "buzzword"
_JOIN_SECONDS = 0.35
_CAPTION, _SMALL_LOGO, _GAP = 64, 50, 8
_NARROW = 170  # on a narrower card, the name goes under the emblem
_ROOM_FOR_OFFER = 80  # on a lower card, the offer takes the place of the name


def lay_out(lobby: LobbyScene, box: Box, motion: Motion) -> Pieces:
    side, rest = box.cut_right(340, gap=20)
    top, seats = rest.cut_top(164 if lobby.invitations else 150, gap=16)
    pieces, top = invitation.at_right(top, lobby.invitations)
    needed = choices.listed_height(lobby.choices) if lobby.choices else 0
    if len(lobby.invitations) < 2:
        pieces += _stacked_logo(top) if lobby.invitations else _logo_and_tagline(top)
    elif side.h - _SMALL_LOGO - _GAP >= needed:
        top, side = side.cut_top(_SMALL_LOGO, _GAP)
        pieces += _logo(top)
    if lobby.choices is None:
        pieces += _how_to_join(side, lobby.caption)
    else:
        if side.h - _CAPTION - _GAP >= needed:
            side, caption = side.cut_top(needed, _GAP)
        else:  # the menu must suit a finger, so the seats make room
            caption, seats = seats.cut_bottom(_CAPTION / 2, _GAP)
        pieces += choices.listed(side, lobby.choices)
        pieces += paragraphs(caption, [lobby.caption], BODY, CREAM)
    return pieces + _seats(seats, lobby.slots, motion)


def _logo_and_tagline(box: Box) -> Pieces:
    tagline, name = box.cut_bottom(28, gap=10)
    return _logo(name) + label(tagline, "Word games for quick fingers", MEDIUM, MUTED, align=CENTRE)


def _logo(box: Box) -> Pieces:
    hop = box.h * 0.035
    pieces: Pieces = []
    for index, place in enumerate(cards.places(box.inset(0, hop), len(_NAME), 1.2)):
        pieces += _logo_card(place.moved(0, hop if index % 2 else -hop), index)
    return pieces


def _stacked_logo(box: Box) -> Pieces:
    rows = box.middle(h=box.w * 0.56).rows(2, gap=6)
    places = [place for row in rows for place in cards.places(row, 4, 1.15)]
    return [piece for index, place in enumerate(places) for piece in _logo_card(place, index)]


def _logo_card(box: Box, index: int) -> Pieces:
    return cards.card(box, _NAME[index], HONEY if index < 4 else CREAM)


def _how_to_join(box: Box, caption: str) -> Pieces:
    words, picture = box.middle(h=330).cut_bottom(100, gap=14)
    return [
        Picture(picture.square(200), icons.buzzer),
        *paragraphs(words.inset(24, 0), [caption], LARGE),
    ]


def _seats(box: Box, slots: tuple[Slot, ...], motion: Motion) -> Pieces:
    gap = 12 if len(slots) <= 16 else 4
    across = 2 if len(slots) == 4 else 3 if len(slots) <= 6 else 4
    across = max(across, ceil(len(slots) / ((box.h + gap) // FINGER)))
    pieces: Pieces = []
    for place, slot in zip(box.grid(len(slots), across, gap, (250, 190)), slots, strict=True):
        share = motion.since_change(("joined", slot.badge.number), slot.joined, _JOIN_SECONDS)
        pieces += _seat(place.moved(0, 16 * (1 - overshoot(share))), slot)
        pieces += target(place, slot.id, gap)
    return pieces


def _seat(box: Box, slot: Slot) -> Pieces:
    badge, is_narrow = slot.badge, box.w < _NARROW
    lip = 3 if is_narrow else 6
    face = face_of(box, lip).inset(5 if is_narrow else 8, 0)
    offered: Pieces = []
    if slot.offer and box.h > _ROOM_FOR_OFFER and not is_narrow:
        strip, face = face.inset(0, 6).cut_bottom(min(40, face.h * 0.4), gap=2)
        offered = _offer(strip, slot.offer, seat_colour(badge.number))
    is_tall = face.h > 144
    status: Pieces = []
    if is_narrow:
        upper, words = face.middle(h=62).cut_top(32)
        mark, beside = upper.cut_left(32, gap=2)
        status = line(beside, _seat_status(slot, is_brief=True), SMALL, RIGHT)
    elif is_tall:
        words, mark = face.inset(0, 12).cut_bottom(60, gap=4)
    else:
        mark, words = face.inset(2, 0).cut_left(min(58, face.h - 6), gap=8)
    if slot.joined:
        pieces = [
            *raised(box, seat_colour(badge.team or badge.number), 16, lip),
            emblem(mark, badge, inverse=True),
        ]
    else:
        empty = Picture(mark.square(), emblems.numbered, (badge.number, RAISED, WHITE))
        pieces = [Panel(box, WELL, 16), empty]
    if slot.offer and not offered:
        return pieces + _offer(words.inset(0, 2), slot.offer, seat_colour(badge.number))
    if is_narrow:
        return pieces + status + line(words, _seat_name(slot), BODY, CENTRE)
    return pieces + _seat_words(words, slot, CENTRE if is_tall else 0) + offered


def _offer(box: Box, offer: NameOffer, colour: Colour) -> Pieces:
    """Dark while its time runs out, and white like a pressed key once it is selected."""
    if offer.is_selected:
        parts: list[Part] = [Icon(icons.pointer, (INK,), 0.7), Span(offer.label, INK, BLACK)]
        backing = [Panel(box, INK, 10), Panel(box.inset(2), WHITE, 8)]
        return [*backing, *line(box.inset(6, 0), parts, MEDIUM if box.h > 32 else BODY, CENTRE)]
    timer, words = box.inset(8, 3).cut_bottom(3)
    parts = [Span("Tap:", HONEY, BLACK), Span(offer.label, WHITE, BLACK)]
    return [
        Panel(box, INK, 10),
        *bar(timer, offer.fraction_left, colour, INK),
        *line(words, parts, BODY if box.h > 28 else SMALL, CENTRE),
    ]


def _seat_words(box: Box, slot: Slot, align: float) -> Pieces:
    name, under = _seat_name(slot), _seat_status(slot)
    size = LARGE if align == CENTRE else MEDIUM if box.h > 60 else BODY
    if not under:
        return line(box, name, size, align)
    if box.h < 54:
        return line(box, name + _seat_status(slot, is_brief=True), SMALL)
    upper, lower = box.middle(h=size * 1.2 + 26).cut_top(size * 1.2)
    return line(upper, name, size, align) + line(lower, under, SMALL, align)


def _seat_name(slot: Slot) -> list[Part]:
    return [Span(slot.badge.name, INK if slot.joined else MUTED, BLACK)]


def _seat_status(slot: Slot, *, is_brief: bool = False) -> list[Part]:
    ink = INK if slot.joined else MUTED
    if slot.trouble:
        return [Span(slot.trouble, INK if slot.joined else BAD, BLACK)]
    key = key_of(slot.badge, 1.6)
    if slot.badge.team:
        name = "junior" if slot.junior else TEAM_NAMES[-slot.badge.team]
        return [
            *team_of(slot.badge, 1.6, inverse=True),
            *([] if is_brief else [Span(name, ink, BLACK)]),
            *key,
        ]
    if slot.junior:
        return [Span("junior", ink), *key]
    return [Span("key", ink), *key] if key and not is_brief else key
