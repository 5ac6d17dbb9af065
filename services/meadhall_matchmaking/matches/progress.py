"""Follows the rules service's feeds: keeps the lists of matches, and tells players what concerns them."""

from collections.abc import Sequence
from typing import Any

from meadhall.moments import rfc3339
from meadhall.streams import keys
from meadhall.streams.messages import MatchProgressed, Message, Turn
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.matches.known_matches import KnownMatch, release_bots, subject_of_start
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.storage import history, listing, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

FINISHED_KEPT = 100


def note_progress(lobby: Lobby, batch: Sequence[Message]) -> None:
    """Two round trips a batch. Each message is whole in itself, so the newest of each match is enough."""
    newest: dict[str, MatchProgressed] = {}
    for message in batch:
        if isinstance(message, MatchProgressed) and message.version >= newest.get(message.match, message).version:
            newest[message.match] = message

    def work(tx: Transaction) -> None:
        tx.prefetch([lobby_keys.match(match_id) for match_id in newest])
        for message in newest.values():
            known = tx.get(lobby_keys.match(message.match), KnownMatch)
            if known is not None or not history.may_be_forgotten(tx, message.at):
                _advance(tx, known or KnownMatch(id=message.match), message)

    lobby.transact(work)


def warn_of_deadlines(tx: Transaction, match_id: str) -> None:
    known = tx.get(lobby_keys.match(match_id), KnownMatch)
    if known is None or known.progress is None or not known.warn_at:
        tx.schedule(match_id, None)
        return
    for turn in known.progress.turns:
        if turn.seat in known.warn_at and known.warn_at[turn.seat] <= tx.now:
            del known.warn_at[turn.seat]
            _tell_of_turn(tx, known.progress, turn, "deadline_near")
    tx.put(lobby_keys.match(match_id), known)
    tx.schedule(match_id, min(known.warn_at.values(), default=None))


def _advance(tx: Transaction, known: KnownMatch, now: MatchProgressed) -> None:
    before = known.progress
    if before is not None and before.version >= now.version:
        return
    known.progress = now
    if before is None:
        _begin(tx, known, now)
    told = {(turn.seat, turn.since) for turn in before.turns} if before else set()
    for turn in now.turns:
        if (turn.seat, turn.since) not in told:
            _tell_of_turn(tx, now, turn, "your_turn")
    if now.away_until and now.result is None:
        _tell_of_absences(tx, before, now)
    _plan_warnings(tx, known, before.turns if before else (), now)
    if now.result is None:
        tx.put(lobby_keys.match(known.id), known)
    else:
        _end(tx, known, now)


def _begin(tx: Transaction, known: KnownMatch, now: MatchProgressed) -> None:
    # If the first message was skipped, the moment of arranging is nearer the truth.
    if now.version == 1 or not known.started_at:
        known.started_at = now.at
    tx.prefetch([keys.identity(player) for _, player in _people(now)])
    if not now.private:
        for game in (None, now.game):
            tx.write("ZADD", lobby_keys.running_matches(game), 0, listing.entry(known.started_at, known.id))
    for seat, player in _people(now):
        tx.write("SADD", lobby_keys.running_of(player), known.id)
        identities.resign_if_deleted(tx, player)
        origin = {"table": known.table, "ticket": known.tickets.get(player), "tournament": known.tournament}
        inbox.tell(tx, player, "match_found", **_about(now, seat), **origin)
    for source in filter(None, (known.table, *known.tickets.values(), known.tournament)):
        tx.notify(source)
    if known.seated_by:
        tx.notify(subject_of_start(known.id))


def _end(tx: Transaction, known: KnownMatch, now: MatchProgressed) -> None:
    history.put(tx, lobby_keys.match(known.id), known)
    for game in (None, now.game):
        tx.write("ZREM", lobby_keys.running_matches(game), listing.entry(known.started_at, known.id))
    for seat, player in _people(now):
        finished = lobby_keys.finished_of(player)
        tx.write("SREM", lobby_keys.running_of(player), known.id)
        tx.write("ZADD", finished, now.at, known.id)
        tx.write("ZREMRANGEBYRANK", finished, 0, -FINISHED_KEPT - 1)
        history.retire(tx, finished)
        inbox.tell(tx, player, "match_ended", **_about(now, seat), result=now.result)
    release_bots(tx, known)
    if known.tournament:
        tx.write("SADD", lobby_keys.TOURNAMENTS_WOKEN, known.tournament)
    if known.table:
        history.retire(tx, lobby_keys.table(known.table))
    for ticket in known.tickets.values():
        history.retire(tx, lobby_keys.ticket(ticket))


def _plan_warnings(tx: Transaction, known: KnownMatch, earlier: Sequence[Turn], now: MatchProgressed) -> None:
    """A deadline is long if it is at least twice as far off as the warning comes before it."""
    lead_ms, planned = tx.settings.deadline_warning_s * 1000, known.warn_at
    known.warn_at = {}
    for turn in now.turns:
        stands = turn.seat in planned and any((old.seat, old.since) == (turn.seat, turn.since) for old in earlier)
        if turn.due is not None and (stands or turn.due - now.at >= 2 * lead_ms):
            known.warn_at[turn.seat] = turn.due - lead_ms
    if known.warn_at != planned:
        tx.schedule(known.id, min(known.warn_at.values(), default=None))


def _tell_of_absences(tx: Transaction, before: MatchProgressed | None, now: MatchProgressed) -> None:
    playing = [(seat, player) for seat, player in _people(now) if seat not in now.left]
    for seat, player in playing:
        was, until = _away_until(before, seat), _away_until(now, seat)
        if until < was or until > max(was, now.at):
            facts = {**_where(now), "by": player, "until": rfc3339(until) if until > now.at else None}
            for _, rival in playing:
                if rival != player:
                    inbox.tell(tx, rival, "rival_away", **facts)


def _away_until(progress: MatchProgressed | None, seat: int) -> int:
    return progress.away_until[seat] if progress and progress.away_until else 0


def _tell_of_turn(tx: Transaction, now: MatchProgressed, turn: Turn, kind: str) -> None:
    if player := now.seats[turn.seat].player:
        inbox.tell(tx, player, kind, **_about(now, turn.seat), deadline=turn.due and rfc3339(turn.due))


def _people(now: MatchProgressed) -> list[tuple[int, str]]:
    return [(seat, holder.player) for seat, holder in enumerate(now.seats) if holder.player]


def _where(now: MatchProgressed) -> dict[str, Any]:
    return {"game": now.game, "match": now.match, "match_url": keys.match_url(now.game, now.match)}


def _about(now: MatchProgressed, seat: int) -> dict[str, Any]:
    return {**_where(now), "version": now.version, "seat": seat, "live": now.live}
