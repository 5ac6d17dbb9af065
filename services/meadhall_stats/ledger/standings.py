"""A player's record and rating in one game, and what each rated match did to it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, delete, select

from meadhall.engine.log.entries import Holder
from meadhall.engine.records.summary import MatchSummary, SeatSummary
from meadhall.streams.messages import RatingChanged
from meadhall_stats.ledger import ratings
from meadhall_stats.ledger.ratings import Skill
from meadhall_stats.storage.database import insert_new, upsert
from meadhall_stats.storage.schema import rating_moves, standings


class Move(NamedTuple):
    before: Skill
    after: Skill


class Standing(Struct):
    player: str
    ledger: int
    played: int = 0
    wins: int = 0
    rated_matches: int = 0
    rating: float | None = None
    deviation: float | None = None
    provisional: bool = True

    @property
    def skill(self) -> Skill:
        return (
            ratings.NEW_PLAYER if self.rating is None or self.deviation is None else Skill(self.rating, self.deviation)
        )

    def apply(self, move: Move) -> None:
        self._count(1, move.after)

    def take_back(self, move: Move) -> None:
        """The latest move is undone exactly. Of an earlier one the points go back, and later matches stay as rated."""
        now = self.skill
        refunded = Skill(round(now.rating + move.before.rating - move.after.rating, 2), now.deviation)
        self._count(-1, move.before if now == move.after else refunded)

    def news(self, match: MatchSummary, at: int, before: float | None, *, annulled: bool = False) -> RatingChanged:
        return RatingChanged(
            player=self.player,
            game=match.game,
            match=match.id,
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
        self.provisional = self.rated_matches < ratings.ESTABLISHED_AFTER


def moves_of(known: Mapping[str, Standing], seats: Sequence[SeatSummary | Holder], ranks: Sequence[int]) -> list[Move]:
    """By seat."""
    skills = [known[seat.player].skill if seat.player else ratings.BOTS[seat.bot or ""] for seat in seats]
    return list(map(Move, skills, ratings.rated(skills, ranks)))


def read(connection: Connection, ledger: int, players: Collection[str]) -> dict[str, Standing]:
    query = select(standings).where(standings.c.ledger == ledger, standings.c.player.in_(players))
    return {row["player"]: Standing(**row) for row in connection.execute(query).mappings()}


def store(connection: Connection, changed: Collection[Standing]) -> None:
    """A player with no match left has no row."""
    upsert(connection, standings, [msgspec.structs.asdict(standing) for standing in changed if standing.played])
    for standing in changed:
        if not standing.played:
            connection.execute(delete(standings).filter_by(player=standing.player, ledger=standing.ledger))


def read_moves(connection: Connection, ledger: int, number: int) -> dict[str, Move]:
    rows = connection.execute(select(rating_moves).filter_by(ledger=ledger, number=number))
    return {
        row.player: Move(Skill(row.rating_before, row.deviation_before), Skill(row.rating_after, row.deviation_after))
        for row in rows
    }


def store_moves(connection: Connection, ledger: int, moves: Mapping[int, Mapping[str, Move]]) -> None:
    """By the match's number, and then by player."""
    values: Iterable[tuple[object, ...]] = (
        (ledger, number, player, *move.before, *move.after)
        for number, by_player in moves.items()
        for player, move in by_player.items()
    )
    insert_new(connection, rating_moves, [dict(zip(rating_moves.c.keys(), row, strict=True)) for row in values])
