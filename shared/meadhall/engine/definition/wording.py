"""The label or text of a part that writes none: its `says` filled with its fields, or else its tag and fields."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from meadhall.engine.errors import BadGame
from meadhall.text.phrases import Phrase, Who, capitalised, say, sentences, with_commas

UNSEEN = "?"
"""What a viewer gets in place of a value that is hidden from them."""


def words_for(part: Struct, attribute: str = "says") -> Phrase:
    says = getattr(type(part), attribute, None)
    if isinstance(says, str):
        raise BadGame(f"{type(part).__name__}.{attribute} is a plain string. Write {attribute} = say({says!r}).")
    given = says.values if isinstance(says, Phrase) else {}
    values = {
        name: _worded(getattr(part, name), given.get(name, Who if name == "seat" else None))
        for name in part.__struct_fields__
    }
    return says.filled(**values) if isinstance(says, Phrase) else _plain_words(part, values)


def _worded(value: Any, convert: Callable[[Any], object] | object) -> object:
    if value is None:
        return say("nobody") if convert is Who else say("nothing")
    if isinstance(value, list):
        return [_worded(item, convert) for item in value]
    if callable(convert) and value != UNSEEN:
        return convert(value)
    return words_for(value) if isinstance(value, Struct) else value


def _plain_words(part: Struct, values: dict[str, object]) -> Phrase:
    """Such as "Bid 3", or "Ada raised count 2, face 5"."""
    tag, who = part.__struct_config__.tag, values.pop("seat", None)
    named = [value if len(values) == 1 else sentences([_spaced(name), value]) for name, value in values.items()]
    words = [who, tag and _spaced(str(tag)), with_commas(named) if named else None]
    phrase = sentences([word for word in words if word is not None])
    return capitalised(phrase) if who is None and tag else phrase


def _spaced(identifier: str) -> str:
    return identifier.replace("_", " ")
