"""Spelling with one button. The likeliest keys come first, and every letter is always there."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from appliance.table.controls import Action, Control
from appliance.table.menu import Menu, Option
from appliance.table.word_games import extended
from appliance.words.likely_letters import likely_letters
from appliance.words.spelling import LONGEST_WORD, fold

if TYPE_CHECKING:
    from appliance.table.table import Table

DONE, DELETE = "done", "delete"
LETTERS_BEFORE_DELETE = 6  # more would make a slip dear, and fewer would slow every letter


class Speller(Menu):
    """A menu of whole words, letters, Delete and Done, put in order afresh after each choice."""

    is_paged = False

    def __init__(self, table: Table, back: Action) -> None:
        super().__init__(table, back)
        self._versions = [""]  # so that Delete takes back a whole completion
        self._keys: list[Option] = []
        self.completions: Sequence[str] = ()

    def suggestions(self) -> tuple[Sequence[str], Mapping[str, int]]:
        """The whole words to offer, and the weight of each word that the text could become."""
        raise NotImplementedError

    def with_letter(self, letter: str) -> str:
        raise NotImplementedError

    def looks_finished(self) -> bool:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def other_keys(self) -> list[Option]:
        return []

    def letters(self, known: Mapping[str, int]) -> Iterable[str]:
        start = "".join(fold(letter) or letter for letter in self.text)  # spaces stay
        return likely_letters(start, known, self.table.services.words.is_offensive)

    def shown_as(self, word: str) -> str:
        return word

    @property
    def text(self) -> str:
        return self._versions[-1]

    def begin(self) -> None:
        self._arrange()

    def options(self) -> list[Option]:
        return self._keys

    def write(self, text: str) -> None:
        if text != self.text:
            self._versions.append(text)
        self._arrange()

    def key(self, name: str) -> bool:
        if name == "backspace":
            self.write_typed(self.text[:-1])
        return name == "backspace" or (name == "space" and self.takes_any_text)

    def write_typed(self, text: str) -> None:
        """Somebody at the keyboard means Done by Enter."""
        self._versions = [text[:end] for end in range(len(text) + 1)]
        self._arrange()
        self.select(DONE)

    def _delete(self) -> None:
        self._versions.pop()
        self._arrange()

    def _arrange(self) -> None:
        is_finished = self.looks_finished()
        completions, known = self.suggestions()
        self.completions = () if is_finished else completions
        words = [
            Option(f"word-{word}", self.shown_as(word), partial(self.write, word))
            for word in self.completions
        ]
        letters = [
            Option(letter_id(letter), letter, partial(self.write, self.with_letter(letter)))
            for letter in self.letters(known)
        ]
        endings = [Option(DONE, "Done", self.finish), Option(DELETE, "Delete", self._delete)]
        place = 0 if is_finished else LETTERS_BEFORE_DELETE
        self._keys = [
            *words,
            *letters[:place],
            *(endings if self.text else []),
            *letters[place:],
            *self.other_keys(),
            self.way_back(),
        ]
        self.selected = 0


class WordSpeller(Speller):
    """Spells a word of a known length for the box to check. It can be typed instead."""

    def __init__(
        self, table: Table, length: int, check: Callable[[str], None], back: Action
    ) -> None:
        super().__init__(table, back)
        self.length, self._check = length, check

    def controls(self) -> list[Control]:
        return [*super().controls(), self.operator().typing("")]

    def with_letter(self, letter: str) -> str:
        return extended(self.text, letter, LONGEST_WORD)

    def looks_finished(self) -> bool:
        return len(self.text) >= self.length

    def type(self, text: str) -> None:
        if (longer := self.with_letter(text)) != self.text:  # a laptop's buzzer keys type too
            self.write_typed(longer)

    def entered(self, text: str) -> None:
        self._check(text)

    def finish(self) -> None:
        self._check(self.text)


def letter_id(letter: str) -> str:
    return f"letter-{letter}"
