"""What may be shown as a name. Any script works, and so do joiners, which Persian and emoji need."""

import unicodedata

from meadhall.players.look_alikes import BLANK_LETTERS

LONGEST = 40
NAMELESS = "Player"
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in _REORDERING


def is_blank(text: str) -> bool:
    return all(unicodedata.category(letter) in ("Zs", "Cf", "Mn") or letter in BLANK_LETTERS for letter in text)


def made_fit(claimed: object) -> str:
    """For a name that its bearer did not type here, and so cannot correct."""
    text = "".join(letter for letter in claimed if not is_control(letter)) if isinstance(claimed, str) else ""
    text = text.strip()[:LONGEST].strip()
    return NAMELESS if is_blank(text) else text
