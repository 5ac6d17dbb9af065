"""How anyone can check that a finished match was shuffled and refereed fairly."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct

from meadhall.engine.canonical import digest
from meadhall.engine.chance import seed_hash
from meadhall.engine.definition.components import ComponentSet
from meadhall.engine.definition.game import AnyGame
from meadhall.engine.errors import BadRecord, Refusal
from meadhall.engine.log.entries import Entry, Start, read_entries
from meadhall.engine.matches import referee
from meadhall.engine.matches.match import Match, start_of
from meadhall.engine.records.drift import check_scores
from meadhall.engine.records.record import Record, read_record
from meadhall.engine.registry import load_game


class Verdict(Struct, frozen=True):
    record: Record
    older: str | None
    """The older rules that it was written under. Then events were replayed, but no command decided again."""
    forked_from: tuple[str, int] | None
    components: str
    has_standard_components: bool


def verify(data: bytes, game: AnyGame | None = None) -> Verdict:
    """Raises `BadRecord` with the first thing that is wrong, or `UnknownGame`."""
    record = read_record(data)
    game = game or load_game(record.game)
    try:
        return _verify(record, game)
    except BadRecord:
        raise
    except Exception as error:  # a forged record can lead a game's code anywhere
        raise BadRecord(f"The record cannot be replayed: {error!r}") from None


def _verify(record: Record, game: AnyGame) -> Verdict:
    stored, components = record.stored_entries(), record.component_set(game)
    start, entries = start_of(game, stored[0]), read_entries(game, stored)
    if seed_hash(record.seed) != record.seed_hash:
        raise BadRecord("The seed does not have the hash that was published at the start.")
    for name in ("seed", "id", "game", "seats"):
        if getattr(record, name) != getattr(start.terms, name):
            raise BadRecord(f"The record and its first entry differ in `{name}`.")
    if components.hash != start.components:
        raise BadRecord("The components are not those that the match started with.")
    if start.terms.rated and (start.origin or start.terms.seed_chosen):
        raise BadRecord("A rated match is never a fork, and never has a chosen seed.")
    older = _older_version(game, entries)
    if older is None:
        _decide_again(game, start, components, entries, stored)
    _check_chain(entries, stored, record.head)
    match = Match.replayed(game, stored, components)
    if match.result != record.result:
        raise BadRecord("The result is not the one that the entries lead to.")
    check_scores(match, stored)
    forked_from = None if start.origin is None else (start.origin.match, start.origin.version)
    return Verdict(record, older, forked_from, components.hash, components.hash == game.components.hash)


def _older_version(game: AnyGame, entries: Sequence[Entry]) -> str | None:
    for before, entry in pairwise(entries):
        if entry.rules < before.rules or entry.format < before.format:
            raise BadRecord(f"Version {entry.version} claims older rules or an older format than the one before it.")
    # The referee still writes every format, so none of them spares a record from being decided again.
    return f"rules version {entries[0].rules}" if entries[0].rules < game.rules_version else None


def _check_chain(entries: Sequence[Entry], stored: Sequence[bytes], head: str) -> None:
    claimed = [entry.previous for entry in entries[1:]] + [head]
    for version, (data, expected) in enumerate(zip(stored, claimed, strict=True), start=1):
        if digest(data) != expected and version == len(stored):
            raise BadRecord(
                f"Version {version} does not have the hash `head`: it was changed, or later ones are missing."
            )
        if digest(data) != expected:
            raise BadRecord(f"Version {version} was changed: its hash is not the one recorded after it.")


def _decide_again(
    game: AnyGame, start: Start[Any], components: ComponentSet, entries: Sequence[Entry], stored: Sequence[bytes]
) -> None:
    inherited = entries[0].events[: start.origin.inherited] if start.origin else ()
    match, written = referee.begin(game, start, components, inherited, entries[0].at)
    match.limits_undos = False
    for version, (entry, data) in enumerate(zip(entries, stored, strict=True), start=1):
        if version > 1:
            if isinstance(entry.command, Start):
                raise BadRecord(f"Version {version} starts the match again.")
            try:
                written = referee.judge(match, entry.command, entry.at)
            except Refusal as refusal:
                raise BadRecord(f"Version {version} holds a command that the rules refuse: {refusal}") from None
        if written.stored != data:
            raise BadRecord(
                f"Version {version} differs from what the rules and the seed give: {_difference(written, entry)}."
            )


def _difference(written: referee.Written, entry: Entry) -> str:
    differing = [name for name in entry.__struct_fields__ if getattr(entry, name) != getattr(written.entry, name)]
    names = ["the hash of the version before" if name == "previous" else name for name in differing]
    return f"see {', '.join(names)}" if names else "it has fields that do not belong"
