"""Finds a table's columns by their headings."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from appliance.questions.question import BadFileError

# For each column, the patterns of its heading without spaces. An earlier one is preferred.
_QUESTION = ("questions?|questiontext", "q")
_ANSWER = (r"(correct|right)(answers?|answer\(s\)|option)?", "answers?", "a")
_CATEGORY = ("category|categories", "cat|topic")
_POINTS = ("points?",)
_OPTION = re.compile("(?:answer|option|choice)([1-9a-i])")
_LETTER = re.compile("([a-i])")
_WRONG = re.compile(r"(wrong|incorrect)(answers?)?\d?")
_REMARK = re.compile(r"\s[-\u2013\u2014]\s.*|\s\(.*")  # "Question - max 120 characters"
_LONGEST_HEADING = 100


class Columns(NamedTuple):
    question: int
    answer: int
    category: int | None
    points: int | None
    options: dict[str, int]  # by the letter or number in the heading
    wrong_answers: tuple[int, ...]
    width: int
    answers_are_labels: bool  # as in Kahoot's template, where "2" means the second option


def columns_of(cells: Sequence[str]) -> Columns | None:
    """None unless these are headings, of a question and an answer at least."""
    names = [_name(cell) for cell in cells]
    labelled = _OPTION if "b" not in names else _LETTER
    options = {
        found[1]: place for place, name in enumerate(names) if (found := labelled.fullmatch(name))
    }
    names = ["" if place in options.values() else name for place, name in enumerate(names)]
    questions, answers = _places(names, _QUESTION), _places(names, _ANSWER)
    if not (questions and answers):
        return None
    for places in (questions, answers):
        if places[1:]:
            raise BadFileError(f'has two columns headed "{cells[places[0]]}". Rename one.')
    return Columns(
        questions[0],
        answers[0],
        next(iter(_places(names, _CATEGORY)), None),
        next(iter(_places(names, _POINTS)), None),
        options,
        tuple(place for place, name in enumerate(names) if _WRONG.fullmatch(name)),
        len(cells),
        names[answers[0]].endswith("(s)"),
    )


def _name(heading: str) -> str:
    return re.sub(r"[\s_:?*.-]", "", _REMARK.sub("", heading[:_LONGEST_HEADING])).casefold()


def _places(names: list[str], patterns: tuple[str, ...]) -> list[int]:
    for pattern in patterns:
        if places := [place for place, name in enumerate(names) if re.fullmatch(pattern, name)]:
            return places
    return []
