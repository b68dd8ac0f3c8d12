"""How likely it is that a sound is each of some words, scored as one tree of tokens."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from tokenizers import CompiledTokenizer

from appliance.speech.hearing.samples import Floats
from appliance.speech.hearing.whisper import END_OF_TEXT, Decoding, Tokens

ENDINGS = [0, 11, 13, 30, 485, END_OF_TEXT]  # ! , . ? ... or nothing
WIDEST = 16  # branches followed at once, which bounds the time however many words there are
FAR_BEHIND = 2.5  # a branch this far below the best word cannot change the ruling
FREE_BRANCHES = 12
LONGEST_FREE_TEXT = 3  # in tokens; each one more takes another pass through the decoder
_ONE_WORD = re.compile(" [A-Za-z0-9]+")


class WordScores(NamedTuple):
    """Log-probabilities that the sound is exactly this text. The unlikely are left out."""

    expected: dict[str, float]
    others: dict[str, float]  # what the model makes of the sound when left to itself


class TokenTree:
    def __init__(self, tokenizer: CompiledTokenizer, words: Iterable[str]) -> None:
        self._tokenizer = tokenizer
        self._words: dict[Tokens, str] = {}
        self._branches: defaultdict[Tokens, set[int]] = defaultdict(set)
        for word in words:
            for spelling in (f" {word}", f" {word.capitalize()}"):
                text = tuple(tokenizer.encode(spelling, add_special_tokens=False).ids)
                self._words[text] = word
                for length, token in enumerate(text):
                    self._branches[text[:length]].add(token)

    def score(self, decoding: Decoding, far_behind: float = FAR_BEHIND) -> WordScores:
        scores = WordScores({}, {})
        front: dict[Tokens, float] = {(): 0.0}
        while front:
            expected, free = self._follow(decoding, front, scores)
            floor = max(scores.expected.values(), default=-np.inf) - far_behind
            front = _likeliest(expected, WIDEST, floor) | _likeliest(free, FREE_BRANCHES, floor)
        return scores

    def score_rivals(self, decoding: Decoding, to_beat: float) -> dict[str, float]:
        """Only the words that come near this score, which takes little more decoding."""
        scores = WordScores({}, {})
        front: dict[Tokens, float] = {(): 0.0}
        while front:
            expected, _ = self._follow(decoding, front, scores)
            front = _likeliest(expected, WIDEST, to_beat - FAR_BEHIND)
        return scores.expected

    def _follow(
        self, decoding: Decoding, front: dict[Tokens, float], scores: WordScores
    ) -> tuple[dict[Tokens, float], dict[Tokens, float]]:
        """Notes these texts' scores. Returns the texts one token longer: expected, and free."""
        expected: dict[Tokens, float] = {}
        free: dict[Tokens, float] = {}
        rows = decoding.next_tokens(list(front))
        for (text, so_far), row in zip(front.items(), rows, strict=True):
            self._note(scores, text, so_far + float(np.logaddexp.reduce(row[ENDINGS])))
            for token in self._branches.get(text, ()):
                expected[(*text, token)] = so_far + float(row[token])
            for token in self._free_tokens(text, row):
                free[(*text, token)] = so_far + float(row[token])
        return expected, free

    def _free_tokens(self, text: Tokens, row: Floats) -> list[int]:
        """The likeliest tokens that leave the text one word, whatever word that is."""
        if len(text) >= LONGEST_FREE_TEXT:
            return []
        likeliest = np.argpartition(row, -2 * FREE_BRANCHES)[-2 * FREE_BRANCHES :].tolist()
        decode = self._tokenizer.decode
        return [token for token in likeliest if _ONE_WORD.fullmatch(decode([*text, token]))]

    def _note(self, scores: WordScores, text: Tokens, score: float) -> None:
        if word := self._words.get(text):
            found = scores.expected
        elif text:
            found, word = scores.others, self._tokenizer.decode(list(text)).strip().lower()
        else:
            return
        found[word] = float(np.logaddexp(found.get(word, -np.inf), score))


def _likeliest(texts: dict[Tokens, float], count: int, floor: float) -> dict[Tokens, float]:
    ranked = sorted(texts, key=texts.__getitem__, reverse=True)
    return {text: texts[text] for text in ranked[:count] if texts[text] > floor}
