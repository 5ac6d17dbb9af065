"""Says where a folder's catalogues are out of step with its source, or with themselves."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from babel.messages import Message as Entry

from meadhall.text.translator import Key, Message
from meadhall.text.wordings import Slot, placeholders_in
from meadhall.translations import po_files
from meadhall.translations.extraction import Text
from meadhall.translations.languages import catalogue_for
from meadhall.translations.po_files import FOLDER, entries_of, key_in, placeholders_of, templates_of, translations_of
from meadhall.translations.upkeep import Source, template_of


def faults(source: Source, languages: Sequence[str]) -> Iterator[str]:
    """Raises `BrokenCatalogue` for a file that the server would refuse."""
    yield from _source_faults(source)
    for language in languages:
        if file := catalogue_for(source.folder, language):
            yield from _file_faults(file, source)
        else:
            yield f"{source.folder / FOLDER}: there is no catalogue for {language}"


def _source_faults(source: Source) -> Iterator[str]:
    first: dict[tuple[str, str | None], Text] = {}
    for text in source.texts:
        place = f"{text.file or source.folder}, line {text.line}"
        if not text.templates:
            yield f"{place}: the template is no literal, so no catalogue can have it"
        elif first.setdefault((text.templates[0], text.context), text).templates != text.templates:
            yield f"{place}: {text.templates[0]!r} has another plural, or none, elsewhere"


def _file_faults(file: Path, source: Source) -> Iterator[str]:
    wanted = {key_in(entry): entry for entry in entries_of(template_of(source))}
    catalog = po_files.read_catalog(file)
    messages = po_files.read(file, catalog).messages
    forms = _FormsInUse(messages)
    for entry in entries_of(catalog):
        message = messages.get(key_in(entry), ())
        if fault := _entry_fault(entry, wanted.pop(key_in(entry), None), message) or forms.fault_in(message):
            yield f"{file}, line {entry.lineno}: {fault}: {templates_of(entry)[0]!r}"
    yield from (f"{file}: missing: {templates_of(entry)[0]!r}" for entry in wanted.values())


def _entry_fault(entry: Entry, wanted: Entry | None, message: Message) -> str | None:
    if wanted is None:
        return "stale, since the source no longer has it"
    if entry.fuzzy or tuple(templates_of(entry)) != tuple(templates_of(wanted)):
        return "stale, since the English has changed"
    if not message:
        texts = translations_of(entry)
        return f"msgstr[{texts.index('')}] is empty or missing" if any(texts) else "not translated"
    needed = placeholders_of(entry) - ({"count"} if entry.pluralizable else set())
    for index, forms in enumerate(message):
        if index and index == len(message) - 1 and "{count" in templates_of(entry)[-1]:
            needed.add("count")  # a singular may say "a card"
        if lacking := needed - placeholders_in(forms[""]):
            return f"the translation lacks {{{min(lacking)}}}"
    return None


class _FormsInUse:
    """Finds a mistyped form or gender, by what the rest of the catalogue gives and asks for."""

    def __init__(self, messages: Mapping[Key, Message]) -> None:
        self._given = {name for message in messages.values() for forms in message for name in forms}
        self._choices: defaultdict[str, set[str]] = defaultdict(set)
        for message in messages.values():
            for slot in _slots_in(message):
                self._choices[slot.form].update(slot.choices or ())

    def fault_in(self, message: Message) -> str | None:
        for slot in _slots_in(message):
            if slot.form not in self._given:
                return f"it asks for the form {slot.form}, which no entry gives"
        for forms in message:
            for name, wording in forms.items():
                if (choices := self._choices[name]) and wording[0] not in choices:
                    return f"its {name} is none of those that sentences choose by ({', '.join(sorted(choices))})"
        return None


def _slots_in(message: Message) -> Iterator[Slot]:
    return (part for forms in message for wording in forms.values() for part in wording if isinstance(part, Slot))
