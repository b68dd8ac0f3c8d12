"""The summary after an Add Letters stage: the words found and the words missed."""

from functools import lru_cache

from appliance.games.add_letters.scenes import StageSummaryScene
from appliance.screen.box import Box
from appliance.screen.motion import Motion
from appliance.screen.pieces import CENTRE, LEFT, RIGHT, Panel, Pieces
from appliance.screen.scenes.add_letters import word_chips
from appliance.screen.scenes.add_letters.summary_buttons import summary_buttons
from appliance.screen.scenes.add_letters.word_chips import (
    FINGER_SIZES,
    SIZES,
    TIGHTEST,
    Chip,
    ChipSize,
)
from appliance.screen.theme import BODY, CREAM, HONEY, INK, LARGE, MUTED, PANEL, WELL, WHITE
from appliance.screen.typeface import BLACK
from appliance.screen.widgets import cards
from appliance.screen.widgets.choices import BUTTON_HEIGHT
from appliance.screen.widgets.clock import dial
from appliance.screen.widgets.meaning import meaning_line
from appliance.screen.widgets.text import Span, label, line
from appliance.views.phrases import counted
from appliance.words.meaning import Explained

_HEADING, _GAP = 26, 6
_MEANING, _MEANINGS_MARGIN = 28, 18
Section = tuple[str, str, tuple[Chip, ...]]  # a heading, a note beside it, and the words


def lay_out(summary: StageSummaryScene, box: Box, motion: Motion) -> Pieces:
    bottom, rest = box.cut_bottom(BUTTON_HEIGHT, gap=8)
    clock, _ = bottom.cut_right(bottom.h)
    pieces = summary_buttons(bottom, summary.choices, clock.w + 10)
    pieces += dial(clock, summary.countdown) if summary.countdown else []
    if not (summary.found or summary.missed or summary.hidden):
        return pieces + _no_words(rest, summary)
    sections = _sections(summary)
    if meanings := _meanings_that_fit(rest.cut_top(58, gap=8)[1], sections, summary.meanings):
        glossary, rest = rest.cut_bottom(len(meanings) * _MEANING + _MEANINGS_MARGIN - 6, gap=6)
        pieces += _glossary(glossary, meanings)
    is_roomy = _height(rest.inset(14, 0), sections, FINGER_SIZES[1]) < rest.h - 160
    top, words_box = rest.cut_top(124, gap=16) if is_roomy else rest.cut_top(58, gap=8)
    name, rack = top.cut_left(230, gap=12)
    upper, lower = name.middle(h=58).cut_top(35)
    pieces += label(upper, summary.title, LARGE, HONEY, BLACK) + label(lower, summary.caption)
    return (
        pieces + cards.row_of_cards(rack, summary.cards, RIGHT) + _words_panel(words_box, sections)
    )


def _meanings_that_fit(
    box: Box, sections: tuple[Section, ...], meanings: tuple[Explained, ...]
) -> tuple[Explained, ...]:
    """The list comes first. It gets too small for a finger for one meaning, but not for more."""
    room = box.inset(14, 6)

    def lines_left(size: ChipSize) -> int:
        return max(0, int((room.h - _height(room, sections, size) - _MEANINGS_MARGIN) // _MEANING))

    return meanings[: lines_left(FINGER_SIZES[-1]) or min(1, lines_left(TIGHTEST))]


@lru_cache(maxsize=2)
def _glossary(box: Box, meanings: tuple[Explained, ...]) -> Pieces:
    pieces: Pieces = [Panel(box, PANEL, 16)]
    for row, meaning in zip(box.inset(14, 6).rows(len(meanings)), meanings, strict=True):
        pieces += meaning_line(row, meaning)
    return pieces


def _no_words(box: Box, summary: StageSummaryScene) -> Pieces:
    top, rest = box.middle(h=300).cut_top(44, gap=14)
    caption, rack = rest.cut_bottom(50, gap=24)
    return [
        *label(top, summary.title, LARGE, HONEY, BLACK, CENTRE),
        *cards.row_of_cards(rack, summary.cards),
        *label(caption, summary.caption, LARGE, WHITE, BLACK, CENTRE),
    ]


def _sections(summary: StageSummaryScene) -> tuple[Section, ...]:
    missed = tuple(map(word_chips.missed, summary.missed))
    is_mixed = len({word.everyday for word in summary.missed}) > 1
    found: Section = "Found", "", tuple(map(word_chips.claimed, summary.found))
    note = "everyday words first, then bonus words" if is_mixed else ""
    if summary.hidden:
        note = f"{counted(summary.hidden, 'word')} hidden in case of offence"
        missed += (Chip("…", MUTED),)
    rest: Section = summary.missed_title, note, missed
    others = tuple(Chip(word.upper(), INK, CREAM) for word in summary.with_other_letters)
    sections = (found, rest, ("With another letter", "", others))
    return tuple((heading, note, chips) for heading, note, chips in sections if chips)


@lru_cache(maxsize=2)
def _words_panel(box: Box, sections: tuple[Section, ...]) -> Pieces:
    room = box.inset(14, 6)
    size = next(
        (size for size in FINGER_SIZES + SIZES if _height(room, sections, size) <= room.h), TIGHTEST
    )
    spare = room.h - _height(room, sections, size)
    padding = max(0, min(24, spare / (1.5 * len(sections) + 1)))
    _, room = room.cut_top(padding)
    pieces: Pieces = [Panel(box, WELL, 16)]
    for index, (heading, note, chips) in enumerate(sections):
        top, room = room.cut_top(_HEADING, padding / 2)
        is_crowding = spare < 0 and index + 1 < len(sections)
        area = room.cut_top(room.h / (len(sections) - index))[0] if is_crowding else room
        shown = word_chips.cut_to_fit(area, chips, size, "more")
        pieces += line(top, [Span(heading, WHITE, BLACK), 0.2, Span(note, MUTED)], BODY, LEFT)
        pieces += word_chips.chips_in(area, shown, size)
        _, room = room.cut_top(
            word_chips.flow(area, shown, size)[-1].bottom - room.y, _GAP + padding
        )
    return pieces


@lru_cache(maxsize=8)
def _height(box: Box, sections: tuple[Section, ...], size: ChipSize) -> float:
    flows = (word_chips.flow(box, chips, size)[-1].bottom - box.y for _, _, chips in sections)
    return sum(_HEADING + height + _GAP for height in flows) - _GAP
