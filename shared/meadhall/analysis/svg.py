"""The frame that all charts share: size, colours, text and axes. A chart is plain SVG, with no script and no font."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from math import ceil, floor, log10
from typing import TypeAlias
from unicodedata import east_asian_width

from meadhall.analysis.notation import IN_ENGLISH, Notation
from meadhall.text.phrases import say

WIDTH = 720
MARGIN = 16
LETTER_WIDTH = 7.0

Wording: TypeAlias = Callable[[float], str]

_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
# Blue and orange stay apart for colour-blind readers.
_STYLE = """
.chart{--paper:#fff;--ink:#1f2328;--faint:#59636e;--grid:#e1e4e8;--c0:#1f6fb5;--c1:#c85a00}
.chart{font:12px system-ui,sans-serif}@media(prefers-color-scheme:dark){
.chart{--paper:#16191d;--ink:#e6e9ed;--faint:#9ba5b0;--grid:#31373e;--c0:#63aef2;--c1:#f5a054}}
.chart text{fill:var(--ink)}.chart .faint{fill:var(--faint)}.chart .paper{fill:var(--paper)}
.chart .head{font-size:16px;font-weight:600}.chart .group{font-weight:600}.chart .grid{stroke:var(--grid)}
.chart .mark{stroke:var(--faint);stroke-dasharray:3 3}.chart .c0{color:var(--c0)}.chart .c1{color:var(--c1)}
.chart .solid{fill:currentColor}.chart .band{fill:currentColor;opacity:.16}
.chart .line{fill:none;stroke:currentColor;stroke-width:2;stroke-linejoin:round;stroke-linecap:round}
"""


def percent(value: float) -> str:
    return f"{value * 100:.1f}".removesuffix(".0") + "%"


def number(value: float) -> str:
    digits = 0 if abs(value) >= 1000 else 1 if abs(value) >= 10 else 2 if abs(value) >= 0.1 else 4
    return f"{round(value, digits) + 0:,.10g}"


def text_width(words: str) -> float:
    return LETTER_WIDTH * sum(2 if east_asian_width(letter) in "WF" else 1 for letter in words)


def shortened(words: str, width: float) -> str:
    if text_width(words) <= width:
        return words
    while text_width(words + "…") > width:
        words = words[:-1]
    return words + "…"


def wrapped(words: str, width: float, most_lines: int) -> list[str]:
    """Broken at spaces, but not at no-break ones. What is left over shortens the last line."""
    lines = [""]
    for word in words.split(" "):
        if lines[-1] and len(lines) < most_lines and text_width(f"{lines[-1]} {word}") > width:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}" if lines[-1] else word
    return [shortened(line, width) for line in lines]


def safe(words: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", words))


@dataclass(frozen=True)
class Scale:
    """Maps values to places."""

    low: float
    high: float
    start: float
    end: float
    ticks: Sequence[float] = ()

    @classmethod
    def fitted(cls, values: Sequence[float], start: float, end: float, whole: bool = False) -> "Scale":
        """From one round number to another."""
        low, high = min(values), max(values)
        rough = ((high - low) or abs(high) or 1) / 6
        power = 10.0 ** floor(log10(rough))
        step = max(next(size * power for size in (1, 2, 5, 10) if size * power >= rough), whole)
        first = floor(round(low / step, 6))
        ticks = [place * step for place in range(first, max(first + 1, ceil(round(high / step, 6))) + 1)]
        return cls(ticks[0], ticks[-1], start, end, ticks)

    def __call__(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return round(self.start + (self.end - self.start) * min(1, max(0, share)), 1)


class Canvas:
    def __init__(self, title: str, note: str, legend: Sequence[str] = (), notation: Notation = IN_ENGLISH) -> None:
        self._title, self._note, self.notation = title, note, notation
        self._parts: list[str] = []
        y = 8
        for line in wrapped(title, (WIDTH - 2 * MARGIN) * 0.72, 2):
            y += 20
            self.text(MARGIN, y, line, "head")
        y += 3
        for line in wrapped(note, (WIDTH - 2 * MARGIN) * 1.08, 3):
            y += 16
            self.text(MARGIN, y, line, "faint")
        x: float = MARGIN
        for place, name in enumerate(legend):
            self.dot(x + 5, y + 19, place)
            self.text(x + 15, y + 23, name)
            x += text_width(name) + 34
        self.top = y + (39 if legend else 17)

    def add(self, element: str) -> None:
        self._parts.append(element)

    def text(self, x: float, y: float, words: str, kind: str = "", anchor: str = "start") -> None:
        self.add(f'<text x="{x:g}" y="{y:g}" class="{kind}" text-anchor="{anchor}">{safe(words)}</text>')

    def line(self, x1: float, y1: float, x2: float, y2: float, kind: str) -> None:
        self.add(f'<line x1="{x1:g}" y1="{y1:g}" x2="{x2:g}" y2="{y2:g}" class="{kind}"/>')

    def dot(self, x: float, y: float, colour: int, hint: str = "", radius: float = 4) -> None:
        title = f"<title>{safe(hint)}</title>" if hint else ""
        self.add(f'<circle cx="{x:g}" cy="{y:g}" r="{radius}" class="solid c{colour}">{title}</circle>')

    def empty(self) -> str:
        self.text(WIDTH / 2, self.top + 40, self.notation.words(say("Nothing to show yet")), "faint", "middle")
        return self.finish(self.top + 84)

    def finish(self, height: float) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" class="chart" role="img" width="{WIDTH}" height="{height:g}" '
            f'viewBox="0 0 {WIDTH} {height:g}" lang="{self.notation.language}">'
            f"<title>{safe(self._title)}</title><desc>{safe(self._note)}</desc>"
            f'<style>{_STYLE}</style><rect class="paper" width="100%" height="100%" rx="8"/>'
            f"{''.join(self._parts)}</svg>"
        )
