"""Chooses among the languages by what a request asks for."""

import re
from collections.abc import Sequence
from functools import lru_cache

from meadhall.text.translator import ENGLISH

LONGEST_HEADER = 400
_RANGE = re.compile(r"\s*([a-z]{1,8}(?:[-_][a-z0-9]{1,8})*|\*)\s*(?:;\s*q=(0(?:\.\d{0,3})?|1(?:\.0{0,3})?)\s*)?")


def chosen(accepted: str, offered: tuple[str, ...]) -> str:
    """The best of `offered` for an `Accept-Language`, or for one tag. English if there is none, or it is malformed."""
    return _chosen(accepted, offered) if len(accepted) <= LONGEST_HEADER else ENGLISH.language


@lru_cache(maxsize=1024)
def _chosen(accepted: str, offered: tuple[str, ...]) -> str:
    ranges = [_RANGE.fullmatch(one) for one in accepted.lower().split(",") if one.strip()]
    if all(ranges):
        weighted = [(float(one[2] or 1), one[1].replace("_", "-")) for one in ranges if one]
        refused = {tag for weight, tag in weighted if not weight}
        left = [language for language in offered if language.lower() not in refused]
        for weight, tag in sorted(weighted, key=lambda pair: -pair[0]):
            if weight and (language := closest(tag, left)):
                return language
    return ENGLISH.language


def closest(tag: str, offered: Sequence[str]) -> str | None:
    """`fr-CA` gets `fr`, and `pt` gets `pt-BR`."""
    base = tag.partition("-")[0]
    fitting = [one for one in offered if base in ("*", one.lower().partition("-")[0])]
    return min(fitting, key=lambda one: (one.lower() != tag, "-" in one), default=None)
