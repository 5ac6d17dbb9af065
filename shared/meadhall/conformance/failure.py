from textwrap import indent

from meadhall.conformance.moves import Way


class Nonconformance(AssertionError):
    """Its first argument is the complaint. The suite adds how to meet the fault again."""

    seed: int | str | None = None
    way: Way | None = None
    origin: object = None
    """Where it was raised, which tells one fault from another."""

    def __str__(self) -> str:
        parts = [super().__str__()]
        if self.seed is not None:
            parts.append(f"Seed: {self.seed}")
        if self.way is not None:
            count = len(self.way.moves)
            moves = {0: "at the start", 1: "in 1 move"}.get(count, f"in {count} moves")
            parts.append(f"The shortest way found meets it {moves}:\n{indent(self.way.as_code(), '    ')}")
        return "\n\n".join(parts)


class NoEnd(Nonconformance):
    """There is no short way to this."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Nonconformance(complaint)
