"""Telling the titles at the top of a list from its first entries."""

import re

from appliance.words.reader.clues import (
    is_joining_word,
    is_other_heading,
    is_word,
    is_word_heading,
    letter_case,
    most,
)
from appliance.words.reader.entries import content, first_and_rest, is_prose
from appliance.words.reader.lines import starts_with_phrase
from appliance.words.reader.report import TITLE, Tally
from appliance.words.spelling import fold

_MOST_TITLE_LINES = 5
_LINES_COMPARED = 20
_TITLE_WORDS = re.compile(
    r"\b(words|(word)?lists?|dictionary|vocabulary|edition|version|copyright|export(ed)?"
    r"|generated|updated|(19|20)\d\d)\b",
    re.IGNORECASE,
)
_DEFINITION = re.compile(r"\W+an? \w")
_MORE_WORDS = re.compile(r"([,;] ?\w+)+")


def skip_titles(head: list[str], tally: Tally, *, is_table: bool, keeps_phrases: bool) -> int:
    """Returns how many lines they take up. `is_table` makes a heading likelier."""
    entries = [(place, text) for place, line in enumerate(head) if (text := content(line))]
    start = 0
    for number, (place, text) in enumerate(entries[:_MOST_TITLE_LINES]):
        below = [other for _, other in entries[number + 1 : number + 1 + _LINES_COMPARED]]
        if not (_is_heading(text, below, is_table) or _is_title(text, below)):
            break
        if keeps_phrases and starts_with_phrase(text) and not _sounds_like_a_title(text):
            break
        if _could_be_an_entry(text, below) and any(map(content, head[place + 1 : place + 2])):
            tally.advice.append(
                f"Line {place + 1} was read as a word and its meaning. "
                "If it is a title, put # before it."
            )
            break
        tally.skip(text, TITLE)
        start = place + 1
    return start


def _is_heading(text: str, below: list[str], is_table: bool) -> bool:
    """WORD is also a word, and losing one is worse than gaining it, so this takes good evidence."""
    word, rest = first_and_rest(text)
    if not is_word_heading(word) or _MORE_WORDS.fullmatch(rest):
        return False
    if is_table or not below:
        return is_table
    others = [first_and_rest(other)[0] for other in below]
    cases = set(map(letter_case, others))
    is_styled = len(cases) == 1 and letter_case(word) not in cases and not word.isupper()
    return is_styled or fold(others[0]).startswith(("aa", "aba"))  # The alphabet starts below it.


def _is_title(text: str, below: list[str]) -> bool:
    """A title gives itself away by being written unlike the lines below it."""
    word, rest = first_and_rest(text)
    if not rest or (_MORE_WORDS.fullmatch(rest) and not _sounds_like_a_title(text)):
        return False
    if not below:
        return is_prose(rest) and _sounds_like_a_title(text)
    rests = [first_and_rest(other)[1] for other in below]
    if is_prose(rest) or rest == ":":
        return not (_has_their_case(word, below) and most(map(is_prose, rests)))
    return not _has_their_case(word, below) and not most(map(bool, rests))


def _could_be_an_entry(text: str, below: list[str]) -> bool:
    """A list may explain just one of its words, and that may be the first."""
    word, rest = first_and_rest(text)
    if not is_word(word) or not rest or text.endswith(":") or _sounds_like_a_title(text):
        return False
    return bool(_DEFINITION.match(rest)) or (word.islower() and _has_their_case(word, below))


def _sounds_like_a_title(text: str) -> bool:
    word, rest = first_and_rest(text)
    if _MORE_WORDS.fullmatch(rest):
        return any(map(is_other_heading, re.findall(r"\w+", rest))) and text.istitle()
    return is_joining_word(word) or is_word_heading(word) or bool(_TITLE_WORDS.search(text))


def _has_their_case(word: str, below: list[str]) -> bool:
    return most(letter_case(first_and_rest(other)[0]) == letter_case(word) for other in below)
