"""What is wrong with a field, as marshmallow carries it: English text, from which its phrase can be had again."""

import re
from typing import Self

from meadhall.text.phrases import Phrase, render, say

UNKNOWN_FIELD = say("Unknown field.")
_MARSHMALLOWS_OWN = (
    UNKNOWN_FIELD,
    say("Missing data for required field."),
    say("Field may not be null."),
    say("Invalid input type."),
    say("Invalid type."),
    say("Not a valid string."),
    say("Not a valid integer."),
    say("Not a valid number."),
    say("Not a valid boolean."),
    say("Not a valid list."),
    say("Not a valid mapping type."),
    say("Number too large."),
    say("Special numeric values (nan or infinity) are not permitted."),
    say("Must be greater than or equal to {min} and less than or equal to {max}."),
    say("Must be greater than or equal to {min}."),
    say("Length must be between {min} and {max}."),
    say("Must be one of: {choices}."),
    say("String does not match expected pattern."),
)
"""It has no hook for translations, so its messages are known by their English. The first that fits is taken."""
_PATTERNS = [
    (re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(phrase.template))), phrase)
    for phrase in _MARSHMALLOWS_OWN
]


class Fault(str):
    """A message of our own, for a `ValidationError`, a validator's `error` or a field's `error_messages`."""

    phrase: Phrase

    def __new__(cls, phrase: Phrase) -> Self:
        fault = super().__new__(cls, render(phrase))
        fault.phrase = phrase
        return fault

    def __getnewargs__(self) -> tuple[Phrase]:  # type: ignore[override]  # for copying and pickling
        return (self.phrase,)

    def format(self, *_: object, **__: object) -> Self:
        """marshmallow fills in its messages. This one has its values already."""
        return self


def phrase_of(message: str) -> Phrase | str:
    """The message itself, if it is unknown."""
    if isinstance(message, Fault):
        return message.phrase
    for pattern, phrase in _PATTERNS:
        if found := pattern.fullmatch(message):
            return phrase.filled(**found.groupdict())
    return message
