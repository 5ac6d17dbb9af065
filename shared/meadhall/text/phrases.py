"""Text for people, kept as an English template and its values, so that language and names are chosen on reading.

`meadhall translations` finds the templates in the source, so each must be a literal. `docs/languages.md` has more.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

CONTEXT, ONE, MANY = "_context", "_one", "_many"
"""Among a phrase's values: what it needs beside its template to find its translation."""
BARE = "{_}"
"""The template of a phrase that is nothing but its one value, and so needs no translation."""

_new = tuple.__new__  # half the cost of calling `Phrase`, for every label


class Who(NamedTuple):
    """Stands for the name of whoever holds a seat."""

    seat: int


class Phrase(NamedTuple):
    template: str
    values: dict[str, object]

    def filled(self, **values: object) -> "Phrase":
        """With more values. It lets a table hold phrases whose values are known only later."""
        values = self.values | values
        template = str(values[ONE if values.get("count") in (1, -1) else MANY]) if MANY in values else self.template
        return _new(Phrase, (template, values))


class Series(NamedTuple):
    joint: Literal["or", ", ", " "]
    items: Sequence[object]


class Capital(NamedTuple):
    value: object


def say(template: str, /, **values: object) -> Phrase:
    """A `str.format` template. A value may be a `Who`, another phrase, or a list of such values."""
    return _new(Phrase, (template, values))


def say_count(one: str, many: str, /, **values: object) -> Phrase:
    """A template for each English plural form. The value `count` chooses, by the rule of the reader's language."""
    values[ONE], values[MANY] = one, many
    return _new(Phrase, (one if values.get("count") in (1, -1) else many, values))


def say_in(context: str, template: str, /, **values: object) -> Phrase:
    """For an English template that means several things. Only translators see the `context`."""
    values[CONTEXT] = context
    return _new(Phrase, (template, values))


@lru_cache(maxsize=4096)
def term(text: str, context: str = "") -> Phrase:
    """A text that is data and has no values, such as a card's name. Braces in it stay text."""
    return Phrase(text.replace("{", "{{").replace("}", "}}"), {CONTEXT: context} if context else {})


def either(items: Sequence[object]) -> Phrase:
    """A, B or C. A plain list is A, B and C."""
    return say(BARE, _=Series("or", items))


def with_commas(items: Sequence[object]) -> Phrase:
    """A, B, C."""
    return say(BARE, _=Series(", ", items))


def sentences(items: Sequence[object]) -> Phrase:
    """Whole sentences, one after another."""
    return say(BARE, _=Series(" ", items))


def capitalised(value: object) -> Phrase:
    """With a capital first letter, for a value that begins a sentence or stands alone."""
    return say(BARE, _=Capital(value))


NOTHING = say("nothing")
"""An empty list."""


def render(phrase: Phrase, names: Sequence[str] = ()) -> str:
    """The phrase in English. Names are only ever values, so braces in one stay text."""
    template, values = phrase
    words = values
    for key in values:
        if (kind := type(value := values[key])) is not str and kind is not int:
            if words is values:
                words = values.copy()
            words[key] = render(value, names) if type(value) is Phrase else _word(value, names)
    return template.format_map(words)


def with_capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _word(value: object, names: Sequence[str]) -> object:
    if isinstance(value, Who):
        return names[value.seat]
    if isinstance(value, Phrase):
        return render(value, names)
    if not isinstance(value, (list, tuple)):
        return value
    if isinstance(value, Capital):
        return with_capital(str(_word(value.value, names)))
    joint, items = value if isinstance(value, Series) else ("and", value)
    words = [render(item, names) if type(item) is Phrase else str(_word(item, names)) for item in items]
    if joint[-1] == " ":
        return joint.join(words)
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words) or NOTHING.template
