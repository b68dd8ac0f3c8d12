"""Takes questions from the rows of a table, whether it came from a text or a workbook."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from appliance.questions.headings import Columns, columns_of
from appliance.questions.question import (
    MOST_POINTS,
    Question,
    QuestionSet,
    check_count,
    mixed,
    tidied,
)

Row = tuple[int, list[str]]  # with its number

MOST_ROWS_ABOVE_HEADINGS = 50
_POINTS = re.compile(r"[$£€]? ?(\d{1,4}|\d[, ]\d{3})(?:[.,]0{1,2})?(?: ?(?:points?|pts?))?", re.I)
_BETWEEN_LABELS = re.compile(r"[\s,;.&/)]+")


class _ReadRow(NamedTuple):
    """A row, and the two things that its answer could mean in a multiple choice."""

    row: int
    question: Question | None = None
    flaw: str = ""
    as_text: str = ""  # the option that it spells out
    as_labels: str = ""  # the options whose letters or numbers it gives


def filled(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows that are not empty."""
    with_text = ((number, cells) for number, cells in rows if "".join(cells).strip())
    for count, (number, cells) in enumerate(with_text, start=1):
        check_count(count)
        yield number, [tidied(cell) for cell in cells]


def find_headings(rows: Iterator[Row]) -> Columns | None:
    """Leaves the rows that are under them."""
    near_the_top = islice(rows, MOST_ROWS_ABOVE_HEADINGS + 1)
    return next(filter(None, (columns_of(cells) for _, cells in near_the_top)), None)


def read_table(rows: Iterable[Row], columns: Columns, into: QuestionSet, sheet: str = "") -> None:
    entries = []
    for number, cells in rows:
        is_short = len(_cell(cells, columns.question)) <= len("question text")
        if is_short and (again := columns_of(cells)):  # as above each round of a long sheet
            columns = again
        elif not _is_only_numbered(cells, columns):
            entries.append(_read_row(number, cells, columns))
    # Among the options 4, 3, 2 and 1, the answer "2" means whatever the other rows' answers do.
    uses_text = any(entry.as_text and not entry.as_labels for entry in entries)
    uses_labels = any(entry.as_labels and not entry.as_text for entry in entries)
    for row, question, flaw, as_text, as_labels in entries:
        is_doubtful = as_text and as_labels and as_text != as_labels
        if question is None:
            into.skip(row, flaw, sheet)
        elif is_doubtful and uses_text == uses_labels:
            into.skip(row, "its answer could be an option, or the number of another", sheet)
        else:
            answer = (as_labels or as_text) if uses_labels else (as_text or as_labels)
            into.add(question._replace(answer=answer or question.answer), row, sheet)


def _is_only_numbered(cells: list[str], columns: Columns) -> bool:
    """As a template's unused rows are."""
    is_unused = not (_cell(cells, columns.question) or _cell(cells, columns.answer))
    return is_unused and "".join(cells).isdigit()


def _read_row(number: int, cells: list[str], columns: Columns) -> _ReadRow:
    if any(cells[columns.width :]):
        return _ReadRow(number, flaw="it has more cells than there are headings")
    points = _POINTS.fullmatch(_cell(cells, columns.points) or "1")
    if points is None:
        return _ReadRow(number, flaw=f"its points are not a whole number up to {MOST_POINTS:,}")
    answer = _cell(cells, columns.answer)
    options = {label: text for label, at in columns.options.items() if (text := _cell(cells, at))}
    wrong = [text for at in columns.wrong_answers if (text := _cell(cells, at))]
    question = Question(
        _cell(cells, columns.question),
        answer,
        _cell(cells, columns.category),
        int(re.sub(r"\D", "", points[1])),
        tuple(options.values()) or mixed(answer, wrong),
    )
    if not (options and answer):
        return _ReadRow(number, question)
    as_text = next((text for text in options.values() if text.lower() == answer.lower()), "")
    labels = [label for label in _BETWEEN_LABELS.split(answer.lower()) if label]
    as_labels = " / ".join(map(options.__getitem__, labels)) if {*labels} <= {*options} else ""
    if not (as_text or as_labels) and all(len(label) == 1 for label in labels):
        return _ReadRow(number, flaw="its answer is not one of its options")
    as_text = "" if columns.answers_are_labels and as_labels else as_text
    return _ReadRow(number, question, "", as_text, as_labels)


def _cell(cells: list[str], place: int | None) -> str:
    return cells[place] if place is not None and place < len(cells) else ""
