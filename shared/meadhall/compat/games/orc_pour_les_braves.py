"""The English words that De l'Orc pour les braves had in earlier releases, where it now has phrases."""

from collections import Counter

from meadhall.games.orc_pour_les_braves.model.components import SPY, Kinds, spoken


def listed(kinds: Kinds) -> list[str]:
    return [f"{count} {spoken(kind)}{'s' * (count > 1)}" for kind, count in Counter(kinds).items()]


def with_article(kind: str, definite: bool = False) -> str:
    if kind.startswith(f"{SPY}_"):
        return spoken(kind)
    return f"{'the' if definite else 'an' if kind[0] in 'aeiou' else 'a'} {spoken(kind)}"
