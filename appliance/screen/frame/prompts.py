"""The bottom of the screen: whose buzzer or which key does what, and the buttons for a pointer."""

from functools import lru_cache

from appliance.screen import icons
from appliance.screen.box import Box
from appliance.screen.pieces import CENTRE, Panel, Picture, Pieces
from appliance.screen.targets import FINGER, target
from appliance.screen.theme import BODY, CARD_BACK, HONEY, MUTED, RAISED, SMALL, WELL, WHITE
from appliance.screen.typeface import BLACK
from appliance.screen.widgets.keycaps import keycap, keycap_width
from appliance.screen.widgets.panels import face_of, raised
from appliance.screen.widgets.players import key_of, named
from appliance.screen.widgets.text import Part, Span, line, line_width
from appliance.views.view import Badge, Gesture, Prompt

HEIGHT = 48
_RING_STEPS = 24
_PADDING, _GAP, _LIP = 10, 6, 4
_ICON = 28
_HOLDS = Gesture.HOLD, Gesture.LONG_HOLD

Cell = Prompt | Badge | str  # a prompt, or whose the next prompts are


@lru_cache(maxsize=2)
def prompts(box: Box, prompts: tuple[Prompt, ...], middle: float) -> Pieces:
    """Each player, followed by their actions, as near to `middle` as they fit."""
    if not prompts:
        return []
    groups: list[list[Cell]] = [
        [*([who] if who else []), *(prompt for prompt in prompts if prompt.who == who)]
        for who in dict.fromkeys(prompt.who for prompt in prompts)
    ]
    cells = [cell for group in groups for cell in group]
    room = box.w - _GAP * (len(cells) + len(groups) - 2)
    is_stacked = sum(_width(cell, False) for cell in cells) > room
    widths = _fitted([_width(cell, is_stacked) for cell in cells], room)
    whole = box.w - room + sum(widths)
    rest = box._replace(x=max(box.x, min(middle - whole / 2, box.right - whole)), w=whole)
    pieces: Pieces = []
    for group in groups:
        own, widths = widths[: len(group)], widths[len(group) :]
        backing, rest = rest.cut_left(sum(own) + _GAP * (len(own) - 1), 2 * _GAP)
        pieces.append(Panel(backing, WELL, 14))
        for cell, w in zip(group, own, strict=True):
            place, backing = backing.cut_left(w, _GAP)
            if isinstance(cell, Prompt):
                pieces += _prompt(place, cell, is_stacked)
            else:
                pieces += line(
                    place.inset(_PADDING, 0), _owner(cell), _size(cell, is_stacked), CENTRE
                )
    return pieces


def _fitted(widths: list[float], room: float) -> list[float]:
    """The widest give way first, so that a long name or sentence cannot crush a short button."""
    ranked = sorted(widths)
    widest = max((room - sum(ranked[:kept])) / (len(ranked) - kept) for kept in range(len(ranked)))
    return [min(w, widest) for w in widths]


def _width(cell: Cell, is_stacked: bool) -> float:
    size = _size(cell, is_stacked)
    if not isinstance(cell, Prompt):
        return line_width(_owner(cell), size) + 1 + 2 * _PADDING
    how, action = _how(cell), [Span(cell.action)]
    if is_stacked:
        words = max(line_width(how, SMALL), line_width(action, size))
    else:
        words = line_width([*how, *action], size)
    return max(FINGER, _mark_width(cell) + words + 1 + 2 * _PADDING)


def _size(cell: Cell, is_stacked: bool) -> float:
    is_button = isinstance(cell, Prompt) and cell.is_button
    return SMALL if is_stacked and not is_button else BODY


def _owner(who: Badge | str) -> list[Part]:
    return [*named(who), *key_of(who)] if isinstance(who, Badge) else [Span(who, WHITE, BLACK)]


def _prompt(box: Box, prompt: Prompt, is_stacked: bool) -> Pieces:
    """When the bar is full, the gesture is stacked over the action."""
    pieces: Pieces = []
    if prompt.is_button:
        # The target runs down into the margin, where a finger has room that print has not.
        reach = box.inset(-_GAP / 2, 0)._replace(h=FINGER)
        pieces = raised(box, RAISED, 14, _LIP) + target(reach, prompt.id)
    face = face_of(box, _LIP) if prompt.is_button else box
    mark, words = face.inset(_PADDING, 0).cut_left(_mark_width(prompt))
    pieces += _mark(mark._replace(w=mark.w - _GAP), prompt)
    how, action, size = _how(prompt), [Span(prompt.action)], _size(prompt, is_stacked)
    if not (how and is_stacked):
        return pieces + line(words, [*how, *action], size, CENTRE)
    upper, lower = words.middle(h=40).cut_top(18)
    return pieces + line(upper, how, SMALL) + line(lower, action, size)


def _how(prompt: Prompt) -> list[Part]:
    if prompt.key or not prompt.gesture:
        return []
    colon = "" if prompt.gesture is Gesture.TYPE else ":"
    return [Span(prompt.gesture.value + colon, HONEY, BLACK)]


def _mark_width(prompt: Prompt) -> float:
    if prompt.key:
        return keycap_width(prompt.key) + _GAP
    return _ICON + _GAP if prompt.gesture else 0


def _mark(box: Box, prompt: Prompt) -> Pieces:
    """A ring that is filling takes the key's place, so that no button moves under a finger."""
    if prompt.key and not prompt.progress:
        return keycap(box, prompt.key)
    if prompt.gesture in _HOLDS:
        filled = int(prompt.progress * _RING_STEPS) / _RING_STEPS
        track = WELL if prompt.is_button else CARD_BACK
        return [Picture(box.square(_ICON), icons.ring, (filled, HONEY, track, 0.45))]
    if prompt.gesture is Gesture.TYPE:
        return [Picture(box.square(), icons.keyboard, (MUTED,))]
    return [Picture(box.square(24), icons.buzzer)] if prompt.gesture else []
