"""A player's record and rating in one game, and what each rated match did to it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, Self

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Select, delete, select

from meadhall.engine.log.entries import Holder
from meadhall.engine.records.summary import MatchSummary, SeatSummary
from meadhall.streams.messages import RatingChanged
from meadhall_stats.ledger import ratings
from meadhall_stats.ledger.proof import Credit, Needs, Proof, credits_of
from meadhall_stats.ledger.ratings import Skill
from meadhall_stats.storage.database import insert_new, upsert
from meadhall_stats.storage.schema import rating_moves, standings


class Move(NamedTuple):
    before: Skill
    after: Skill
    credit: Credit = Credit()
    last_rated_at: int | None = None
    """The standing's, before the match."""


class Standing(Struct):
    player: str
    ledger: int
    played: int = 0
    wins: int = 0
    rated_matches: int = 0
    rating: float | None = None
    deviation: float | None = None
    provisional: bool = True
    forks: int = 0
    """They are not among `played`."""
    private_matches: int = 0
    last_rated_at: int | None = None
    proof: Proof | None = msgspec.field(default_factory=Proof)
    """None in a ledger of an earlier release. Nobody's `provisional` changes there, until it has been filled in."""

    @classmethod
    def of(cls, row: Mapping[Any, Any]) -> Self:
        proof = row["proof"] and msgspec.json.decode(row["proof"], type=Proof)
        return cls(**{name: row[name] for name in cls.__struct_fields__ if name != "proof"}, proof=proof)

    @property
    def needs(self) -> Needs:
        return (self.proof or Proof()).needs(self.skill.rating, self.rated_matches)

    @property
    def skill(self) -> Skill:
        return (
            ratings.NEW_PLAYER if self.rating is None or self.deviation is None else Skill(self.rating, self.deviation)
        )

    def record(self, match: MatchSummary, rank: int, times: int = 1) -> None:
        """With -1 it takes the match out. A count that an earlier release did not keep must not fall below 0."""
        if match.forked_from is not None:
            self.forks = max(0, self.forks + times)
        else:
            self.played += times
            self.wins += times * (rank == 1)
            self.private_matches = max(0, self.private_matches + times * match.private)

    def apply(self, move: Move) -> None:
        if self.proof is not None:
            self.proof.add(move.credit)
        self._count(1, move.after)

    def take_back(self, move: Move) -> None:
        """The latest move is undone exactly. Of an earlier one the points go back, and later matches stay as rated."""
        now = self.skill
        refunded = Skill(round(now.rating + move.before.rating - move.after.rating, 2), now.deviation)
        if self.proof is not None:
            self.proof.take_back(move.credit)
        if now == move.after:
            self.last_rated_at = move.last_rated_at
        self._count(-1, move.before if now == move.after else refunded)

    def news(self, game: str, match: str, at: int, before: float | None, *, annulled: bool = False) -> RatingChanged:
        return RatingChanged(
            player=self.player,
            game=game,
            match=match,
            at=at,
            rated_matches=self.rated_matches,
            before=before,
            rating=self.skill.rating,
            provisional=self.provisional,
            annulled=annulled,
        )

    def _count(self, matches: int, skill: Skill) -> None:
        self.rated_matches += matches
        self.rating, self.deviation = skill if self.rated_matches else (None, None)
        if self.proof is not None:
            self.provisional = not self.needs.are_met


def moves_of(
    known: Mapping[str, Standing],
    seats: Sequence[SeatSummary | Holder],
    ranks: Sequence[int],
    bots: Mapping[str, Skill],
) -> list[Move]:
    """By seat."""
    skills = [known[seat.player].skill if seat.player else bots[seat.bot or ""] for seat in seats]
    return list(map(Move, skills, ratings.rated(skills, ranks)))


def rate(known: Mapping[str, Standing], match: MatchSummary, bots: Mapping[str, Skill]) -> list[Move]:
    """Moves the standings of a rated match's players. Returns the moves by seat."""
    proofs = {seat.player: known[seat.player].proof or Proof() for seat in match.seats if seat.player}
    earned = credits_of(match, proofs, {player for player in proofs if not known[player].provisional}, bots)
    moves = moves_of(known, match.seats, match.result.ranks or (), bots)
    for place, seat in enumerate(match.seats):
        if seat.player:
            standing = known[seat.player]
            moves[place] = Move(*moves[place][:2], earned.get(seat.player, Credit()), standing.last_rated_at)
            standing.apply(moves[place])
            standing.last_rated_at = max(match.ended_at, standing.last_rated_at or 0)
    return moves


def read(connection: Connection, ledger: int, players: Collection[str]) -> dict[str, Standing]:
    query = select(standings).where(standings.c.ledger == ledger, standings.c.player.in_(players))
    return {row["player"]: Standing.of(row) for row in connection.execute(query).mappings()}


def store(connection: Connection, changed: Collection[Standing]) -> None:
    """A player with no match left has no row."""
    rows = []
    for standing in changed:
        if standing.played or standing.forks:
            proof = standing.proof
            of_proof = {"proof": proof and _as_json(proof), "proven": proof and proof.proven}
            rows.append(msgspec.structs.asdict(standing) | of_proof)
        else:
            connection.execute(delete(standings).filter_by(player=standing.player, ledger=standing.ledger))
    upsert(connection, standings, rows)


def differences(connection: Connection, game: str, old: int, new: int, at: int) -> list[RatingChanged]:
    """What a switch from one ledger to the other does to the ratings."""

    def rated_in(ledger: int) -> Select[str, float, int]:
        columns = standings.c["player", "rating", "rated_matches"]
        return select(*columns).where(standings.c.ledger == ledger, standings.c.rated_matches > 0)

    before = {row.player: row.rating for row in connection.execute(rated_in(old).except_(rated_in(new)))}
    changed = {row.player for row in connection.execute(rated_in(new).except_(rated_in(old)))} | before.keys()
    rows = connection.execute(select(standings).where(standings.c.ledger == new)).mappings() if changed else ()
    after = {player: Standing(player, new) for player in changed}
    after |= {row["player"]: Standing.of(row) for row in rows if row["player"] in changed}
    return [after[player].news(game, "", at, before.get(player)) for player in sorted(changed)]


def read_moves(connection: Connection, ledger: int, number: int) -> dict[str, Move]:
    return {
        row.player: Move(
            Skill(row.rating_before, row.deviation_before),
            Skill(row.rating_after, row.deviation_after),
            msgspec.json.decode(row.credit or "{}", type=Credit),
            row.last_rated_at,
        )
        for row in connection.execute(select(rating_moves).filter_by(ledger=ledger, number=number))
    }


def store_moves(connection: Connection, ledger: int, moves: Mapping[int, Mapping[str, Move]]) -> None:
    """By the match's number, and then by player."""
    values = (
        (ledger, number, player, *move.before, *move.after, _as_json(move.credit), move.last_rated_at)
        for number, by_player in moves.items()
        for player, move in by_player.items()
    )
    insert_new(connection, rating_moves, [dict(zip(rating_moves.c.keys(), row, strict=True)) for row in values])


def _as_json(value: Proof | Credit) -> str:
    return msgspec.json.encode(value).decode()
