"""Files of questions, made in memory."""

from io import BytesIO

from openpyxl import Workbook

CAPITALS = [
    ["Question", "Answer"],
    ["What is the capital of Peru?", "Lima"],
    ["What is the capital of Ghana?", "Accra"],
    ["What is the capital of Norway?", "Oslo"],
]


def as_csv(rows=CAPITALS):
    return "\n".join(",".join(row) for row in rows).encode()


def as_workbook(*sheets):
    """A cell may be a pair of a value and its number format."""
    book = Workbook()
    book.remove(book.active)
    for rows in sheets or [CAPITALS]:
        sheet = book.create_sheet()
        for number, row in enumerate(rows, start=1):
            for column, value in enumerate(row, start=1):
                cell = sheet.cell(number, column)
                cell.value, cell.number_format = (
                    value if type(value) is tuple else (value, "General")
                )
    book.save(file := BytesIO())
    return file.getvalue()
