"""How figures are called in labels, logs and the picture."""

from functools import lru_cache

from meadhall.games.king_and_assassins.model.board import KING


@lru_cache(maxsize=256)
def spoken(figure: str) -> str:
    return "the king" if figure == KING else figure.replace("-", " ")
