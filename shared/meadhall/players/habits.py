"""What a player has asked of all their slow matches. The lobby writes it, and the rules service follows it."""

from collections.abc import Sequence

from msgspec import Struct

from meadhall import formats
from meadhall.streams import keys
from meadhall.streams.store import Store


class Absence(Struct, frozen=True):
    since: int
    until: int


class Habits(Struct, frozen=True, kw_only=True):
    absences: tuple[Absence, ...] = ()
    """Oldest first, and never overlapping. Only the last can still be going on."""
    auto_play: bool = False
    format: int = formats.format_field()

    def absence_at(self, now: int) -> Absence | None:
        return self.absences[-1] if self.absences and self.absences[-1].until > now else None


def key_of(player: str) -> str:
    return f"{keys.LOBBY}:habits:{player}"


def read(store: Store, players: Sequence[str]) -> dict[str, Habits]:
    found = store.redis.mget([key_of(player) for player in players]) if players else ()
    return {
        player: formats.read(stored, Habits) if stored else Habits()
        for player, stored in zip(players, found, strict=True)
    }
