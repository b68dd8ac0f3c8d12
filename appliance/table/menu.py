"""Menus that one button can work: a tap steps on, and a hold chooses."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from appliance.match.players import Player
from appliance.table.controls import CLICKER_BACK, ONWARD, Action, Control, Operator, Place
from appliance.table.step import Step
from appliance.views import scenes
from appliance.views.cues import Cue
from appliance.views.view import NEXT, PREVIOUS, Choices, Gesture, Item, Scene

if TYPE_CHECKING:
    from appliance.table.table import Table

BACK, NEXT_PAGE, YES = "back", "next-page", "yes"
NEXT_KEYS, PREVIOUS_KEYS = ("down", "right", "tab", *CLICKER_BACK), ("up", "left")
MOST_LINES = 10  # a buzzer only steps forwards, so a slip must not cost a long way round


class Option(NamedTuple):
    id: str
    label: str
    choose: Action
    value: str = ""
    caption: str = ""


def back_option(back: Action, label: str = "Back") -> Option:
    return Option(BACK, label, back)


class Menu(Step):
    """A step that offers a list of options.

    A subclass gives its options afresh each time, so they follow the state of the table.
    """

    title = ""
    caption = ""
    has_way_out = False  # nothing is lost if a long hold leaves it for the game or the lobby
    is_paged = True  # False where the options are keys, which are all shown at once

    def __init__(self, table: Table, back: Action | None = None) -> None:
        super().__init__(table)
        self.back = back
        self.page = self.selected = 0

    def options(self) -> Sequence[Option]:
        raise NotImplementedError

    def operator(self) -> Operator:
        return self.table.hosting() if self.table.is_playing else self.table.anyone()

    def reopen(self) -> None:
        self.table.go(self)

    def way_back(self) -> Option:
        return back_option(self.back or self.reopen)

    def offers(self, id_: str) -> bool:
        return any(option.id == id_ for option in self.options())

    def way_to(self, id_: str) -> tuple[int, list[int]]:
        """A seat that can choose this option, and how often it must tap before each hold."""
        pages, taps = self.pages(), []
        first, selected = self.page % len(pages), self.selected
        for page in pages[first:] + pages[:first]:
            ids = [line.id for line in page]
            taps.append((ids.index(id_ if id_ in ids else NEXT_PAGE) - selected) % len(ids))
            selected = 0
            if id_ in ids:
                break
        return min(self.operator().seats - self.table.faults.keys()), taps

    # What is shown

    def pages(self) -> list[Sequence[Option]]:
        """Each page of a long list has the way back, and ends with the way to the next."""
        options = self.options()
        if len(options) <= MOST_LINES or not self.is_paged:
            return [options]
        back = [option for option in options if option.id == BACK]
        others = [option for option in options if option.id != BACK]
        size = MOST_LINES - len(back) - 1
        starts = range(0, len(others), size)
        return [
            [
                *back,
                *others[start : start + size],
                Option(NEXT_PAGE, "More", self._turn_page, f"{number} of {len(starts)}"),
            ]
            for number, start in enumerate(starts, start=1)
        ]

    def lines(self) -> Sequence[Option]:
        pages = self.pages()
        return pages[self.page % len(pages)]

    def choices(self) -> Choices:
        items = tuple(Item(line.label, line.value, line.id) for line in self.lines())
        return Choices(items, self.selected % len(items))

    def selection(self) -> Option:
        lines = self.lines()
        return lines[self.selected % len(lines)]

    def scene(self) -> Scene:
        return scenes.MenuScene(
            self.title, self.choices(), self.selection().caption or self.caption
        )

    def lit(self) -> frozenset[int]:
        operator = self.operator()
        return operator.seats if isinstance(operator.who, Player) else frozenset()

    def awaited(self) -> list[Player | None]:
        who = self.operator().who
        return [who if isinstance(who, Player) else None]

    # What can be done

    def controls(self) -> list[Control]:
        by, choose = self.operator(), partial(self.pick, self.selection())
        return [
            by.control(NEXT, "next", partial(self.move, 1), Gesture.TAP, NEXT_KEYS, Place.TV_ONLY),
            by.control(PREVIOUS, "", partial(self.move, -1), None, PREVIOUS_KEYS, Place.TV_ONLY),
            by.control("choose", "choose", choose, Gesture.HOLD, ONWARD, Place.TV_ONLY),
            *self._ways_out(by),
            *self.option_controls(by),
        ]

    def option_controls(self, by: Operator) -> list[Control]:
        """A phone has room for every page at once."""
        controls = [self.control_for(option, by) for option in self.options()]
        if self.lines()[-1].id == NEXT_PAGE:
            controls.append(by.control(NEXT_PAGE, "", self._turn_page, place=Place.TV_ONLY))
        return controls

    def control_for(self, option: Option, by: Operator) -> Control:
        control = by.control(option.id, option.label, partial(self.pick, option), place=Place.SCENE)
        return control._replace(value=option.value, caption=option.caption)

    def _ways_out(self, by: Operator) -> list[Control]:
        controls, way_out = [], self._way_out()
        is_same_way = way_out is not None and way_out.choose == self.back
        if self.back and not is_same_way:
            has_line = any(option.choose == self.back for option in self.options())
            place = Place.TV_ONLY if has_line else Place.PROMPTS
            controls.append(by.control("go-back", "back", self.back, None, ("escape",), place))
        if way_out:
            leave, keys = partial(self._leave_by, way_out), ("escape",) if is_same_way else ()
            controls.append(by.control(way_out.id, way_out.label, leave, Gesture.LONG_HOLD, keys))
        return controls

    def _way_out(self) -> Option | None:
        """There is none in a match that is not paused, where a long hold pauses."""
        table = self.table
        if not self.has_way_out:
            return None
        if table.paused_step:
            return Option("resume", "resume", table.resume)
        return None if table.flow else Option("lobby", "go to the lobby", table.go_to_lobby)

    def _leave_by(self, way_out: Option) -> None:
        if self.table.step is self:  # unlike other gestures, a long hold outlasts its step
            self.pick(way_out)

    def _turn_page(self) -> None:
        self.page, self.selected = self.page + 1, 0

    def move(self, by: int) -> None:
        self.selected = (self.selected + by) % len(self.lines())
        self.table.services.sound.play(Cue.STEP)

    def select(self, id_: str) -> None:
        """Move the highlight to this option, if it is on the page."""
        places = (place for place, line in enumerate(self.lines()) if line.id == id_)
        self.selected = next(places, self.selected)

    def pick(self, option: Option) -> None:
        # Somebody else's hold was for the menu as it stood before this choice.
        self.table.gestures.held.clear()
        self.select(option.id)
        self.table.services.sound.play(Cue.PICK)
        option.choose()


class Ask(Menu):
    """A menu whose options are fixed."""

    def __init__(
        self,
        table: Table,
        title: str,
        options: Sequence[Option],
        *,
        caption: str = "",
        selected: int = 0,
        back: Action | None = None,
        has_way_out: bool = False,
        operator: Callable[[], Operator] | None = None,
    ) -> None:
        super().__init__(table, back)
        self.title, self.caption, self.selected = title, caption, selected
        self._options, self.has_way_out, self._operator = options, has_way_out, operator

    def options(self) -> Sequence[Option]:
        return self._options

    def operator(self) -> Operator:
        return self._operator() if self._operator else super().operator()


def question(
    table: Table, title: str, yes: str, action: Action, back: Action, caption: str = ""
) -> Ask:
    """Asks before doing something that would be hard to put right."""
    options = [back_option(back, "No, go back"), Option(YES, yes, action)]
    return Ask(table, title, options, caption=caption, back=back)


def confirm(
    table: Table, title: str, yes: str, action: Action, back: Action, caption: str = ""
) -> None:
    table.go(question(table, title, yes, action, back, caption))
