"""What the lobby and the rules service both show, and the words that describe a reply's fields."""

from collections.abc import Callable
from typing import Annotated, NotRequired, TypedDict, TypeVar

from msgspec import Meta

from meadhall.engine.log.clock import Clock
from meadhall.engine.log.entries import Holder
from meadhall.moments import rfc3339
from meadhall.players.directory import DELETED_NAME, Directory
from meadhall.text.phrases import Phrase, say

Moment = Annotated[str, Meta(extra_json_schema={"format": "date-time"})]
OF_THE_GAME = "x-of-the-game"
Shape = TypeVar("Shape", bound=type)
_VARIANTS: dict[object, tuple[type, ...]] = {}
_BOT_NAMES = {
    "random": (say("Random bot"), say("Random bot {number}")),
    "easy": (say("Easy bot"), say("Easy bot {number}")),
    "hard": (say("Hard bot"), say("Hard bot {number}")),
}
DELETED_PLAYER = say("Deleted player")
"""For `DELETED_NAME` within a text."""


def about(description: str) -> Meta:
    """For the OpenAPI document."""
    return Meta(description=description)


def of_the_game(kind: str) -> Meta:
    """For a value whose shape is the game's own, such as its `View`. The rules service describes those."""
    return Meta(extra_json_schema={OF_THE_GAME: kind})


def one_of(*variants: type) -> Callable[[Shape], Shape]:
    """Documents a `TypedDict` as a union of others, each with its own literal `type`. msgspec has no such unions."""

    def note(shape: Shape) -> Shape:
        _VARIANTS[shape] = variants
        return shape

    return note


def variants_of(shape: object) -> tuple[type, ...]:
    return _VARIANTS.get(shape, ())


class SeatReply(TypedDict, total=False):
    player: str
    name: str
    is_bot: Annotated[bool, about("The player is somebody's program.")]
    bot: Annotated[str, about("The level of one of the server's own bots, in place of `player` and `name`.")]


class ClockReply(TypedDict):
    """Either `per_decision_s`, or `bank_s` with `increment_s`."""

    per_decision_s: NotRequired[float]
    bank_s: NotRequired[float]
    increment_s: NotRequired[float]


class ForkReply(TypedDict):
    match: Annotated[str, about("The id of the finished match that a fork plays on from.")]
    version: int


def show_seat(holder: Holder, directory: Directory) -> SeatReply:
    """Empty for a seat that nobody holds yet."""
    if holder.player is None:
        return {"bot": holder.bot} if holder.bot else {}
    if (identity := directory.get(holder.player)) is None or identity.deleted:
        return {"player": holder.player, "name": DELETED_NAME}
    seat: SeatReply = {"player": holder.player, "name": identity.name}
    return seat | {"is_bot": True} if identity.is_bot else seat


def bot_name(level: str, number: int | None = None) -> Phrase:
    """With a `number` where a table has several bots."""
    alone, numbered = _BOT_NAMES[level]
    return alone if number is None else numbered.filled(number=number)


def show_clock(clock: Clock) -> ClockReply:
    if clock.per_decision_ms is not None:
        return {"per_decision_s": show_seconds(clock.per_decision_ms)}
    return {"bank_s": show_seconds(clock.bank_ms), "increment_s": show_seconds(clock.increment_ms)}


def show_seconds(ms: int) -> float:
    """A whole number where it is one."""
    return ms / 1000 if ms % 1000 else ms // 1000


def show_moment(moment: int | None) -> str | None:
    return None if moment is None else rfc3339(moment)
