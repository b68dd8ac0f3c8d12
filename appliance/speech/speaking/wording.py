"""Turns text that was written for the screen into short sentences that are fit to say."""

import re
from textwrap import wrap

from appliance.match.players import INNOCENT_NAMES
from appliance.table.commentary import sentences
from appliance.words.wordlist import WordList

LONGEST_SENTENCE = 80  # the time and memory that synthesis takes grow with this
UNITS = {"ms": "millisecond", "s": "second", "min": "minute"}
BLANK = "blank"


def spoken_sentences(text: str, words: WordList) -> list[str]:
    text = re.sub(r"\b([\d.]*\d) (ms|s|min)\b", _unit, text.replace(" · ", ", "))
    text = re.sub(r"[^\W\d_]{2,}", lambda found: _word(found[0], words), text)
    text = re.sub(r"\b[A-Z](?:, [A-Z]\b){2,}", lambda found: _letters(found[0], words), text)
    text = re.sub(r"[\[\]•]", "", text)  # piper takes brackets for phonemes
    return [
        sentences(piece.rstrip(",:;"))
        for sentence in re.split(r"(?<=[.?!])\s+", text)
        for piece in _pieces(sentence)
        if any(map(str.isalnum, piece))
    ]


def _pieces(sentence: str) -> list[str]:
    """A long sentence is broken where a reader would pause, if it has such a place."""
    pieces = [""]
    for clause in re.split(r"(?<=[,:;])\s+", sentence):
        if len(joined := f"{pieces[-1]} {clause}".strip()) <= LONGEST_SENTENCE:
            pieces[-1] = joined
        else:
            pieces += wrap(clause, LONGEST_SENTENCE)
    return pieces


def _unit(found: re.Match[str]) -> str:
    return f"{found[1]} {UNITS[found[2]]}{'' if found[1] == '1' else 's'}"


def _word(word: str, words: WordList) -> str:
    lower = word.lower()
    if words.is_offensive(lower) and word not in INNOCENT_NAMES:
        return BLANK
    if not word.isupper():
        return word
    # Capitals are a player's word, or an abbreviation. Left so, they would be spelled.
    if lower in words:
        return lower
    return BLANK if words.is_barred(lower) or words.spells_offence(lower) else word


def _letters(letters: str, words: WordList) -> str:
    """A word that is being spelled out may be offensive too."""
    return BLANK if words.is_offensive(letters.replace(", ", "").lower()) else letters
