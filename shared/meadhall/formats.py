"""The format version of a JSON record that is stored in Redis."""

from typing import TypeVar

import msgspec
from msgspec import field

from meadhall.streams.store import NewerFormat as NewerFormat

T = TypeVar("T")
FORMAT = 1


def format_field() -> int:
    """For a record's `format`, which is written even under `omit_defaults`. A record without one is of version 1."""
    return field(default_factory=lambda: FORMAT)


def read(stored: bytes, kind: type[T]) -> T:
    """Raises `NewerFormat`."""
    try:
        record = msgspec.json.decode(stored, type=kind)
    except msgspec.ValidationError:
        _refuse_if_newer(msgspec.json.decode(stored))
        raise
    _refuse_if_newer(record)
    return record


def _refuse_if_newer(record: object) -> None:
    """`record` may also be a dictionary of records."""
    found = record.get("format") if isinstance(record, dict) else getattr(record, "format", None)
    if isinstance(found, int):
        if found > FORMAT:
            raise NewerFormat(f"a record has format {found}; this release reads up to format {FORMAT}")
    elif isinstance(record, dict):
        for inner in record.values():
            _refuse_if_newer(inner)
