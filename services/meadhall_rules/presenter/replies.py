"""What the rules service sends. The OpenAPI document is made from these same types."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from meadhall.bots.review import ReviewedDecision
from meadhall.engine import Figure, Result, SeatFigures
from meadhall.engine.log.entries import Holder
from meadhall.presenting import AllowedFields, ClockReply, ForkReply, Moment, SeatReply, about, of_the_game

Status = Literal["running", "finished"]


class MatchSeatReply(SeatReply, total=False):
    left: Annotated[str, about("`resignation` or `timeout`.")]


class SeatClockReply(TypedDict):
    time_left_s: Annotated[float, about("As of the match's `at`.")]
    deadline: Annotated[Moment | None, about("Null unless this clock is running.")]
    away_until: NotRequired[Annotated[Moment, about("The clock stands still until then. `deadline` allows for it.")]]


class FixedFields(AllowedFields):
    """The part of a match that moves do not change, unless somebody leaves."""

    id: str
    game: str
    seats: list[MatchSeatReply]
    names: Annotated[list[str], about("What texts call each seat, bots included.")]
    clock: ClockReply
    live: bool
    options: Annotated[dict[str, Any], of_the_game("Options")]
    rated: bool
    private: bool
    seed_hash: Annotated[str, about("The SHA-256 of the seed that the record will show.")]
    seed_chosen: bool
    components: Annotated[str, about("The hash of the match's components.")]
    forked_from: ForkReply | None


class SharedFields(FixedFields):
    """The part of a match that is the same for every viewer."""

    version: int
    status: Status
    to_act: Sequence[int]
    steps: Annotated[Sequence[Annotated[Any, of_the_game("Step")]], about("Still to be played, the current first.")]
    result: Annotated[Result | None, about("Its `reason` is the game's own, `resignation`, `timeout` or `aborted`.")]
    at: Annotated[Moment, about("When this version was stored.")]
    clocks: Annotated[list[SeatClockReply | None], about("Null for a bot.")]
    clocks_frozen: Annotated[bool, about("The operator has stopped all clocks.")]
    next_tick_at: Annotated[Moment | None, about("When the game's own timer moves the match on.")]
    head: Annotated[str | None, about("After the end: the record's last hash.")]
    latest_version: Annotated[int, about("Differs from `version` when looking back.")]
    latest_status: Status


class WarningReply(TypedDict):
    """What playing an action now would lose. Ask a person before you play it for them."""

    action: Annotated[int, about("Its place in `actions`, from 0.")]
    text: str


class MatchReply(SharedFields):
    """A match as one viewer may see it."""

    seat: Annotated[int | None, about("Yours; null for a spectator.")]
    deadline: Annotated[Moment | None, about("Yours if your clock runs, else the earliest.")]
    decision: Annotated[str | None, about("Names the question now put to you.")]
    optional: Annotated[bool, about("You may act, but nobody waits for you.")]
    actions: list[Annotated[Any, of_the_game("Action")]]
    # Not a field of the action, which is posted back whole, perhaps to an older replica that would refuse it.
    warnings: NotRequired[Annotated[list[WarningReply], about("Left out if there are none.")]]
    view: Annotated[Any, of_the_game("View"), about("What you may know.")]


class MatchVersionReply(TypedDict):
    version: int
    at: Annotated[Moment, about("When it was stored.")]
    events: list[Annotated[Any, of_the_game("Event")]]
    yours: NotRequired[Annotated[bool, about("True if an action of yours made this version, and else left out.")]]
    match: NotRequired[Annotated[MatchReply, about("In a stream, with the newest version.")]]
    server_time: NotRequired[Annotated[Moment, about("Beside `match`.")]]


class VersionFrame(MatchVersionReply):
    """A version on a socket."""

    ack: NotRequired[Annotated[str, about("The `id` of your `act` frame, whose move is now on disk.")]]


class UnavailableReply(TypedDict):
    """What you may look for and cannot do now."""

    decision: Annotated[str | None, about("The question that this is about; null if none is put to you.")]
    version: int
    items: list[Annotated[Any, of_the_game("UnavailableAction")]]
    next: Annotated[str | None, about("Always null: the list is whole.")]


class HintReply(TypedDict):
    status: Literal["pending", "done"]
    action: NotRequired[
        Annotated[dict[str, Any] | None, of_the_game("Action"), about("Once done. Null if the bot would wait.")]
    ]


class RecordReply(TypedDict):
    """The whole record of a finished match, as `meadhall verify` reads it."""

    format: int
    id: str
    game: str
    seats: Sequence[Holder]
    seed: str
    seed_hash: str
    result: Result
    head: Annotated[str, about("The hash of the last entry.")]
    components: Annotated[Any, of_the_game("StoredComponents")]
    entries: list[Annotated[Any, of_the_game("Entry")]]


class MatchFiguresReply(TypedDict):
    figures: Sequence[Figure]
    seats: Annotated[Sequence[SeatFigures], about("Empty for a match that was called off.")]


class ReviewReply(TypedDict):
    status: Literal["pending", "done"]
    decisions: NotRequired[list[ReviewedDecision]]


class ComponentsReply(TypedDict):
    game: str
    hash: str
    catalogue: Annotated[Any, of_the_game("Catalogue"), about("The game's page in the manual describes it.")]
