"""Reads a `.po` file into messages, or says in which line it is broken."""

import gettext
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import PoFileError, read_po

from meadhall.settings import BadSetting
from meadhall.text.translator import Key, Message, is_counted, key_of
from meadhall.text.wordings import placeholders_in, read_forms, read_wording

FOLDER = "locales"
_STRING = r'"([^"\\]|\\[\\"nrt])*"'
_LINE = re.compile(rf"\s*(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d+\])?)\s+)?{_STRING})?\s*")
_ENTRY = re.compile(r"\s*msgid\s")
_ELISIONS = re.compile(r"^# Elisions:(.*)$", re.MULTILINE)
_ELISION = re.compile(r"(\w+)=(\S+)")


class BrokenCatalogue(BadSetting):
    def __init__(self, file: Path, line: int | None, fault: str) -> None:
        super().__init__(f"{file}, line {line or 1}: {fault.rstrip('.')}.")


class PoFile(NamedTuple):
    messages: Mapping[Key, Message]
    plurals: Sequence[int]
    """As `Grammar.plurals`."""

    def by_rule(self, plurals: Sequence[int]) -> Mapping[Key, Message]:
        """The messages with their plural forms in the order of another rule: tools disagree on a language's."""
        if plurals == self.plurals:
            return self.messages
        own = {plurals[count]: self.plurals[count] for count in (0, *range(199, 0, -1))}
        order = [own.get(form, -1) for form in range(max(plurals) + 1)]
        return {key: tuple(one[i] for i in order) if is_counted(key) else one for key, one in self.messages.items()}


@cache
def load(file: Path) -> PoFile:
    """Raises `BrokenCatalogue`."""
    return read(file, read_catalog(file))


def read(file: Path, catalog: Catalog) -> PoFile:
    """Without the entries that are empty or marked fuzzy."""
    elisions = dict(_ELISION.findall(" ".join(_ELISIONS.findall(catalog.header_comment))))
    messages = {}
    for entry in entries_of(catalog):
        if all(translations_of(entry)) and not entry.fuzzy:
            try:
                messages[key_in(entry)] = _message(entry, elisions)
            except ValueError as error:
                raise BrokenCatalogue(file, entry.lineno, str(error)) from None
    return PoFile(messages, _plurals(file, catalog))


def read_catalog(file: Path) -> Catalog:
    """Babel passes over much that is wrong, such as a missing quote, so each line is looked at first."""
    try:
        text = file.read_bytes().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BrokenCatalogue(file, error.object[: error.start].count(b"\n") + 1, "this is not UTF-8") from None
    except OSError as error:
        raise BrokenCatalogue(file, 1, f"the file cannot be read: {error.strerror}") from None
    lines = dict(enumerate(text.split("\n"), 1))
    for number, line in lines.items():
        if not _LINE.fullmatch(line):
            fault = 'expected a keyword and one text in quotes, as in msgstr "…", with \\" for a quote inside it'
            raise BrokenCatalogue(file, number, fault)
    try:
        catalog = read_po(StringIO(text), abort_invalid=True)
    except PoFileError as error:
        raise BrokenCatalogue(file, error.lineno + 1, str(error).rpartition(" on ")[0]) from None
    except (ValueError, LookupError) as error:
        raise BrokenCatalogue(file, 1, f"the header is wrong: {error}") from None
    kept = {entry.lineno for entry in entries_of(catalog)}
    if twice := [number for number, line in lines.items() if _ENTRY.match(line) and number not in kept][1:]:
        raise BrokenCatalogue(file, twice[0], "this msgid is there twice")  # the first that is not kept is the header
    catalog.charset = "utf-8"
    return catalog


def entries_of(catalog: Catalog) -> Iterator[Entry]:
    return (entry for entry in catalog if entry.id)


def templates_of(entry: Entry) -> Sequence[str]:
    return (entry.id,) if isinstance(entry.id, str) else entry.id


def translations_of(entry: Entry) -> Sequence[str]:
    return entry.string if isinstance(entry.string, list | tuple) else (entry.string or "",)


def key_in(entry: Entry) -> Key:
    return key_of(templates_of(entry)[0], entry.context, entry.pluralizable)


def placeholders_of(entry: Entry) -> set[str]:
    """Those that a translation may use."""
    used = (placeholders_in(read_wording(template, {})) for template in templates_of(entry))
    return ({"count"} if entry.pluralizable else set()).union(*used)


def _message(entry: Entry, elisions: Mapping[str, str]) -> Message:
    message, known = tuple(read_forms(text, elisions) for text in translations_of(entry)), placeholders_of(entry)
    for forms in message:
        for wording in forms.values():
            if "|" not in "".join(templates_of(entry)) and any("|" in part for part in wording if type(part) is str):
                raise ValueError("| begins a form, and is followed by its name in small letters and =, as in |dat=")
            if unknown := placeholders_in(wording) - known:
                allowed = ", ".join(f"{{{name}}}" for name in sorted(known)) or "none"
                raise ValueError(f"the translation has {{{min(unknown)}}}, but the English text has {allowed}")
    return message


def _plurals(file: Path, catalog: Catalog) -> Sequence[int]:
    try:
        rule = gettext.c2py(catalog.plural_expr)
        plurals = [int(rule(count)) for count in range(200)]
        if all(0 <= form < catalog.num_plurals for form in plurals):
            return plurals
    except (ValueError, ArithmeticError):
        pass
    line = file.read_text(encoding="utf-8").partition("Plural-Forms")[0].count("\n") + 1
    raise BrokenCatalogue(file, line, f"Plural-Forms must give each count a form below {catalog.num_plurals}")
