"""Brings a folder's catalogues into step with its source."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import write_po

from meadhall.engine import AnyGame
from meadhall.translations import po_files
from meadhall.translations.extraction import Text, in_game, in_javascript, in_python
from meadhall.translations.languages import SERVER, catalogue_for, catalogues_in, folders_of, language_of
from meadhall.translations.po_files import FOLDER, entries_of, templates_of

TEMPLATE = "template.pot"
_NOISE = re.compile(rb'^"(POT-Creation-Date:|Generated-By:|.*(@ADDRESS|@li.org|YEAR-MO|PROJECT VERSION)).*\n', re.M)
"""Header lines that change at every run, or that hold only gettext's placeholders."""


class Source(NamedTuple):
    """The texts whose catalogues are in `folder/locales`."""

    folder: Path
    texts: Sequence[Text]


def server_source(services: Iterable[Path]) -> Source:
    files = [file for folder in (SERVER, *services) for file in sorted(folder.rglob("*.py"))]
    return Source(SERVER, list(in_python(file for file in files if not file.is_relative_to(SERVER / "games"))))


def page_source(folder: Path) -> Source:
    files = (file for file in sorted(folder.rglob("*.js")) if "generated" not in file.relative_to(folder).parts)
    return Source(folder, list(in_javascript(files)))


def game_sources(game: AnyGame) -> list[Source]:
    """Its own and its drawing's, without what the server or a game that it extends already has."""
    own, *extended = folders_of(game)
    files = [file for folder in (SERVER, *extended) for file in catalogues_in(folder)[:1]]
    known = {(templates_of(one)[0], one.context) for file in files for one in entries_of(po_files.read_catalog(file))}
    said = [text for text in in_game(game) if (text.templates[0], text.context) not in known]
    sources = [Source(own, [*in_python(sorted(own.rglob("*.py"))), *said]), page_source(own / "drawing")]
    return [source for source in sources if source.texts]


def write_template(source: Source) -> Path:
    return _write(source.folder / FOLDER / TEMPLATE, template_of(source))


def update(source: Source, languages: Iterable[str]) -> Iterator[Path]:
    """Makes a catalogue for each of `languages` that has none. A translation whose English changed becomes fuzzy."""
    files = {language_of(file): file for file in catalogues_in(source.folder)}
    for language in languages:
        if not (catalogue_for(source.folder, language) and (language in files or source.folder != SERVER)):
            files[language] = source.folder / FOLDER / f"{language.replace('-', '_')}.po"
    for language, file in files.items():
        catalog = po_files.read_catalog(file) if file.exists() else _new_catalog(language)
        catalog.update(template_of(source))
        yield _write(file, catalog)


def template_of(source: Source) -> Catalog:
    catalog = Catalog(header_comment="", fuzzy=False)
    for text in source.texts:
        if text.templates:
            places = [(_place(text.file, source.folder), None)] if text.file else []
            templates = text.templates if text.templates[1:] else text.templates[0]
            catalog.add(templates, locations=places, auto_comments=text.notes, context=text.context)  # type: ignore[arg-type]
    return catalog


def _place(file: Path, folder: Path) -> str:
    """With no line, which would change at every edit."""
    return Path(os.path.relpath(file, folder)).as_posix().removeprefix("../../services/")


def _new_catalog(language: str) -> Catalog:
    """It takes its head, with the plural rule and the elisions, from the server's."""
    for file in catalogues_in(SERVER):
        if language_of(file) == language:
            catalog = po_files.read_catalog(file)
            for entry in list(entries_of(catalog)):
                catalog.delete(entry.id, entry.context)
            return catalog
    return Catalog(locale=language.replace("-", "_"), header_comment="", fuzzy=False)


def _write(file: Path, catalog: Catalog) -> Path:
    for entry in entries_of(catalog):
        entry.flags &= {"fuzzy"}  # gettext's checks of formats know nothing of our forms
    written = BytesIO()
    write_po(written, catalog, width=0, ignore_obsolete=True)
    head, gap, entries = written.getvalue().strip().partition(b"\n\n")
    head, gap = head + b"\n", gap[1:]
    file.parent.mkdir(exist_ok=True)
    file.write_bytes((_NOISE.sub(b"", head) + gap + entries).strip() + b"\n")
    return file
