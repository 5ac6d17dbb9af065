"""How cards are called in labels, logs and the picture."""

from functools import lru_cache

from meadhall.games.orc_pour_les_braves.model.components import (
    SPY,
    Kinds,
    spoken,
)


def listed(kinds: Kinds) -> list[str]:
    """Such as `2 goblins` and `1 troll`, for a sentence."""
    counts = {kind: kinds.count(kind) for kind in kinds}
    return [f"{count} {spoken(kind)}{'s' * (count > 1)}" for kind, count in counts.items()]


@lru_cache(maxsize=256)
def with_article(kind: str, definite: bool = False) -> str:
    if kind.startswith(f"{SPY}_"):
        return spoken(kind)
    return f"{'the' if definite else 'an' if kind[0] in 'aeiou' else 'a'} {spoken(kind)}"
