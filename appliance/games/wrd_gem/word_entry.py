"""One player's words, as they are typed on the box's keyboard."""

from collections.abc import Callable

from appliance.games.wrd_gem.moves import Erased, Wrote
from appliance.games.wrd_gem.rules import MOST_WORDS, GemRound
from appliance.table.controls import Control, Place
from appliance.table.table import Table
from appliance.table.word_games import TypedWord
from appliance.views.cues import Cue
from appliance.views.view import Gesture
from appliance.words.spelling import LONGEST_WORD

# A phone has its own notepad, so this offers it nothing.
PROMPT_TO_TYPE = Control("writing", "a word and Enter", gesture=Gesture.TYPE, place=Place.TV_ONLY)


class WordEntry:
    """`why_not` may refuse a word at once, by giving the reason."""

    def __init__(
        self, table: Table, round_: GemRound, player: int, why_not: Callable[[str], str]
    ) -> None:
        self._table, self._round, self._player, self._why_not = table, round_, player, why_not
        self.typed = TypedWord(LONGEST_WORD, self.add)
        self.refusal = ""

    @property
    def words(self) -> list[str]:
        return self._round.written.get(self._player, [])

    def type(self, text: str) -> None:
        for character in text:
            if character in " ,":
                self.typed.enter()
            else:
                self.typed.type(character)

    def key(self, name: str) -> bool:
        """With nothing typed, Backspace brings the last word back to be corrected."""
        if name == "backspace" and not self.typed.text and self.words:
            self.typed.text = self.words[-1]
            self._table.record(Erased(self._player, self.typed.text))
            return True
        return self.typed.key(name) or name == "space"

    def add(self, word: str) -> None:
        if word in self.words:
            return
        self.refusal = self._why_not(word)
        if len(self.words) >= MOST_WORDS:
            self._table.show_message(f"That is the limit: {MOST_WORDS} words in a round")
        elif self.refusal:
            self._table.services.sound.play(Cue.REFUSE)
        else:
            self._table.record(Wrote(self._player, word))
            self._table.services.sound.play(Cue.STEP)
