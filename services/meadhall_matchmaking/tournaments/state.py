"""A tournament as its events have left it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from meadhall_matchmaking.tournaments import events
from meadhall_matchmaking.tournaments.events import Entry, TableEnded, WhyOut
from meadhall_matchmaking.tournaments.pairing.field import Round

Status = Literal["open", "running", "finished", "cancelled"]


@dataclass
class Entrant:
    rating: float
    """When they first joined. It seeds a knockout."""
    free_since: int
    """In an arena, from when they may be paired."""
    out: WhyOut | None = None
    joins: int = 1


@dataclass
class Table:
    round: int
    number: int
    paired: list[str]
    players: list[str]
    first_leg: "Table | None" = None
    match: str | None = None
    end: TableEnded | None = None

    @property
    def may_start(self) -> bool:
        return self.match is None and self.end is None and (self.first_leg is None or self.first_leg.end is not None)


@dataclass
class PlayedRound:
    tables: list[Table]
    byes: list[str]
    advancing: int
    paired_at: int


@dataclass
class Tournament:
    id: str
    plan: events.Plan
    seed: str
    invitation_code: str | None
    created_at: int
    version: int = 1
    status: Status = "open"
    reason: str | None = None
    started_at: int | None = None
    ended_at: int | None = None
    paused_at: int | None = None
    last_result_at: int = 0
    planned_rounds: int | None = None
    next: str | None = None
    host_acts: int = 0
    entrants: dict[str, Entrant] = field(default_factory=dict)
    rounds: list[PlayedRound] = field(default_factory=list)
    reserve: list[Round] = field(default_factory=list)
    unfinished: dict[tuple[int, int], Table] = field(default_factory=dict)
    guests: set[str] = field(default_factory=set)
    """Those who left before the start. They may still look, so that leaving is safe to repeat."""
    replayed: set[str] = field(default_factory=set)
    untold: list[str] = field(default_factory=list)

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def active(self) -> list[str]:
        return [player for player, entrant in self.entrants.items() if entrant.out is None]

    @property
    def ends_at(self) -> int | None:
        """When an arena pairs for the last time."""
        return self.started_at + 1000 * self.plan.duration_s if self.started_at and self.plan.duration_s else None

    def is_in_chat(self, player: str) -> bool:
        entrant = self.entrants.get(player)
        return player == self.plan.host or (entrant is not None and entrant.out != "removed")

    def tables(self) -> Iterator[Table]:
        return (table for played in self.rounds for table in played.tables)

    def match_of(self, player: str | None) -> str | None:
        """The one that has yet to be counted."""
        return next((one.match for one in self.unfinished.values() if one.match and player in one.players), None)

    def table_of(self, match_id: str) -> Table | None:
        return next((table for table in self.tables() if table.match == match_id), None)

    def apply(self, entry: Entry) -> None:
        self.version += 1
        match event := entry.event:
            case events.Joined() | events.Left():
                self._change_entrant(event, entry.at)
            case events.TableStarted() | events.TableEnded() | events.TableReset():
                self._change_table(self.rounds[event.round - 1].tables[event.table], event, entry.at)
            case events.Started():
                self.status, self.started_at, self.planned_rounds = "running", entry.at, event.rounds
                self.guests = {player for player, one in self.entrants.items() if one.out not in (None, "removed")}
                self.entrants = {player: one for player, one in self.entrants.items() if player not in self.guests}
                self.untold = self.active
            case events.RoundPaired():
                self._add_round(event, entry.at)
            case events.Paused():
                self.paused_at, self.host_acts = entry.at if event.is_paused else None, self.host_acts + 1
            case events.Ended():
                self.status, self.reason, self.ended_at, self.paused_at = event.status, event.reason, entry.at, None
                self.untold = list(dict.fromkeys([*self.active, self.plan.host]))
            case events.Repeated():
                self.next = event.tournament
            case events.Told():
                del self.untold[: event.count]

    def _change_entrant(self, event: events.Joined | events.Left, at: int) -> None:
        entrant = self.entrants.get(event.player)
        if isinstance(event, events.Left):
            self.entrants[event.player].out = event.why
        elif entrant is None:
            self.entrants[event.player] = Entrant(event.rating, at)
        else:
            entrant.out, entrant.free_since, entrant.joins = None, max(at, entrant.free_since), entrant.joins + 1

    def _add_round(self, event: events.RoundPaired, at: int) -> None:
        number, tables = len(self.rounds) + 1, list[Table]()
        for players in event.paired.tables:
            tables.append(Table(number, len(tables), players, players))
            if event.legs == 2:
                tables.append(Table(number, len(tables), players[::-1], players[::-1], first_leg=tables[-1]))
        self.rounds.append(PlayedRound(tables, event.paired.byes, event.advancing, at))
        self.unfinished |= {(number, table.number): table for table in tables}
        self.reserve = event.reserve

    def _change_table(self, table: Table, event: events.TableStarted | TableEnded | events.TableReset, at: int) -> None:
        if isinstance(event, events.TableStarted):
            table.match, table.players = event.match, event.players
        elif isinstance(event, events.TableReset):
            self.replayed.add(table.match or "")
            table.match, table.end, table.players = None, None, table.paired
            self.unfinished[table.round, table.number] = table
            self.host_acts += event.by_host
        else:
            table.end = event
            if self.unfinished.pop((table.round, table.number), None):
                self.last_result_at = at
                for player in table.players:
                    if player in self.entrants:
                        self.entrants[player].free_since = at + 1000 * self.plan.break_s
