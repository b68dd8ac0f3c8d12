"""The step in which a doubted word is spelled out, by buzzer or keyboard."""

from collections.abc import Callable

from appliance.match.players import Player
from appliance.table.controls import Action, Operator, themselves
from appliance.table.speller import WordSpeller
from appliance.table.table import Table
from appliance.views import scenes

LETTERS_BEFORE_COMPLETING = 3
MOST_COMPLETIONS = 3
EVERYDAY_WEIGHT = 10


class SpellOut(WordSpeller):
    """Its suggestions ignore the tiles, or they would find a word for a player who has none."""

    def __init__(
        self, table: Table, player: Player, length: int, check: Callable[[str], None], back: Action
    ) -> None:
        super().__init__(table, length, check, back)
        self._player = player

    def operator(self) -> Operator:
        table = self.table
        return themselves(self._player) if table.can_buzz(self._player) else table.hosting()

    def scene(self) -> scenes.SpellerScene:
        title = f"{self._player.name}, spell your word"
        caption = "Show your paper, and copy it letter for letter."
        return scenes.SpellerScene(
            title, self.text, self.length, self.choices(), len(self.completions), caption
        )

    def suggestions(self) -> tuple[list[str], dict[str, int]]:
        if not self.text:
            return [], {}
        words = self.table.services.words
        fitting = words.starting_with(self.text, self.length)
        likeliest = [word for word, is_everyday in fitting.items() if is_everyday] or list(fitting)
        # With one letter to go, that letter is as quick as the word.
        is_time = LETTERS_BEFORE_COMPLETING <= len(self.text) < self.length - 1
        offered = likeliest if is_time and len(likeliest) <= MOST_COMPLETIONS else []
        return (
            list(filter(words.is_harmless, offered)),
            {word: EVERYDAY_WEIGHT if is_everyday else 1 for word, is_everyday in fitting.items()},
        )

    def shown_as(self, word: str) -> str:
        return word.upper()
