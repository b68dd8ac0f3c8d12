"""The menus of the host's choices."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from appliance.errors import BuzzwordError
from appliance.jobs import Job
from appliance.menus.house_words import house_words_option
from appliance.table.controls import Action, Control, Operator
from appliance.table.menu import Ask, Menu, Option, confirm
from appliance.table.pages import show_pages
from appliance.table.preferences import (
    CHOICES,
    CLOCKS,
    GROUPS,
    SOUND,
    WORDS,
    Preferences,
)
from appliance.table.step import Working
from appliance.table.table import Table
from appliance.views.cues import Cue
from appliance.views.phrases import clock_label
from appliance.views.scenes import Page
from appliance.views.view import Scene

LOUDEST = CHOICES["volume"].most


class OptionGroup(Menu):
    """Some of the choices. Those that cannot change just now are left out."""

    has_way_out = True

    def __init__(self, table: Table, back: Action, group: str) -> None:
        super().__init__(table, back)
        self.title, self._group = GROUPS.get(group, "Options"), group

    def options(self) -> list[Option]:
        return [self.way_back(), *self.choice_options()]

    def choice_options(self) -> list[Option]:
        table = self.table
        if self._group == WORDS and table.flow:  # even at its finale, since the end can be undone
            return []
        options = [
            _option_for(table, field, self.reopen)
            for field, choice in CHOICES.items()
            if choice.group == self._group and not (table.is_playing and choice.is_fixed_in_play)
        ]
        return options + ([house_words_option(table, self.reopen)] if self._group == WORDS else [])


class Options(OptionGroup):
    """The commonest choices, and then the rest in groups, so that no list is long."""

    def __init__(self, table: Table, back: Action) -> None:
        super().__init__(table, back, "")

    def choice_options(self) -> list[Option]:
        table, options = self.table, super().choice_options()
        for id_ in GROUPS:
            group = OptionGroup(table, self.reopen, id_)
            if id_ == SOUND and not table.services.sound.chooses_output:
                options.append(_option_for(table, "volume", self.reopen))
            elif labels := [option.label for option in group.choice_options()]:
                contents = f"{', '.join(labels).capitalize()}."
                options.append(Option(id_, group.title, partial(table.go, group), "", contents))
        return options


def _option_for(table: Table, field: str, back: Action) -> Option:
    """A line that shows the present value. It swaps it for the only other, or lists them all."""
    choice, present = CHOICES[field], getattr(table.services.preferences, field)
    values = dict(choice.values or table.services.word_lists.labels())
    if present not in values:  # the settings file allows more than the menu offers
        values[present] = clock_label(present) if choice.group == CLOCKS else str(present)
    choose = partial(_choose, table, field, back)

    def ask() -> None:
        options = [Option(f"value-{each}", values[each], partial(choose, each)) for each in values]
        menu = Ask(
            table, choice.label, options, caption=choice.caption, back=back, has_way_out=True
        )
        menu.select(f"value-{present}")
        table.go(VolumeMenu(table, back) if field == "volume" else menu)

    others = [value for value in choice.values if value != present]
    action = partial(choose, others[0]) if len(others) == 1 else ask
    return Option(field, choice.label, action, values[present], choice.caption)


def _choose(table: Table, field: str, then: Action, value: Any) -> None:
    preferences = table.services.preferences._replace(**{field: value})

    def choose() -> None:
        table.services.prefer(preferences)
        then()

    if CHOICES[field].group == WORDS:
        _change_words(table, preferences, then)
    elif table.services.box.invitations() and not preferences.phones:
        caption = "Every phone is cut off, and only the box can switch them on again."
        confirm(table, "Switch the phones off?", "Yes, cut them off", choose, then, caption)
    else:
        choose()


def _change_words(table: Table, preferences: Preferences, then: Action) -> None:
    def load() -> Job[list[Page]]:
        try:
            reports = yield from table.services.word_lists.load(preferences)
        except BuzzwordError as error:
            return [Page("The word list is unchanged", tuple(str(error).splitlines()))]
        table.services.prefer(preferences)
        return [Page("The word list", tuple(lines)) for lines in reports]

    table.go(LoadingWords(table, load(), then))


class VolumeMenu(Menu):
    """The volume, which is set by ear: each change plays the chime."""

    has_way_out = True

    def options(self) -> list[Option]:
        volume = self.table.services.preferences.volume
        return [
            Option("quieter", "Quieter", partial(self._set, max(volume - 1, 0))),
            Option("louder", "Louder", partial(self._set, min(volume + 1, LOUDEST))),
            Option("volume-0", "Off", partial(self._set, 0)),
            self.way_back(),
        ]

    def option_controls(self, by: Operator) -> list[Control]:
        """A phone has room for every level."""
        levels = (
            Option(f"volume-{n}", str(n), partial(self._set, n)) for n in range(1, LOUDEST + 1)
        )
        return [*super().option_controls(by), *(self.control_for(level, by) for level in levels)]

    def scene(self) -> Scene:
        self.title = f"Volume: {self.table.services.preferences.volume or 'Off'}"
        return super().scene()

    def _set(self, volume: int) -> None:
        services = self.table.services
        services.prefer(services.preferences._replace(volume=volume))
        services.sound.play(Cue.CHIME)


def loading_page(percent: int | None) -> Page:
    text = "Reading it. A long list takes a while, but only the first time."
    return Page("The word list", (text,), percent_done=percent)


class LoadingWords(Working[Sequence[Page]]):
    """Shows how far the list has got, and then the pages that the job returns."""

    def __init__(self, table: Table, loading: Job[Sequence[Page]], then: Action) -> None:
        super().__init__(
            table, loading_page(None), loading, lambda pages: show_pages(table, pages, then)
        )

    def scene(self) -> Page:
        return loading_page(self.table.services.word_lists.percent_read)
