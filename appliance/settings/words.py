"""Opens the word list that the settings and the menus ask for, and says how each file was read."""

import re
from collections.abc import Callable
from pathlib import Path

from appliance.settings.house_words import house_word_reports, recall_house_words
from appliance.settings.keys import SHIPPED_LISTS
from appliance.settings.settings import Settings
from appliance.table.preferences import Preferences
from appliance.words.lexicon import Lexicon, open_lexicon
from appliance.words.progress import Progress, unwatched
from appliance.words.reader.report import ListReport
from appliance.words.spelling import fold


def open_words(
    settings: Settings, preferences: Preferences, progress: Progress = unwatched
) -> Lexicon:
    return open_lexicon(
        preferences.word_list,
        family_filter=preferences.family_filter,
        add=recall_house_words(settings),
        ban=settings.banned_words,
        cache=settings.data_folder / "cache",
        progress=progress,
    )


def terminal_reports(settings: Settings, words: Lexicon) -> list[str]:
    """How each of the table's own files was read."""
    lines = []
    for report in _file_reports(settings, words):
        headline, *details = report.lines()
        lines += [headline, *(f"  {detail}" for detail in details)]
    return [*lines, *settings.reports]


def tv_reports(settings: Settings, words: Lexicon) -> list[list[str]]:
    """The same, a file at a time, with no example that the box should not volunteer."""

    def is_harmless(text: str) -> bool:
        parts = re.findall("[a-z]+", fold(text))
        return not (words.spells_offence("".join(parts)) or any(map(words.is_barred, parts)))

    def may_show(report: ListReport) -> Callable[[str], bool]:
        return (lambda _: False) if report is settings.banned_report else is_harmless

    return [report.lines(may_show(report)) for report in _file_reports(settings, words)]


def _file_reports(settings: Settings, words: Lexicon) -> list[ListReport]:
    kept = house_word_reports(settings)
    return list(filter(None, (words.report, settings.house_report, *kept, settings.banned_report)))


def word_lists(settings: Settings) -> dict[str, str]:
    """Each value that `word_list` may take, and its label."""
    chosen = settings.preferences.word_list
    return {**SHIPPED_LISTS, chosen: SHIPPED_LISTS.get(chosen) or Path(chosen).name}
