"""A tournament's creation, start and end, which its host or its schedule may bring about."""

import math
import secrets
from typing import Literal

from msgspec.structs import replace

from meadhall.errors import NotNow
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.text.phrases import say
from meadhall_matchmaking.storage import listing, lobby_keys
from meadhall_matchmaking.storage.lobby import Transaction
from meadhall_matchmaking.tables.invitation_codes import new_code
from meadhall_matchmaking.tournaments import events, log
from meadhall_matchmaking.tournaments.events import Event, Plan
from meadhall_matchmaking.tournaments.pairing import swiss
from meadhall_matchmaking.tournaments.state import Tournament

MOST_EMPTY_IN_A_ROW = 24
"""A series that so many times finds too few players ends."""
MOST_LISTED = 5000
MOST_OF_A_PLAYER = 100


def create(tx: Transaction, plan: Plan, invitation_code: str | None = None) -> str:
    tournament_id = keys.new_id(keys.IdKind.TOURNAMENT)
    code = (invitation_code or new_code()) if plan.terms.private else None
    log.append(tx, tournament_id, [events.Created(plan, secrets.token_hex(8), code)])
    tx.write("SADD", lobby_keys.hosted_by(plan.host), tournament_id)
    note_for(tx, plan.host, tournament_id)
    for game in () if plan.terms.private else (None, plan.terms.game):
        for which in ("current", "all"):
            tx.write("ZADD", lobby_keys.listed_tournaments(which, game), 0, listing.entry(tx.now, tournament_id))
        tx.write("ZREMRANGEBYRANK", lobby_keys.listed_tournaments("all", game), 0, -MOST_LISTED - 1)
    return tournament_id


def note_for(tx: Transaction, player: str, tournament_id: str) -> None:
    tx.write("ZADD", lobby_keys.tournaments_of(player), tx.now, tournament_id)
    tx.write("ZREMRANGEBYRANK", lobby_keys.tournaments_of(player), 0, -MOST_OF_A_PLAYER - 1)


def start(tx: Transaction, tournament: Tournament, *, fit_rounds: bool) -> list[Event]:
    """By hand. It refuses a field that cannot play as planned."""
    plan, count = tournament.plan, len(tournament.active)
    if count < (least := min(plan.sizes.allowed)):
        detail = say("It needs at least {least} players, and has {count}.", least=least, count=count)
        raise NotNow("too_few_players", detail, least_players=least)
    if not fit_rounds and plan.rounds and plan.rounds > (most := swiss.most_rounds(count)):
        detail = say("The most rounds that {count} players can be paired for is {most}.", count=count, most=most)
        raise NotNow("too_many_rounds", detail, most_rounds=most)
    return start_on_time(tx, tournament)


def start_on_time(tx: Transaction, tournament: Tournament) -> list[Event]:
    """With nobody to ask, it plays as many rounds as the field allows. An arena may begin empty."""
    plan, count = tournament.plan, len(tournament.active)
    has_enough = count >= min(plan.sizes.allowed)
    repeated = _repeat(tx, tournament, 0 if has_enough or _previous_was_played(tx, plan) else plan.empty_before + 1)
    if not has_enough and plan.format != "arena":
        return [*repeated, *end(tx, tournament, "cancelled", "too_few_players")]
    rounds = (
        min(plan.rounds or math.ceil(math.log2(count)), swiss.most_rounds(count)) if plan.format == "swiss" else None
    )
    return [*repeated, events.Started(rounds)]


def end(
    tx: Transaction, tournament: Tournament, status: Literal["finished", "cancelled"], reason: str | None = None
) -> list[Event]:
    """Matches that are running go on, and count for nothing here."""
    tx.write("SREM", lobby_keys.hosted_by(tournament.plan.host), tournament.id)
    for game in (None, tournament.plan.terms.game):
        for which in ("current", "all") if status == "cancelled" else ("current",):
            tx.write(
                "ZREM", lobby_keys.listed_tournaments(which, game), listing.entry(tournament.created_at, tournament.id)
            )
    return [events.Ended(status, reason)]


def _previous_was_played(tx: Transaction, plan: Plan) -> bool:
    """An arena's players may all come after its start."""
    previous = log.tournaments_in(tx.lobby).find(plan.previous) if plan.previous else None
    return previous is not None and bool(previous.rounds)


def _repeat(tx: Transaction, tournament: Tournament, empty_before: int) -> list[Event]:
    plan = tournament.plan
    host = tx.get(keys.identity(plan.host), Identity)
    if (
        not (plan.repeat_every_s and plan.starts_at and host)
        or host.banned
        or host.deleted
        or empty_before >= MOST_EMPTY_IN_A_ROW
    ):
        return []
    quotas = tx.lobby.quotas
    if quotas.rate_limits and int(tx.ask("SCARD", lobby_keys.hosted_by(plan.host))) > quotas.limit_tournaments:
        return []
    period = 1000 * plan.repeat_every_s
    starts_at = plan.starts_at + period * max(
        1, 1 + (tx.now - plan.starts_at) // period
    )  # past any that an outage took
    following = replace(plan, starts_at=starts_at, empty_before=empty_before, previous=tournament.id)
    return [events.Repeated(create(tx, following, tournament.invitation_code))]
