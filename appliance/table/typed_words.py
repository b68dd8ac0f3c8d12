"""Words as they are typed."""

from collections.abc import Callable
from string import ascii_lowercase

from appliance.table.game import RefusedError
from appliance.words.spelling import LONGEST_WORD, fold


def extended(word: str, text: str, most: int) -> str:
    """Only letters get in, so a laptop's buzzer keys never land in a word."""
    return (word + "".join(letter for letter in fold(text) if letter in ascii_lowercase))[:most]


class TypedWord:
    """A word on its way in from the keyboard. Enter hands it to `enter`."""

    def __init__(self, longest: int, enter: Callable[[str], None]) -> None:
        self._longest, self._enter = longest, enter
        self.text = ""

    def type(self, text: str) -> bool:
        """Returns whether the word has grown."""
        before, self.text = self.text, extended(self.text, text, self._longest)
        return self.text != before

    def key(self, name: str) -> bool:
        """Returns whether the key was part of the typing."""
        if not self.text:
            return False
        if name == "backspace":
            self.text = self.text[:-1]
        elif name == "enter":
            self.enter()
        return name in ("backspace", "enter", "space")

    def enter(self) -> None:
        word, self.text = self.text, ""
        if word:
            self._enter(word)


def read_word(text: str) -> str:
    word = fold(text)
    if not (word.isascii() and word.isalpha()):
        raise RefusedError("A word is letters only.")
    if len(word) > LONGEST_WORD:
        raise RefusedError(f"A word has at most {LONGEST_WORD} letters.")
    return word
