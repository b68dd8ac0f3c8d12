"""The layouts that come as text: a table, lines that start with Q: and A:, and JSON."""

import csv
import html
import json
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from appliance.questions.question import BadFileError, Question, QuestionSet, mixed, tidied
from appliance.questions.tables import Row, filled, find_headings, read_table

_SEPARATORS = ",;\t|"
_MOST_CELLS = 200
_MOST_JSON_VALUES = 3_000_000  # each takes far more memory than its text
_QUESTION = re.compile(r"(?:\d+[.)] ?)?(?:q|question) ?\d* ?[:\uff1a] ?(.*)", re.IGNORECASE)
_ANSWER = re.compile(r"(?:a|answer) ?\d* ?[:\uff1a] ?(.*)", re.IGNORECASE)
_ANSWER_ON_THE_SAME_LINE = re.compile(r" (?:A|Answer|ANSWER): ")


def read_separated(lines: list[str]) -> QuestionSet | None:
    """The separator is whichever one gives headings."""
    for separator in _SEPARATORS:
        rows = filled(_rows(lines, separator))
        if columns := find_headings(rows):
            counted = list(rows)  # so that too many are refused before the slow part
            read_table(counted, columns, found := QuestionSet())
            return found
    return None


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    """Where quotation marks do not pair up, as in a typed file, they are part of the text."""
    numbers, place = count(1), 0
    while place < len(lines):
        start = place
        rest = (f"{lines[at]}\n" for at in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                place = start + reader.line_num
                yield next(numbers), cells[:_MOST_CELLS]
        except csv.Error:
            yield next(numbers), lines[place].split(separator, _MOST_CELLS)
            place += 1


def read_labelled(lines: list[str]) -> QuestionSet | None:
    """A question may run over several lines. An answer may if they are indented."""
    found, text, answers = QuestionSet(), list[str](), list[str]()
    began = 0

    def finish() -> None:
        if answers[1:]:
            found.skip(began, "it has more than one answer line")
        elif began:
            found.add(Question(tidied(" ".join(text)), tidied("".join(answers))), began)

    for number, (line,) in filled((number, [line]) for number, line in enumerate(lines, start=1)):
        if question := _QUESTION.fullmatch(line):
            finish()
            first, *answers = _ANSWER_ON_THE_SAME_LINE.split(question[1])
            began, text = number, [first]
        elif began and (answer := _ANSWER.fullmatch(line)):
            answers.append(answer[1])
        elif began and not answers:
            text.append(line)
        elif began and (not answers[-1] or lines[number - 1][0].isspace()):
            answers[-1] += f" {line}"
        elif began or _ANSWER.fullmatch(line):
            found.skip(number, "it is not part of a question")
    finish()
    found.skipped.sort()
    return found if began else None


def read_json(text: str) -> QuestionSet:
    """As Open Trivia DB gives it, or only its list of results."""
    if text.count(",") + text.count("[") > _MOST_JSON_VALUES:
        raise BadFileError(f"has too many values: the limit is {_MOST_JSON_VALUES:,}.")
    try:
        # Calling back into Python also lets the other threads run.
        document = json.loads(text, object_hook=_in_lower_case, parse_float=str, parse_int=str)
    except json.JSONDecodeError as error:
        raise BadFileError(f"is damaged JSON, at line {error.lineno}: {error.msg}.") from None
    except RecursionError:
        raise BadFileError("is JSON that is nested too deeply.") from None
    items = document.get("results") if isinstance(document, dict) else document
    if not isinstance(items, list):
        raise BadFileError('is not Open Trivia DB\'s JSON, which has a list of "results".')
    found = QuestionSet()
    for number, item in enumerate(items, start=1):
        if not isinstance(item, dict) or "correct_answer" not in item:
            found.skip(number, 'it has no "correct_answer"')
        elif _is_encoded(item):
            found.skip(number, "it is encoded: download it with the default encoding")
        else:
            found.add(_trivia_question(item), number)
    return found


def _in_lower_case(item: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in item.items()}


def _is_encoded(item: dict[str, Any]) -> bool:
    """The site offers Base64 and two kinds of URL encoding, none of which has a space."""
    return bool(re.fullmatch(r"[!-~]{16,}", _decoded(item.get("question"))))


def _trivia_question(item: dict[str, Any]) -> Question:
    answer, others = _decoded(item["correct_answer"]), item.get("incorrect_answers")
    wrong = list(filter(None, map(_decoded, others))) if isinstance(others, list) else []
    text, category = _decoded(item.get("question")), _decoded(item.get("category"))
    return Question(text, answer, category, options=mixed(answer, wrong))


def _decoded(value: object) -> str:
    return tidied(html.unescape(str(value))) if isinstance(value, str | bool) else ""
