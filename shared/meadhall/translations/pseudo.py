"""A made-up language that shows what bypasses the catalogues, and what breaks when words are longer."""

import re
from functools import cache
from pathlib import Path
from string import ascii_letters

from meadhall.text.wordings import Forms, read_wording
from meadhall.translations.po_files import PoFile, entries_of, key_in, read_catalog, templates_of

PSEUDO = "en-XA"
FORMATS = "el"
"""Its dates and lists are Greek, so that they too have no English letter."""
LONGER_BY = 0.4

_ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒğĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ")
_WORD = re.compile("[A-Za-z]+")


@cache
def made_from(file: Path) -> PoFile:
    """From the English texts of a catalogue in any language."""
    messages = {key_in(entry): tuple(map(_forms, templates_of(entry))) for entry in entries_of(read_catalog(file))}
    return PoFile(messages, [int(count != 1) for count in range(200)])


def _forms(template: str) -> Forms:
    parts = read_wording(template, {})
    return {"": tuple(_WORD.sub(_stretched, part) if isinstance(part, str) else part for part in parts)}


def _stretched(word: re.Match[str]) -> str:
    letters = word[0]
    return (letters + letters[len(letters) - round(len(letters) * LONGER_BY) :].lower()).translate(_ACCENTED)
