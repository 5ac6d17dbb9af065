"""Brings a folder's catalogues into step with its source, or says where they are not."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import write_po

from meadhall.engine import AnyGame
from meadhall.text.translator import Message
from meadhall.text.wordings import placeholders_in
from meadhall.translations import po_files
from meadhall.translations.extraction import Text, in_game, in_javascript, in_python
from meadhall.translations.languages import SERVER, catalogues_in, folders_of, language_of
from meadhall.translations.po_files import FOLDER, entries_of, key_in, placeholders_of, templates_of

TEMPLATE = "template.pot"
_NOISE = re.compile(rb'^"(POT-Creation-Date|PO-Revision-Date|Last-Translator|Language-Team|Report-Msgid-Bugs-To|'
                    rb'Project-Id-Version|Generated-By): .*\n', re.MULTILINE)  # fmt: skip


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
    return _write(source.folder / FOLDER / TEMPLATE, _template(source))


def update(source: Source, languages: Iterable[str]) -> Iterator[Path]:
    """Makes a catalogue for each of `languages` that has none. A translation whose English changed becomes fuzzy."""
    files = {language: source.folder / FOLDER / f"{language.replace('-', '_')}.po" for language in languages}
    for language, file in (files | {language_of(one): one for one in catalogues_in(source.folder)}).items():
        catalog = po_files.read_catalog(file) if file.exists() else _new_catalog(language)
        catalog.update(_template(source))
        yield _write(file, catalog)


def faults(source: Source, languages: Iterable[str]) -> Iterator[str]:
    """Raises `BrokenCatalogue` for a file that cannot be read at all."""
    yield from _source_faults(source)
    wanted = {key_in(entry): entry for entry in entries_of(_template(source))}
    files = {language_of(file): file for file in catalogues_in(source.folder)}
    yield from (f"{source.folder / FOLDER}: there is no catalogue for {one}" for one in languages if one not in files)
    for file in files.values():
        catalog = po_files.read_catalog(file)
        messages, entries = po_files.messages_in(file, catalog), list(entries_of(catalog))
        for entry in entries:
            if fault := _entry_fault(entry, wanted.get(key_in(entry)), messages.get(key_in(entry))):
                yield f"{file}, line {entry.lineno}: {fault}: {templates_of(entry)[0]!r}"
        had = set(map(key_in, entries))
        yield from (f"{file}: missing: {templates_of(one)[0]!r}" for key, one in wanted.items() if key not in had)


def _source_faults(source: Source) -> Iterator[str]:
    first: dict[tuple[str, str | None], Text] = {}
    for text in source.texts:
        place = f"{text.file or source.folder}, line {text.line}"
        if not text.templates:
            yield f"{place}: the template is no literal, so no catalogue can have it"
        elif first.setdefault((text.templates[0], text.context), text).templates != text.templates:
            yield f"{place}: {text.templates[0]!r} has another plural, or none, elsewhere"


def _entry_fault(entry: Entry, wanted: Entry | None, message: Message | None) -> str | None:
    if wanted is None:
        return "stale, since the source no longer has it"
    if entry.fuzzy or tuple(templates_of(entry)) != tuple(templates_of(wanted)):
        return "stale, since the English has changed"
    if message is None:
        return "not translated"
    needed = placeholders_of(entry) - ({"count"} if entry.pluralizable else set())
    for index, forms in enumerate(message):
        if index and index == len(message) - 1 and "{count" in templates_of(entry)[-1]:
            needed.add("count")  # a singular may say "a card"
        if lacking := needed - placeholders_in(forms[""]):
            return f"the translation lacks {{{min(lacking)}}}"
    return None


def _template(source: Source) -> Catalog:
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
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(_NOISE.sub(b"", written.getvalue()).strip() + b"\n")
    return file
