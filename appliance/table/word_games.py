"""What the word games share: dealing, typed words, and adding a house word."""

from collections.abc import Callable
from string import ascii_lowercase

from appliance.match import moves
from appliance.table.controls import Action
from appliance.table.game import RefusedError
from appliance.table.menu import Option
from appliance.table.table import Table
from appliance.words.letters import SMALL_LIST, Deal
from appliance.words.spelling import LONGEST_WORD, fold

LATEST_ROUNDS = 20  # In a very long match, the earliest are forgotten on purpose.
FEWEST_WORDS = 30  # With fewer, a match would be the same few deals, or have nothing to find.


def too_few_words(table: Table, lengths: range, fewest: int = FEWEST_WORDS) -> str:
    """Why a game that deals from words of these lengths cannot start; empty if it can."""
    count = table.services.words.count_everyday(lengths, fewest)
    if count == fewest:
        return ""
    longest = "or more" if LONGEST_WORD in lengths else f"to {lengths[-1]}"
    wanted = f"{fewest} words of {lengths[0]} {longest} letters"
    return f"The word list is too small: this needs {wanted}, and it has {count}."


def dealer_at(table: Table) -> str:
    """Whatever the host has chosen, a practice round needs words that anyone can find."""
    return "easy" if table.is_practice else table.services.preferences.dealer


def past_deals(table: Table) -> list[str]:
    """Of this game, the latest last. A resumed match may have some that were never saved."""
    remembered = table.services.memory.past_deals.get(table.match.game, [])
    in_match = (round_.letters for round_ in table.match.rounds[-LATEST_ROUNDS:])
    return [*remembered, *(letters for letters in in_match if letters not in remembered)]


def note_deal(table: Table, deal: Deal) -> None:
    table.services.memory.remember_deal(table.match.game, deal.letters)
    if not deal.as_promised and not table.is_practice:
        table.show_message(SMALL_LIST)


def extended(word: str, text: str, most: int) -> str:
    """Only letters get in, so a laptop's buzzer keys never land in a word."""
    return (word + "".join(letter for letter in fold(text) if letter in ascii_lowercase))[:most]


class TypedWord:
    """A word on its way in from the keyboard or a phone. Enter hands it to `enter`."""

    def __init__(self, longest: int, enter: Callable[[str], None]) -> None:
        self._longest, self._enter = longest, enter
        self.text = ""

    def type(self, text: str) -> bool:
        """Returns whether the word has grown."""
        before, self.text = self.text, extended(self.text, text, self._longest)
        return self.text != before

    def replace(self, text: str) -> None:
        """A phone sends its whole field, since any part of it may have been changed."""
        self.text = extended("", text, self._longest)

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


def allow(table: Table, word: str) -> None:
    table.services.word_lists.keep_house_word(word)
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
