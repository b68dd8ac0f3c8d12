"""The host's choices."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from appliance.errors import BuzzwordError
from appliance.jobs import Job
from appliance.menus.house_words import house_words_option
from appliance.menus.volume import volume_option
from appliance.menus.word_loading import LoadingWords
from appliance.table.controls import Action
from appliance.table.menu import Ask, Menu, Option, confirm
from appliance.table.preferences import (
    ON_OFF,
    SOUND_OUTPUTS,
    Choice,
    Preferences,
    clock_labels,
    number_labels,
)
from appliance.table.table import Table
from appliance.views.phrases import clock_label
from appliance.views.scenes import Page
from appliance.words.letters import DEALERS

COMMONEST = (
    Choice(
        "rounds", "Rounds", number_labels((1, 2, 3, 5, 7, 10)), "You can stop or play on.", True
    ),
    Choice(
        "dealer",
        "Dealer",
        DEALERS,
        "Lively deals letters that make everyday words. Easy is for children.",
    ),
)
SOUND_OUTPUT = Choice(
    "sound_output", "Sound from", SOUND_OUTPUTS, "Automatic prefers a USB speaker, and then the TV."
)
RACE_CLOCKS = (
    Choice(
        "speak_seconds",
        "Speaking clock",
        clock_labels(3, 5, 10, 0),
        "How long the winner of a race has to speak.",
    ),
    Choice(
        "head_start_seconds",
        "Juniors' head start",
        clock_labels(1, 2, 3, 5, 0),
        "How long juniors have the buzzers to themselves, at a new card or question.",
    ),
)
SPEECH_AND_PHONES = (
    Choice(
        "listening",
        "Listening",
        {"off": "Off", "on": "On", "ask": "On, but always ask"},
        "A microphone hears each word. Sound is never saved or sent.",
    ),
    Choice(
        "voice",
        "Voice",
        {"off": "Off", "calls": "Calls", "everything": "Everything"},
        "Calls are the cards and the scores. Everything adds the prompts and menus.",
    ),
    Choice("phones", "Phones", ON_OFF, "Phones become secret notepads. They never race."),
)
WORDS = (
    Choice("word_list", "Word list", {}, "The list that settles every dispute.", True),
    Choice("family_filter", "Family filter", ON_OFF, "When it is on, slurs never count.", True),
)


class OptionGroup(Menu):
    """Some of the choices. Those that cannot change just now are left out."""

    has_way_out = True

    def __init__(self, table: Table, back: Action, title: str, choices: Sequence[Choice]) -> None:
        super().__init__(table, back)
        self.title, self._choices = title, choices

    def options(self) -> list[Option]:
        return [self.way_back(), *self.choice_options()]

    def choice_options(self) -> list[Option]:
        return [
            option_for(self.table, choice, self.reopen)
            for choice in self._choices
            if not (self.table.is_playing and choice.is_fixed_in_play)
        ]


class WordOptions(OptionGroup):
    def choice_options(self) -> list[Option]:
        if self.table.flow:  # even at its finale, since the end can be undone
            return []
        return [*super().choice_options(), house_words_option(self.table, self.reopen)]


class SoundOptions(OptionGroup):
    def choice_options(self) -> list[Option]:
        return [volume_option(self.table, self.reopen), *super().choice_options()]


class Options(OptionGroup):
    """The commonest choices, and then the rest in groups, so that no list is long."""

    def __init__(self, table: Table, back: Action | None = None) -> None:
        super().__init__(table, back or self.reopen, "Options", COMMONEST)

    def choice_options(self) -> list[Option]:
        lines = [*super().choice_options(), self._sound()]
        for id_, group in self._groups():
            if labels := [line.label for line in group.choice_options()]:
                contents = f"{', '.join(labels).capitalize()}."
                lines.append(Option(id_, group.title, partial(self.table.go, group), "", contents))
        return lines

    def _sound(self) -> Option:
        table = self.table
        if not table.services.chooses_sound_output:
            return volume_option(table, self.reopen)
        group = SoundOptions(table, self.reopen, "Sound", (SOUND_OUTPUT,))
        return Option("sound", group.title, partial(table.go, group), caption="Volume, sound from.")

    def _groups(self) -> Iterator[tuple[str, OptionGroup]]:
        table, back, games = self.table, self.reopen, self.table.games.values()
        clocks = [choice for game in games for choice in game.options if _is_clock(choice)]
        yield "clocks", OptionGroup(table, back, "Clocks", (*clocks, *RACE_CLOCKS))
        yield "extras", OptionGroup(table, back, "Speech and phones", SPEECH_AND_PHONES)
        for game in games:
            rules = [choice for choice in game.options if not _is_clock(choice)]
            yield game.name, OptionGroup(table, back, f"{game.title} rules", rules)
        yield "words", WordOptions(table, back, "Words", WORDS)


def option_for(table: Table, choice: Choice, back: Action) -> Option:
    """A line that shows the present value. It swaps it for the only other, or lists them all."""
    present = getattr(table.services.preferences, choice.field)
    values = dict(choice.values or table.services.word_lists())
    if present not in values:  # the settings file allows more than the menu offers
        values[present] = clock_label(present) if _is_clock(choice) else str(present)
    choose = partial(_choose, table, choice, back)

    def ask() -> None:
        options = [
            Option(f"value-{value}", label, partial(choose, value))
            for value, label in values.items()
        ]
        place = list(values).index(present)
        table.go(
            Ask(
                table,
                choice.label,
                options,
                caption=choice.caption,
                selected=place,
                back=back,
                has_way_out=True,
            )
        )

    others = [value for value in choice.values if value != present]
    action = partial(choose, others[0]) if len(others) == 1 else ask
    return Option(choice.field, choice.label, action, values[present], choice.caption)


def _is_clock(choice: Choice) -> bool:
    return choice.field.endswith("_seconds")


def _choose(table: Table, choice: Choice, then: Action, value: Any) -> None:
    preferences = table.services.preferences._replace(**{choice.field: value})
    if choice in WORDS:
        _change_words(table, preferences, then)
        return

    def choose() -> None:
        table.services.prefer(preferences)
        then()

    if table.services.invitations() and not preferences.phones:
        caption = "Every phone is cut off, and only the box can switch them on again."
        confirm(table, "Switch the phones off?", "Yes, cut them off", choose, then, caption)
    else:
        choose()


def _change_words(table: Table, preferences: Preferences, then: Action) -> None:
    def load() -> Job[list[Page]]:
        try:
            reports = yield from table.services.load_words(preferences)
        except BuzzwordError as error:
            return [Page("The word list is unchanged", tuple(str(error).splitlines()))]
        table.services.prefer(preferences)
        return [Page("The word list", tuple(lines)) for lines in reports]

    table.go(LoadingWords(table, load(), then))
