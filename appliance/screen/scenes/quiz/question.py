"""A question, with its options or its cards, and then its answer."""

from functools import lru_cache
from math import ceil

from appliance.games.quiz.scenes import QuestionScene
from appliance.screen import icons
from appliance.screen.box import Box
from appliance.screen.motion import Motion
from appliance.screen.pieces import LEFT, RIGHT, Panel, Picture, Pieces
from appliance.screen.theme import (
    CREAM,
    GOOD,
    HONEY,
    INK,
    LARGE,
    MEDIUM,
    MUTED,
    PANEL,
    RAISED,
    TITLE,
    WELL,
)
from appliance.screen.typeface import BLACK, width
from appliance.screen.widgets import cards
from appliance.screen.widgets.banner import banner, latest_result
from appliance.screen.widgets.panels import face_of, raised
from appliance.screen.widgets.photo_finish import photo_finish
from appliance.screen.widgets.text import label, paragraphs

_PHOTO_HEIGHT = 130
_LONGEST_BESIDE_A_PHOTO = 130  # characters; with more, only the margin is given
_LONG_OPTION = 40
_MOST_CARDS_IN_A_ROW = 23


def lay_out(scene: QuestionScene, box: Box, motion: Motion) -> Pieces:
    race, finish = scene.race, scene.race.finish
    top, rest = box.cut_top(42, gap=10)
    strip, rest = rest.cut_bottom(36, gap=6)
    call, middle = rest.cut_bottom(76, gap=12)
    pieces = _title(top, race.title, scene.caption)
    has_room = not scene.options and len(scene.text) <= _LONGEST_BESIDE_A_PHOTO
    if finish and finish.photo and race.queue and has_room and not scene.answer:
        photo, middle = middle.cut_bottom(_PHOTO_HEIGHT, gap=8)
        pieces = pieces + photo_finish(photo.middle(w=560), finish, motion)
    elif finish:
        finish = finish._replace(photo=False)
    return [
        *pieces,
        *banner(call, race.banner, race.phase, race.countdown, race.queue, scene.typed),
        *latest_result(strip, race.ruling, finish, race.queue),
        *(_word(middle, scene, motion) if scene.cards else _question(middle, scene)),
    ]


def _title(box: Box, title: str, caption: str) -> Pieces:
    name, rest = box.cut_left(width(title, LARGE, BLACK) + 4, gap=20)
    about = label(rest.moved(0, 2), caption, MEDIUM, MUTED, align=RIGHT)
    return label(name, title, LARGE, HONEY, BLACK) + about


def _question(box: Box, scene: QuestionScene) -> Pieces:
    if not scene.text:
        return [Panel(box, WELL, 16), Picture(box.square(120), icons.cell, (RAISED,))]
    if scene.answer:
        under, box = box.cut_bottom(max(80, box.h * 0.34), gap=10)
        return _text(box, scene.text) + _answer(under, scene.answer)
    if scene.options:
        rows = ceil(len(scene.options) / 2)
        tallest = 76 if max(map(len, scene.options)) > _LONG_OPTION else 62
        under, box = box.cut_bottom(min(rows * tallest, box.h * 0.6), gap=10)
        return _text(box, scene.text) + _options(under, scene.options)
    return _text(box, scene.text)


@lru_cache(maxsize=2)
def _text(box: Box, text: str) -> Pieces:
    return [Panel(box, WELL, 16), *paragraphs(box.inset(18, 6), (text,), TITLE)]


@lru_cache(maxsize=1)
def _options(box: Box, options: tuple[str, ...]) -> Pieces:
    pieces: Pieces = []
    for cell, option in zip(box.grid(len(options), 2, 6, (box.w, box.h)), options, strict=True):
        text = paragraphs(cell.inset(12, 0), (option,), 28, CREAM, LEFT)
        pieces += [Panel(cell, PANEL, 12), *text]
    return pieces


@lru_cache(maxsize=1)
def _answer(box: Box, answer: str) -> Pieces:
    return raised(box, GOOD, 16) + paragraphs(face_of(box).inset(18, 2), (answer,), TITLE, INK)


def _word(box: Box, scene: QuestionScene, motion: Motion) -> Pieces:
    """The cards that are known move to the front."""
    above, row = box.cut_top(box.h * 0.46, gap=12)
    pieces = list(_text(above, scene.text))
    if scene.answer:
        others, row = row.cut_bottom(30, gap=4)
        pieces += paragraphs(others, (scene.answer,), MEDIUM, MUTED)
    known = cards.order_for(scene.beginning, scene.cards)
    order = known + [index for index in range(len(scene.cards)) if index not in known]
    for index, target in zip(order, _card_places(row, len(order)), strict=True):
        letter, colour = scene.cards[index], HONEY if index in known else CREAM
        place = cards.moving_place(motion, index, target)
        pieces += cards.card(place, letter, colour, cards.flip(motion, "card", index, letter))
    return pieces


def _card_places(box: Box, count: int) -> list[Box]:
    if count <= _MOST_CARDS_IN_A_ROW:
        return cards.places(box, count)
    upper, lower = box.cut_top(box.h / 2 - 2, gap=4)
    across = ceil(count / 2)
    return (cards.places(upper, across) + cards.places(lower, across))[:count]
