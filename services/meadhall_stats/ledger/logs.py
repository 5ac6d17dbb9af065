"""A match's decisions and events, read from its record as it was stored. That needs none of the game's code."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct
from sqlalchemy import Connection

from meadhall.analysis.totals import Decision
from meadhall.engine.definition.position import Departure
from meadhall.engine.log.clock import Waiting
from meadhall.engine.log.entries import Holder
from meadhall.engine.log.slow_clocks import without_pauses
from meadhall_stats.storage.database import upsert
from meadhall_stats.storage.schema import decision_logs, event_logs

decode_decisions: Callable[[str], list[Decision]] = msgspec.json.Decoder(list[Decision]).decode


class MatchLog(NamedTuple):
    """JSON arrays of rows, which the views `decisions` and `events` unfold."""

    decisions: list[str]
    """By seat. A row is a `Decision` followed by the whole action."""
    events: str
    """A row is the version, moment, round, step, undone, command, seat, position, type and data."""
    left_in_round: dict[int, int]


class _Tagged(Struct):
    type: str


class _Origin(Struct):
    inherited: int
    departures: list[Departure]


class _Command(_Tagged):
    origin: _Origin | None = None
    seat: int | None = None
    action: dict[str, Any] = {}
    auto: bool = False


class _Entry(Struct):
    version: int
    at: int
    command: _Command
    events: list[dict[str, Any]]
    waiting: Waiting
    steps: list[_Tagged] | None = None
    undoes: int | None = None
    departure: Departure | None = None


class _Record(Struct):
    seats: list[Holder]
    entries: list[_Entry]


_decode_record = msgspec.json.Decoder(_Record).decode


def read_log(record: bytes | Raw, round_field: str) -> MatchLog | None:
    """None if the record is damaged. Round 0 is whatever comes before the first."""
    try:
        return _Reading(_decode_record(record), round_field).log()
    except (msgspec.DecodeError, LookupError):
        return None


def store(connection: Connection, game: str, logs: Mapping[int, MatchLog]) -> None:
    """They depend on no ledger, so a rebuild writes over them."""
    upsert(connection, event_logs, [{"game": game, "number": key, "events": log.events} for key, log in logs.items()])
    seats = [
        {"game": game, "number": number, "seat": seat, "decisions": decisions}
        for number, log in logs.items()
        for seat, decisions in enumerate(log.decisions)
    ]
    upsert(connection, decision_logs, seats)


class _Reading:
    def __init__(self, record: _Record, round_field: str) -> None:
        self._record, self._round_field = record, round_field
        self._undone = {entry.undoes for entry in record.entries}
        self._round, self._step = 0, ""
        self._round_before: dict[int, int] = {}
        self._gone: set[int] = set()
        self._decisions: list[list[tuple[object, ...]]] = [[] for _ in record.seats]
        self._events: list[tuple[object, ...]] = []

    def log(self) -> MatchLog:
        left_in_round: dict[int, int] = {}
        waiting = self._record.entries[0].waiting
        for entry in self._record.entries:
            self._round_before[entry.version] = self._round
            if entry.command.type == "act":
                self._note_decision(entry, waiting)
            if entry.departure:
                left_in_round |= dict.fromkeys(entry.departure.seats, self._round)
                self._gone.update(entry.departure.seats)
            if entry.command.origin:
                self._gone.update(seat for one in entry.command.origin.departures for seat in one.seats)
            if entry.undoes is not None:
                self._round = self._round_before[entry.undoes]
            self._note_events(entry)
            self._step, waiting = entry.steps[0].type if entry.steps else self._step, entry.waiting
        return MatchLog([_as_json(rows) for rows in self._decisions], _as_json(self._events), left_in_round)

    def _moment(self, entry: _Entry) -> tuple[object, ...]:
        return entry.version, entry.at, self._round, self._step or None, entry.version in self._undone

    def _note_decision(self, entry: _Entry, waiting: Waiting) -> None:
        seat, action = entry.command.seat or 0, entry.command.action
        question = without_pauses(waiting, entry.at).question_for(seat)
        thinking_ms = 0 if question is None or question.optional else max(0, entry.at - question.asked_at)
        by_person = not (self._record.seats[seat].bot or seat in self._gone or entry.command.auto)
        texts = (value for name, value in sorted(action.items()) if name != "type" and isinstance(value, str))
        row = (*self._moment(entry), action["type"], next(texts, None), by_person, thinking_ms, action)
        self._decisions[seat].append(row)

    def _note_events(self, entry: _Entry) -> None:
        command = entry.command
        for position, event in enumerate(entry.events):
            if type(began := event.get(self._round_field)) is int:
                self._round = began
            # What a fork inherited is its parent's, which may be private.
            if not command.origin or position >= command.origin.inherited:
                row = (*self._moment(entry), command.type, command.seat, position, event.pop("type"), event)
                self._events.append(row)


def _as_json(rows: list[tuple[object, ...]]) -> str:
    return msgspec.json.encode(rows).decode()
