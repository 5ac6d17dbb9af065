"""How a chart writes its words, numbers and days in one language."""

import re
from datetime import date

from babel.dates import format_date
from babel.numbers import get_decimal_symbol, get_group_symbol

from meadhall.text.phrases import Phrase
from meadhall.text.translator import ENGLISH, Translator
from meadhall.translations.languages import locale_of

_PERCENTAGE = re.compile("(.*)%")


class Notation:
    def __init__(self, translator: Translator) -> None:
        self._translator, self._locale = translator, locale_of(translator.language)
        self.language = translator.language

    def words(self, phrase: Phrase) -> str:
        return self._translator.render(phrase)

    def figure(self, english: str) -> str:
        """A number or a percentage that is written in English, such as `1,234.5` or `12.5%`."""
        if found := _PERCENTAGE.fullmatch(english):
            pattern = self._locale.percent_formats[None]
            return f"{pattern.prefix[0]}{self.figure(found[1])}{pattern.suffix[0]}"
        return english.translate({ord(","): get_group_symbol(self._locale), ord("."): get_decimal_symbol(self._locale)})

    def count(self, count: int) -> str:
        return self.figure(f"{count:,}")

    def day(self, day: date) -> str:
        """English has readers on both sides of the Atlantic, so its days are those of ISO 8601."""
        return day.isoformat() if self._translator is ENGLISH else format_date(day, "medium", self._locale)


IN_ENGLISH = Notation(ENGLISH)
