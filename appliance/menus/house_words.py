"""The list of house words, from which the host removes one."""

from functools import partial
from math import ceil

from appliance.table.controls import Action
from appliance.table.menu import MOST_LINES, Ask, Option, back_option, confirm
from appliance.table.table import Table

TITLE = "House words"
MOST_WORDS = MOST_LINES - 1  # there can be thousands, so a longer list is split into ranges


def house_words_option(table: Table, back: Action) -> Option:
    count = len(table.services.word_lists.house_words())
    caption = "Words that count as well as the list. Remove one here."
    return Option(
        "house-words",
        TITLE,
        partial(_list_all, table, back),
        f"{count:,}" if count else "None",
        caption,
    )


def _list_all(table: Table, back: Action) -> None:
    _list(table, table.services.word_lists.house_words(), back, partial(_list_all, table, back))


def _list(table: Table, words: list[str], back: Action, after_removing: Action) -> None:
    here = partial(_list, table, words, back, after_removing)
    size = ceil(len(words) / MOST_WORDS)
    if size > 1:
        size = max(size, MOST_WORDS)
        ranges = (words[start : start + size] for start in range(0, len(words), size))
        options = [
            Option(
                f"from-{some[0]}",
                " to ".join(dict.fromkeys((some[0].upper(), some[-1].upper()))),
                partial(_list, table, some, here, after_removing),
            )
            for some in ranges
        ]
    else:
        options = [
            Option(
                f"word-{word}",
                word.upper(),
                partial(_ask_to_remove, table, word, here, after_removing),
            )
            for word in words
        ]
    caption = "Choose a word to remove it." if words else "There are no house words."
    options.insert(0, back_option(back))
    table.go(Ask(table, TITLE, options, caption=caption, back=back, has_way_out=True))


def _ask_to_remove(table: Table, word: str, back: Action, then: Action) -> None:
    def remove() -> None:
        table.services.word_lists.drop_house_word(word)
        if word in table.services.words:
            table.show_message(f"{word.upper()} still counts: it is in the word list")
        then()

    caption = "Past scores stay as they are."
    if table.services.word_lists.is_in_settings(word):
        caption = "It stays in your settings, but the box will ignore it there."
    confirm(table, f"Remove {word.upper()}?", "Remove it", remove, back, caption)
