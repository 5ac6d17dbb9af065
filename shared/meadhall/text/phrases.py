"""Text for people, kept as a template and its values so that it can be translated and names joined on reading."""

from collections.abc import Sequence
from typing import NamedTuple

_PLAIN = frozenset({str, int})
"""Most values are of these types, and need no second look."""


class Who(NamedTuple):
    """Stands for the name of whoever holds a seat."""

    seat: int


class Phrase(NamedTuple):
    template: str
    values: dict[str, object]


def say(template: str, /, **values: object) -> Phrase:
    """A `str.format` template. A value may be a `Who`, another phrase, or a list of such values."""
    return tuple.__new__(Phrase, (template, values))  # half the cost of calling `Phrase`, for every label


def render(phrase: Phrase, names: Sequence[str]) -> str:
    """The phrase in English. Names are only ever values, so braces in one stay text."""
    template, words = phrase
    if not _PLAIN.issuperset(map(type, words.values())):
        words = {key: value if type(value) in _PLAIN else _word(value, names) for key, value in words.items()}
    return template.format_map(words)


def _word(value: object, names: Sequence[str]) -> object:
    if isinstance(value, Who):
        return names[value.seat]
    if isinstance(value, Phrase):
        return render(value, names)
    if not isinstance(value, (list, tuple)):
        return value
    words = [item if type(item) is str else str(_word(item, names)) for item in value]
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words) or "nothing"
