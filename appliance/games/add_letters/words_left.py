"""What is left to claim in a stage, and which of it a claim must have been."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from string import ascii_lowercase

from appliance.games.add_letters.rules import Stage, added_letter
from appliance.match.moves import Accepted
from appliance.table.hearing import Expectation, Guess
from appliance.words.wordlist import WordList


class WordsLeft:
    """The words of a stage as it stands. `undone` are stages that an undo has taken back."""

    def __init__(
        self, stage: Stage, words: WordList, three_letter_words: str, undone: Iterable[Stage] = ()
    ) -> None:
        self.stage, self._words, self._three_letter_words = stage, words, three_letter_words
        self.possible = stage.words(words, three_letter_words)
        self.everyday = frozenset(filter(words.is_everyday, self.possible))
        closed = (was for was in undone if was.is_closed and was.size == stage.size)
        lists = (WordsLeft(was, words, three_letter_words) for was in closed if not stage.is_closed)
        # A closing list has shown these, so they can no longer be claimed.
        self.shown = frozenset(word for each in lists for word in each.missed + each.lost)
        gone = self.shown | {claim.word for claim in stage.claims}
        # Not claimed by name, though a ruling by ear may have meant any of them.
        self.unnamed = [word for word in self.possible if word not in gone]
        self.open_lengths = [
            length
            for length in stage.open_lengths(self.possible)
            # A claim that an undo has put back was made before the list was shown.
            if stage.waiting or length in map(len, self.unnamed)
        ]
        by_ear = sum(claim.word is None for claim in stage.full_claims)  # taken to be everyday
        self.everyday_left = max(0, len(self.everyday - gone) - by_ear)
        left = min(len(self.unnamed), len(self.possible) - len(stage.full_claims))
        self.bonus_left = max(0, left - self.everyday_left)

    @cached_property
    def missed(self) -> list[str]:
        """Those that the closing list may show."""
        return list(filter(self._words.is_harmless, self.unnamed))

    @cached_property
    def hidden(self) -> list[str]:
        """Those that it may not, though they count."""
        return [word for word in self.unnamed if word not in self.missed]

    @cached_property
    def lost(self) -> list[str]:
        """The everyday words that other letters would have made, once a claim has fixed one."""
        cards, added = self.stage.cards, self.stage.added
        racks = (cards + letter for letter in ascii_lowercase if added and letter != added)
        lost = (word for rack in racks for word in self._words.everyday_anagrams(rack))
        return sorted(filter(self._words.is_harmless, lost))

    @property
    def open_words(self) -> list[str]:
        """Those that could still score, and that the box is willing to bring up."""
        return [word for word in self.missed if len(word) in self.open_lengths]

    @cached_property
    def worth_hearing(self) -> tuple[str, ...]:
        """Claimed words too, so that the box can say who has one."""
        return tuple(word for word in self.possible if not self._words.is_offensive(word))

    def expectation(self, since_ns: int, short_words: Sequence[str] = ()) -> Expectation:
        earlier = self.stage.earlier_words(self._words, self._three_letter_words)
        earlier = tuple(word for word in earlier if word not in short_words)
        return Expectation((*self.worth_hearing, *short_words), since_ns, earlier)

    def word_heard(self, guess: Guess, points: int = 0) -> str | None:
        """Of words that sound alike, each buzz takes one that is still open."""
        lengths = [length for length in self.open_lengths if points in (0, length)]
        still_open = set(self.unnamed).intersection(self.worth_hearing)
        return next((w for w in guess.words if w in still_open and len(w) in lengths), None)

    def claim_by_ear(self, player: int, points: int, letter: str) -> Accepted:
        """It has a word if only one was possible."""
        possible = [
            word
            for word in self.unnamed
            if len(word) == points
            and (not letter or added_letter(word, self.stage.cards) == letter)
        ]
        is_known = len(possible) == 1 and possible[0] in self.open_words
        return Accepted(player, points, possible[0] if is_known else None, letter)
