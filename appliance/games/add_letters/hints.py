"""Help for a stuck table: the cards shuffle themselves, and then a word's beginning shows."""

from collections import Counter
from collections.abc import Callable
from random import Random

from appliance.games.add_letters.scenes import Hint
from appliance.games.add_letters.words_left import WordsLeft
from appliance.table.services import Services
from appliance.table.step import Step
from appliance.units import SECOND

HELP_EVERY = 5 * SECOND  # the first time is only a shuffle
MOST_SHUFFLES = 20


class Hints:
    """A shuffle lasts until the cards change, and a hint until a word is accepted."""

    def __init__(
        self, services: Services, rng: Random, words_left: Callable[[], WordsLeft]
    ) -> None:
        self._services, self._rng, self._words_left = services, rng, words_left
        self._shuffled: tuple[str, tuple[int, ...]] = ("", ())
        self._hinted: tuple[object, Hint | None] = (None, None)

    @property
    def order(self) -> tuple[int, ...]:
        cards, order = self._shuffled
        return order if cards == self._cards else ()

    @property
    def hint(self) -> Hint | None:
        position, hint = self._hinted
        return hint if position == self._position else None

    def watch(self, step: Step, quiet_since: int) -> None:
        """Helps at intervals, for as long as this step keeps its timers."""
        times = (step.table.now - quiet_since) // HELP_EVERY + 1

        def give_help() -> None:
            if self._services.preferences.hints:
                self._shuffle()
                if times > 1:
                    self._lengthen_hint()
            self.watch(step, quiet_since)

        step.at(quiet_since + times * HELP_EVERY, give_help)

    @property
    def _cards(self) -> str:
        return self._words_left().stage.as_shown(self._services.words)

    @property
    def _position(self) -> object:
        return self._cards, len(self._words_left().stage.full_claims)

    def _shuffle(self) -> None:
        """Never into an answer, or anything rude. The free letter stays at the end."""
        cards, words = self._cards, self._services.words
        count = len(cards.rstrip("?"))
        before = "".join(cards[index] for index in self.order or range(count))[:count]
        for _ in range(MOST_SHUFFLES):
            order = self._rng.sample(range(count), count)
            text = "".join(cards[index] for index in order)
            if text != before and text not in words and not words.spells_offence(text):
                self._shuffled = (cards, (*order, *range(count, len(cards))))
                return

    def _lengthen_hint(self) -> None:
        left, earlier = self._words_left(), self.hint
        if not left.everyday_left:
            return
        candidates = [word for word in left.open_words if word in left.everyday]
        if earlier:
            candidates = [
                word
                for word in candidates
                if len(word) == earlier.length and word.startswith(earlier.beginning)
            ]
        if not candidates:
            return
        by_ear = Counter(claim.points for claim in left.stage.full_claims if claim.word is None)
        word = min(candidates, key=lambda word: (by_ear[len(word)], self._rng.random()))
        shown = min(len(earlier.beginning) + 1 if earlier else 1, len(word) // 2)
        self._hinted = (self._position, Hint(word[:shown], len(word), by_ear[len(word)] > 0))
