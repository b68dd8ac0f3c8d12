"""Takes questions from each sheet of an XLSX workbook."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from appliance.questions.cell_text import cell_text
from appliance.questions.question import BadFileError, QuestionSet
from appliance.questions.spellings import read_spellings
from appliance.questions.tables import Row, filled, find_headings, read_table

UNPACKED_LIMIT_BYTES = 100_000_000
_MOST_PACKING = 100  # no real sheet shrinks so much, and one that does can fill the memory
_SMALL_BYTES = 1_000_000
_MOST_COLUMNS = 40
_ROWS_IN_A_SHEET = 2**20


def read_workbook(data: bytes) -> QuestionSet | None:
    from openpyxl import load_workbook  # it is large, and seldom needed

    # It warns of drawings and other things that it leaves out.
    warnings.filterwarnings("ignore", module="openpyxl")
    try:
        _check_unpacked_size(data)
        book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        with closing(book):
            return _read([sheet for sheet in book.worksheets if sheet.sheet_state == "visible"])
    except BadFileError:
        raise
    except Exception as error:  # the library has no error of its own for a bad file
        raise BadFileError("is not an XLSX workbook, or is damaged. Save it as XLSX.") from error


def _check_unpacked_size(data: bytes) -> None:
    """A part cannot unpack to more than it declares."""
    with ZipFile(BytesIO(data)) as archive:
        size = sum(part.file_size for part in archive.infolist())
    if size > min(UNPACKED_LIMIT_BYTES, max(_SMALL_BYTES, _MOST_PACKING * len(data))):
        raise BadFileError(
            f"unpacks to {size / 1e6:,.1f} MB. The limit is {UNPACKED_LIMIT_BYTES / 1e6:.0f} MB, "
            f"and {_MOST_PACKING} times the file's size."
        )


def _read(sheets: list[Any]) -> QuestionSet | None:
    found, has_table = QuestionSet(), False
    for sheet in sheets:
        name, rows = sheet.title if sheets[1:] else "", filled(_rows(sheet))
        if columns := find_headings(rows):
            read_table(rows, columns, found, name)
            has_table = True
        elif first := next(filled(_rows(sheet)), None):
            found.skip(first[0], "this sheet has no headings, so none of it is used", name)
    return found if has_table else read_spellings(filled(_rows(sheets[0])))


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    rows = islice(sheet.iter_rows(max_col=_MOST_COLUMNS), _ROWS_IN_A_SHEET)
    for number, cells in enumerate(rows, start=1):
        yield number, ["" if cell.value is None else _text(cell) for cell in cells]


def _text(cell: Any) -> str:
    if cell.data_type in ("s", "e"):
        return str(cell.value) if cell.data_type == "s" else ""  # an error, such as #N/A
    return cell_text(cell.value, cell.number_format)
