"""The parts that games are made of: actions, events and steps.

Every concrete part names an explicit `tag`, which is its `type` in the API and in stored matches.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeAlias

from msgspec import Struct
from typing_extensions import TypeVar

from meadhall.engine.chance import Chance
from meadhall.engine.definition.wording import words_for
from meadhall.text.phrases import Phrase, say

Seat: TypeAlias = int
Viewer: TypeAlias = int | None  # None is a spectator
S = TypeVar("S", default=Any)

UNTAGGED = "?"
BY_SCORE = "score"


def _untagged(class_name: str) -> str:
    return UNTAGGED + class_name


def tag_of(part: Struct | type[Struct]) -> str:
    return str(part.__struct_config__.tag)


class Action(Struct, Generic[S], frozen=True, tag_field="type", tag=_untagged, forbid_unknown_fields=True):
    """Something that a seat may do, named in the imperative."""

    undoable: ClassVar[bool] = False
    """May be taken back, unless it drew chance, revealed something or passed the question to another seat."""
    secret: ClassVar[bool] = False
    """Outsiders cannot tell it from any other secret action offered beside it."""
    concedes: ClassVar[bool] = False
    """Gives the match up; bots never choose it."""
    needs_presence: ClassVar[bool] = False
    """Says that the player is there, as before a race. It is never played for them, even if it is their only one."""

    def label(self, state: S, seat: Seat) -> Phrase:
        """By default the class's `says`, a phrase that the fields fill in."""
        return words_for(self)

    def info(self, state: S, seat: Seat) -> Mapping[str, object] | None:
        """Facts for a frontend, such as the cost. They are served beside the action and ignored when posted back.

        Annotate the result with a `TypedDict`, and the OpenAPI document describes it.
        """
        return None

    def warning(self, state: S, seat: Seat) -> Phrase | None:
        """What the seat would lose by playing this now, if a frontend should ask first. It tells no secret."""
        return None


class Unavailable(Struct, Generic[S], frozen=True):
    """An action that a player may look for and that is not on offer. `reason` is a whole sentence."""

    action: Action[S]
    reason: Phrase


class Undo(Action[Any], frozen=True, tag="undo"):
    """Take back your last action."""

    def label(self, state: Any, seat: Seat) -> Phrase:
        return say("Take back the last action")


class Notice(Struct, frozen=True, tag_field="type", tag=_untagged):
    """What a viewer is told of an event."""

    reveals: ClassVar[bool] = False
    """May tell its viewer something that was hidden until now. It never allows telling what stays hidden."""

    def text(self, components: Any) -> Phrase:
        """By default the class's `says`, a phrase that the fields fill in."""
        return words_for(self)


class Event(Notice, Generic[S], frozen=True):
    """Something that happened, named in the past tense. It holds the whole truth, and by default nobody sees it."""

    opens_turn: ClassVar[bool] = False
    """Starts a clock for each turn afresh, also for a seat that was asked just before. Only for a public event."""

    def apply(self, state: S) -> None:
        """Changes the state by the outcome that the event carries: no rule, no chance, no refusal."""
        raise NotImplementedError

    def seen_by(self, viewer: Viewer) -> Notice | None:
        return None


class PublicEvent(Event[S], frozen=True):
    def seen_by(self, viewer: Viewer) -> Notice | None:
        return self


class Step(Struct, Generic[S], frozen=True, tag_field="type", tag=_untagged):
    """A piece of the game that is still to be played. Steps are public: keep secrets in the state.

    The first pending step waits while it `asks` somebody or has a timer. Once it does neither, it is removed and `run`.
    """

    _asks_once: ClassVar[bool] = False

    def asks(self, state: S) -> Sequence[Seat]:
        """The seats that have something on offer now, in seat order. Never depends on a secret."""
        return ()

    def is_optional(self, state: S, seat: Seat) -> bool:
        """Whether the seat merely may act. It runs no clock, so a timer must move the step on."""
        return False

    def offer(self, state: S, seat: Seat) -> Iterable[Action[S]]:
        """All that an asked seat may do: the only statement of legality."""
        return ()

    def unavailable(self, state: S, seat: Seat) -> Iterable[Unavailable[S]]:
        """Explains what `offer` leaves out, from what the seat may know. It is called only when a player asks."""
        return ()

    def decide(self, state: S, seat: Seat, action: Any, chance: Chance) -> "Script[S]":
        """Plays an offered action. The step stays pending unless this yields `DONE`."""
        raise NotImplementedError

    def timer_ms(self, state: S) -> int | None:
        """How long until `tick`, counted from when the step came up or last ticked."""
        return None

    def tick(self, state: S, chance: Chance) -> "Script[S]":
        raise NotImplementedError

    def run(self, state: S, chance: Chance) -> "Script[S]":
        return ()


class Turn(Step[S], frozen=True):
    """A step that asks one seat for one action, and is then done."""

    _asks_once: ClassVar[bool] = True
    seat: Seat

    def asks(self, state: S) -> Sequence[Seat]:
        return (self.seat,)


class Done(Struct, frozen=True):
    """Removes the step that is deciding or ticking, without running it."""


DONE = Done()


class Reschedule(Struct, frozen=True):
    """Replaces all pending steps, first to last; for a seat that leaves in the middle of a turn."""

    steps: tuple[Step[Any], ...]


class Concede(Struct, frozen=True):
    """A seat resigns by one of the game's own actions. The script ends here, and `Game.leave` follows."""

    seat: Seat


class Result(Struct, frozen=True):
    """Ends the match. Ranks count from 1, and are None for a match that was called off."""

    ranks: tuple[int, ...] | None
    scores: tuple[int, ...]
    reason: str


Script: TypeAlias = Iterable[Event[S] | Step[S] | Done | Reschedule | Concede | Result]
"""What rules yield. An event is applied at once, so the code after its `yield` sees the new state.

Steps are played after the script has ended, in the order yielded, before any step that was already pending.
"""


def ranks_by(standings: Sequence[Any]) -> tuple[int, ...]:
    """Ranks for comparable standings, the greatest first. Equals share a rank: 1, 1, 3."""
    return tuple(1 + sum(other > standing for other in standings) for standing in standings)


def highest_wins(scores: Sequence[int], reason: str = BY_SCORE) -> Result:
    return Result(ranks_by(scores), tuple(scores), reason)


def next_seat(seat: Seat, is_in: Sequence[object]) -> Seat:
    """The first seat after this one, round the table, whose item of `is_in` is not false, zero or empty."""
    seats = [(seat + step) % len(is_in) for step in range(1, len(is_in) + 1)]
    return next((one for one in seats if is_in[one]), seats[-1])
