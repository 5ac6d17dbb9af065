"""What the lobby and the rules service both show, and the words that describe a reply's fields."""

from collections.abc import Callable, Sequence
from typing import Annotated, NotRequired, TypedDict, TypeVar

from msgspec import Meta

from meadhall.engine.log.clock import Clock
from meadhall.engine.log.entries import Holder
from meadhall.moments import rfc3339
from meadhall.players.directory import Directory
from meadhall.players.shown_names import BOT_NAMES
from meadhall.players.shown_names import DELETED_PLAYER as DELETED_PLAYER
from meadhall.text.phrases import Phrase

Moment = Annotated[str, Meta(extra_json_schema={"format": "date-time"})]
OF_THE_GAME = "x-of-the-game"
Shape = TypeVar("Shape", bound=type)
_VARIANTS: dict[object, tuple[type, ...]] = {}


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
    name: Annotated[str, about("With a tag such as `#k3f7`, where it could be taken for another.")]
    is_bot: Annotated[bool, about("The player is somebody's program.")]
    bot: Annotated[str, about("The level of one of the server's own bots, in place of `player` and `name`.")]


class ClockReply(TypedDict):
    """One of `per_decision_s`, `per_turn_s`, or `bank_s` with `increment_s`."""

    per_decision_s: NotRequired[float]
    per_turn_s: NotRequired[float]
    bank_s: NotRequired[float]
    increment_s: NotRequired[float]


class AllowedFields(TypedDict):
    """Of a table, a ticket or a match."""

    allow_undo: Annotated[bool, about("Actions can be taken back, where the game lets them.")]
    allow_away: Annotated[bool, about("Time away stops a player's clock. Never with a live clock.")]


class ForkReply(TypedDict):
    match: Annotated[str, about("The id of the finished match that a fork plays on from.")]
    version: int


def show_seat(holder: Holder, directory: Directory) -> SeatReply:
    """Empty for a seat that nobody holds yet."""
    return show_seats([holder], directory)[0]


def show_seats(holders: Sequence[Holder], directory: Directory) -> list[SeatReply]:
    """With names that do not read alike."""
    players = [holder.player for holder in holders if holder.player]
    names = directory.names(players)
    seats: list[SeatReply] = []
    for holder in holders:
        if holder.player is None:
            seats.append({"bot": holder.bot} if holder.bot else {})
            continue
        seats.append({"player": holder.player, "name": names[holder.player]})
        if (identity := directory.get(holder.player)) is not None and identity.is_bot and not identity.deleted:
            seats[-1]["is_bot"] = True
    return seats


def bot_name(level: str, number: int | None = None) -> Phrase:
    """With a `number` where a table has several bots."""
    alone, numbered = BOT_NAMES[level]
    return alone if number is None else numbered.filled(number=number)


def show_clock(clock: Clock) -> ClockReply:
    if clock.per_decision_ms is not None:
        seconds = show_seconds(clock.per_decision_ms)
        return {"per_turn_s": seconds} if clock.per_turn else {"per_decision_s": seconds}
    return {"bank_s": show_seconds(clock.bank_ms), "increment_s": show_seconds(clock.increment_ms)}


def show_seconds(ms: int) -> float:
    """A whole number where it is one."""
    return ms / 1000 if ms % 1000 else ms // 1000


def show_moment(moment: int | None) -> str | None:
    return None if moment is None else rfc3339(moment)
