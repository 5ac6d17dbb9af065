"""A name as others see it. Names are free, so one that could mislead gets a tag from its player's id."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache

from meadhall.players.look_alikes import skeletons, without_marks
from meadhall.text.phrases import Phrase, say
from meadhall.translations.languages import languages, translator

MOST_MARKS = 4
"""On one letter, as in UTS 39. No script needs more."""
DELETED_PLAYER = say("Deleted player")
NUMBERED_DELETED_PLAYER = say("Deleted player {number}")
BOT_NAMES = {
    "random": (say("Random bot"), say("Random bot {number}")),
    "easy": (say("Easy bot"), say("Easy bot {number}")),
    "hard": (say("Hard bot"), say("Hard bot {number}")),
}
_OFFICIAL = (say("Open seat"), say("Moderator"))
_MOST_SEATS = 16
_TAG_LENGTHS = (0, 4, 8, 16)
_LIKE_A_TAG = re.compile(r"[#♯]\s*\w{4,}$")


def tag_of(player: str, length: int = 4) -> str:
    return "#" + player.partition("-")[2][:length]


def tidied(name: str) -> str:
    """Without accents that are stacked beyond any script's need."""
    if name.isascii():
        return name
    kept: list[str] = []
    marks: list[str] = []
    for letter in name:
        kind = unicodedata.category(letter)
        if kind in ("Mn", "Me"):
            if len(marks) == MOST_MARKS or letter in marks:
                continue
            marks.append(letter)
        elif kind != "Cf":  # a joiner takes no room, so the stack goes on
            marks = []
        kept.append(letter)
    return "".join(kept)


def shown_name(player: str, name: str) -> str:
    """Where it stands alone."""
    return _tagged(player, name, 0)


def distinct_names(names: Mapping[str, str], *, tag_all: bool = False) -> dict[str, str]:
    """By player, for names that stand together. No two of the results read alike."""
    levels = dict.fromkeys(names, int(tag_all))
    while True:
        shown = {player: _tagged(player, name, levels[player]) for player, name in names.items()}
        counts = Counter(skeleton for name in shown.values() for skeleton in skeletons(name))
        alike = [
            player
            for player, name in shown.items()
            if levels[player] + 1 < len(_TAG_LENGTHS) and any(counts[skeleton] > 1 for skeleton in skeletons(name))
        ]
        if not alike:
            return shown
        for player in alike:
            levels[player] += 1


@lru_cache(maxsize=8192)
def _tagged(player: str, name: str, level: int) -> str:
    name = tidied(name)
    if skeletons(name) & _reserved() or _LIKE_A_TAG.search(without_marks(name)):
        name, level = f"“{name}”", max(1, level)
    return f"{name} {tag_of(player, _TAG_LENGTHS[level])}" if level else name


@cache
def _reserved() -> frozenset[str]:
    """What the server calls those who are no living person, in every language."""
    phrases: list[Phrase] = list(_OFFICIAL)
    for alone, numbered in (*BOT_NAMES.values(), (DELETED_PLAYER, NUMBERED_DELETED_PLAYER)):
        phrases += [alone, *(numbered.filled(number=number) for number in range(1, _MOST_SEATS + 1))]
    texts = {translator(language).render(phrase) for language in languages() for phrase in phrases}
    return frozenset(skeleton for text in texts for skeleton in skeletons(text))
