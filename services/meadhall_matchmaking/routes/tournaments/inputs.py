"""The body that opens a tournament, and the plan that it becomes."""

from contextlib import suppress
from typing import Any, get_args

from marshmallow import ValidationError, fields, validate, validates_schema

from meadhall.engine.errors import BadSetup
from meadhall.errors import invalid_parameter
from meadhall.moments import now_ms
from meadhall.runtime import Runtime
from meadhall.text.phrases import say
from meadhall.web.faults import Fault
from meadhall.web.services import current
from meadhall.web.validation import described
from meadhall_matchmaking.matches.known_matches import RequestedTerms
from meadhall_matchmaking.routes import inputs
from meadhall_matchmaking.settings import DAY_S
from meadhall_matchmaking.tournaments.events import Format, Plan
from meadhall_matchmaking.tournaments.pairing import swiss
from meadhall_matchmaking.tournaments.pairing.sizes import Sizes
from meadhall_matchmaking.tournaments.points import LARGEST_TABLE

MOST_PLAYERS = 5000
MOST_IN_A_ROUND_ROBIN = 32
ARENA_S = 3600
FURTHEST_START_DAYS = 365
_CLOCK_SKEW_MS = 60_000
_ONLY_FOR = {"rounds": "swiss", "duration_s": "arena"}


class NewTournamentSchema(inputs.TermsSchema):
    name = inputs.Name(80, required=True, metadata={"examples": ["The winter cup"]})
    format = fields.String(required=True, validate=validate.OneOf(get_args(Format)))
    players = inputs.whole(2, LARGEST_TABLE, "The size of a table.", required=True)
    rounds = inputs.whole(1, swiss.MOST_ROUNDS, "Of a Swiss. By default, enough for the field.", allow_none=True)
    rated = inputs.Switch(load_default=False)
    private = inputs.Switch(
        load_default=False, metadata=described("Joined by invitation code, and hidden from strangers.")
    )
    starts_at = inputs.Time("Without it, the host starts the tournament.", allow_none=True)
    allow_away = inputs.Switch(
        load_default=False, metadata=described("With true, time away stops slow clocks, and so holds up the round.")
    )
    repeat_every_s = inputs.whole(600, 366 * DAY_S, "At its start, the next of the series opens.", allow_none=True)
    break_s = inputs.whole(0, 30 * DAY_S, "Between rounds; in an arena, between a player's matches.", load_default=0)
    duration_s = inputs.whole(1, 90 * DAY_S, "For how long an arena pairs. An hour by default.", allow_none=True)
    max_players = inputs.whole(2, MOST_PLAYERS, "The size of the field.", allow_none=True)

    @validates_schema
    def _consistent(self, body: dict[str, Any], **_: Any) -> None:
        for name, only in _ONLY_FOR.items():
            if body.get(name) and body["format"] != only:
                raise ValidationError(Fault(say("Only for the format {format}.", format=only)), name)
        if body.get("repeat_every_s") and not body.get("starts_at"):
            raise ValidationError(Fault(say("Only together with starts_at.")), "repeat_every_s")


def plan_of(body: dict[str, Any], host: str) -> Plan:
    terms = inputs.terms_of(body, body["players"], rated=body["rated"], private=body["private"])
    sizes, game = _sizes(terms, body["players"]), current(Runtime).games.get(terms.game)
    largest = MOST_IN_A_ROUND_ROBIN if body["format"] == "round_robin" else MOST_PLAYERS
    if not (least := min(sizes.allowed)) <= (most_players := body.get("max_players") or largest) <= largest:
        raise invalid_parameter("max_players", say("Must be from {min} to {max}.", min=least, max=largest))
    if (body.get("rounds") or 0) > (most := swiss.most_rounds(most_players)):
        detail = say("The most rounds that {count} players can be paired for is {most}.", count=most_players, most=most)
        raise invalid_parameter("rounds", detail)
    return Plan(
        name=body["name"],
        host=host,
        format=body["format"],
        terms=terms,
        sizes=sizes,
        most_players=most_players,
        has_sides=sizes.allowed == (2,) and bool(game.labels(game.components.data).seats),
        rounds=body.get("rounds"),
        break_s=body["break_s"],
        duration_s=(body.get("duration_s") or ARENA_S) if body["format"] == "arena" else 0,
        starts_at=_start_of(body),
        repeat_every_s=body.get("repeat_every_s"),
    )


def _sizes(terms: RequestedTerms, wanted: int) -> Sizes:
    games, allowed = current(Runtime).games, []
    game = games.get(terms.game)
    for size in range(max(2, game.min_players), min(LARGEST_TABLE, game.max_players) + 1):
        with suppress(BadSetup):
            game.setup(size, terms.options, live=terms.clock.is_live, components=games.components(game.id))
            allowed.append(size)
    return Sizes(wanted, tuple(allowed))


def _start_of(body: dict[str, Any]) -> int | None:
    starts_at: int | None = body.get("starts_at")
    if starts_at is not None and not -_CLOCK_SKEW_MS < starts_at - now_ms() < FURTHEST_START_DAYS * DAY_S * 1000:
        raise invalid_parameter("starts_at", say("Must be within the next {days} days.", days=FURTHEST_START_DAYS))
    return starts_at
