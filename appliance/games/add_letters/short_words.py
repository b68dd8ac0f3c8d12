"""The one short word that each junior may claim in a stage, from card 5 on."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import combinations

from appliance.games.add_letters.rules import FIRST_CARD, AddLettersRound, ClaimObjection
from appliance.words.spelling import SHORTEST_WORD
from appliance.words.wordlist import WordList

LONGEST_LISTED = 5  # a long rack has too many ways to look up more; a longer one still counts


class ShortWords:
    """The short words of a round's last stage, as it stands."""

    def __init__(self, round_: AddLettersRound, words: WordList, juniors: Iterable[int]) -> None:
        self._round, self._stage, self._words = round_, round_.stage, words
        self._juniors = set(juniors) if self._stage.size > FIRST_CARD else set()
        self._claims = [claim for claim in self._stage.claims if claim.is_short]
        # Never the stage's free letter, which could arrive while a child is thinking.
        self.newest_card = self._stage.cards[-1]

    def is_open_to(self, player: int) -> bool:
        return player in self._juniors and all(claim.player != player for claim in self._claims)

    def is_attempt(self, player: int, word: str) -> bool:
        """Whether this claim is to be judged as a short word."""
        return player in self._juniors and self._stage.is_short(word)

    def objection(self, player: int, word: str) -> ClaimObjection | None:
        if not self.is_open_to(player):
            return ClaimObjection.SECOND_SHORT
        if Counter(word) - Counter(self._stage.rack):
            return ClaimObjection.WRONG_LETTERS
        if self.newest_card not in word:
            return ClaimObjection.NEEDS_NEWEST
        if word not in self._words:
            return ClaimObjection.BARRED if self._words.is_barred(word) else ClaimObjection.UNLISTED
        return ClaimObjection.CLAIMED if self._round.claim_of(word) else None

    @cached_property
    def worth_hearing(self) -> list[str]:
        """Those that have scored too, so that the box can say who has one."""
        others = sorted(self._stage.rack.replace(self.newest_card, "", 1))
        lengths = range(SHORTEST_WORD, min(LONGEST_LISTED + 1, self._stage.size))
        sets = {rest for length in lengths for rest in combinations(others, length - 1)}
        found = (w for rest in sets for w in self._words.anagrams(self.newest_card + "".join(rest)))
        return sorted(word for word in found if not self._words.is_offensive(word))

    @cached_property
    def unnamed(self) -> list[str]:
        """Not claimed by name in this round, though a ruling by ear may have meant any of them."""
        return [word for word in self.worth_hearing if not self._round.claim_of(word)]

    @cached_property
    def open_words(self) -> list[str]:
        """Those that the box is willing to bring up, the everyday ones first."""
        harmless = filter(self._words.is_harmless, self.unnamed)
        return sorted(harmless, key=lambda word: word not in self.everyday)

    @cached_property
    def everyday(self) -> frozenset[str]:
        return frozenset(filter(self._words.is_everyday, self.unnamed))

    @property
    def has_one_to_find(self) -> bool:
        """A child is not sent looking for a word that few adults know."""
        return len(self.everyday) > sum(claim.word is None for claim in self._claims)
