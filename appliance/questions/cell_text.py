"""What a workbook's cell looks like, given its value and its number format."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_DIGITS = re.compile(r"[#0][#0,]*(?:\.([#0]+))?")
_QUOTED = r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*\]'  # text, one character, or a currency
_NOT_SHOWN = r"\[[^]]*\]|[_*].|\?"  # colours and padding
_LITERAL = re.compile(f"{_QUOTED}|{_NOT_SHOWN}")
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


def cell_text(value: object, number_format: str) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, number_format.split(";")[0])
        case date() | time():
            return _moment(value, _LITERAL.sub("", number_format.split(";")[0]).lower())
        case timedelta():
            return str(value)
    return str(value)


def _number(value: float, pattern: str) -> str:
    exact, codes = Decimal(f"{value:.15g}"), _LITERAL.sub(_blanked, pattern)
    if "?/" in pattern and value % 1:
        whole, part = divmod(abs(Fraction(value).limit_denominator(999)), 1)
        return f"{'-' if value < 0 else ''}{whole or ''} {part}".strip()
    digits = _DIGITS.search(codes)
    if digits is None or "?/" in pattern or "E" in codes or not exact.is_finite():
        return f"{exact.normalize():f}"
    before, after = (_shown(part) for part in (pattern[: digits.start()], pattern[digits.end() :]))
    places = digits[1] or ""
    exact = (exact * 100 if "%" in codes else exact).quantize(
        Decimal(10) ** -len(places), context=_EXACT
    )
    units, _, decimals = f"{abs(exact):{',' if ',' in digits[0] else ''}f}".partition(".")
    units = units.zfill(digits[0].partition(".")[0].count("0"))
    decimals = decimals.rstrip("0").ljust(places.count("0"), "0")
    return f"{'-' if exact < 0 else ''}{before}{units}{f'.{decimals}' if decimals else ''}{after}"


def _blanked(literal: re.Match[str]) -> str:
    return " " * len(literal[0])


def _shown(part: str) -> str:
    return _LITERAL.sub(lambda found: "".join(filter(None, found.groups())), part)


def _moment(value: date | time, codes: str) -> str:
    """The parts that the format shows. The month is named, since 4/7 means two different days."""
    parts = []
    if isinstance(value, date):
        has_month = "d" in codes or "y" in codes or "mmm" in codes
        parts += [str(value.day)] if "d" in codes else []
        parts += [f"{value:%B}"] if has_month and "m" in codes else []
        parts += [str(value.year)] if "y" in codes else []
    if isinstance(value, datetime | time) and (not parts or "h" in codes):
        hour = value.hour if "am/pm" not in codes else (value.hour - 1) % 12 + 1
        clock = [hour, value.minute, value.second] if "s" in codes else [hour, value.minute]
        first, *rest = clock if "h" in codes or hour else clock[1:]
        parts.append(":".join([str(first), *(f"{each:02}" for each in rest)]))
        parts += [f"{value:%p}"] if "am/pm" in codes else []
    return " ".join(parts)
