"""Puts phrases into one language."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple, TypeAlias

from meadhall.text.phrases import BARE, CONTEXT, NOTHING, ONE, Capital, Phrase, Series, Who, render, with_capital
from meadhall.text.wordings import Forms, PlainSlot, Slot

Key: TypeAlias = str
"""A template, marked as gettext marks it if it has a context or a plural."""
Message: TypeAlias = tuple[Forms, ...]
"""One for each plural form."""

ELIDES = "elides"
"""The form by which a word says `yes` or `no`, where its first letter would mislead."""
_VOWEL = re.compile("[aeiouæœ]|y[^aeiou]")


def key_of(template: str, context: str | None = None, has_plural: bool = False) -> Key:
    return f"{context}\x04{template}" if context else f"{template}\x00" if has_plural else template


def is_counted(key: Key) -> bool:
    return key[-1] == "\x00"


class Grammar(NamedTuple):
    plurals: Sequence[int]
    """The plural form of each count below 200. Larger counts go as the last hundred do."""
    lists: Mapping[str, Mapping[str, str]]
    """For `and` and `or`, what stands between two items: in a list of `2`, or at the `start`, `middle` or `end`."""
    digits: Mapping[int, str]
    """For `str.translate`, from English separators and the hyphen that stands for a minus."""


class Translator:
    """This one is English, which needs no catalogue."""

    language = "en"

    def __init__(self) -> None:
        self.render = render

    @contextmanager
    def speaking(self) -> Iterator[None]:
        """Within this, `in_words` uses this language."""
        token = _speaker.set(self)
        try:
            yield
        finally:
            _speaker.reset(token)


ENGLISH = Translator()
_speaker = ContextVar("translator", default=ENGLISH)


def in_words(phrase: Phrase) -> str:
    """For `Game.catalogue`, which returns plain data: the phrase in the language of whoever asked for it."""
    return _speaker.get().render(phrase)


class CatalogueTranslator(Translator):
    """A phrase that the catalogue lacks is English as a whole."""

    def __init__(self, language: str, messages: Mapping[Key, Message], grammar: Grammar) -> None:
        self.language, self._grammar, self._plurals = language, grammar, grammar.plurals
        self._plain = {key: message[0] for key, message in messages.items() if not is_counted(key)}
        self._counted: dict[object, Message] = {key[:-1]: one for key, one in messages.items() if is_counted(key)}
        self.render = self._render

    def note_gap(self, phrase: Phrase, form: str) -> None:
        """Called when the catalogue lacks a phrase, or a form of it. For checks to override."""

    def _render(self, phrase: Phrase, names: Sequence[str] = (), form: str = "") -> str:
        if (forms := self._forms(phrase)) is None:
            if phrase[0] == BARE:
                return self._word(phrase[1]["_"], names, form)
            self.note_gap(phrase, "")
            return render(phrase, names)
        if form not in forms:
            self.note_gap(phrase, form)
            form = ""
        text, values = "", phrase[1]
        for part in forms[form]:
            if type(part) is str:
                text += part
            elif type(part) is not PlainSlot or (value := values.get(part[0])) is None:
                text += self._fill(part, values, names)  # type: ignore[arg-type]
            elif type(value) is Phrase:
                text += self._render(value, names, part[1])
            elif type(value) is int or type(value) is str:
                text += f"{value}"
            else:
                text += self._word(value, names, part[1])
        return text

    def _forms(self, phrase: Phrase) -> Forms | None:
        template, values = phrase
        if ONE not in values:
            return self._plain.get(key_of(template, values[CONTEXT]) if CONTEXT in values else template)  # type: ignore[arg-type]
        if (message := self._counted.get(values[ONE])) is None:
            return None
        if type(count := values["count"]) is not int:
            return message[-1]
        return message[self._plurals[count if 0 <= count < 200 else _like_below_200(abs(count))]]

    def _fill(self, slot: Slot, values: Mapping[str, object], names: Sequence[str]) -> str:
        name, form, is_capital, number_format, choices, elision = slot
        value = values[name] if name in values else Formatter().get_field(name, (), values)[0]  # as in {card.name}
        if choices:
            trait = self._trait(value, form)
            if not trait and isinstance(value, Phrase):
                self.note_gap(value, form)
            text = choices[trait] if trait in choices else list(choices.values())[-1]
        elif number_format and isinstance(value, int | float):
            text = format(value, number_format).translate(self._grammar.digits)
        else:
            text = value if type(value) is str else self._word(value, names, form)
        if is_capital:
            text = with_capital(text)
        if elision:
            said = self._trait(value, ELIDES) if type(value) is Phrase and not choices else ""
            return elision[said == "yes" if said else _begins_with_vowel(text[:2])] + text
        return text

    def _word(self, value: Any, names: Sequence[str], form: str) -> str:
        kind = type(value)
        if kind is Who:
            return names[value[0]]  # type: ignore[no-any-return]
        if kind is Phrase:
            return self._render(value, names, form)
        if kind is Capital:
            return with_capital(self._word(value.value, names, form))
        if not isinstance(value, (list, tuple)):
            return str(value).translate(self._grammar.digits) if kind is float else str(value)
        joint, items = value if kind is Series else ("and", value)
        words = [(self._render if type(item) is Phrase else self._word)(item, names, form) for item in items]
        if joint[-1] == " ":
            return str(joint).join(words)
        if len(words) < 2:
            return words[0] if words else self._render(NOTHING)
        between = self._grammar.lists[joint]
        if len(words) == 2:
            return between["2"].join(words)
        return words[0] + between["start"] + between["middle"].join(words[1:-1]) + between["end"] + words[-1]

    def _trait(self, value: object, form: str) -> str:
        """A form that says something of a word, such as its gender. A name has none."""
        while isinstance(value, Capital) or (isinstance(value, Phrase) and value.template == BARE):
            value = value.value if isinstance(value, Capital) else value.values["_"]
        forms = self._forms(value) if isinstance(value, Phrase) else None
        return str(forms[form][0]) if forms and form in forms else ""


def _like_below_200(count: int) -> int:
    return count if count < 200 else 100 + count % 100


@lru_cache(maxsize=4096)
def _begins_with_vowel(start: str) -> bool:
    bare = "".join(letter for letter in unicodedata.normalize("NFD", start) if not unicodedata.combining(letter))
    return bool(_VOWEL.match(bare.lower()))
