"""One player's words, as they are typed on the box's keyboard or on a phone."""

from collections.abc import Callable

from appliance.games.wrd_gem.moves import Erased, Wrote
from appliance.games.wrd_gem.rules import MOST_WORDS, GemRound
from appliance.table.controls import Control, Place
from appliance.table.table import Table
from appliance.table.word_games import TypedWord, extended
from appliance.views.cues import Cue
from appliance.views.view import Gesture
from appliance.words.spelling import LONGEST_WORD

# A phone has its own notepad, so this offers it nothing.
PROMPT_TO_TYPE = Control("writing", "a word and Enter", gesture=Gesture.TYPE, place=Place.TV_ONLY)


class WordEntry:
    """`why_not` may refuse a word at once, by giving the reason. A secret entry makes no sound."""

    def __init__(
        self,
        table: Table,
        round_: GemRound,
        player: int,
        why_not: Callable[[str], str],
        *,
        is_secret: bool = False,
    ) -> None:
        self._table, self._round, self._player, self._why_not = table, round_, player, why_not
        self.typed = TypedWord(LONGEST_WORD, self.add)
        self.refusal = ""
        self._is_secret = is_secret
        self._before_typed: list[str] = []  # a phone's field may hold several words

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

    def drafted(self, text: str) -> None:
        *self._before_typed, last = text.split(" ")
        self.typed.replace(last)

    def finish(self) -> None:
        """Whatever is still being typed counts."""
        for word in self._before_typed:
            self.add(extended("", word, LONGEST_WORD))
        self._before_typed = []
        self.typed.enter()

    def add(self, word: str) -> None:
        if not word or word in self.words:
            return
        is_full = len(self.words) >= MOST_WORDS
        limit = f"That is the limit: {MOST_WORDS} words in a round"
        self.refusal = limit if is_full else self._why_not(word)
        if not self.refusal:
            self._table.record(Wrote(self._player, word))
        if not self._is_secret:
            self._table.services.sound.play(Cue.REFUSE if self.refusal else Cue.STEP)
