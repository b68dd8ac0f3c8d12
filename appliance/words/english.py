"""Tells whether a supplied list is English, and which entries of an English one are names."""

from itertools import islice

from appliance.words.index import WordIndex
from appliance.words.reader.clues import most
from appliance.words.sorting import SortedRuns
from appliance.words.spelling import fold

NOT_ENGLISH = (
    "It is not English, so it has no meanings and no family filter: "
    "the box may show or say any word in it that is not in banned_words."
)
_WORDS_SAMPLED = 1_000


class English:
    def __init__(self, full: WordIndex, commonest: WordIndex) -> None:
        self._full, self._commonest = full, frozenset(commonest)

    def is_language_of(self, words: SortedRuns) -> bool:
        """Most of a short list is in ours. A huge one may not be, but has our commonest words."""
        sample = islice(words, 0, None, 1 + words.count // _WORDS_SAMPLED)
        if most(word in self._full for word in sample):
            return True
        return 2 * len(self._commonest.intersection(words)) >= len(self._commonest)

    def is_name(self, entry: str) -> bool:
        """For a list in lower case. "Cat" is only the start of a line that somebody typed."""
        return not entry.islower() and fold(entry) not in self._commonest
