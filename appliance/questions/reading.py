"""Reads a file of questions. Its content says which layout it has, whatever it is called."""

import re
from pathlib import Path

from appliance import textfile
from appliance.errors import BuzzwordError
from appliance.questions.question import BadFileError, QuestionSet, check_count, tidied
from appliance.questions.spellings import read_spellings
from appliance.questions.tables import filled
from appliance.questions.texts import read_json, read_labelled, read_separated
from appliance.questions.workbook import read_workbook

LIMIT_BYTES = 40_000_000
WHAT_IS_NEEDED = (
    'It needs columns headed "Question" and "Answer" (or "Q" and "A"), or lines that start with '
    '"Q:" and "A:", or one spelling on each line.'
)
_ZIP = b"PK\x03\x04"
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[]["{])')
_LINES_FOR_EACH_ROW = 10  # empty rows, and cells of several lines


def read_file(path: Path) -> QuestionSet:
    data = textfile.read_bytes(path, what="question file", limit_bytes=LIMIT_BYTES)
    return read_questions(data, tidied(path.name))


def read_questions(data: bytes, name: str) -> QuestionSet:
    """Raises BuzzwordError unless it has a question."""
    try:
        found = read_workbook(data) if data.startswith(_ZIP) else _read_text(data)
        if found is None:
            raise BadFileError(f"has no headings that the box knows.\n{WHAT_IS_NEEDED}")
        if not found.questions:
            raise BadFileError(f"has no questions.\n{next(iter(found.skipped), '')}".strip())
    except BadFileError as error:
        raise BuzzwordError(f"The question file {name} {error}") from None
    return found


def _read_text(data: bytes) -> QuestionSet | None:
    text = textfile.text_of(data)
    if text is None:
        raise BadFileError("is neither text nor an XLSX workbook. Save it as XLSX or CSV.")
    if not text.strip():
        raise BadFileError("is empty.")
    if _JSON.match(text):
        return read_json(text)
    check_count(text.count("\n") // _LINES_FOR_EACH_ROW)
    lines = text.split("\n")
    rows = filled((number, [line]) for number, line in enumerate(lines, start=1))
    return read_separated(lines) or read_labelled(lines) or read_spellings(rows)
