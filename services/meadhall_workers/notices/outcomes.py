"""How an attempt to send a notice can end, short of success."""

from typing import NamedTuple


class Failure(NamedTuple):
    cause: str
    """For the log, so with no address or endpoint in it."""
    is_final: bool = False
