"""Whether two names read alike, after the skeletons of Unicode's UTS 39."""

import unicodedata
from functools import cache, lru_cache

from confusable_homoglyphs import utils

BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_INVISIBLE_MARKS = frozenset(
    map(chr, (0x34F, 0x17B4, 0x17B5, *range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)))
)
_DIRECTION_MARK = "\u200e"


@lru_cache(maxsize=8192)
def skeletons(name: str) -> frozenset[str]:
    """Names that share one read alike. There are two, since `Ian` passes both for `lan` and for `ian`."""
    bare, prototypes = without_marks(name), _prototypes()
    by_shape = without_marks(bare.translate(prototypes).casefold().translate(prototypes))
    by_sound = without_marks(bare.casefold().translate(prototypes).casefold())
    return frozenset({"shape " + by_shape.replace(" ", ""), "sound " + by_sound.replace(" ", "")})


def without_marks(text: str) -> str:
    """Also without what is invisible, and with single spaces."""
    letters = (" " if letter in BLANK_LETTERS else letter for letter in unicodedata.normalize("NFKD", text))
    return " ".join("".join(filter(_takes_room, letters)).split())


def _takes_room(letter: str) -> bool:
    return not (unicodedata.combining(letter) or unicodedata.category(letter) == "Cf" or letter in _INVISIBLE_MARKS)


@cache
def _prototypes() -> dict[int, str]:
    """The package lists each pair both ways round. The prototype is the side with more partners, or the longer."""
    partners = {
        text.strip(_DIRECTION_MARK): [partner["c"].strip(_DIRECTION_MARK) for partner in listed]
        for text, listed in utils.load("confusables.json").items()
    }

    def weight(text: str) -> tuple[int, int, int]:
        return len(partners.get(text, ())), len(text), -ord(text[:1] or " ")

    return {ord(text): max(text, *others, key=weight) for text, others in partners.items() if len(text) == 1}
