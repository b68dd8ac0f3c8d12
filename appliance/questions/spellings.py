"""A list of words to spell. It is strict, so that questions are never taken for one."""

import re
from collections.abc import Iterable

from appliance.questions.question import Question, QuestionSet
from appliance.questions.tables import Row
from appliance.words.reader.entries import content, without_numbering
from appliance.words.spelling import flaw, fold

_HEADING = re.compile("words?|spellings?")
_BETWEEN_WORDS = re.compile(" ?[,;] ?")
_FEWEST_IN_A_SERIES = 4  # fewer could be a question and its answers


def read_spellings(rows: Iterable[Row]) -> QuestionSet | None:
    """None unless most rows are one word, or the last row is a series of them under a title."""
    texts = ((number, content(",".join(filter(None, cells)))) for number, cells in rows)
    entries = [(number, without_numbering(text)) for number, text in texts if text]
    if len(entries) in (1, 2) and not any(_BETWEEN_WORDS.search(text) for _, text in entries[:-1]):
        number, series = entries[-1][0], _BETWEEN_WORDS.split(entries[-1][1])
        if len(series) >= _FEWEST_IN_A_SERIES:
            entries[-1:] = [(number, word) for word in series]
    if entries and entries[0][1] in ("Answer", "Answers", "Question", "Questions"):
        return None  # a table that has lost its other column
    found, seen = QuestionSet(is_spellings=True), set[str]()
    for number, text in entries:
        word = fold(text.strip('".'))
        if not seen and _HEADING.fullmatch(word.rstrip(":")):
            continue
        if reason := flaw(word):
            found.skip(number, "it is not one word" if " " in word else f"it is {reason}")
        elif word in seen:
            found.skip(number, "it is there twice")
        else:
            seen.add(word)
            found.keep(Question("", word))
    single_words = sum(not re.search(r"[\s,;|]", text) for _, text in entries)
    return found if seen and 2 * single_words > len(entries) else None
