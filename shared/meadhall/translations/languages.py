"""Which languages there are, and the translator of each: the server's own, or a game's."""

import re
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from babel import Locale, localedata
from babel.numbers import get_decimal_symbol, get_group_symbol

from meadhall.engine import AnyGame
from meadhall.text.translator import ENGLISH, CatalogueTranslator, Grammar, Key, Message, Translator
from meadhall.translations import po_files, pseudo
from meadhall.translations.choice import closest
from meadhall.translations.po_files import FOLDER, BrokenCatalogue, PoFile

SERVER = Path(__file__).parent.parent
"""The folder whose catalogues are the server's. They also decide which languages there are."""
_FILE_STEM = re.compile(r"[a-z]{2,3}([_-][A-Z][a-z]{3})?([_-]([A-Z]{2}|\d{3}))?")
Kind = TypeVar("Kind", bound=CatalogueTranslator)


@cache
def languages() -> tuple[str, ...]:
    """As tags, such as `fr` or `pt-BR`. English is the first."""
    return (ENGLISH.language, *map(language_of, catalogues_in(SERVER)))


def language_of(file: Path) -> str:
    """Raises `BrokenCatalogue`."""
    if not _FILE_STEM.fullmatch(file.stem) or not localedata.exists(file.stem.replace("-", "_")):
        raise BrokenCatalogue(file, 1, "its name is no language's code, such as fr.po or pt_BR.po")
    return file.stem.replace("_", "-")


def catalogue_for(folder: Path, language: str) -> Path | None:
    """Tools name a file fr.po or fr_FR.po, and either serves French."""
    files = {language_of(file): file for file in catalogues_in(folder)}
    return files.get(closest(language.lower(), list(files)) or "")


def catalogues_in(folder: Path) -> list[Path]:
    return sorted(file for file in (folder / FOLDER).glob("*.po") if file.name[0] != ".")  # editors hide copies


def folders_of(game: AnyGame) -> list[Path]:
    """The game's own, then those of the games that it extends."""
    return [Path(str(sys.modules[package].__file__)).parent for package in game.packages]


@cache
def translator(language: str, game: AnyGame | None = None) -> Translator:
    """A game's translator also knows the server's texts."""
    return ENGLISH if language == ENGLISH.language else new_translator(CatalogueTranslator, language, game)


def new_translator(kind: type[Kind], language: str, game: AnyGame | None) -> Kind:
    messages, plurals = merged([*(folders_of(game) if game else ()), SERVER], language)
    locale = locale_of(language)
    lists = {
        joint: {place: pattern.format("", "") for place, pattern in locale.list_patterns[style].items()}
        for joint, style in (("and", "standard"), ("or", "or"))
    }
    lists["or"] = lists["and"] | lists["or"]  # a locale may give only what differs
    digits = {ord(","): get_group_symbol(locale), ord("."): get_decimal_symbol(locale), ord("-"): "\N{MINUS SIGN}"}
    return kind(language, messages, Grammar(plurals, lists, digits))


def merged(folders: Sequence[Path], language: str) -> PoFile:
    """The catalogues of one language as one. An earlier folder wins. Raises `BrokenCatalogue`."""
    messages: dict[Key, Message] = {}
    plurals: Sequence[int] = ()
    for folder in reversed(folders):
        if file := catalogue_for(folder, "*" if language == pseudo.PSEUDO else language):
            found = pseudo.made_from(file) if language == pseudo.PSEUDO else po_files.load(file)
            plurals = plurals or found.plurals
            messages |= found.by_rule(plurals)
    return PoFile(messages, plurals)


def locale_of(language: str) -> Locale:
    """Whose numbers, dates and lists the language uses."""
    return Locale.parse(pseudo.FORMATS if language == pseudo.PSEUDO else language, sep="-")


def check_catalogues(games: Iterable[AnyGame], more_folders: Iterable[Path] = ()) -> None:
    """Reads them all, so that a broken one stops the start and no request waits for one. Raises `BrokenCatalogue`."""
    for game in (None, *games):
        for language in languages():
            translator(language, game)
    for folder in more_folders:
        for language in languages():
            merged([folder], language)
