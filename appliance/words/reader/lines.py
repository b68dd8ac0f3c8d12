"""Lists whose lines hold a word and perhaps its meaning, or else several words."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby

from appliance.words.reader.clues import is_joining_word, is_label, is_word, most, share
from appliance.words.reader.entries import contents, first_and_rest, without_numbering
from appliance.words.reader.report import Tally
from appliance.words.reader.survey import EVERY_WORD, FIRST_WORD, Survey

Reader = Callable[[Iterable[str], Tally], Iterator[str]]

HOW_TO_TAKE_ALL = f'To take every word on each line, add "{EVERY_WORD}" as the first line.'
HOW_TO_TAKE_FIRST = f'To take only the first on each line, add "{FIRST_WORD}" as the first line.'

# Each finds the items of a line. Only between commas can an item be a phrase.
BETWEEN_COMMAS = re.compile(r'["“][^"”]*["”]|[^\s,;|][^,;|\t]*')
BETWEEN_SPACES = re.compile(r'["“][^"”]*["”]|[^\s,;|]+')
BETWEEN_ANY_MARKS = re.compile(r'["“][^"”]*["”]|[^\s,;|:/=]+')

_AROUND_A_WORD = " \"'“”\u2018\u2019[]{}.!?"
_FLAGS = "#*+$"
_REMARK = re.compile(r"\s(#|//).*")
_LAST_OF_A_SERIES = re.compile(r"(?<=[,;])([^,;]*?)\s(?:and|&)\s(?=\w+\W*$)")
_MEANING_MARK = re.compile(r"\s*[:=(\[]|\s+[-\u2013\u2014>]+\s|[\u2013\u2014]")
_MORE_OF_A_PHRASE = re.compile(r"[^\S\t]+(?!//)[^\s#,;|]")
_MOST_DESCRIBING = 0.1
_FEWEST_DISTINCT = 0.7
_FEWEST_TO_SHOW_REPEATS = 6


def first_words(lines: Iterable[str], tally: Tally) -> Iterator[str]:
    """Stretches of bare words, which are most of most lists, pass straight through."""
    stretches = groupby(lines, str.isalpha)
    return chain.from_iterable(
        stretch if is_bare else _cut_short(stretch, tally) for is_bare, stretch in stretches
    )


def _cut_short(lines: Iterable[str], tally: Tally) -> Iterator[str]:
    for first, rest in map(first_and_rest, contents(lines)):
        if rest and is_word(first):
            tally.cut_short(rest)
        yield first


def words_or_phrases(lines: Iterable[str], tally: Tally) -> Iterator[str]:
    """As `first_words`, but a phrase stays whole, to be skipped: "hot dog" must not ban HOT."""
    for text in contents(lines):
        if not starts_with_phrase(text):
            yield from first_words([text], tally)
            continue
        if HOW_TO_TAKE_ALL not in tally.advice:
            tally.advice.append(HOW_TO_TAKE_ALL)
        items = list(_items(text, BETWEEN_COMMAS))
        yield from [without_numbering(text)] if any(map(_describes, items)) else items


def starts_with_phrase(text: str) -> bool:
    return bool(_MORE_OF_A_PHRASE.match(first_and_rest(text)[1])) and not _has_meaning(text)


def all_words(lines: Iterable[str], items: re.Pattern[str], tally: Tally) -> Iterator[str]:
    for text in contents(lines):
        if items is not BETWEEN_ANY_MARKS and _has_meaning(text):
            yield from first_words([text], tally)
        else:
            yield from _items(text, items)


def several_to_a_line(survey: Survey, *, is_short: bool) -> re.Pattern[str] | None:
    """What finds a line's words, if those after the first are more words and not its meaning.

    In a dictionary, a pair is likelier to be a word and its meaning. In a short list of words
    to add or to ban, it is likelier to be two words, unless only a space comes between them.
    """
    texts = [text for text in contents(survey.sample) if not _has_meaning(text)]
    is_one_line = len(survey.sample) == 1 and not survey.plain_lines
    for items in (BETWEEN_COMMAS,) if is_short else (BETWEEN_COMMAS, BETWEEN_SPACES):
        rows = [row for text in texts if len(row := list(_items(text, items))) > 1]
        if not rows or not _are_all_words(rows):
            continue
        spaced = [text for text in texts if " " in text and BETWEEN_COMMAS.fullmatch(text)]
        if items is BETWEEN_SPACES and survey.share_of_lines(len(spaced)) <= 0.5:
            continue  # A few phrases in a plain list, or meanings in a table.
        takes_pairs = is_one_line or (is_short and not any("\t" in text for text in texts))
        if takes_pairs or share(len(row) > 2 for row in rows) >= 0.25:
            return items
    return None


def may_have_several(survey: Survey) -> bool:
    """Whether what follows the first words could be more words."""
    texts = (text for text in contents(survey.sample) if first_and_rest(text)[1])
    rows = [list(_items(text, BETWEEN_ANY_MARKS)) for text in texts]
    return most(any(map(is_word, row[1:])) and not any(map(_describes, row[1:])) for row in rows)


def _has_meaning(text: str) -> bool:
    return bool(_MEANING_MARK.match(first_and_rest(text)[1]))


def _items(text: str, items: re.Pattern[str]) -> Iterator[str]:
    text = _LAST_OF_A_SERIES.sub(r"\1,", _REMARK.sub("", without_numbering(text)))
    found = (match[0].strip(_AROUND_A_WORD).rstrip(_FLAGS) for match in items.finditer(text))
    return filter(None, found)


def _are_all_words(rows: list[list[str]]) -> bool:
    later = [item for row in rows for item in row[1:]]
    if len(later) >= _FEWEST_TO_SHOW_REPEATS and len(set(later)) < _FEWEST_DISTINCT * len(later):
        return False
    if len(rows) == 1 and len(later) > 2:  # With nothing to compare it with, only its start tells.
        return not _describes(later[0]) and most(map(is_word, later))
    return (
        most(map(is_word, later))
        and share(" " not in row[0] for row in rows) > 0.5
        and share(map(_describes, later)) <= _MOST_DESCRIBING
        and share(map(_changes_case, rows)) <= 0.5
    )


def _describes(item: str) -> bool:
    """Whether it is a number, a label or part of a definition."""
    words = item.split()
    return not item[0].isalpha() or is_label(item) or any(map(is_joining_word, words))


def _changes_case(row: list[str]) -> bool:
    """As from a headword to its meaning, or from a word to the name of whoever added it."""
    first, *later = row
    if first.islower():
        return not all(map(str.islower, later))
    return first.isupper() and not all(map(str.isupper, later))
