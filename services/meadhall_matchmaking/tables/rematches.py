"""A rematch is a table whose seats are kept for the same players, each moved on by one seat."""

from meadhall.errors import NotFound, NotNow
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.streams.messages import MatchProgressed
from meadhall.text.phrases import say
from meadhall_matchmaking.matches.known_matches import KnownMatch, RequestedTerms, has_ended, seat_of
from meadhall_matchmaking.storage import history, lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction
from meadhall_matchmaking.tables import seating
from meadhall_matchmaking.tables.seating import Table


def played(known: KnownMatch | None, player: str) -> tuple[KnownMatch, RequestedTerms, MatchProgressed]:
    if known and known.terms and known.progress and seat_of(known.progress, player) is not None:
        return known, known.terms, known.progress
    raise NotFound("match_not_found", say("You have played no such match lately."))


def latest(reader: Lobby | Transaction, known: KnownMatch) -> tuple[KnownMatch, Table | None]:
    """The last finished match of the series that goes on from this one, and its rematch if that is on offer or runs."""
    while known.rematch:
        table = reader.get(lobby_keys.table(known.rematch), Table)
        if table is None or table.status == "cancelled":
            break
        if table.match is None:
            return known, table
        following = reader.get(lobby_keys.match(table.match), KnownMatch)
        if following is None:
            break
        if not has_ended(following):
            return known, table
        known = following
    return known, None


def ask(tx: Transaction, match_id: str, player: str) -> tuple[str, bool]:
    """The table's id, and whether it is new: the first to ask offers the rematch, and the others accept it."""
    known, _, _ = played(tx.get(lobby_keys.match(match_id), KnownMatch), player)
    if not has_ended(known):
        raise NotNow("match_running", say("A rematch can be asked for once the match has ended."))
    last, offered = latest(tx, known)
    known, terms, progress = played(last, player)
    match_id = known.id
    if offered is not None:
        seating.join(tx, offered.id, player)
        # A repeat of this request needs both.
        history.note(tx, lobby_keys.match(match_id))
        history.note(tx, lobby_keys.table(offered.id))
        return offered.id, False
    rotated = [progress.seats[-1], *progress.seats[:-1]]
    reserved = {holder.player: seat for seat, holder in enumerate(rotated) if holder.player}
    invited = reserved.keys() - {player}
    for identity in (tx.get(keys.identity(other), Identity) for other in invited):
        if identity is None or identity.deleted or identity.banned:
            raise NotNow("player_gone", say("One of the match's players is no longer here."))
    seats = [seating.OPEN if holder.player in invited else holder for holder in rotated]
    table = Table(id=seating.new_id(), host=player, terms=terms, seats=seats, reserved=reserved, rematch_of=match_id)
    seating.open_table(tx, table)
    known.rematch = table.id
    history.put(tx, lobby_keys.match(match_id), known)
    return table.id, True
