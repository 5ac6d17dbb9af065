"""Finds the lines of `.env` and `settings.env` where Compose does. What their values come to is left to Compose."""

from __future__ import annotations

import re
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rollout.errors import Refusal

_GAP = re.compile(r"(?:\s+|#[^\n]*)*")
_ENTRY = re.compile(
    r"""(?:export[ \t]+)?(?P<name>[\w.\[\]-]+)[^\S\n]*
    (?:[=:](?P<space>[^\S\n]*)(?P<quoted>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')?(?P<rest>[^\n]*)|(?=\n|\Z))""",
    re.VERBOSE | re.DOTALL,
)
_SECRET = re.compile("PASSWORD|SECRET|TOKEN$|KEYS?$")
_QUOTE_IT = "Put the whole value in single quotes, with \\' for a single quote in it."


@dataclass(frozen=True)
class Entry:
    name: str
    quote: str
    text: str
    """As it is written, without its quotes or a comment."""
    place: str
    line: int
    span: tuple[int, int]

    def refusal(self, reason: str) -> Refusal:
        return Refusal(f"{self.place}: {self.name} {reason}")


def text_of(file: Path) -> str:
    """With any bytes that are not UTF-8 kept, so that a comment can be written back."""
    data = file.read_bytes() if file.exists() else b""
    if is_utf16(file):
        return data.decode("utf-16", "replace")
    return data.decode("utf-8-sig", "surrogateescape")


def is_utf16(file: Path) -> bool:
    return file.exists() and file.read_bytes()[:2] in (b"\xff\xfe", b"\xfe\xff")


def entries_in(text: str, file: Path) -> list[Entry]:
    """Refuses a line that Compose would cut short or misread."""
    if re.search(r"\0|\r[^\r\n]", text):
        raise Refusal(f"{file} is not plain text. Save it as UTF-8, with Unix or Windows line ends.")
    entries, at = [], 0
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        line = text.count("\n", 0, at) + 1
        place = f"{file}, line {line}"
        if not (found := _ENTRY.match(text, at)):
            raise Refusal(f"{place}: this is neither NAME=value nor a # comment.")
        quoted, rest = found["quoted"] or "", (found["rest"] or "").rstrip()
        value = quoted[1:-1] if quoted else rest.partition(" #")[0].rstrip()
        entry = Entry(found["name"], quoted[:1], value, place, line, (at, at + len(found[0].rstrip("\r"))))
        _check(entry, found["space"] or "", rest)
        entries.append(entry)
        at = found.end()
    return entries


def _check(entry: Entry, space: str, rest: str) -> None:
    if entry.quote and rest.lstrip()[:1] not in ("", "#"):
        raise entry.refusal(f"would end at its second quote. {_QUOTE_IT}")
    if not entry.quote and rest[:1] in ("'", '"'):
        raise entry.refusal(f"has a quote that is never closed. {_QUOTE_IT}")
    if not entry.quote and ((space and rest[:1] == "#") or "\t#" in entry.text):
        raise entry.refusal("would take the comment into its value. Give the comment a line of its own.")
    if not entry.quote and " #" in rest and _SECRET.search(entry.name):
        _warn(f"{entry.place}: {entry.name} ends at ' #', which starts a comment. If it should not: {_QUOTE_IT}")
    if re.search("[\udc80-\udcff]", entry.text):
        raise entry.refusal("is not in UTF-8. Save the file as UTF-8.")


@cache  # a file is read more than once
def _warn(text: str) -> None:
    print(f"Warning: {text}", file=sys.stderr)


def refuse_repeats(entries: list[Entry]) -> None:
    first: dict[str, Entry] = {}
    for entry in entries:
        earlier = first.setdefault(entry.name, entry)
        if earlier.text and earlier.text != entry.text and entry.name not in references(entry):
            raise entry.refusal(f"overrides another value on line {earlier.line}. Delete one of the two.")


def references(entry: Entry) -> list[str]:
    """The variables that Compose puts into the value, and that have no default there."""
    found = [] if entry.quote == "'" else re.findall(r"\$\$|\\\$|\$([A-Za-z_]\w*)|\$\{(\w+)\}", entry.text)
    return [bare or braced for bare, braced in found if bare or braced]


def refuse_lost_dollars(entries: list[Entry], known: set[str]) -> None:
    known = set(known)
    for entry in entries:
        # The missing name is not shown, since it may be most of a password.
        if not known.issuperset(references(entry)):
            raise entry.refusal(f"has a $ that names no variable, so a part of it would be lost. {_QUOTE_IT}")
        known.add(entry.name)
