"""Which of the web client's texts only the operator's console says. Players' pages come without them."""

from functools import cache

from meadhall.text.translator import Key, key_of
from meadhall.translations.extraction import in_javascript
from meadhall_gateway.folders import CLIENT

CONSOLE = CLIENT / "admin"


@cache
def console_only() -> frozenset[Key]:
    said: dict[bool, set[Key]] = {True: set(), False: set()}
    for text in in_javascript(CLIENT.rglob("*.js")):
        is_console = text.file is not None and text.file.is_relative_to(CONSOLE)
        said[is_console].add(key_of(text.templates[0], text.context, len(text.templates) > 1))
    return frozenset(said[True] - said[False])
