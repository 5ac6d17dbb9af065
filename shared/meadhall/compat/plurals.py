"""The plurals that single games had in earlier releases, which took a bare noun."""

from meadhall.text import plurals
from meadhall.text.phrases import Phrase


def counted(number: int, noun: str) -> str:
    return plurals.counted(number, f"{noun}(s)")


def counted_phrase(number: int, noun: str) -> Phrase:
    return Phrase("{number} " + plurals.plural(number, f"{noun}(s)"), {"number": number})
