"""WRD GEM for one person, who types in the open while the clock runs, and perhaps a bot."""

from functools import partial
from random import Random
from typing import NamedTuple

from appliance.games.wrd_gem.flow import DRAWING, GemFlow
from appliance.games.wrd_gem.moves import Wrote
from appliance.games.wrd_gem.rules import SHORTEST_WORD, Point, Verdict, merit, objection
from appliance.games.wrd_gem.scenes import Notepad, WritingScene
from appliance.games.wrd_gem.word_entry import PROMPT_TO_TYPE
from appliance.games.wrd_gem.writing import Writing
from appliance.jobs import Job
from appliance.match.personal_best import Untimed
from appliance.match.players import Player
from appliance.table.controls import Control
from appliance.table.solo import Strength, headlines_for_a_best
from appliance.table.step import GUARD, Working
from appliance.views.view import Gesture
from appliance.words.spelling import LONGEST_WORD
from appliance.words.wordlist import WordList

POINTS_FOR_FOUR_LETTERS = 10


class Vocabulary(NamedTuple):
    words_a_round: int
    longest: int


VOCABULARIES = {
    Strength.EASY: Vocabulary(2, 7),
    Strength.STEADY: Vocabulary(6, 10),
    Strength.SHARP: Vocabulary(25, LONGEST_WORD),
}


def think_of_words(tiles: str, strength: Strength, words: WordList, rng: Random) -> Job[list[str]]:
    """The longest and the shortest of a few everyday words."""
    count, longest = VOCABULARIES[strength]
    known: list[str] = []
    for batch in words.containing(tiles, everyday=True):
        yield
        fitting = (word for word in batch if SHORTEST_WORD <= len(word) <= longest)
        known += filter(words.is_harmless, fitting)
    if not (thought_of := rng.sample(known, min(count, len(known)))):
        return []
    return sorted(
        {min(thought_of, key=partial(merit, tiles=tiles, point=point)) for point in Point}
    )


class SoloGemFlow(GemFlow):
    def begin_writing(self) -> None:
        table, bot = self.table, self.table.match.bot
        if bot and bot.id not in self.round.written:
            words = table.services.words
            thinking = think_of_words(self.round.tiles, Strength(bot.bot), words, table.rng)
            table.go(Working(table, DRAWING, thinking, partial(self._bot_writes, bot)))
        else:
            table.go(WritingAlone(self))

    def _bot_writes(self, bot: Player, words: list[str]) -> None:
        for word in words:
            self.table.record(Wrote(bot.id, word))
        self.table.go(WritingAlone(self))

    @property
    def awaits_words(self) -> bool:
        round_ = self.round
        is_on_paper = bool(round_.to_hand_in or round_.on_paper)
        return not round_.pens_are_down or (is_on_paper and len(round_.awards) < len(Point))

    def untimed(self) -> Untimed | None:
        if self.round.pens_are_down:
            return Untimed.HANDING_IN
        return None if self.table.services.preferences.writing_seconds else Untimed.NO_CLOCK

    def points_for(self, point: Point, length: int) -> int:
        """With no opponent every word would win its point, so the length sets the score."""
        if self.table.match.bot or not length:
            return 1
        if point is Point.LONGEST:
            return length
        return max(1, POINTS_FOR_FOUR_LETTERS - (length - SHORTEST_WORD))

    def reason_for(self, point: Point, verdict: Verdict) -> str:
        if self.table.match.bot or not verdict.holders:
            return super().reason_for(point, verdict)
        if point is Point.LONGEST:
            return "a point for each letter"
        return f"{POINTS_FOR_FOUR_LETTERS} for four letters, and one fewer for each extra letter"

    def unlisted_contenders(self) -> list[str]:
        """Nobody else could agree to a house word."""
        return []

    def round_headlines(self) -> tuple[str, str]:
        match = self.table.match
        return super().round_headlines() if match.bot else headlines_for_a_best(match)


class WritingAlone(Writing):
    guard = GUARD

    def __init__(self, flow: GemFlow) -> None:
        super().__init__(flow)
        self._entry = self.entry_of(self.table.match.people[0])
        self._has_keyboard = False

    def why_not(self, player: Player, word: str) -> str:
        words = self.table.services.words
        if not (found := objection(word, self.flow.round.tiles, words)):
            return self.flow.why_closed(player.id, word)
        return f"{'That word' if words.is_barred(word) else word.upper()}: {found.value}"

    def scene(self) -> WritingScene:
        entry = self._entry
        return (
            super()
            .scene()
            ._replace(notepad=Notepad(tuple(entry.words), entry.typed.text, entry.refusal))
        )

    def tip(self) -> str:
        return "Any letters may come before, between and after the tiles"

    def controls(self) -> list[Control]:
        keys = ("enter", "right", "pagedown")
        return [
            PROMPT_TO_TYPE,
            self.table.hosting().control("done", "I'm done", self.pens_down, Gesture.TAP, keys),
        ]

    def type(self, text: str) -> None:
        self._entry.type(text)
        self._has_keyboard |= bool(self._entry.typed.text)

    def key(self, name: str) -> bool:
        self._has_keyboard = True
        if is_typing := self._entry.key(name):
            self.wait_for(GUARD)  # so that one Enter too many ends nothing
        return is_typing

    def still_to_hand_in(self) -> tuple[int, ...]:
        has_typed = self._has_keyboard or self._entry.refusal
        return () if has_typed else super().still_to_hand_in()
