"""The menu that asks whether to add an unlisted word to the house words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from appliance.match import moves
from appliance.table.controls import Action
from appliance.table.menu import Option

if TYPE_CHECKING:
    from appliance.table.table import Table


def allow(table: Table, word: str) -> None:
    table.services.keep_house_word(word)
    table.record(moves.Allowed(word))


def about_unlisted(
    table: Table, word: str, refused: Action, allowed: Action, *others: Option
) -> tuple[str, list[Option]]:
    """The question's title and its options."""

    def allow_it() -> None:
        allow(table, word)
        allowed()

    caption = "It becomes a house word, and counts from now on."
    return f"{word.upper()} is not in the list", [
        Option("does-not-count", "It does not count", refused),
        Option("allow", "Allow it", allow_it, caption=caption),
        *others,
    ]
