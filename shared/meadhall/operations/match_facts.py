"""All that a moderator learns of a match. It has no field that could hold a view, a move or a seed."""

from msgspec import Struct

from meadhall.engine.definition.parts import Result
from meadhall.engine.log.entries import Holder


class MatchFacts(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    seats: tuple[Holder, ...]
    rated: bool
    private: bool
    started_at: int
    ended_at: int | None = None
    result: Result | None = None
    annulled: bool = False
    metadata: str | None = None

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player]
