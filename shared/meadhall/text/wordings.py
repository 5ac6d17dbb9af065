"""Reads one translation: its placeholders, forms and elisions. `docs/languages.md` has the syntax."""

import re
from collections.abc import Iterator, Mapping
from string import Formatter
from typing import NamedTuple, TypeAlias

_NEXT_FORM = re.compile(r"\|([a-z_]{2,})=")
_CHOICE = re.compile(r"(?P<form>[a-z_]{2,})\?(?P<choices>\w+=[^,]*(,\w+=[^,]*)+)")
_FORM = re.compile(r"(?P<form>[a-z_]{2,})(?P<capital>,cap)?")
_LAST_WORD = re.compile(r"(?<![\w-])\w+ $")


class Slot(NamedTuple):
    """A placeholder."""

    name: str
    form: str = ""
    is_capital: bool = False
    number_format: str = ""
    choices: Mapping[str, str] | None = None
    """What to write for each text that the value's `form` may have. The last is for any other."""
    elision: tuple[str, str] | None = None
    """The word before it: as it is, and before a vowel."""


class PlainSlot(Slot):
    """One that has at most a form, as most have. Its type saves looking at the rest."""

    __slots__ = ()


Wording: TypeAlias = tuple[str | Slot, ...]
Forms: TypeAlias = Mapping[str, Wording]
"""By the name of the form. The plain one has none."""


def read_forms(text: str, elisions: Mapping[str, str]) -> Forms:
    """Raises `ValueError`, with words for a translator."""
    plain, *others = _NEXT_FORM.split(text)
    if not plain:
        raise ValueError("the plain text must come before the first form")
    forms = {"": read_wording(plain, elisions)}
    for name, wording in zip(others[::2], others[1::2], strict=True):
        if name in forms:
            raise ValueError(f"the form {name} is given twice")
        forms[name] = read_wording(wording, elisions) or forms[""]
    return forms


def read_wording(text: str, elisions: Mapping[str, str]) -> Wording:
    if "{" not in text and "}" not in text:
        return (text,) if text else ()
    try:
        pieces = list(Formatter().parse(text))
    except ValueError:
        raise ValueError("a brace has no partner; write {{ or }} for a plain one") from None
    return tuple(part for words, name, spec, _ in pieces for part in _parts(words, name, spec or "", elisions) if part)


def placeholders_in(wording: Wording) -> set[str]:
    return {part.name for part in wording if isinstance(part, Slot)}


def _parts(words: str, name: str | None, spec: str, elisions: Mapping[str, str]) -> Iterator[str | Slot]:
    if name is None:
        yield words
        return
    slot = _slot(name, spec)
    if elisions and (last := _LAST_WORD.search(words)) and (elided := elisions.get(last[0][:-1].lower())):
        words, slot = words[: last.start()], slot._replace(elision=(last[0], last[0][0] + elided[1:]))
    yield from (words, slot if any(slot[2:]) else PlainSlot(*slot))


def _slot(name: str, spec: str) -> Slot:
    if spec in ("", "cap"):
        return Slot(name, is_capital=bool(spec))
    if found := _CHOICE.fullmatch(spec):
        pairs = (choice.partition("=") for choice in found["choices"].split(","))
        return Slot(name, found["form"], choices={key: text for key, _, text in pairs})
    if found := _FORM.fullmatch(spec):
        return Slot(name, found["form"], is_capital=bool(found["capital"]))
    try:
        format(1, spec)
    except ValueError:
        raise ValueError(f"{{{name}:{spec}}} names no form, choice or number format") from None
    return Slot(name, number_format=re.sub("d$", ".0f", spec))  # which suits any number
