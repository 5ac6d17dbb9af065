"""What a seat can take back: the points before each of its latest undoable actions."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from meadhall.engine.definition.parts import Seat, Step
from meadhall.engine.log.entries import AutoPlay, Away, Entry, ReturnTime

MAX_UNDOS_IN_A_RUN = 50
MAX_UNDOS_IN_A_MATCH = 200
"""For each seat. Every undo makes the log two entries longer for ever."""
_BESIDE_THE_GAME = (ReturnTime, Away, AutoPlay)


class UndoPoint(NamedTuple):
    version: int
    """The entry that going back to this point takes back."""
    state: bytes
    steps: tuple[Step[Any], ...]


class UndoTrail:
    def __init__(self) -> None:
        self.points: list[UndoPoint] = []
        self.undos = 0
        self.unearned = 0
        """Actions that stand in for ones taken back. They earn no time, or undoing would stall a match for ever."""
        self.undos_by_seat: dict[Seat, int] = {}
        """In the whole match."""

    @property
    def is_open(self) -> bool:
        return bool(self.points) and self.undos < MAX_UNDOS_IN_A_RUN

    def note(self, entry: Entry, before: UndoPoint | None) -> None:
        if entry.undoes is not None:
            self.points.pop()
            self.undos += 1
            self.unearned += 1
            seat = entry.waiting.questions[0].seat
            self.undos_by_seat[seat] = self.undos_by_seat.get(seat, 0) + 1
        elif entry.undoable:
            self.unearned = max(0, self.unearned - 1)
            if before is not None:
                self.points.append(before)
        elif _ends_run(entry):
            self.points.clear()
            self.undos = self.unearned = 0


def versions_worth_keeping(entries: Sequence[Entry]) -> set[int]:
    """The undoable entries that were taken back or still can be. A replay copies the state before these alone."""
    worth, reachable = set(), True
    for entry in reversed(entries):
        if entry.undoes is not None:
            reachable = True
        elif entry.undoable and reachable:
            worth.add(entry.version)
        elif _ends_run(entry):
            reachable = False
    return worth


def _ends_run(entry: Entry) -> bool:
    return not entry.undoable and not isinstance(entry.command, _BESIDE_THE_GAME)
