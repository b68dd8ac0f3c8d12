"""A stage of Add Letters: the cards, the race and the words so far."""

from functools import lru_cache

from appliance.games.add_letters.scenes import Found, Hint, Recap, ShortWordCall, StageScene
from appliance.screen.box import Box
from appliance.screen.motion import Motion
from appliance.screen.pieces import CENTRE, RIGHT, Panel, Pieces
from appliance.screen.scenes.add_letters import word_chips
from appliance.screen.scenes.add_letters.rack import rack
from appliance.screen.scenes.add_letters.word_chips import Chip
from appliance.screen.theme import BODY, HONEY, LARGE, MEDIUM, MUTED, SMALL, WELL, WHITE
from appliance.screen.typeface import BLACK, width
from appliance.screen.widgets.banner import banner, latest_result
from appliance.screen.widgets.meaning import meaning_card
from appliance.screen.widgets.photo_finish import photo_finish
from appliance.screen.widgets.players import emblem_icon, named
from appliance.screen.widgets.text import Part, Span, label, line, line_width


def lay_out(stage: StageScene, box: Box, motion: Motion) -> Pieces:
    top, rest = box.cut_top(42, gap=16)
    bottom, rest = rest.cut_bottom(max(140, rest.h * 0.32), gap=6)
    strip, rest = rest.cut_bottom(36, gap=6)
    banner_box, rack_box = rest.cut_bottom(76, gap=16)
    pieces = _title(top, stage.title, stage.rule, stage.everyday_left, stage.bonus_left)
    pieces = pieces + banner(
        banner_box, stage.banner, stage.phase, stage.countdown, stage.queue, stage.typed
    )
    if stage.recap:
        return pieces + _recap(strip, bottom, stage.recap) + rack(rack_box, stage, motion)
    if stage.hint:
        pieces += _hint(strip, stage.hint)
    else:
        pieces += latest_result(strip, stage.ruling, stage.finish, stage.queue)
    if stage.finish and stage.finish.photo:
        photo, bottom = bottom.cut_right(bottom.w * 0.6, gap=10)
        pieces += photo_finish(photo, stage.finish, motion)
    is_narrow = bottom.w < box.w
    if stage.short_word:
        call, bottom = bottom.cut_top(40, gap=6)
        pieces += _short_word(call, stage.short_word)
    if stage.meaning and not (is_narrow and stage.short_word):
        # Beside a photo finish the panel is narrow, and the meaning takes more lines.
        card, bottom = bottom.cut_top(76 if is_narrow else 44, gap=6)
        pieces += meaning_card(card, stage.meaning)
    return pieces + _found(bottom, stage.found) + rack(rack_box, stage, motion)


@lru_cache(maxsize=2)
def _title(box: Box, title: str, rule: str, everyday: int | None, bonus: int) -> Pieces:
    counter, box = box.cut_right(224, gap=10)
    name, rest = box.cut_left(width(title, LARGE, BLACK) + 4, gap=14)
    pieces = label(name, title, LARGE, HONEY, BLACK) + label(rest.moved(0, 2), rule, MEDIUM)
    return pieces if everyday is None else pieces + _counter(counter, everyday, bonus)


def _counter(box: Box, everyday: int, bonus: int) -> Pieces:
    text, number = box.cut_right(164, gap=8)
    what = f"everyday {'word' if everyday == 1 else 'words'} left"
    pieces = label(number, str(everyday), 36, WHITE, BLACK, RIGHT)
    if not bonus:
        return pieces + label(text, what, SMALL)
    upper, lower = text.rows(2)
    return pieces + label(upper, what, SMALL) + label(lower, f"and {bonus} bonus", SMALL, MUTED)


@lru_cache(maxsize=1)
def _hint(box: Box, hint: Hint) -> Pieces:
    lead = "Hint, unless it has been said" if hint.may_be_taken else "Hint"
    pattern = " ".join(hint.beginning.upper().ljust(hint.length, "_"))
    return line(box, [Span(lead, MUTED), 0.4, Span(pattern, HONEY, BLACK)], LARGE, CENTRE)


@lru_cache(maxsize=1)
def _short_word(box: Box, call: ShortWordCall) -> Pieces:
    """With the juniors' names if there is room, or else their shapes, or else neither."""
    room, letter = box.inset(10, 0), Span(call.letter.upper(), HONEY, BLACK)
    names: list[Part] = [part for junior in call.juniors for part in (*named(junior), 0.2)]
    briefly = [Span("short word with"), letter]
    wordings: list[list[Part]] = [
        [*names, Span("find a short word with"), letter],
        [*map(emblem_icon, call.juniors), *briefly],
    ]
    fitting = (parts for parts in wordings if line_width(parts, BODY) <= room.w)
    parts = next(fitting, [Span("Juniors:"), *briefly])
    return [Panel(box, WELL, 16), *line(room, parts, MEDIUM, CENTRE)]


@lru_cache(maxsize=2)
def _found(box: Box, found: tuple[Found, ...]) -> Pieces:
    """The words found, in the order claimed. If they do not all fit, the newest come first."""
    if not found:
        return [Panel(box, WELL, 16), *line(box, [Span("No words yet", MUTED)], BODY, CENTRE)]
    chips = [word_chips.claimed(word) for word in found]
    return _words(box, chips, chips[::-1], "earlier")


@lru_cache(maxsize=1)
def _recap(strip: Box, box: Box, recap: Recap) -> Pieces:
    heading: list[Part] = [Span(recap.title, HONEY, BLACK), 0.4, Span(recap.caption, WHITE)]
    found, missed = map(word_chips.claimed, recap.found), map(word_chips.missed, recap.missed)
    chips = [*found, *missed]
    return line(strip, heading, MEDIUM, CENTRE) + (
        _words(box, chips, chips, "more") if chips else []
    )


def _words(box: Box, chips: list[Chip], if_crowded: list[Chip], the_rest: str) -> Pieces:
    room = box.inset(12)
    size = next((size for size in word_chips.SIZES if word_chips.fits(room, chips, size)), None)
    if size is None:
        size = word_chips.MIDDLING
        chips = word_chips.cut_to_fit(room, if_crowded, size, the_rest)
    return [Panel(box, WELL, 16), *word_chips.chips_in(room, chips, size)]
