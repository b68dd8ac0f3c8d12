"""A question, and the set that a file gives."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple
from unicodedata import normalize

from appliance.views.phrases import counted

MOST_ROWS, LONGEST_LINE = 200_000, 100_000
LONGEST_QUESTION, LONGEST_ANSWER, LONGEST_OPTION, LONGEST_CATEGORY = 400, 200, 120, 60
MOST_OPTIONS, MOST_POINTS = 8, 9999

# Controls, halves of surrogate pairs, and the marks that turn text round.
_UNFIT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class BadFileError(Exception):
    """A file that gives no questions. The message follows "The question file NAME"."""


class Question(NamedTuple):
    text: str  # empty for a spelling, which is only its answer
    answer: str
    category: str = ""
    points: int = 1
    options: tuple[str, ...] = ()


class SkippedRow(NamedTuple):
    row: int  # or the line of a text, or the item of JSON
    reason: str
    sheet: str = ""  # in a workbook that has several

    def __str__(self) -> str:
        return f"Row {self.row}{f' of {self.sheet}' if self.sheet else ''}: {self.reason}"


@dataclass
class QuestionSet:
    questions: list[Question] = field(default_factory=list)
    skipped: list[SkippedRow] = field(default_factory=list)
    is_spellings: bool = False

    def add(self, question: Question, row: int, sheet: str = "") -> None:
        if reason := _flaw(question):
            self.skip(row, reason, sheet)
        else:
            self.keep(question)

    def keep(self, question: Question) -> None:
        self.questions.append(question._replace(category=question.category[:LONGEST_CATEGORY]))
        check_count(len(self.questions) + len(self.skipped))

    def skip(self, row: int, reason: str, sheet: str = "") -> None:
        self.skipped.append(SkippedRow(row, reason, sheet))
        check_count(len(self.questions) + len(self.skipped))

    @property
    def headline(self) -> str:
        taken = counted(len(self.questions), "word" if self.is_spellings else "question")
        return (
            f"{taken}, and {counted(len(self.skipped), 'row')} skipped" if self.skipped else taken
        )


def check_count(rows: int) -> None:
    if rows > MOST_ROWS:
        raise BadFileError(f"has too many rows: the limit is {MOST_ROWS:,}.")


def tidied(text: str) -> str:
    """On one line, with nothing that a terminal or a screen would act on."""
    if len(text) > LONGEST_LINE:
        raise BadFileError(f"has a line or a cell of over {LONGEST_LINE:,} characters.")
    fit = text if text.isprintable() else _UNFIT.sub(" ", text)
    return " ".join(normalize("NFC", fit).split())


def _flaw(question: Question) -> str:
    if not question.text:
        return "it has no question"
    if not question.answer:
        return "it has no answer"
    if len(question.text) > LONGEST_QUESTION:
        return f"its question is over {LONGEST_QUESTION} characters"
    if len(question.answer) > LONGEST_ANSWER:
        return f"its answer is over {LONGEST_ANSWER} characters"
    if len(question.options) > MOST_OPTIONS:
        return f"it has over {MOST_OPTIONS} options"
    if any(len(option) > LONGEST_OPTION for option in question.options):
        return f"an option is over {LONGEST_OPTION} characters"
    return ""


def mixed(right: str, wrong: list[str]) -> tuple[str, ...]:
    """Options in an order that says nothing of which is right."""
    options = sorted({right, *wrong}, key=lambda option: (option.casefold(), option))
    return tuple(options[::-1] if options == ["False", "True"] else options) if wrong else ()
