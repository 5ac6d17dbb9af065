"""A match that the rules service could not start: its table or tickets are cancelled, and its players told."""

from collections.abc import Sequence
from functools import partial

from meadhall.streams.messages import MatchStartFailed, Message
from meadhall_matchmaking.matches.known_matches import KnownMatch, release_bots, subject_of_start
from meadhall_matchmaking.queue import tickets
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction
from meadhall_matchmaking.tables import seating

REASON = "start_failed"


def note_failed_starts(lobby: Lobby, batch: Sequence[Message]) -> None:
    for message in batch:
        if isinstance(message, MatchStartFailed):
            lobby.transact(partial(_give_up, match_id=message.match))


def _give_up(tx: Transaction, match_id: str) -> None:
    known = tx.get(lobby_keys.match(match_id), KnownMatch)
    if known is None or known.progress is not None:  # told before, or started after all by another process
        return
    tx.delete(lobby_keys.match(match_id))
    tx.notify(subject_of_start(match_id))
    release_bots(tx, known)
    table = tx.get(lobby_keys.table(known.table), seating.Table) if known.table else None
    for player in table.players if table else known.players or known.tickets:
        tx.write("SREM", lobby_keys.running_of(player), match_id)
    if known.tournament:
        tx.write("SADD", lobby_keys.TOURNAMENTS_WOKEN, known.tournament)
    if known.table is not None:
        seating.cancel_started(tx, known.table, REASON)
    for ticket_id in known.tickets.values():
        tickets.cancel_matched(tx, ticket_id, REASON)
