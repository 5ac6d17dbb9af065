"""The whole record of a finished match."""

from collections.abc import Sequence

import msgspec
from msgspec import Raw, Struct

from meadhall.engine.canonical import canonical
from meadhall.engine.chance import seed_hash
from meadhall.engine.definition.components import ComponentSet
from meadhall.engine.definition.game import AnyGame
from meadhall.engine.definition.parts import Result
from meadhall.engine.errors import BadRecord
from meadhall.engine.log.entries import FORMAT, Holder, format_for
from meadhall.engine.matches.match import Match


class Record(Struct, frozen=True):
    format: int
    id: str
    game: str
    seats: tuple[Holder, ...]
    seed: str
    seed_hash: str
    result: Result
    head: str
    """The hash of the last entry."""
    components: Raw
    entries: list[Raw]

    def stored_entries(self) -> list[bytes]:
        """The entries as they were stored, however the record has been laid out since."""
        return [stored_form(entry) for entry in self.entries]

    def component_set(self, game: AnyGame) -> ComponentSet:
        stored = stored_form(self.components)
        return (
            game.components
            if stored == game.components.stored
            else ComponentSet.from_stored(game.components_type, stored)
        )


def stored_form(part: Raw) -> bytes:
    """A part of a record as it was stored."""
    return canonical(msgspec.json.decode(part))


def write_record(match: Match, stored: Sequence[bytes]) -> bytes:
    if match.result is None:
        raise ValueError("a running match has no record")
    terms = match.terms
    record = Record(
        format=format_for(terms, match.waiting),
        id=terms.id,
        game=terms.game,
        seats=terms.seats,
        seed=terms.seed,
        seed_hash=seed_hash(terms.seed),
        result=match.result,
        head=match.head,
        components=Raw(match.components.stored),
        entries=[Raw(entry) for entry in stored],
    )
    return msgspec.json.encode(record)


def read_record(data: bytes) -> Record:
    try:
        # Editors and Windows shells save JSON with a byte-order mark, or as UTF-16.
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        record = msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadRecord(f"This is not a match record: {error}") from None
    if record.format > FORMAT:
        raise BadRecord(f"The record has format {record.format}; this release reads up to format {FORMAT}.")
    if not record.entries:
        raise BadRecord("The record has no entries.")
    return record
