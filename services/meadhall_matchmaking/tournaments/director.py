"""Takes tournaments from step to step. Each step is one transaction, so any replica may take it, and any may die."""

from collections.abc import Iterable, Sequence
from functools import partial

import structlog

from meadhall.engine.log.entries import Holder
from meadhall.internal import InternalClient
from meadhall.moments import now_ms
from meadhall.pacing import off_loop
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.streams.store import is_unavailable
from meadhall_matchmaking.accounts.blocks import Blocks
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.settings import DAY_S
from meadhall_matchmaking.storage import history, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction
from meadhall_matchmaking.tournaments import commands, events, lifecycle, results, rounds, standings
from meadhall_matchmaking.tournaments.events import Event, RoundPaired, TableEnded, WhyOut
from meadhall_matchmaking.tournaments.log import Decide, Tournaments
from meadhall_matchmaking.tournaments.state import Tournament

EVERY_S = 0.2
IDLE_MS = 30 * DAY_S * 1000
"""For so long a tournament waits for its host to start it, or to resume it."""
LOOK_AGAIN_MS = 20_000
ARENA_WAVE_MS = 2000
AT_ONCE = 100
_AFTER_A_FAULT_MS = 5000
logger = structlog.get_logger()


class Director:
    def __init__(self, tournaments: Tournaments, services: InternalClient) -> None:
        self._tournaments, self._lobby, self._services = tournaments, tournaments.lobby, services

    def do_due(self) -> None:
        """One step for each in turn, so that a large tournament holds up no other."""
        redis = self._lobby.store.redis
        while True:
            due, woken = (
                redis.pipeline(transaction=False)
                .zrangebyscore(lobby_keys.TOURNAMENTS_DUE, "-inf", now_ms(), 0, AT_ONCE)
                .scard(lobby_keys.TOURNAMENTS_WOKEN)
                .execute()
            )
            if not (due or woken):
                return
            for tournament_id in dict.fromkeys(
                [*due, *(redis.spop(lobby_keys.TOURNAMENTS_WOKEN, AT_ONCE) if woken else ())]
            ):
                self._attempt(tournament_id.decode())

    def _attempt(self, tournament_id: str) -> None:
        try:
            self.step(tournament_id)
        except Exception as error:
            if not is_unavailable(error):
                logger.exception("a scheduled task failed", subject=tournament_id)
            self._lobby.store.redis.zadd(lobby_keys.TOURNAMENTS_DUE, {tournament_id: now_ms() + _AFTER_A_FAULT_MS})

    def step(self, tournament_id: str) -> None:
        if (tournament := self._tournaments.find(tournament_id)) is None:
            self._lobby.store.redis.zrem(lobby_keys.TOURNAMENTS_DUE, tournament_id)
            return
        self._tournaments.change(tournament_id, self._slow_step(tournament) or _quick_step)

    def _slow_step(self, tournament: Tournament) -> Decide | None:
        """Those that take too long to repeat whenever somebody joins meanwhile. They are prepared here, outside."""
        if tournament.status != "running" or _startable(tournament):
            return None
        if ended := results.new_ones(self._lobby, self._services, tournament):
            return partial(_count, ended)
        now, number = now_ms(), len(tournament.rounds)
        if (due := _pairing_due(tournament, now)) is None or due > now:
            return None
        players = rounds.candidates(tournament, now)
        if gone := _gone(self._lobby, players):
            return lambda _, later: [events.Left(*one) for one in gone.items() if later.entrants[one[0]].out is None]
        if len(players) < min(tournament.plan.sizes.allowed):
            return None
        blocked = Blocks(self._lobby, players).by_player()
        paired = off_loop(rounds.pairing(tournament, players, blocked, now))
        return partial(_add_round, paired, number) if paired.paired.tables else None


def _quick_step(tx: Transaction, tournament: Tournament) -> Sequence[Event]:
    if startable := _startable(tournament):
        return _start_tables(tx, tournament, startable[:AT_ONCE])
    if tournament.untold:
        return _tell(tx, tournament)
    if tournament.is_over:
        tx.write("ZREM", lobby_keys.TOURNAMENTS_DUE, tournament.id)
        keep_s = tx.settings.tournament_history_s if tournament.rounds else None
        history.retire(tx, lobby_keys.tournament(tournament.id), keep_s)
        return []
    if tournament.status == "open" or tournament.paused_at:
        starts_at = tournament.plan.starts_at if tournament.status == "open" else None
        due = starts_at or (tournament.paused_at or tournament.created_at) + IDLE_MS
        if due <= tx.now:
            return (
                lifecycle.start_on_time(tx, tournament)
                if starts_at
                else lifecycle.end(tx, tournament, "cancelled", "expired")
            )
    elif ending := _ending(tx, tournament):
        return ending
    else:
        due = _pairing_due(tournament, tx.now) or tx.now + LOOK_AGAIN_MS
        if due <= tx.now and tournament.plan.format == "arena":  # no table could be made of those who wait
            is_empty = len(tournament.active) < min(tournament.plan.sizes.allowed)  # then a join wakes it
            due = (is_empty and tournament.ends_at) or tx.now + ARENA_WAVE_MS
    tx.write(
        "ZADD",
        lobby_keys.TOURNAMENTS_DUE,
        min(due, tx.now + LOOK_AGAIN_MS) if tournament.unfinished else due,
        tournament.id,
    )
    return []


