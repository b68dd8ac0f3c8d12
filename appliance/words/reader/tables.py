"""Lists in rows and columns: finding the column that holds the words, and reading it."""

import csv
from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import NamedTuple

from appliance.words.reader.clues import (
    is_date,
    is_joining_word,
    is_label,
    is_other_heading,
    is_word,
    is_word_heading,
    most,
    share,
    word_headings,
)
from appliance.words.reader.entries import content, first_and_rest, is_comment
from appliance.words.reader.lines import Reader, starts_with_phrase
from appliance.words.reader.report import Tally, quoted
from appliance.words.reader.survey import Survey

HOW_TO_CHOOSE = 'To take another column, add a first line that has "word" as its heading.'

_MARKS = "\t,;|"
_LINES_SEARCHED = 20
_MOST_LABELS = 50
_USES_OF_A_LABEL = 3

Row = list[str]


class WordColumns(NamedTuple):
    mark: str  # What comes between the cells.
    places: list[int]
    heading: str = ""
    start: int = 0  # How many lines come before the first row of words.
    has_rival: bool = False  # Whether another column could be the words.

    @property
    def description(self) -> str:
        if self.heading:
            return f"a table, from the column headed {quoted(self.heading)}"
        return f"a table, from column {self.places[0] + 1}"

    def entries(self, lines: Iterable[str], tally: Tally, read_line: Reader) -> Iterator[str]:
        for row in rows_of(lines, self.mark):
            if len(row) == 1 and not self.heading:
                yield from read_line(row, tally)
            elif len(row) == 1:  # A word that was added without the other columns.
                yield _entry(row[0])
            else:
                yield from (_entry(cell) for place in self.places if (cell := _cell(row, place)))


def named_columns(survey: Survey, *, is_table: bool) -> WordColumns | None:
    """Those under a heading that says that they are the words."""
    lines = ((place, line) for place, line in enumerate(survey.head) if content(line))
    for (place, line), mark in product(islice(lines, _LINES_SEARCHED), f"{_MARKS} "):
        names = next(rows_of([line], mark), [])
        if len(names) < 2 or not (places := word_headings(names)):
            continue
        above = [row for row in rows_of(survey.head[:place], mark) if _is_wide(row)]
        below = list(rows_of(survey.head[place + 1 :], mark))
        if mark == " " and not _is_spaced_table(names, below):
            continue
        if _are_headings(names, places[0], above, below, is_table):
            return WordColumns(mark, places, names[places[0]], place + 1)
    return None


def unnamed_column(survey: Survey, start: int) -> WordColumns | None:
    """The first column of words that are not labels, if most lines are rows."""
    for mark in _MARKS:
        rows = [row for row in rows_of(survey.sample, mark) if _is_wide(row)]
        if survey.share_of_lines(len(rows)) < 0.5 and not _has_line_breaks(rows):
            continue
        headings = _looks_like_headings(rows[0], rows[1:]) and _line_of(rows[0], mark, survey)
        body = rows[1:] if headings else rows
        columns = [_column(body, place) for place in range(min(map(len, body)))]
        if most(_has_definition(cell) for cell in next(filter(None, columns), [])):
            continue  # The marks are the definitions' own punctuation.
        places = [place for place, cells in enumerate(columns) if _holds_words(cells)]
        if places:
            heading = rows[0][places[0]] if headings and places[0] < len(rows[0]) else ""
            return WordColumns(mark, places[:1], heading, headings or start, len(places) > 1)
    return None


def rows_of(lines: Iterable[str], mark: str) -> Iterator[Row]:
    """A quoted cell may run over several lines, but a stray quote does not swallow any."""
    consumed: list[str] = []

    def recorded() -> Iterator[str]:
        for line in lines:
            if consumed or not is_comment(line):
                consumed.append(line.strip() if mark == " " else line)
                yield f"{consumed[-1]}\n"

    reader = csv.reader(recorded(), delimiter=mark, skipinitialspace=True, strict=True)
    while True:
        try:
            rows = [next(reader)]
        except StopIteration:
            return
        except csv.Error:
            rows = [line.split(mark) for line in consumed]
        consumed.clear()
        for row in rows:
            if any(cells := [cell.strip() for cell in row]):
                yield cells


def _is_spaced_table(names: Row, rows: list[Row]) -> bool:
    """Any title has spaces, so this takes more evidence."""
    return any(map(is_other_heading, names)) and most(len(row) == len(names) for row in rows)


def _are_headings(
    names: Row, place: int, above: list[Row], rows: list[Row], is_table: bool
) -> bool:
    """WORD is also a word, so the rest of the file has to agree."""
    others = [name for name in (*names[:place], *names[place + 1 :]) if name]
    cells = _column(rows, place)
    if any(map(_is_number, others)) or (cells and not any(map(is_word, map(_entry, cells)))):
        return False
    if any(map(is_other_heading, others)):
        return not any(len(row) == len(names) and all(map(is_word, row)) for row in above)
    is_definition = any(" " in name and is_joining_word(name.split()[0]) for name in others)
    if above or is_definition or not any(map(_is_wide, rows)):
        return False
    if _looks_like_headings(names, rows):
        return True
    is_grid = len(others) > 1 and all(is_word(cell) for row in rows for cell in row if cell)
    return is_word_heading(names[place]) and not is_grid and (is_table or place > 0)


def _looks_like_headings(names: Row, rows: list[Row]) -> bool:
    """Whether the row is written unlike those below it."""
    named = [(name, _column(rows, place)) for place, name in enumerate(names) if name]
    if not rows or any(_is_number(name) for name, _ in named):
        return False
    if any(cells and all(map(_is_number, cells)) for _, cells in named):
        return True
    if all(is_other_heading(name) for name, _ in named[1:]):
        return not any(name in cells for name, cells in named)
    return all(name[0].isupper() for name, _ in named) and any(
        cells and all(map(str.islower, cells)) for _, cells in named
    )


def _line_of(row: Row, mark: str, survey: Survey) -> int:
    """Its number from 1, or 0 if it is not near the top."""
    lines = enumerate(survey.head[:_LINES_SEARCHED], start=1)
    return next((number for number, line in lines if [row] == list(rows_of([line], mark))), 0)


def _holds_words(cells: list[str]) -> bool:
    distinct = set(cells)
    are_labels = len(distinct) <= min(_MOST_LABELS, len(cells) / _USES_OF_A_LABEL)
    if are_labels or share(is_label(cell) or is_date(cell) for cell in cells) > 0.8:
        return False
    return most(is_word(_entry(cell)) for cell in cells)


def _has_definition(cell: str) -> bool:
    first, rest = first_and_rest(cell)
    return is_word(first) and any(map(str.isalpha, rest))


def _is_wide(row: Row) -> bool:
    return sum(map(bool, row)) > 1


def _has_line_breaks(rows: list[Row]) -> bool:
    return any("\n" in cell for row in rows for cell in row)


def _entry(cell: str) -> str:
    """Without its numbering or flags. A phrase is left whole, to be skipped."""
    return cell if starts_with_phrase(cell) else first_and_rest(cell)[0]


def _column(rows: list[Row], place: int) -> list[str]:
    return [cell for row in rows if (cell := _cell(row, place))]


def _cell(row: Row, place: int) -> str:
    return row[place] if place < len(row) else ""


def _is_number(cell: str) -> bool:
    return cell.lstrip("-+")[:1].isdigit() and not any(map(str.isalpha, cell))
