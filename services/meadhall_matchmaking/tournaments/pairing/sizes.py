"""How a field divides into tables."""

from msgspec import Struct


class Sizes(Struct, frozen=True):
    wanted: int
    allowed: tuple[int, ...]
    """All that the game can be played at, with the tournament's options."""

    def divide(self, players: int) -> list[int]:
        """The tables' sizes, with those nearest the wanted one first. They differ by one at most, and leave as few
        players over as can be.
        """
        for seated in range(players, 0, -1):
            fitting = [
                count
                for count in range(1, seated // min(self.allowed) + 1)
                if seated // count in self.allowed and -(-seated // count) in self.allowed
            ]
            if fitting:
                count = min(fitting, key=lambda count: (abs(seated - count * self.wanted), -count))
                sizes = [seated // count + (table < seated % count) for table in range(count)]
                return sorted(sizes, key=lambda size: abs(size - self.wanted))
        return []