def _pairing_due(tournament: Tournament, now: int) -> int | None:
    """None while no further round can be paired."""
    if tournament.paused_at or not rounds.has_more(tournament, now):
        return None
    if not tournament.rounds:
        return now
    if tournament.plan.format == "arena":
        return tournament.rounds[-1].paired_at + ARENA_WAVE_MS
    return None if tournament.unfinished else tournament.last_result_at + 1000 * tournament.plan.break_s


def _ending(tx: Transaction, tournament: Tournament) -> list[Event]:
    if tournament.unfinished:
        return []
    has_more = rounds.has_more(tournament, tx.now)
    if has_more:
        due = _pairing_due(tournament, tx.now) or 0
        has_enough = len(rounds.candidates(tournament, tx.now)) >= min(tournament.plan.sizes.allowed)
        if tournament.plan.format == "arena" or due > tx.now or has_enough:
            return []
    ranked = [player for player, one in tournament.entrants.items() if one.out in (None, "withdrawn", "absent")]
    if gone := _gone(tx, ranked):  # no further pairing would notice them
        return [events.Left(*one) for one in gone.items()]
    was_played = any(table.match for table in tournament.tables())
    reason = "too_few_players" if has_more or not was_played else None
    return lifecycle.end(tx, tournament, "finished" if was_played else "cancelled", reason)


def _startable(tournament: Tournament) -> list[tuple[int, int]]:
    is_on = tournament.status == "running" and not tournament.paused_at
    return [place for place, table in tournament.unfinished.items() if table.may_start] if is_on else []


def _start_tables(tx: Transaction, tournament: Tournament, places: list[tuple[int, int]]) -> list[Event]:
    """Those who have left since the pairing are left out. If too few remain for a match, they win without one."""
    plan, tables = tournament.plan, [tournament.unfinished[place] for place in places]
    gone = _gone(tx, [player for table in tables for player in table.paired if tournament.entrants[player].out is None])
    new: list[Event] = [events.Left(*one) for one in gone.items()]
    for table in tables:
        players = [player for player in table.paired if tournament.entrants[player].out is None and player not in gone]
        if len(players) in plan.sizes.allowed:
            seats = [Holder(player=player) for player in players]
            match_id = known_matches.arrange(tx, plan.terms, seats, askers=(), tournament=tournament.id)
            new.append(events.TableStarted(table.round, table.number, match_id, players))
        else:
            absent = tuple(player for player in table.paired if player not in players)
            new.append(TableEnded(table.round, table.number, "walkover", absent=absent))
    return new


def _count(ended: dict[str, TableEnded], tx: Transaction, tournament: Tournament) -> list[Event]:
    """A no-show is paired no more, unless they join again. If the others still fill a table, they play it anew."""
    new: list[Event] = []
    for match_id, ending in ended.items():
        table = tournament.unfinished.get((ending.round, ending.table))
        if table is not None and table.match == match_id and not tournament.is_over:
            others = [one for one in table.players if one not in ending.absent and not tournament.entrants[one].out]
            plays_anew = ending.outcome == "walkover" and len(others) in tournament.plan.sizes.allowed
            new.append(events.TableReset(table.round, table.number, by_host=False) if plays_anew else ending)
            for player in ending.absent:
                if tournament.entrants[player].out is None:
                    new += commands.put_out(tx, tournament, player, "absent")
    return new


def _add_round(paired: RoundPaired, after: int, tx: Transaction, tournament: Tournament) -> list[Event]:
    if len(tournament.rounds) != after or tournament.is_over or _pairing_due(tournament, tx.now) is None:
        return []
    for player in paired.paired.byes:
        commands.tell(tx, tournament, player, "tournament_bye", round=after + 1)
    return [paired]


def _tell(tx: Transaction, tournament: Tournament) -> list[Event]:
    players = tournament.untold[: 2 * AT_ONCE]
    ranks = {one.player: one.rank for one in standings.standings(tournament)} if tournament.status == "finished" else {}
    gone = _gone(tx, players)
    for player in (player for player in players if player not in gone):
        if tournament.is_over:
            commands.tell(tx, tournament, player, "tournament_ended", status=tournament.status, rank=ranks.get(player))
        else:
            commands.tell(tx, tournament, player, "tournament_started")
    return [events.Told(len(players))]


def _gone(reader: Lobby | Transaction, players: Iterable[str]) -> dict[str, WhyOut]:
    found = filter(None, reader.get_each([keys.identity(player) for player in players], Identity))
    return {one.id: "deleted" if one.deleted else "banned" for one in found if one.deleted or one.banned}
