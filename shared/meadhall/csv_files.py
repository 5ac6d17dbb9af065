"""CSV for spreadsheets, in which a player's text stays text."""

import csv
import io
from collections.abc import Iterable

BYTE_ORDER_MARK = b"\xef\xbb\xbf"
"""Without it, Excel misreads every name outside ASCII."""
# What a spreadsheet may take for a formula, and the apostrophe itself so that the escape can be undone.
_FORMULA_STARTS = frozenset("=+-@\t\r\n'＝＋－＠")


def csv_lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue().encode()


def _cell(value: object) -> object:
    if type(value) is str:
        return "'" + value if value[:1] in _FORMULA_STARTS or value.lstrip()[:1] in _FORMULA_STARTS else value
    return "true" if value is True else "false" if value is False else value
