"""How figures and squares are called in labels and logs.

A sentence names the kind of figure itself and takes only its number. That is cheaper to render than a phrase within a
phrase, and a translator need not decline anything.
"""

from collections.abc import Iterable
from functools import lru_cache

from meadhall.engine import Phrase, say
from meadhall.games.king_and_assassins.model.components import Square


@lru_cache(maxsize=256)
def number_of(figure: str) -> str:
    """Empty for the king."""
    return figure.partition("-")[2]


@lru_cache(maxsize=256)
def square_name(square: Square) -> str:
    return "({}, {})".format(*square)


def pick_of(squares: Iterable[Square]) -> str:
    """As the statistics store them."""
    return " ".join(f"{r},{c}" for r, c in squares)


def citizen_list(citizens: Iterable[str]) -> list[Phrase]:
    return list(map(_citizen, citizens))


@lru_cache(maxsize=256)
def _citizen(figure: str) -> Phrase:
    return say("citizen {number}", number=number_of(figure))
