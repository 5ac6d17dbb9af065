"""Finds the English texts: in Python, in JavaScript, and in what a game says of itself."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from meadhall.engine import AnyGame, Phrase
from meadhall.text.phrases import BARE, CONTEXT, MANY, ONE, render, term
from meadhall.text.translator import Translator
from meadhall.translations.descriptions import description_of

NOTE = "Translators:"
_LITERALS = {"say": 1, "say_count": 2, "say_in": 2}
"""How many of a call's first arguments must be literals."""
_QUOTED = "|".join(rf"{mark}(?:[^{mark}\\\n]|\\.)*{mark}" for mark in "\"'")
_LITERAL = rf"\s*(?:{_QUOTED})(?:\s*\+\s*(?:{_QUOTED}))*\s*"
_JAVASCRIPT_CALL = re.compile(rf"\b(?:say|term)(Count|In|Parts)?\(({_LITERAL})(?:,({_LITERAL}))?")
"""Babel's own extractor misses a call among the arguments of another."""


class Text(NamedTuple):
    templates: tuple[str, ...]
    """One, or a singular and a plural. None for a call whose template is no literal."""
    context: str | None
    file: Path | None = None
    line: int = 0
    notes: Sequence[str] = ()


def in_python(files: Iterable[Path]) -> Iterator[Text]:
    for file in files:
        source = file.read_text(encoding="utf-8")
        if "say" in source or "term(" in source:
            lines = source.split("\n")
            calls = [node for node in ast.walk(ast.parse(source, file)) if isinstance(node, ast.Call)]
            for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
                if found := _said_by(call):
                    yield Text(*found, file, call.lineno, _notes_above(lines, call.lineno))


def _said_by(call: ast.Call) -> tuple[tuple[str, ...], str | None] | None:
    name = call.func.id if isinstance(call.func, ast.Name) else ""
    given = [one.value for one in call.args if isinstance(one, ast.Constant) and isinstance(one.value, str)]
    if name == "term" and given and len(given) == len(call.args):
        return (term(given[0]).template,), given[1] if given[1:] else None
    if name not in _LITERALS or (call.args and getattr(call.args[0], "id", "") == "BARE"):
        return None
    if len(given) != _LITERALS[name]:
        return (), None
    return ((given[1],), given[0]) if name == "say_in" else (tuple(given), None)


def in_javascript(files: Iterable[Path]) -> Iterator[Text]:
    for file in files:
        source = file.read_text(encoding="utf-8")
        lines = source.split("\n")
        for call in _JAVASCRIPT_CALL.finditer(source):
            line = source.count("\n", 0, call.start()) + 1
            if lines[line - 1].lstrip().startswith(("//", "/*", "*")):
                continue
            first, second = ("".join(map(ast.literal_eval, re.findall(_QUOTED, one or ""))) for one in call.group(2, 3))
            templates = {"Count": (first, second), "In": (second,)}.get(call[1], (first,))
            yield Text(templates, first if call[1] == "In" else None, file, line, _notes_above(lines, line))


def _notes_above(lines: Sequence[str], line: int) -> Sequence[str]:
    comment = lines[line - 2].lstrip("#/ ")
    return [comment] if comment.startswith(NOTE) else ()


def in_game(game: AnyGame) -> Iterator[Text]:
    """What its description and its catalogue use, which includes the names in its component files."""
    listener = _Listener()
    description_of(game, listener)
    with listener.speaking():
        game.catalogue(game.components.data)
    for phrase in listener.heard:
        yield from _texts_in(phrase)


class _Listener(Translator):
    def __init__(self) -> None:
        self.heard: list[Phrase] = []
        self.render = self._hear

    def _hear(self, phrase: Phrase, names: Sequence[str] = ()) -> str:
        self.heard.append(phrase)
        return render(phrase, names)


def _texts_in(value: object) -> Iterator[Text]:
    if isinstance(value, Phrase):
        template, values = value
        if template != BARE:
            templates = (str(values[ONE]), str(values[MANY])) if ONE in values else (template,)
            yield Text(templates, str(values[CONTEXT]) if CONTEXT in values else None)
        value = list(values.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from _texts_in(item)
