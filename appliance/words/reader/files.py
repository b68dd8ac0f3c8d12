"""Decides which layout a list has, and reads it that way."""

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from appliance.errors import BuzzwordError
from appliance.textfile import TextFile
from appliance.words.progress import Progress, part_of, unwatched
from appliance.words.reader import arrays, lines, tables
from appliance.words.reader.entries import contents
from appliance.words.reader.hunspell import hunspell_entries, is_hunspell
from appliance.words.reader.report import TITLE, Tally
from appliance.words.reader.survey import EVERY_WORD, FIRST_WORD, Survey, lines_of, survey_of
from appliance.words.reader.titles import skip_titles

_TABLE_SUFFIXES = (".csv", ".tsv")
_SURVEY_SHARE = 0.15


def words_in_file(
    file: TextFile, tally: Tally, *, is_short: bool = False, progress: Progress = unwatched
) -> Iterator[str]:
    """Its words, folded, repeats included. A short list is one of words to add or to ban."""

    def blocks(progress: Progress) -> Iterator[str]:
        for block in file.blocks():
            progress(min(file.bytes_read / (file.size or 1), 1))
            yield block

    survey = survey_of(blocks(part_of(progress, 0, _SURVEY_SHARE)))
    if file.encoding == "cp1252":
        tally.advice.append(
            "It is not UTF-8, and was taken to be Windows-1252. "
            "If a word with an accent comes out wrong, save it as UTF-8."
        )
    second_pass = part_of(progress, _SURVEY_SHARE, 1)
    entries = _entries(file.path, file.size, lambda: blocks(second_pass), survey, tally, is_short)
    return tally.playable(entries)


def _entries(
    path: Path,
    size: int,
    blocks: Callable[[], Iterable[str]],
    survey: Survey,
    tally: Tally,
    is_short: bool,
) -> Iterator[str]:
    head, suffix = "\n".join(survey.head), path.suffix.lower()
    if arrays.is_data(head, suffix):
        try:
            return _data_entries(path, size, blocks(), tally)
        except BuzzwordError:
            if not arrays.is_flat(head):
                raise
    text = survey.unranked(chain.from_iterable(map(lines_of, blocks())))
    if is_hunspell(path, survey):
        return hunspell_entries(path, text, survey, tally)
    return _text_entries(text, survey, tally, suffix in _TABLE_SUFFIXES, is_short)


def _data_entries(path: Path, size: int, blocks: Iterable[str], tally: Tally) -> Iterator[str]:
    if size > arrays.LIMIT_BYTES:
        problem = f"is too large for JSON, where the limit is {arrays.LIMIT_BYTES / 1e6:.0f} MB"
    else:
        try:
            return arrays.data_entries("".join(blocks), tally)
        except json.JSONDecodeError as error:
            problem = f"is damaged JSON, at line {error.lineno}: {error.msg.lower()}"
        except (ValueError, RecursionError):
            problem = "is JSON that is nested too deeply, or has a huge number"
    raise BuzzwordError(f"The word list {path} {problem}.\nSave it with one word on each line.")


def _text_entries(
    text: Iterator[str], survey: Survey, tally: Tally, is_table: bool, is_short: bool
) -> Iterator[str]:
    keeps_phrases = is_short and not survey.instruction
    read_line = lines.words_or_phrases if keeps_phrases else lines.first_words
    if not survey.instruction and (columns := tables.named_columns(survey, is_table=is_table)):
        return _column_entries(text, columns, survey, tally, read_line, skipped=0)
    start = skip_titles(survey.head, tally, is_table=is_table, keeps_phrases=keeps_phrases)
    survey.sample = [line for line in survey.sample if line not in survey.head[:start]]
    if survey.instruction == EVERY_WORD:
        tally.layout = "several words on each line"
        return lines.all_words(islice(text, start, None), lines.BETWEEN_ANY_MARKS, tally)
    if survey.instruction != FIRST_WORD:
        columns = tables.unnamed_column(survey, start)
        has_headings = columns and columns.start > start
        if not has_headings and (items := lines.several_to_a_line(survey, is_short=is_short)):
            tally.layout = "several words on each line"
            tally.advice.append(lines.HOW_TO_TAKE_FIRST)
            return lines.all_words(islice(text, start, None), items, tally)
        if lines.may_have_several(survey):
            tally.advice.append(lines.HOW_TO_TAKE_ALL)
        if columns:
            return _column_entries(text, columns, survey, tally, read_line, skipped=start)
    tally.layout = "one word on each line"
    return read_line(islice(text, start, None), tally)


def _column_entries(
    text: Iterator[str],
    columns: tables.WordColumns,
    survey: Survey,
    tally: Tally,
    read_line: lines.Reader,
    skipped: int,
) -> Iterator[str]:
    """`skipped` lines have been counted already."""
    tally.layout = columns.description
    if columns.has_rival:
        tally.advice.append(tables.HOW_TO_CHOOSE)
    for title in contents(survey.head[skipped : columns.start]):
        tally.skip(title, TITLE)
    return columns.entries(islice(text, columns.start, None), tally, read_line)
