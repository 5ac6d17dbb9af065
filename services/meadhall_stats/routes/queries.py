"""Query parameters. Whatever is refused is refused with what would be allowed."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, get_args

from marshmallow import Schema, ValidationError, fields, missing, post_load, pre_load, validate

from meadhall import errors
from meadhall.analysis.totals import MOST_ROUNDS
from meadhall.engine import AnyGame
from meadhall.engine.definition.options import read_options
from meadhall.engine.definition.position import ABORTED, RESIGNATION, TIMEOUT
from meadhall.engine.errors import BadSetup
from meadhall.runtime import Runtime
from meadhall.text.phrases import Phrase, say, sentences, with_commas
from meadhall.web.faults import Fault
from meadhall.web.services import current
from meadhall_stats.exports.cursor import Cursor, read_cursor
from meadhall_stats.exports.formats import FORMATS
from meadhall_stats.ledger.ratings import BOTS
from meadhall_stats.questions.eras import Changed
from meadhall_stats.questions.matches import reasons_seen
from meadhall_stats.questions.pages import Place
from meadhall_stats.questions.players import Order
from meadhall_stats.selection import END_OF_TIME, TRAITS, Filters, select_matches
from meadhall_stats.statistics import PLAYER_ID, Statistics
from meadhall_stats.storage.schema import DAY_MS
from meadhall_stats.words import Words

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_DAY = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
# In a URL that nobody escaped, the plus of an offset arrives as a space.
_LOST_PLUS = re.compile(r"(:\d\d(?:\.\d+)?) (\d\d:?\d\d)$")
_EQUAL = ("players", "rules_version", "rated", "bots", "live", "seeded", "forked")
HIGHEST_RATING = 10_000


def whole(low: int, high: int, description: str, **options: Any) -> fields.Integer:
    fault = Fault(say("Allowed: a whole number from {min} to {max}.", min=low, max=high))
    return fields.Integer(
        validate=validate.Range(low, high, error=fault),
        error_messages={"invalid": fault, "too_large": fault},
        metadata={"description": description},
        **options,
    )


def switch(description: str) -> fields.Boolean:
    fault = Fault(errors.allowed(["true", "false"]))
    return fields.Boolean(error_messages={"invalid": fault}, metadata={"description": description})


def rating(description: str) -> fields.Float:
    fault = Fault(say("Allowed: a rating from {min} to {max}.", min=0, max=HIGHEST_RATING))
    return fields.Float(
        validate=validate.Range(0, HIGHEST_RATING, error=fault),
        error_messages=dict.fromkeys(("invalid", "too_large", "special"), fault),
        metadata={"description": description},
    )


def one_of(choices: list[str], description: str, default: str | None = None) -> fields.String:
    check = validate.OneOf(choices, error=Fault(errors.allowed(choices)))
    return fields.String(validate=check, load_default=default or missing, metadata={"description": description})


def text(description: str, pattern: re.Pattern[str] | str | None = None, allowed: Phrase | str = "") -> fields.String:
    fault = Fault(say("Allowed: {kind}.", kind=allowed))
    check = validate.Regexp(pattern, error=fault) if pattern else None
    return fields.String(validate=check, metadata={"description": description})


class _Moment(fields.String):
    """A day in UTC or a full time, as milliseconds. As an end, a day is included."""

    def __init__(self, description: str, is_end: bool = False) -> None:
        super().__init__(metadata={"description": description})
        self.is_end = is_end

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        typed = _LOST_PLUS.sub(r"\1+\2", value.strip().upper())
        try:
            if not _DAY.match(typed):
                raise ValueError
            moment = datetime.fromisoformat(typed)
        except ValueError:
            raise ValidationError(
                Fault(say("Allowed: a day such as 2026-01-31, or a time such as 2026-01-31T18:30:00Z."))
            ) from None
        since_epoch = moment.replace(tzinfo=moment.tzinfo or UTC) - _EPOCH
        return max(0, since_epoch // timedelta(milliseconds=1) + DAY_MS * (self.is_end and bool(_DAY.fullmatch(typed))))


class _CursorField(fields.String):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        try:
            cursor: Cursor = read_cursor(value)
        except ValueError:
            raise ValidationError(Fault(say("Allowed: the X-Next-Cursor header of an earlier export."))) from None
        return cursor


class _PlaceField(fields.String):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if not (parts := re.fullmatch(r"(\d{1,15})\.([\w.-]{1,100})\.(\d{1,15})", value, re.ASCII)):
            raise ValidationError(Fault(say("Allowed: only what the `next` of an earlier page holds.")))
        return Place(int(parts[1]), parts[2], int(parts[3]))


class FilterQuery(Schema):
    """Loads as `filters`, beside whatever a subclass adds. An empty value counts as none, as a form sends it."""

    game = text("A game's id.")
    since = _Moment("Matches that ended on or after this day (UTC) or time.")
    until = _Moment("Matches that ended on or before this day (UTC), or before this time.", is_end=True)
    players = whole(1, 99, "The player count.")
    option = fields.List(fields.String(), metadata={"description": "`key=value`; may be repeated. Needs `game`."})
    rules_version = whole(1, 1_000_000, "The rules version.")
    components = text(
        "The hash of the components, or its start.", r"^[0-9a-f]{6,64}\Z", say("6 to 64 hexadecimal digits")
    )
    rated = switch("Rated matches, or unrated ones.")
    bots = switch("Matches that started with a bot in a seat, or without.")
    live = switch("Matches with a live clock, or by correspondence.")
    seeded = switch("Matches whose seed a player chose, or the others.")
    forked = switch("Matches that were forked from another, or the others.")
    with_forks = switch("Forks together with the others. Records and balance leave them out by default.")
    min_rating = rating("Matches in which every person had at least this rating beforehand.")
    max_rating = rating("Matches in which every person had at most this rating beforehand.")
    bot = one_of(list(BOTS), "Matches that started with a bot of this level.")
    reason = text("Matches that ended for this reason.")
    player = text("Matches with this player. Figures of seats count theirs alone.", PLAYER_ID, say("a player's id"))

    @pre_load
    def _tidied(self, given: Any, **_: Any) -> dict[str, Any]:
        repeated = [key for key in given if key != "option" and len(set(given.data.getlist(key))) > 1]
        if repeated and repeated[0] in self.fields:
            raise ValidationError(Fault(say("Allowed: one value.")), repeated[0])
        tidy = {key: given[key] for key in given if given[key] not in ("", [""]) or key not in self.fields}
        if "game" not in tidy and (self.fields["game"].required or "option" in tidy):
            needed = sentences([say("Needed here."), errors.allowed(current(Runtime).games.by_id)])
            raise ValidationError(Fault(needed), "game")
        return tidy

    @post_load
    def _as_filters(self, loaded: dict[str, Any], **_: Any) -> dict[str, Any]:
        pairs = loaded.pop("option", [])
        game = current(Runtime).games.get(loaded.pop("game")) if "game" in loaded else None
        filters = Filters(
            game=game.id if game else None,
            since=loaded.pop("since", 0),
            until=loaded.pop("until", END_OF_TIME),
            equal={name: loaded.pop(name) for name in _EQUAL if name in loaded},
            options=_options(game, pairs) if game and pairs else {},
            components=loaded.pop("components", ""),
            forks="in" if loaded.pop("with_forks", False) else None,
            **{name: loaded.pop(name, None) for name in (*TRAITS, "player")},
        )
        if filters.max_rating is not None and filters.max_rating < (filters.min_rating or 0):
            raise ValidationError(Fault(say("Allowed: a rating that is not below `min_rating`.")), "max_rating")
        if filters.reason is not None:
            _check_reason(filters.reason, game)
        if filters.since > filters.until:
            raise ValidationError(Fault(say("Allowed: a day or time that is not before `since`.")), "until")
        if game and "players" in filters.equal:
            counts = range(game.min_players, game.max_players + 1)
            if filters.equal["players"] not in counts:
                fault = say("Allowed for {game}: {values}.", game=game.id, values=with_commas(list(counts)))
                raise ValidationError(Fault(fault), "players")
        return {"filters": filters, **loaded}


class GameQuery(FilterQuery):
    game = fields.String(required=True, metadata={"description": "A game's id."})


class LeaderboardQuery(GameQuery):
    provisional = switch("Only provisional ratings, or only established ones.")
    order = one_of(list(get_args(Order)), "By default `rating`, and `performance` if any filter but `game` is given.")
    offset = whole(0, 1_000_000, "How many players to skip.", load_default=0)
    limit = whole(1, 200, "Players on a page.", load_default=50)


class PagedQuery(FilterQuery):
    before = _PlaceField(metadata={"description": "Set by `next`."})
    limit = whole(1, 1000, "Items on a page.", load_default=50)


class PicksQuery(GameQuery):
    figure = text("One of the game's figures of the kind `picks`.")
    min_seats = whole(1, 1_000_000_000, "Leaves out picks that fewer seats had.", load_default=1)


class PlaysQuery(GameQuery):
    step = text("Only the decisions at this step.")
    round = whole(0, MOST_ROUNDS, "Only the decisions in this round. 0 is what comes before the first.")
    type = text("A type of action, to see the choices within it.")


class WaitsQuery(FilterQuery):
    """Tickets and tables have no result, and no ratings are kept with them."""

    class Meta:
        exclude = (*TRAITS, "with_forks")

    player = text("The ticket's player, or the table's host.", PLAYER_ID, say("a player's id"))


class NewcomersQuery(FilterQuery):
    class Meta:
        fields = ("game", "since", "until")

    since = _Moment("Accounts made on or after this day (UTC) or time.")
    until = _Moment("Accounts made on or before this day (UTC), or before this time.", is_end=True)


class ChangesQuery(GameQuery):
    by = one_of(list(get_args(Changed)), "What changed.", "rules_version")
    before = text("The earlier version or hash. By default the one before `after`.")
    after = text("The later version or hash. By default the newest.")


class ExportQuery(FilterQuery):
    format = one_of(list(FORMATS), "The kind of file.", "csv")
    cursor = _CursorField(metadata={"description": "Only matches archived after the export that gave this cursor."})
    through = _CursorField(metadata={"description": "Stop at this cursor, as another export did."})


class MatchesQuery(ExportQuery, PagedQuery):
    format = one_of(["json", *FORMATS], "A page of matches, or a file with a row for each seat.", "json")


class ChartQuery(FilterQuery):
    figure = text("For the charts `picks`, `lifts` and `series`: which of the game's figures. By default the first.")


def _check_reason(reason: str, game: AnyGame | None) -> None:
    """A game need not have words for all its endings, and may have had others under earlier rules."""
    games = [game] if game else current(Runtime).games.by_id.values()
    known = {RESIGNATION, TIMEOUT, *(one for each in games for one in Words("en", each).labels["reasons"])} - {ABORTED}
    if reason not in known:
        known.update(current(Statistics).database.read(partial(reasons_seen, game=game.id if game else None)))
    if reason not in known:
        raise ValidationError(Fault(errors.allowed(sorted(known))), "reason")


def _options(game: AnyGame, pairs: list[str]) -> dict[str, object]:
    options: dict[str, object] = {}
    for pair in pairs:
        key, _, typed = pair.partition("=")
        options[key] = _option_value(typed[:200])
    try:
        read_options(game.name, game.options_type, range(1), 0, options)
        _require_playable(game, options)
    except BadSetup as error:
        raise ValidationError(
            Fault(sentences([error.phrase or str(error), say("Write key=value.")])), "option"
        ) from None
    return options


def _require_playable(game: AnyGame, options: dict[str, object]) -> None:
    """Raises `BadSetup`, unless a match was played so under earlier rules or components."""
    refusals = []
    for players in range(game.min_players, game.max_players + 1):
        try:
            game.setup(players, options)
        except BadSetup as error:
            refusals.append(error)
        else:
            return
    played = partial(select_matches, filters=Filters(game=game.id, options=options))
    if not current(Statistics).database.read(played).variants:
        raise refusals[0]


def _option_value(typed: str) -> object:
    """JSON where it can be, a list where it has commas, and text otherwise."""
    for spelling in (typed, f"[{typed}]"):
        with suppress(ValueError):
            return json.loads(spelling)
    return typed
